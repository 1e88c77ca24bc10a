package gridsolve.route;

import gridsolve.message.CellNumbering;
import gridsolve.message.Words;
import gridsolve.output.JsonLine;
import gridsolve.picture.Ink;
import gridsolve.picture.Marker;
import gridsolve.picture.Pen;
import gridsolve.picture.Scene;
import gridsolve.picture.Tile;
import java.util.BitSet;

/**
 * The result of a search among walls. It can be written as JSON fields or drawn as a scene.
 *
 * @param route the cells from start to goal; none if there is no route
 * @param reached where there is no route, the cells that can be reached
 */
public record RouteResult(
    CellNumbering numbering,
    BitSet walls,
    BitSet starts,
    BitSet goals,
    int[] route,
    BitSet reached) {
  private static final int MOST_MARKERS = 500;

  public void facts(JsonLine json) {
    json.number("answer", route.length - 1).route(numbering, route);
    if (route.length == 0) {
      json.number("reachable", reached.cardinality());
    }
  }

  public Scene scene(String problem) {
    String outcome = route.length == 0 ? "no route (-1)" : Words.count(route.length - 1, "step");
    Scene scene = new Scene(numbering, problem + ": " + outcome, this::tileAt);
    if (route.length > 0) {
      scene.mark(Marker.start(route[0])).mark(Marker.goal(route[route.length - 1]));
      return scene
          .draw(route, new Pen(Ink.BLUE, false, "route"))
          .note(RouteSummary.of(numbering, route));
    }
    starts.stream().limit(MOST_MARKERS).forEach(cell -> scene.mark(Marker.start(cell)));
    goals.stream().limit(MOST_MARKERS).forEach(cell -> scene.mark(Marker.goal(cell)));
    return scene.note(cutOff(reached));
  }

  /** Says why there is no route. */
  public static String cutOff(BitSet reached) {
    return "From the start, "
        + Words.count(reached.cardinality(), "cell")
        + " can be reached, but not the goal.";
  }

  private Tile tileAt(int cell) {
    return walls.get(cell) ? Tile.WALL : reached.get(cell) ? Tile.REACHABLE : Tile.FLOOR;
  }
}
