package gridsolve.judge.gen.file;

import gridsolve.judge.model.Reshaping;
import gridsolve.judge.model.SeededRandom;
import gridsolve.judge.model.Span;
import gridsolve.problems.file.ProblemSpec;
import gridsolve.problems.file.layout.FileCase;
import gridsolve.problems.file.layout.InputFormat;
import gridsolve.problems.file.layout.Interval;
import gridsolve.problems.file.layout.Names;
import gridsolve.problems.file.layout.Part;
import java.nio.LongBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.ToLongFunction;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** Changes the numbers and the lists of a case, and keeps them within their limits. */
record ListEdits(ProblemSpec spec) {
  /** The single values of a longer list are left alone, since each change costs a run. */
  private static final int MOST_LINES_LOWERED = 8;

  /** Brings every number back within its limits, and every count in line with its list. */
  FileCase fitted(FileCase edited) {
    InputFormat format = spec.input();
    FileCase one = counted(edited);
    for (String name : format.numbers()) {
      if (!Names.isSize(name)) {
        ToLongFunction<String> written = format.written(one);
        long value = spec.limits().range(name).at(written).clamp(written.applyAsLong(name));
        one = one.withNumber(name, value - format.shift(name));
      }
    }
    for (Part.Listing list : format.lists()) {
      long most = spec.limits().range(list.name()).at(format.written(one)).most();
      Set<LongBuffer> seen = new HashSet<>();
      List<long[]> kept = new ArrayList<>();
      for (long[] line : list.linesIn(one)) {
        clamp(list, line, one);
        if (kept.size() < most && (!list.isDistinct() || seen.add(LongBuffer.wrap(line)))) {
          kept.add(line);
        }
      }
      one = withLines(one, list, kept);
    }
    return counted(one);
  }

  void clamp(Part.Listing list, long[] line, FileCase one) {
    ToLongFunction<String> written = list.written(line, spec.input(), one);
    for (int at = 0; at < line.length; at++) {
      String name = list.line().names().get(at);
      line[at] =
          spec.limits().range(name).at(written).clamp(written.applyAsLong(name))
              - spec.input().shift(name);
    }
  }

  /**
   * Moves the listed cells of a case whose grid has changed. A line with a cell that is gone goes
   * too, unless that cell is a start or a goal.
   */
  FileCase moved(FileCase before, FileCase after, Reshaping change) {
    int cols = after.grid().cols();
    FileCase one = after;
    for (String row : spec.input().numbers()) {
      if (Names.isRow(row) && before.cell(row) >= 0) {
        one = one.withCell(row, change.move(before.cell(row)));
      }
    }
    for (Part.Listing list : spec.input().lists()) {
      List<String> names = list.line().names();
      List<long[]> kept = new ArrayList<>();
      for (long[] line : list.linesIn(before)) {
        boolean stays = true;
        for (int row = 0; row < line.length; row++) {
          int col = Names.isRow(names.get(row)) ? names.indexOf(Names.partner(names.get(row))) : -1;
          int cell = col < 0 ? -1 : before.cellAt(line[row], line[col]);
          if (cell >= 0) {
            stays &= !change.drops(cell) || names.contains(Names.START);
            line[row] = change.move(cell) / cols;
            line[col] = change.move(cell) % cols;
          }
        }
        if (stays) {
          kept.add(line);
        }
      }
      one = withLines(one, list, kept);
    }
    return fitted(one);
  }

  /** The case with the lines of each list in the reverse order. */
  FileCase reversed(FileCase before) {
    FileCase one = before;
    for (Part.Listing list : spec.input().lists()) {
      List<long[]> lines = new ArrayList<>(list.linesIn(one));
      Collections.reverse(lines);
      one = withLines(one, list, lines);
    }
    return one;
  }

  /** The case with the two cells swapped on each line of a list that has two. */
  FileCase withEndsSwapped(FileCase before) {
    FileCase one = before;
    for (Part.Listing list : spec.input().lists()) {
      List<String> names = list.line().names();
      List<String> rows = names.stream().filter(Names::isRow).toList();
      if (rows.size() == 2) {
        List<String> others = new ArrayList<>(names);
        Collections.swap(others, names.indexOf(rows.get(0)), names.indexOf(rows.get(1)));
        Collections.swap(
            others,
            names.indexOf(Names.partner(rows.get(0))),
            names.indexOf(Names.partner(rows.get(1))));
        one =
            withLines(
                one,
                list,
                list.linesIn(one).stream()
                    .map(
                        line ->
                            others.stream().mapToLong(name -> line[names.indexOf(name)]).toArray())
                    .toList());
      }
    }
    return one;
  }

  /** The case with fewer lines in a list. */
  Stream<FileCase> shorter(FileCase one) {
    return spec.input().lists().stream()
        .flatMap(
            list ->
                Span.without(list.linesIn(one)).map(lines -> counted(withLines(one, list, lines))));
  }

  /** The case with one number nearer to 0. Cells move only when rows and columns are dropped. */
  Stream<FileCase> lower(FileCase one) {
    Stream<FileCase> outside =
        spec.input().numbers().stream()
            .filter(name -> !Names.isSize(name) && !Names.isOfCell(name) && !isCounter(name))
            .flatMap(
                name ->
                    nearerToZero(one.number(name), name)
                        .mapToObj(value -> one.withNumber(name, value)));
    Stream<FileCase> inLists =
        spec.input().lists().stream()
            .filter(list -> list.lengthIn(one) <= MOST_LINES_LOWERED)
            .flatMap(
                list ->
                    IntStream.range(0, one.list(list.name()).length)
                        .boxed()
                        .flatMap(at -> lower(one, list, at)));
    return Stream.concat(outside, inLists).map(this::fitted);
  }

  /** The case with one number a little different, or with one cell in another place. */
  FileCase changed(FileCase one, SeededRandom random) {
    List<String> names = new ArrayList<>(spec.input().numbers());
    names.removeIf(name -> Names.isSize(name) || isCounter(name));
    List<Part.Listing> lists =
        spec.input().lists().stream().filter(list -> list.lengthIn(one) > 0).toList();
    int chosen = random.below(Math.max(1, names.size() + 2 * lists.size()));
    if (chosen < names.size()) {
      String name = names.get(chosen);
      return fitted(one.withNumber(name, other(name, one.number(name), one, random)));
    }
    if (lists.isEmpty()) {
      return one;
    }
    Part.Listing list = random.pick(lists);
    long[] all = one.list(list.name());
    int at = random.below(all.length);
    return fitted(
        withValue(
            one,
            list,
            at,
            other(list.line().names().get(at % list.width()), all[at], one, random)));
  }

  /** Whether there is any number that {@link #changed} could change. */
  boolean canChange() {
    return !spec.input().lists().isEmpty()
        || !spec.input().numbers().stream().allMatch(Names::isSize);
  }

  private static long other(String name, long value, FileCase one, SeededRandom random) {
    return Names.isOfCell(name)
        ? random.below((int) one.number(Names.isRow(name) ? Names.ROWS : Names.COLS))
        : random.pick(List.of(value - 1, value + 1, value / 2, 2 * value));
  }

  private Stream<FileCase> lower(FileCase one, Part.Listing list, int at) {
    String name = list.line().names().get(at % list.width());
    return nearerToZero(Names.isOfCell(name) ? 0 : one.list(list.name())[at], name)
        .mapToObj(value -> withValue(one, list, at, value));
  }

  private LongStream nearerToZero(long value, String name) {
    Interval allowed = spec.limits().range(name).widest();
    return LongStream.of(0, value / 2, value - Long.signum(value))
        .map(allowed::clamp)
        .filter(lower -> Math.abs(lower) < Math.abs(value))
        .distinct();
  }

  private boolean isCounter(String name) {
    return spec.input().countedBy(name).isPresent();
  }

  private FileCase counted(FileCase edited) {
    FileCase one = edited;
    for (Part.Listing list : spec.input().lists()) {
      if (list.counter().isPresent()) {
        one = one.withNumber(list.counter().get(), list.lengthIn(one));
      }
    }
    return one;
  }

  private static FileCase withValue(FileCase one, Part.Listing list, int at, long value) {
    long[] all = one.list(list.name()).clone();
    all[at] = value;
    return one.withList(list.name(), all);
  }

  private static FileCase withLines(FileCase one, Part.Listing list, List<long[]> lines) {
    return one.withList(list.name(), lines.stream().flatMapToLong(Arrays::stream).toArray());
  }
}
