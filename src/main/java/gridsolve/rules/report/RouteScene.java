package gridsolve.rules.report;

import gridsolve.message.Words;
import gridsolve.picture.Ink;
import gridsolve.picture.Marker;
import gridsolve.picture.Scene;
import gridsolve.picture.Tile;
import gridsolve.route.RouteResult;
import gridsolve.rules.Endpoint;
import gridsolve.rules.Rule;
import gridsolve.rules.RuledMap;
import gridsolve.rules.Rules;
import gridsolve.search.Move;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Set;

/** Draws a map with its route, or with how far a walker gets if there is none. */
final class RouteScene {
  private static final int MOST_ENDS = 100;
  private static final Tile BROKEN =
      new Tile(Tile.Face.SIDE_TEXT, "x", "x", Ink.VERMILION, 0xF6C6A8, "broken wall");
  private static final int EARLY_DANGER = 0xF08A4B;
  private static final int DANGER_FRONT = 0xFFD9A0;

  private final RouteReport route;
  private final RuledMap ruled;
  private final MapDrawing map;

  private final BitSet broken = new BitSet();

  /** When the danger arrives in each cell. It is empty if there is no danger. */
  private final long[] dangerSteps;

  /** The moves after which the danger's front is drawn. */
  private final int now;

  private RouteScene(RouteReport route) {
    this.route = route;
    ruled = route.ruled;
    map = new MapDrawing(ruled, route.special, route.impasse.shutDoors());
    dangerSteps = route.special.hazards.isEmpty() ? new long[0] : ruled.dangerSteps();
    now = route.cells.length > 0 ? route.moves() : (int) Arrays.stream(dangerSteps).max().orElse(0);
    route.breaks.stream().forEach(step -> broken.set(route.cells[step]));
  }

  static Scene of(String problem, RouteReport route) {
    RuledMap ruled = route.ruled;
    if (!isPlain(ruled)) {
      RouteScene drawing = new RouteScene(route);
      return route.cells.length > 0 ? drawing.withRoute(problem) : drawing.withoutRoute(problem);
    }
    RouteResult result =
        new RouteResult(
            ruled.map().numbering(),
            ruled.blocked(),
            ruled.starts(),
            ruled.goals(),
            route.cells,
            route.impasse.reached());
    return MapDrawing.withThinWalls(result.scene(problem), ruled.map());
  }

  /** Such a maze is drawn as a route among walls. */
  private static boolean isPlain(RuledMap ruled) {
    Rules rules = ruled.rules();
    return ruled.leftOut().isEmpty()
        && ruled.map().numbering().layers() == 1
        && rules.to().kind() != Endpoint.Kind.BORDER
        && Move.EIGHT.containsAll(rules.moves())
        && rules.hasOnly(Set.of(Rule.NoCornerCutting.class));
  }

  private Scene withRoute(String problem) {
    String moves = Words.count(route.moves(), "move");
    String cost = route.cost() == route.moves() ? "" : "cost " + route.cost() + " in ";
    Scene scene = scene(problem + ": " + cost + moves);
    scene.mark(Marker.start(route.cells[0]));
    if (ruled.rules().to().kind() != Endpoint.Kind.ANYWHERE) {
      scene.mark(Marker.goal(route.cells[route.moves()]));
    }
    if (dangerSteps.length > 0) {
      scene.note(
          "When the route ends, the danger covers the cells with numbers up to " + now + ".");
    }
    new RouteLegs(route).drawOn(scene);
    return map.finish(scene);
  }

  private Scene withoutRoute(String problem) {
    Scene scene = scene(problem + ": no route (-1)");
    ruled.starts().stream().limit(MOST_ENDS).forEach(cell -> scene.mark(Marker.start(cell)));
    Endpoint.Kind goal = ruled.rules().to().kind();
    if (goal == Endpoint.Kind.BORDER) {
      scene.note("The goal is any open cell on the border.");
    } else if (goal != Endpoint.Kind.ANYWHERE) {
      ruled.goals().stream().limit(MOST_ENDS).forEach(cell -> scene.mark(Marker.goal(cell)));
    }
    NoRouteReasons.of(route).forEach(scene::note);
    return map.finish(scene);
  }

  private Scene scene(String title) {
    return new Scene(ruled.map().numbering(), title, this::tileAt).withNumberedLegs();
  }

  private Tile tileAt(int cell) {
    if (broken.get(cell)) {
      return BROKEN;
    }
    if (route.impasse.reached().get(cell)) {
      return reachedTile(cell);
    }
    if (dangerSteps.length > 0 && dangerSteps[cell] > 0) {
      long steps = dangerSteps[cell];
      int fill =
          steps > now ? Ink.WHITE : Ink.blend(EARLY_DANGER, DANGER_FRONT, (double) steps / now);
      return MapDrawing.sideText(Long.toString(steps), fill, "moves until the danger arrives");
    }
    return map.tileAt(cell);
  }

  private Tile reachedTile(int cell) {
    if (ruled.blocked().get(cell)) {
      return new Tile(Tile.Face.DOT, "x", "x", Ink.SKY, 0x7F9DB3, "wall that can be broken");
    }
    if (!map.isFeature(cell)) {
      return Tile.REACHABLE;
    }
    Tile tile = map.tileAt(cell);
    return tile.ringed(Tile.REACHABLE.fill(), tile.legend() + " that can be reached");
  }
}
