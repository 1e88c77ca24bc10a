package gridsolve.judge.finding;

import gridsolve.grid.Direction;
import gridsolve.judge.Trial;
import gridsolve.judge.model.Moves;
import gridsolve.judge.verdict.Verdict;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** Only inputs that need an outer row or column fail: they pass once a margin is added there. */
record Border<C>(Lab<C> lab) {
  private static final int LEAST_FAILURES = 4;
  private static final int MOST_FAILURES = 6;
  private static final Map<Direction, String> NAMES =
      Map.of(
          Direction.NORTH,
          "first row",
          Direction.SOUTH,
          "last row",
          Direction.WEST,
          "first column",
          Direction.EAST,
          "last column");

  Optional<Finding> observe() {
    boolean canPad = lab.model.padded(lab.failure.test().get(0), Direction.NORTH).isPresent();
    if (!canPad || lab.outcome.verdict() == Verdict.TLE) {
      return Optional.empty();
    }
    List<Trial<C>> failing = lab.failingProbes().stream().limit(MOST_FAILURES).toList();
    if (failing.size() < LEAST_FAILURES) {
      return Optional.empty();
    }
    // A bound that is wrong for rows is often wrong for columns too, so corners are tried as well.
    for (List<Direction> sides :
        List.of(
            List.of(Direction.NORTH),
            List.of(Direction.WEST),
            List.of(Direction.SOUTH),
            List.of(Direction.EAST),
            List.of(Direction.NORTH, Direction.WEST),
            List.of(Direction.SOUTH, Direction.EAST),
            Moves.FOUR)) {
      List<Direction> opposite = sides.stream().map(Direction::opposite).toList();
      // If a margin on the other side helps too, it is the size that matters, and not the border.
      if (allPassWithMargin(failing, sides)
          && (sides.size() == Moves.FOUR.size() || !allPassWithMargin(failing, opposite))) {
        String where =
            sides.size() == Moves.FOUR.size()
                ? "outer rows and columns"
                : sides.stream().map(NAMES::get).collect(Collectors.joining(" and the "));
        return Finding.of(
            Finding.Kind.BORDER,
            "All "
                + failing.size()
                + " failing tests tried pass once a margin is added beside the "
                + where
                + ". Check the bounds that let the program reach the "
                + where
                + ".");
      }
    }
    return Optional.empty();
  }

  private boolean allPassWithMargin(List<Trial<C>> failing, List<Direction> sides) {
    return failing.stream()
        .map(trial -> trial.test().stream().map(one -> withMargin(one, sides)).toList())
        .allMatch(test -> lab.judged.brokenLimit(test).isEmpty() && lab.run(test).passed());
  }

  /** The margin is two cells wide, because the answer for a cell may depend on its neighbours. */
  private C withMargin(C one, List<Direction> sides) {
    C padded = one;
    for (Direction side : sides) {
      padded =
          lab.model
              .padded(padded, side)
              .flatMap(once -> lab.model.padded(once, side))
              .orElse(padded);
    }
    return padded;
  }
}
