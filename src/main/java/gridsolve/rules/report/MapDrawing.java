package gridsolve.rules.report;

import gridsolve.grid.Grid;
import gridsolve.input.map.CellMap;
import gridsolve.input.map.ThinWalls;
import gridsolve.picture.Edge;
import gridsolve.picture.Ink;
import gridsolve.picture.Marker;
import gridsolve.picture.Scene;
import gridsolve.picture.Tile;
import gridsolve.route.ShutDoor;
import gridsolve.rules.RuledMap;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Draws what belongs to the map, whatever is asked: its special cells, prices and thin walls. */
final class MapDrawing {
  /** More markers than this would bury a large picture, so the cells show their own text. */
  private static final int MOST_MARKERS = 200;

  private static final int DEAREST_FILL = 0xD9B27C;

  private static final Tile UNKNOWN = sideText("?", 0xD9D9D9, "unknown, and not needed");

  private final RuledMap ruled;
  private final SpecialCells special;
  private final BitSet marked;
  private final BitSet shut = new BitSet();
  private final boolean usesMarkers;
  private final Map<Integer, Tile> priced = new HashMap<>();

  MapDrawing(RuledMap ruled, SpecialCells special, List<ShutDoor> shutDoors) {
    this.ruled = ruled;
    this.special = special;
    marked = special.marked();
    usesMarkers = marked.cardinality() <= MOST_MARKERS;
    shutDoors.forEach(door -> shut.set(door.to()));
    Map<Integer, Integer> prices = ruled.rules().prices();
    int dearest = prices.values().stream().reduce(1, Math::max);
    prices.forEach(
        (c, price) ->
            priced.put(
                c,
                sideText(
                    price.toString(),
                    Ink.blend(Ink.WHITE, DEAREST_FILL, (double) price / dearest),
                    "price")));
  }

  static Tile sideText(String text, int fill, String legend) {
    return new Tile(Tile.Face.SIDE_TEXT, text, text, new Ink(Ink.BLACK.rgb(), ""), fill, legend);
  }

  /** Adds the walls between the cells to a scene, if the map has any. */
  static Scene withThinWalls(Scene scene, CellMap map) {
    ThinWalls thin = map.thinWalls();
    Grid grid = scene.grid();
    List<Edge> walls = new ArrayList<>();
    for (int cell = 0; thin != null && cell < grid.cells(); cell++) {
      if (thin.hasEastWall(cell) && grid.col(cell) < grid.cols()) {
        walls.add(new Edge(cell, cell + 1, "", false));
      }
      if (thin.hasSouthWall(cell) && grid.row(cell) < grid.rows()) {
        walls.add(new Edge(cell, cell + grid.cols(), "", false));
      }
    }
    return thin == null ? scene : scene.withEdges(walls::stream);
  }

  boolean hasSpecialCells() {
    return !marked.isEmpty();
  }

  boolean hasMarker(int cell) {
    return usesMarkers && marked.get(cell);
  }

  /** Adds the markers and the thin walls. */
  Scene finish(Scene scene) {
    if (usesMarkers) {
      marked.stream().forEach(cell -> scene.mark(new Marker(cell, kind(cell), text(cell))));
    }
    return withThinWalls(scene, ruled.map());
  }

  /** Whether a cell shows a wall, an arrow or a character, which nothing may hide. */
  boolean isFeature(int cell) {
    return ruled.blocked().get(cell)
        || special.arrows.get(cell)
        || (marked.get(cell) && !usesMarkers);
  }

  Tile tileAt(int cell) {
    if (ruled.leftOut().get(cell)) {
      return UNKNOWN;
    }
    if (ruled.blocked().get(cell)) {
      return Tile.WALL;
    }
    if (marked.get(cell) && !usesMarkers) {
      return sideText(text(cell), Ink.blend(kind(cell).rgb(), Ink.WHITE, 0.6), kind(cell).legend());
    }
    if (special.arrows.get(cell)) {
      return Tile.arrow(special.arrow(cell), "arrow");
    }
    return priced.isEmpty()
        ? Tile.FLOOR
        : priced.getOrDefault(ruled.map().charAt(cell), Tile.FLOOR);
  }

  /** Text without colour tells a shut door by its exclamation mark. */
  private String text(int cell) {
    return special.label(cell) + (shut.get(cell) ? "!" : "");
  }

  private Marker.Kind kind(int cell) {
    return shut.get(cell) ? Marker.Kind.SHUT_DOOR : special.kind(cell);
  }
}
