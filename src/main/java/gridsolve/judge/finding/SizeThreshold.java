package gridsolve.judge.finding;

import gridsolve.grid.Grid;
import gridsolve.judge.Trial;
import gridsolve.judge.gen.Kind;
import gridsolve.judge.verdict.CrashReport.Cause;
import gridsolve.judge.verdict.Verdict;
import java.util.Comparator;
import java.util.Optional;
import java.util.stream.Stream;

/** All inputs pass below some size, count or answer. */
record SizeThreshold<C>(Lab<C> lab) {
  /** A shrunk input is smaller than this in every way, unless size is what makes it fail. */
  private static final int LEAST_COUNT = 8;

  private static final int LEAST_CELLS = 64;
  private static final int LEAST_ANSWER = 50;
  private static final int PASSES_NEEDED = 20;
  private static final int MOST_STEPS_DOWN = 3;
  private static final int MOST_FRESH_CELLS = 20_000;

  /** A rare slip of logic may need a dozen walls. Only a limit needs as many as this. */
  private static final int ONLY_BY_SIZE = 100;

  Optional<Finding> observe() {
    if (lab.outcome.verdict() == Verdict.TLE) {
      return Optional.empty();
    }
    if (lab.tester.work(lab.failure.test()) < ONLY_BY_SIZE) {
      lab.probes(); // Small tests of all kinds show whether a small size really matters.
    }
    // The best measure is the one that the fewest passing tests reach.
    return History.sizes(lab.model, lab.failure).entrySet().stream()
        .filter(size -> isThreshold(size.getKey(), size.getValue()))
        .min(
            Comparator.comparingLong(
                size -> lab.history.passedFrom(size.getKey(), size.getValue())))
        .flatMap(size -> lowestFailing(size.getKey(), size.getValue()));
  }

  private boolean isThreshold(String measure, long size) {
    return size >= least(measure)
        && lab.history.passedAllBelow(measure, size) >= PASSES_NEEDED
        && (size >= ONLY_BY_SIZE || lab.history.passedFrom(measure, size) == 0)
        && !failsTurned(measure);
  }

  /** Shrinking may stop a little above the real limit, so fresh tests just below it are tried. */
  private Optional<Finding> lowestFailing(String measure, long shrunk) {
    long size = shrunk;
    for (; failsWithSide(measure, (int) size - 1); size--) {
      if (size == shrunk - MOST_STEPS_DOWN) {
        return Optional.empty();
      }
    }
    long passed = lab.history.passedAllBelow(measure, size);
    return passed == 0 ? Optional.empty() : finding(measure, size, passed);
  }

  private boolean failsWithSide(String measure, int side) {
    Grid grid = lab.model.grid(lab.failure.test().get(0));
    return measure.equals(History.ROWS)
        ? failsAt(new Grid(side, grid.cols()))
        : measure.equals(History.COLUMNS) && failsAt(new Grid(grid.rows(), side));
  }

  /** If a tall grid fails when it lies on its side too, its rows are not what matters. */
  private boolean failsTurned(String measure) {
    Grid grid = lab.model.grid(lab.failure.test().get(0));
    boolean isLongerSide =
        measure.equals(grid.rows() > grid.cols() ? History.ROWS : History.COLUMNS)
            && grid.rows() != grid.cols();
    return isLongerSide && failsAt(new Grid(/* rows= */ grid.cols(), /* cols= */ grid.rows()));
  }

  private boolean failsAt(Grid grid) {
    if (!lab.judged.judge().allows(grid) || grid.cells() > MOST_FRESH_CELLS) {
      return false;
    }
    Stream<Kind<C>> kinds =
        Kind.of(lab.judged).stream().filter(kind -> kind.suits(lab.judged.judge(), grid));
    return lab.runAll(kinds.map(kind -> lab.maker.sized(kind, lab.random, grid))).stream()
        .anyMatch(Trial::failed);
  }

  private static int least(String measure) {
    return measure.equals(History.ANSWER)
        ? LEAST_ANSWER
        : measure.equals(History.CELLS) ? LEAST_CELLS : LEAST_COUNT;
  }

  /** A crash that is about no array or number has its own advice. */
  private Optional<Finding> finding(String measure, long size, long passed) {
    boolean isAnswer = measure.equals(History.ANSWER);
    String evidence =
        isAnswer
            ? "whose answer is below " + size + ", and fails one whose answer is " + size
            : "with fewer than " + size + " " + measure + ", and fails one with " + size;
    String advice =
        isAnswer
            ? " Check the value that stands for infinity, and the type of the distances."
            : " Check the sizes of the arrays and any fixed limit.";
    boolean isExplained =
        lab.submission()
            .crashIn(lab.outcome)
            .filter(report -> report.cause() == Cause.RECURSION || report.cause() == Cause.OTHER)
            .isPresent();
    return Finding.of(
        Finding.Kind.SIZE_THRESHOLD,
        "It passes all " + passed + " tests tried " + evidence + "." + (isExplained ? "" : advice));
  }
}
