package gridsolve.judge.gen;

import gridsolve.grid.Grid;
import gridsolve.judge.JudgedProblem;
import gridsolve.judge.model.Count;
import gridsolve.judge.model.Mistake.Variant;
import gridsolve.judge.model.Solution;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.Map;

/** A legal case, with all that the search wants to know about it, in a test of so many cases. */
record Solved<C>(
    JudgedProblem<C> judged,
    C one,
    Grid grid,
    int cases,
    Map<String, Integer> counts,
    Solution solution) {
  /** A state of a search is much quicker to visit than a cell is to draw and check. */
  private static final int STATES_PER_CELL = 32;

  int cells() {
    return judged.model().cells(one);
  }

  /** What it took to make this case, counted in cells. */
  long cost() {
    return cells() + judged.costOfRuns() + solution.work() / STATES_PER_CELL;
  }

  int count(String noun) {
    return Count.of(noun, grid, cases, counts);
  }

  boolean keepsTo(List<Count> limits) {
    return limits.stream().allMatch(limit -> limit.bounds().contains(count(limit.noun())));
  }

  /** The same case, as if it had this size and stood in a test of so many cases. */
  Solved<C> with(Grid size, int testCases) {
    return new Solved<>(judged, one, size, testCases, counts, solution);
  }

  /** A hash of the answer as it is printed. A file may print the same text for many values. */
  int printed() {
    return Arrays.hashCode(judged.model().shared(output(solution.values())));
  }

  /** Whether a faulty program surely fails this case. */
  boolean exposes(Variant<C> variant) {
    return variant
        .predictOneError(one)
        .filter(values -> !Arrays.equals(values, solution.values()))
        .filter(values -> !judged.agree(output(values), output(solution.values())))
        .isPresent();
  }

  private byte[] output(long[] values) {
    return judged.model().output(one, 1, values, judged.judge()).getBytes(StandardCharsets.UTF_8);
  }

  static <C> List<C> test(List<Solved<C>> test) {
    return test.stream().map(Solved::one).toList();
  }
}
