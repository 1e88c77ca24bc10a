package gridsolve.rules.report;

import gridsolve.grid.Direction;
import gridsolve.route.KeyUses;
import gridsolve.rules.RuledMap;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;

/**
 * A route and what happens on it. A step is an index into the route, and names the move into it.
 */
final class RouteReport {
  /** A turn before a move, and the direction of that move. */
  record Turn(Direction facing, int step) {}

  final int[] cells;
  final long[] costs;
  final KeyUses uses = new KeyUses();
  final List<Turn> turns = new ArrayList<>();

  /** The steps at which a cell to visit is first entered. */
  final BitSet visits = new BitSet();

  final BitSet breaks = new BitSet();

  /** For each step through a portal, the cell where the portal is entered. */
  final NavigableMap<Integer, Integer> jumps = new TreeMap<>();

  RouteReport(RuledMap ruled, SpecialCells special, int[] cells, long[] costs) {
    this.cells = cells;
    this.costs = costs;
    findItems(ruled, special);
    findJumps(ruled, special);
    if (ruled.rules().hasTurningRules()) {
      findTurns(ruled);
    }
  }

  int moves() {
    return cells.length - 1;
  }

  long cost() {
    return costs[moves()];
  }

  private void findItems(RuledMap ruled, SpecialCells special) {
    BitSet visited = new BitSet();
    for (int step = 0; step < cells.length; step++) {
      int cell = cells[step];
      if (special.keys.get(cell)) {
        for (int type : special.keyTypes(cell).toArray()) {
          uses.pickUp(type, cell, step);
        }
      }
      if (special.doors.get(cell)) {
        uses.pass(special.doorType(cell), cell, step);
      }
      if (special.visits.get(cell) && !visited.get(cell)) {
        visited.set(cell);
        visits.set(step);
      }
      if (ruled.blocked().get(cell)) {
        breaks.set(step);
      }
    }
  }

  private void findJumps(RuledMap ruled, SpecialCells special) {
    Map<Integer, Integer> otherEnds = special.otherEnds();
    for (int step = 1; step < cells.length; step++) {
      int from = cells[step - 1];
      int to = cells[step];
      if (special.forcedPortals.get(to)) {
        jumps.put(step, Objects.requireNonNull(otherEnds.get(to)));
      } else if (special.portals.get(to)
          && Neighbours.before(ruled, to).noneMatch(cell -> cell == from)) {
        jumps.put(step, from);
      }
    }
  }

  private void findTurns(RuledMap ruled) {
    Direction facing = ruled.rules().facing().orElse(null);
    for (int step = 1; step < cells.length; step++) {
      Direction way = ruled.grid().direction(cells[step - 1], cells[step]);
      if (facing != null && way != facing) {
        turns.add(new Turn(way, step));
      }
      facing = way;
    }
  }
}
