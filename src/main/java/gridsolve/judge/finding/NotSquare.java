package gridsolve.judge.finding;

import gridsolve.grid.Grid;
import gridsolve.judge.Trial;
import gridsolve.judge.verdict.Verdict;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** Square grids pass, and others fail. */
record NotSquare<C>(Lab<C> lab) {
  private static final int SQUARES = 30;
  private static final int OBLONGS = 16;

  /** With fewer failures than this, the squares may have passed by chance. */
  private static final int FAILURES_NEEDED = 4;

  Optional<Finding> observe() {
    if (lab.isSquare(lab.failure)
        || lab.failure.test().size() > 1
        || lab.outcome.verdict() == Verdict.TLE
        || lab.failingProbes().stream().anyMatch(lab::isSquare)) {
      return Optional.empty();
    }
    List<Trial<C>> oblongs = new ArrayList<>(run(false, OBLONGS));
    long failed = oblongs.stream().filter(Trial::failed).count();
    if (failed > 0 && failed < FAILURES_NEEDED) {
      oblongs.addAll(run(false, OBLONGS));
      failed = oblongs.stream().filter(Trial::failed).count();
    }
    if (failed < FAILURES_NEEDED) {
      return Optional.empty();
    }
    List<Trial<C>> squares = run(true, SQUARES * oblongs.size() / OBLONGS);
    return squares.size() < SQUARES || squares.stream().anyMatch(Trial::failed)
        ? Optional.empty()
        : Finding.of(
            Finding.Kind.NOT_SQUARE,
            """
            It passes all %s square grids tried, and fails %s of %s others. Look for a place \
            that uses the number of rows for the number of columns, or the reverse.\
            """
                .formatted(squares.size(), failed, oblongs.size()));
  }

  /** A single row or column is a special case for other reasons, so it is left out. */
  private List<Trial<C>> run(boolean square, int count) {
    Predicate<Grid> isWanted =
        size -> Math.min(size.rows(), size.cols()) > 1 && (size.rows() == size.cols()) == square;
    return lab.runAll(lab.maker.probes(isWanted, lab.random).limit(count).map(List::of));
  }
}
