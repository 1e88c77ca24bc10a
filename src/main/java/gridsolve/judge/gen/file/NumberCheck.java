package gridsolve.judge.gen.file;

import gridsolve.judge.model.TestModel.Violation;
import gridsolve.message.Printable;
import gridsolve.problems.file.ProblemSpec;
import gridsolve.problems.file.layout.FileCase;
import gridsolve.problems.file.layout.InputFormat;
import gridsolve.problems.file.layout.Interval;
import gridsolve.problems.file.layout.Names;
import gridsolve.problems.file.layout.Part;
import java.nio.LongBuffer;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.ToLongFunction;

/** Finds the first number or list of a case that breaks its limits. */
record NumberCheck(ProblemSpec spec, FileCase one) {
  Optional<Violation> violation() {
    InputFormat format = spec.input();
    for (Part part : format.layout()) {
      Optional<Violation> found;
      if (part instanceof Part.Listing list) {
        found = inList(list);
      } else {
        List<String> names =
            part instanceof Part.Line line ? line.names() : List.of(Names.ROWS, Names.COLS);
        found = outside(names, format.written(one)).map(problem -> at(names.get(0), 0, problem));
      }
      if (found.isPresent()) {
        return found;
      }
    }
    return leadingZero()
        .or(
            () ->
                spec.hasSolver()
                    ? Optional.empty()
                    : wrongEnds(format.numbers(), one::number)
                        .map(problem -> at(Names.START, 0, problem)));
  }

  private Optional<Violation> inList(Part.Listing list) {
    InputFormat format = spec.input();
    List<long[]> lines = list.linesIn(one);
    Interval count = spec.limits().range(list.name()).at(format.written(one));
    if (!count.contains(lines.size())) {
      return Optional.of(
          at(list.name(), 0, "expected " + count + " " + list.name() + ", found " + lines.size()));
    }
    Set<LongBuffer> seen = new HashSet<>();
    List<String> names = list.line().names();
    for (int index = 0; index < lines.size(); index++) {
      ToLongFunction<String> written = list.written(lines.get(index), format, one);
      Optional<String> problem =
          outside(names, written)
              .or(() -> wrongEnds(names, name -> written.applyAsLong(name) - format.origin()));
      if (problem.isEmpty() && list.isDistinct() && !seen.add(LongBuffer.wrap(lines.get(index)))) {
        problem =
            Optional.of(
                "this " + (list.name().equals(Names.WALLS) ? "wall" : "line") + " is listed twice");
      }
      if (problem.isPresent()) {
        return Optional.of(at(list.name(), list.isOnOneLine() ? 0 : index, problem.get()));
      }
    }
    return Optional.empty();
  }

  private Optional<String> outside(List<String> names, ToLongFunction<String> written) {
    for (String name : names) {
      Interval allowed = spec.limits().range(name).at(written);
      long value = written.applyAsLong(name);
      if (!allowed.contains(value)) {
        String words = Names.inWords(name);
        String counted = "the number of ";
        return Optional.of(
            words.startsWith(counted)
                ? "expected "
                    + allowed
                    + " "
                    + words.substring(counted.length())
                    + ", found "
                    + value
                : "expected " + words + " to be " + allowed + ", found " + value);
      }
    }
    return Optional.empty();
  }

  /** {@code numbers} counts rows and columns from 0. */
  private Optional<String> wrongEnds(List<String> names, ToLongFunction<String> numbers) {
    InputFormat format = spec.input();
    Set<Integer> cells = new HashSet<>();
    for (String end : List.of(Names.START, Names.GOAL)) {
      int cell =
          names.contains(end)
              ? one.cellAt(numbers.applyAsLong(end), numbers.applyAsLong(Names.partner(end)))
              : -1;
      if (cell >= 0 && !format.ends().isEmpty() && format.ends().indexOf(one.cells()[cell]) < 0) {
        return Optional.of(
            "expected one of "
                + Printable.quote(format.ends())
                + " at the "
                + end.replace("-row", ""));
      }
      if (cell >= 0 && !cells.add(cell) && format.hasDistinctEnds()) {
        return Optional.of("expected the start and the goal to differ, found them on one cell");
      }
    }
    return Optional.empty();
  }

  private Optional<Violation> leadingZero() {
    List<String> closing = spec.input().closingNumbers();
    ToLongFunction<String> written = spec.input().written(one);
    boolean endsInput =
        !closing.isEmpty() && closing.stream().allMatch(name -> written.applyAsLong(name) == 0);
    return endsInput
        ? Optional.of(new Violation(1, "a case cannot begin with 0, which ends the input"))
        : Optional.empty();
  }

  private Violation at(String name, int linesBelow, String problem) {
    return new Violation(new CaseWriter(spec.input()).lineOf(one, name) + linesBelow, problem);
  }
}
