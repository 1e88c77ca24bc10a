package gridsolve.judge.trace;

import gridsolve.message.CellNumbering;
import java.util.Arrays;
import java.util.BitSet;
import java.util.function.LongUnaryOperator;

/**
 * A program's least distance for each cell beside the true one, both as the program counts them.
 * Where it keeps none, a cell that it has reached has {@link #REACHED}.
 *
 * @param cell the first cell that is wrong
 */
public record Distances(CellNumbering cells, BitSet walls, long[] program, long[] right, int cell) {
  public static final long NOT_REACHED = Long.MIN_VALUE;
  public static final long REACHED = Long.MAX_VALUE;

  static Distances of(Container container, int cell) {
    Watched run = container.failing();
    long[] least = run.truth.distances();
    LongUnaryOperator shown = cost -> container.hasCost() ? container.shown(cost) : REACHED;
    long[] program = new long[least.length];
    long[] right = new long[least.length];
    Arrays.setAll(program, each -> run.best(each).map(shown::applyAsLong).orElse(NOT_REACHED));
    Arrays.setAll(right, each -> least[each] < 0 ? NOT_REACHED : shown.applyAsLong(least[each]));
    return new Distances(run.truth.cells(), run.truth.walls(), program, right, cell);
  }
}
