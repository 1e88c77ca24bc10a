package gridsolve.judge.gen.file;

import gridsolve.input.Bounds;
import gridsolve.judge.model.Count;
import gridsolve.problems.file.ProblemSpec;
import gridsolve.problems.file.layout.FileCase;
import gridsolve.problems.file.layout.FileLimits;
import gridsolve.problems.file.layout.InputFormat;
import gridsolve.problems.file.layout.Names;
import gridsolve.problems.file.layout.Part;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.ToIntFunction;

/** What the cases of a problem file count besides their rows and columns. */
final class FileCounts {
  static final String LAYERS = "layers";
  static final String WALLS = "walls";
  static final String BREAKS = "breaks";

  private final Map<Count, ToIntFunction<FileCase>> measures = new LinkedHashMap<>();

  FileCounts(ProblemSpec spec) {
    InputFormat format = spec.input();
    FileLimits limits = spec.limits();
    if (format.has(Names.LAYERS)) {
      measures.put(new Count("layers", LAYERS, limits.widest(Names.LAYERS)), FileCase::layers);
    }
    if (format.has(Names.WALL_COUNT)) {
      measures.put(
          new Count("wall-count", WALLS, limits.widest(Names.WALL_COUNT)),
          one -> one.listedWalls().length);
    }
    if (format.has(Names.BREAK)) {
      measures.put(new Count("break", BREAKS, limits.widest(Names.BREAK)), FileCase::breaks);
    }
    for (String name : format.numbers()) {
      if (!Names.isSize(name)
          && !Names.isOfCell(name)
          && !List.of(Names.BREAK, Names.WALL_COUNT).contains(name)) {
        Bounds bounds = limits.widest(name);
        Bounds ints = new Bounds(-Integer.MAX_VALUE, Integer.MAX_VALUE);
        measures.put(
            new Count(name, noun(format, name), bounds), one -> ints.clamp(one.number(name)));
      }
    }
    for (Part.Listing list : format.lists()) {
      if (list.count().isEmpty()) {
        measures.put(
            new Count(list.name(), list.name(), limits.widest(list.name())),
            one -> one.list(list.name()).length / list.width());
      }
    }
    limits
        .regionSize()
        .ifPresent(
            sizes ->
                // A case may have no region at all.
                measures.put(
                    new Count("region-size", "cells in a region", new Bounds(0, sizes.most())),
                    one -> largestRegion(spec, one)));
    format
        .counts()
        .forEach(
            (c, range) -> {
              if (format.hasGrid() && range.least() < range.most()) {
                measures.put(new Count("", "cells with " + c, range), one -> of(c, one.cells()));
              }
            });
  }

  /** A number that counts a list goes by the name of that list. */
  private static String noun(InputFormat format, String name) {
    return format.lists().stream()
        .filter(list -> list.counter().equals(Optional.of(name)))
        .map(Part.Listing::name)
        .findFirst()
        .orElse(name);
  }

  List<Count> limits() {
    return List.copyOf(measures.keySet());
  }

  Map<String, Integer> in(FileCase one) {
    Map<String, Integer> counts = new LinkedHashMap<>();
    measures.forEach((count, measure) -> counts.put(count.noun(), measure.applyAsInt(one)));
    return counts;
  }

  static int of(char c, char[] cells) {
    int count = 0;
    for (char each : cells) {
      count += each == c ? 1 : 0;
    }
    return count;
  }

  private static int largestRegion(ProblemSpec spec, FileCase one) {
    return RuledCase.of(spec, one)
        .map(map -> Arrays.stream(map.regionSizes()).max().orElseThrow())
        .orElse(0);
  }
}
