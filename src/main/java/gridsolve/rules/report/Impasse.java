package gridsolve.rules.report;

import gridsolve.problem.TooLargeException;
import gridsolve.route.ShutDoor;
import gridsolve.rules.Rule;
import gridsolve.rules.RuledMap;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/**
 * How far a walker gets on a map with no route, and which doors stay shut.
 *
 * @param withinReach no route enters any other cell; with runs, that is more than the cells where
 *     one may end
 */
record Impasse(boolean isKnown, BitSet reached, BitSet withinReach, List<ShutDoor> shutDoors) {
  /** There is a route, or finding the cells that can be reached does not fit in memory. */
  static final Impasse NONE = new Impasse(false, new BitSet(), new BitSet(), List.of());

  static Impasse find(RuledMap ruled, SpecialCells special) {
    try {
      BitSet reached = ruled.reachable();
      BitSet withinReach =
          ruled.rules().has(Rule.Run.class) ? ruled.reachableWithAnyRuns() : reached;
      List<ShutDoor> shutDoors = new ArrayList<>();
      for (int door : special.doors.stream().filter(cell -> !withinReach.get(cell)).toArray()) {
        Neighbours.before(ruled, door)
            .filter(reached::get)
            .findFirst()
            .ifPresent(before -> shutDoors.add(new ShutDoor(special.doorType(door), before, door)));
      }
      return new Impasse(true, reached, withinReach, shutDoors);
    } catch (TooLargeException tooLarge) {
      return NONE;
    }
  }
}
