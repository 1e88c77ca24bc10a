package gridsolve.judge.model;

import gridsolve.grid.Grid;
import gridsolve.message.CellNumbering;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntToLongFunction;
import java.util.stream.IntStream;

/**
 * What a right search finds in one case, so that a program's own search can be compared with it.
 *
 * @param distances the least cost of each cell, or -1. For regions it is 0 on every open cell.
 * @param needed the steps that a search cannot do without, in their order
 */
public record TrueSearch(
    Role role,
    CellNumbering cells,
    long[] distances,
    BitSet starts,
    BitSet goals,
    BitSet walls,
    List<Step> needed,
    Moves moves) {
  /** What is searched for. */
  public enum Role {
    ROUTE,
    DANGER,
    REGIONS
  }

  /** A move, and the cost of the way up to its end. */
  public record Step(int from, int to, long cost) {}

  /** The single moves of a map. Cells that are walls, keys and dangers are left aside. */
  public interface Moves {
    /** What a move costs, or -1 if there is no such move. */
    long price(int from, int to);

    /** What stands between two neighbours, such as "a wall", or nothing. */
    default String between(int from, int to) {
      return "";
    }
  }

  /** A search from one cell to another, given the cost to each cell and one cheapest route. */
  public static TrueSearch ofRoute(
      Grid grid, IntToLongFunction costTo, int start, int goal, int[] route, Moves moves) {
    CellNumbering cells = CellNumbering.of(grid);
    long[] distances = IntStream.range(0, grid.cells()).mapToLong(costTo).toArray();
    List<Step> steps = new ArrayList<>();
    long cost = 0;
    for (int at = 1; at < route.length; at++) {
      cost += moves.price(route[at - 1], route[at]);
      steps.add(new Step(route[at - 1], route[at], cost));
    }
    return new TrueSearch(
        Role.ROUTE, cells, distances, only(start), only(goal), new BitSet(), steps, moves);
  }

  /** The cells from which a move leads to this one. */
  public int[] before(int cell) {
    return IntStream.range(0, distances.length)
        .filter(from -> from != cell && moves.price(from, cell) >= 0)
        .toArray();
  }

  private static BitSet only(int cell) {
    BitSet one = new BitSet();
    one.set(cell);
    return one;
  }
}
