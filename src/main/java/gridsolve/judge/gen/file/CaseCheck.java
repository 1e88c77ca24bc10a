package gridsolve.judge.gen.file;

import gridsolve.input.Bounds;
import gridsolve.input.InputException;
import gridsolve.judge.model.Solution;
import gridsolve.judge.model.TestModel.Violation;
import gridsolve.message.Printable;
import gridsolve.message.Words;
import gridsolve.problems.file.ProblemSpec;
import gridsolve.problems.file.layout.FileCase;
import gridsolve.problems.file.layout.InputFormat;
import gridsolve.problems.file.layout.Interval;
import gridsolve.problems.file.layout.Names;
import gridsolve.rules.Answer;
import gridsolve.rules.Endpoint;
import gridsolve.rules.RuledMap;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Finds the first way in which a case is not a legal test, apart from its rows and columns. */
final class CaseCheck {
  private final ProblemSpec spec;
  private final InputFormat format;
  private final CaseWriter writer;
  private final FileCase one;

  /** The case under its rules, once its ends have been checked. */
  private @Nullable RuledCase checked;

  CaseCheck(ProblemSpec spec, FileCase one) {
    this.spec = spec;
    this.format = spec.input();
    this.writer = new CaseWriter(format);
    this.one = one;
  }

  Optional<Violation> violation() {
    return beforeSolving().or(this::missingRoute);
  }

  /** The solution, or nothing if the case is not legal. It solves the case only once. */
  Optional<Solution> solution() {
    return beforeSolving().isPresent()
        ? Optional.empty()
        : Optional.of(Objects.requireNonNull(checked).solution())
            .filter(found -> found.hasRoute() || spec.output().none().isPresent());
  }

  /**
   * Like {@link #violation}, without the limits on numbers, which an author may choose to exceed.
   */
  Optional<Violation> flaw() {
    return wrongMap().or(this::missingRoute);
  }

  /** All but whether there is a route, which is the costly part. */
  private Optional<Violation> beforeSolving() {
    return new NumberCheck(spec, one)
        .violation()
        .or(this::outsideGrid)
        .or(this::wrongValue)
        .or(this::wrongMap)
        .or(() -> spec.limits().regionSize().flatMap(this::wrongRegion));
  }

  /** The limits may let a cell lie outside, but the reader takes no such wall, start or goal. */
  private Optional<Violation> outsideGrid() {
    for (String end : List.of(Names.START, Names.GOAL)) {
      if (spec.hasSolver() && format.has(end) && one.cell(end) < 0) {
        return at(end, "expected the start and the goal inside the grid");
      }
    }
    return IntStream.of(one.listedWalls()).anyMatch(cell -> cell < 0)
        ? at(Names.WALLS, "expected the walls inside the grid")
        : Optional.empty();
  }

  private Optional<Violation> wrongMap() {
    Optional<Violation> inGrid =
        format.hasGrid() ? strayCell().or(this::wrongCount) : Optional.empty();
    return spec.hasSolver() ? inGrid.or(this::wrongEnds) : inGrid;
  }

  private Optional<Violation> wrongValue() {
    if (!format.hasNumberGrid()) {
      return Optional.empty();
    }
    Interval allowed = spec.limits().range(Names.VALUES).at(format.written(one));
    return first(cell -> !allowed.contains(one.value(cell)))
        .flatMap(cell -> at(cell, "expected a value of " + allowed + ", found " + one.value(cell)));
  }

  private Optional<Violation> strayCell() {
    Board board = Board.of(one);
    boolean ringMatters = !format.border().isEmpty() || !format.onBorder().isEmpty();
    for (int cell = 0; cell < board.cells(); cell++) {
      char c = one.cells()[cell];
      boolean isOnRing = ringMatters && board.isOnRing(cell);
      if ((cell == 0 || cell == board.cells() - 1) && !allows(format.corners(), c)) {
        return notOneOf(format.corners(), " in this corner", cell);
      }
      if (c != FileCase.NO_DIGIT && !allows(format.cells(), c)) {
        return notOneOf(format.cells(), "", cell);
      }
      if (isOnRing && !allows(format.border(), c)) {
        return notOneOf(format.border(), " on the border", cell);
      }
      if (!isOnRing && format.onBorder().indexOf(c) >= 0) {
        return at(cell, "expected " + quote(c) + " only on the border, found it inside");
      }
    }
    return Optional.empty();
  }

  private Optional<Violation> wrongCount() {
    for (Map.Entry<Character, Bounds> entry : format.counts().entrySet()) {
      char c = entry.getKey();
      Bounds range = entry.getValue();
      int count = FileCounts.of(c, one.cells());
      if (!range.contains(count)) {
        int place =
            IntStream.range(0, one.cells().length)
                .filter(cell -> one.cells()[cell] == c)
                .skip(range.most())
                .findFirst()
                .orElse(0);
        String times = range.equals(new Bounds(1, 1)) ? "once" : range + " times";
        return at(
            place,
            "expected " + quote(c) + " " + times + ", found it " + Words.count(count, "time"));
      }
    }
    return Optional.empty();
  }

  private Optional<Violation> wrongEnds() {
    try {
      checked = RuledCase.of(spec, one, row -> writer.lineOfRow(one, row));
    } catch (InputException bad) {
      return Optional.of(
          new Violation((int) bad.line(), writer.columnOf((int) bad.column()), bad.problem()));
    }
    RuledMap ruled = checked.ruled();
    Endpoint.Kind goal = ruled.rules().to().kind();
    if (format.hasDistinctEnds()
        && goal != Endpoint.Kind.ANYWHERE
        && ruled.starts().intersects(ruled.goals())) {
      String problem = "expected the start and the goal to differ, found them on one cell";
      return one.goal() >= 0 ? at(Names.GOAL, problem) : at(ruled.starts().nextSetBit(0), problem);
    }
    boolean isArea = goal == Endpoint.Kind.ANYWHERE || goal == Endpoint.Kind.BORDER;
    return wrongEnd(ruled.starts(), " at the start")
        .or(() -> isArea ? Optional.empty() : wrongEnd(ruled.goals(), " at the goal"));
  }

  private Optional<Violation> wrongEnd(BitSet ends, String where) {
    return ends.stream()
        .filter(cell -> !allows(format.ends(), one.cells()[cell]))
        .boxed()
        .findFirst()
        .flatMap(cell -> notOneOf(format.ends(), where, cell));
  }

  private Optional<Violation> wrongRegion(Bounds allowed) {
    int[] sizes = Objects.requireNonNull(checked).regionSizes();
    return first(cell -> sizes[cell] > 0 && !allowed.contains(sizes[cell]))
        .flatMap(
            cell ->
                at(
                    cell,
                    "expected a region of " + allowed + " cells, found one of " + sizes[cell]));
  }

  private Optional<Violation> missingRoute() {
    return spec.hasSolver()
            && spec.output().none().isEmpty()
            && Objects.requireNonNull(checked).ruled().answer() instanceof Answer.None
        ? Optional.of(
            new Violation(
                1, "expected a case with a route, because the problem has no output.none"))
        : Optional.empty();
  }

  private Optional<Integer> first(IntPredicate isWrong) {
    return IntStream.range(0, one.cells().length).filter(isWrong).boxed().findFirst();
  }

  private Optional<Violation> notOneOf(String allowed, String where, int cell) {
    return at(
        cell,
        "expected one of "
            + Printable.quote(allowed)
            + where
            + ", found "
            + (format.hasNumberGrid()
                ? String.valueOf(one.value(cell))
                : quote(one.cells()[cell])));
  }

  private Optional<Violation> at(String number, String problem) {
    return Optional.of(new Violation(writer.lineOf(one, number), problem));
  }

  private Optional<Violation> at(int cell, String problem) {
    return Optional.of(
        new Violation(
            writer.lineOfRow(one, one.grid().row(cell) - 1), writer.columnOf(one, cell), problem));
  }

  private static boolean allows(String characters, char c) {
    return characters.isEmpty() || characters.indexOf(c) >= 0;
  }

  private static String quote(char c) {
    return Printable.quote(String.valueOf(c));
  }
}
