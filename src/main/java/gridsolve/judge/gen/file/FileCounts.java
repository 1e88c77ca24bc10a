package gridsolve.judge.gen.file;

import gridsolve.input.Bounds;
import gridsolve.judge.model.Count;
import gridsolve.problems.file.ProblemSpec;
import gridsolve.problems.file.layout.FileCase;
import gridsolve.problems.file.layout.FileLimits;
import gridsolve.problems.file.layout.InputFormat;
import gridsolve.problems.file.layout.Interval;
import gridsolve.problems.file.layout.Names;
import gridsolve.problems.file.layout.Part;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToIntFunction;

/** What the cases of a problem file count besides their rows and columns. */
final class FileCounts {
  static final String LAYERS = "layers";
  static final String WALLS = "walls";
  static final String BREAKS = "breaks";

  private final FileLimits limits;
  private final Map<Count, ToIntFunction<FileCase>> measures = new LinkedHashMap<>();

  FileCounts(ProblemSpec spec) {
    InputFormat format = spec.input();
    limits = spec.limits();
    if (format.has(Names.LAYERS)) {
      add(Names.LAYERS, LAYERS, FileCase::layers);
    }
    if (format.has(Names.WALL_COUNT)) {
      add(Names.WALL_COUNT, WALLS, one -> one.listedWalls().length);
    }
    if (format.has(Names.BREAK)) {
      add(Names.BREAK, BREAKS, FileCase::breaks);
    }
    for (String name : format.numbers()) {
      if (!Names.isSize(name)
          && !Names.isOfCell(name)
          && !List.of(Names.BREAK, Names.WALL_COUNT).contains(name)) {
        // A number that counts a list goes by the name of that list.
        String noun = format.countedBy(name).map(Part.Listing::name).orElse(name);
        add(name, noun, one -> Interval.of(one.number(name)).bounds().least());
      }
    }
    for (Part.Listing list : format.lists()) {
      if (list.count().isEmpty()) {
        add(list.name(), list.name(), list::lengthIn);
      }
    }
    if (limits.regionSize().isPresent()) {
      // A case may have no region at all.
      Bounds sizes = new Bounds(0, limits.regionSize().get().most());
      measures.put(
          new Count("region-size", "cells in a region", sizes), one -> largestRegion(spec, one));
    }
    format
        .counts()
        .forEach(
            (c, range) -> {
              if (format.hasGrid() && range.least() < range.most()) {
                measures.put(new Count("", "cells with " + c, range), one -> of(c, one.cells()));
              }
            });
  }

  private void add(String key, String noun, ToIntFunction<FileCase> measure) {
    measures.put(new Count(key, noun, limits.widest(key)), measure);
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
