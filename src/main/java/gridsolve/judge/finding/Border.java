package gridsolve.judge.finding;

import static gridsolve.grid.Direction.EAST;
import static gridsolve.grid.Direction.NORTH;
import static gridsolve.grid.Direction.SOUTH;
import static gridsolve.grid.Direction.WEST;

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
      Map.of(NORTH, "first row", SOUTH, "last row", WEST, "first column", EAST, "last column");

  /**
   * A bound that is wrong for rows is often wrong for columns too, so corners are tried as well.
   */
  private static final List<List<Direction>> SIDES =
      List.of(
          List.of(NORTH),
          List.of(WEST),
          List.of(SOUTH),
          List.of(EAST),
          List.of(NORTH, WEST),
          List.of(SOUTH, EAST),
          Moves.FOUR);

  Optional<Finding> observe() {
    boolean canPad = lab.model.padded(lab.failure.test().get(0), NORTH).isPresent();
    if (!canPad || lab.outcome.verdict() == Verdict.TLE) {
      return Optional.empty();
    }
    List<Trial<C>> failing = lab.failingProbes().stream().limit(MOST_FAILURES).toList();
    if (failing.size() < LEAST_FAILURES) {
      return Optional.empty();
    }
    for (List<Direction> sides : SIDES) {
      boolean isAllRound = sides.equals(Moves.FOUR);
      List<Direction> opposite = sides.stream().map(Direction::opposite).toList();
      if (allPassWithMargin(failing, sides)) {
        // If a margin on the other side helps too, it is the size that matters, and not the border.
        if (!isAllRound && allPassWithMargin(failing, opposite)) {
          return Optional.empty();
        }
        String where =
            isAllRound
                ? "outer rows and columns"
                : sides.stream().map(NAMES::get).collect(Collectors.joining(" and the "));
        return Finding.of(
            Finding.Kind.BORDER,
            """
            All %1$s failing tests tried pass once a margin is added beside the %2$s. Check the \
            bounds that let the program reach the %2$s.\
            """
                .formatted(failing.size(), where));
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
