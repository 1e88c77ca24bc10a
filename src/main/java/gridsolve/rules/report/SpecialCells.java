package gridsolve.rules.report;

import gridsolve.grid.Direction;
import gridsolve.input.map.CellMap;
import gridsolve.picture.Marker;
import gridsolve.rules.RuledMap;
import gridsolve.rules.Rules;
import gridsolve.text.CharSet;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Tells which role the rules give to a cell, and what a drawing calls it. */
final class SpecialCells {
  final BitSet keys;
  final BitSet doors;
  final BitSet visits;
  final BitSet portals;
  final BitSet forcedPortals;
  final BitSet arrows;
  final BitSet hazards;

  private final Rules rules;
  private final CellMap map;

  SpecialCells(RuledMap ruled) {
    rules = ruled.rules();
    map = ruled.map();
    keys = cellsWith(rules.keys());
    doors = cellsWith(rules.doors());
    visits = cellsWith(rules.visits());
    portals = cellsWith(rules.portals());
    forcedPortals = cellsWith(rules.forcedPortals());
    arrows = cellsWith(rules.arrows());
    hazards = cellsWith(rules.hazards());
  }

  /** The types of the key in a cell. There are several if one key opens several doors. */
  IntStream keyTypes(int cell) {
    int[] all = rules.keys();
    return IntStream.rangeClosed(1, all.length).filter(type -> all[type - 1] == map.charAt(cell));
  }

  int doorType(int cell) {
    return indexIn(rules.doors(), cell) + 1;
  }

  BitSet keysOfType(int type) {
    return cellsWith(rules.keys()[type - 1]);
  }

  /** The two ends of each forced portal, each as the key of the other. */
  Map<Integer, Integer> otherEnds() {
    Map<Integer, Integer> firstEnds = new HashMap<>();
    Map<Integer, Integer> otherEnds = new HashMap<>();
    for (int cell : forcedPortals.stream().toArray()) {
      Integer first = firstEnds.putIfAbsent(map.charAt(cell), cell);
      if (first != null) {
        otherEnds.put(first, cell);
        otherEnds.put(cell, first);
      }
    }
    return otherEnds;
  }

  Direction arrow(int cell) {
    Direction[] all = Direction.values();
    return all[indexIn(rules.arrows(), cell) * all.length / rules.arrows().length];
  }

  /**
   * A cell's character. Pictures have only printable ASCII, so any other character is shown as its
   * place in the list of its rule.
   */
  String label(int cell) {
    int c = map.charAt(cell);
    if (c > ' ' && c <= '~') {
      return Character.toString(c);
    }
    return Stream.of(
            rules.keys(),
            rules.doors(),
            rules.portals(),
            rules.forcedPortals(),
            rules.visits(),
            rules.hazards())
        .map(characters -> indexIn(characters, cell) + 1)
        .filter(place -> place > 0)
        .map(String::valueOf)
        .findFirst()
        .orElse("?");
  }

  /** The cells that have a {@link #kind}. */
  BitSet marked() {
    BitSet all = new BitSet();
    List.of(keys, doors, visits, portals, forcedPortals, hazards).forEach(all::or);
    return all;
  }

  Marker.Kind kind(int cell) {
    if (keys.get(cell) || doors.get(cell)) {
      return keys.get(cell) ? Marker.Kind.MAP_KEY : Marker.Kind.DOOR;
    }
    if (portals.get(cell) || forcedPortals.get(cell)) {
      return Marker.Kind.PORTAL;
    }
    return visits.get(cell) ? Marker.Kind.VISIT : Marker.Kind.DANGER;
  }

  private int indexIn(int[] characters, int cell) {
    int c = map.charAt(cell);
    for (int i = 0; i < characters.length; i++) {
      if (characters[i] == c) {
        return i;
      }
    }
    return -1;
  }

  private BitSet cellsWith(int... characters) {
    return characters.length == 0 ? new BitSet() : map.cellsWith(CharSet.of(characters));
  }
}
