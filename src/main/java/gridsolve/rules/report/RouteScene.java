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
import java.util.List;
import java.util.Set;

/** Draws a map with its route, or with how far a walker gets if there is none. */
final class RouteScene {
  private static final int MOST_ENDS = 100;
  private static final Tile BROKEN =
      new Tile(Tile.Face.SIDE_TEXT, "x", "x", Ink.VERMILION, 0xF6C6A8, "broken wall");
  private static final int EARLY_DANGER = 0xF08A4B;
  private static final int DANGER_FRONT = 0xFFD9A0;

  private final Solution solution;
  private final RuledMap ruled;
  private final MapDrawing map;
  private final BitSet reached;
  private final BitSet broken = new BitSet();

  /** When the danger arrives in each cell. It is empty if there is no danger. */
  private final long[] dangerSteps;

  /** The moves after which the danger's front is drawn. */
  private final int now;

  private RouteScene(Solution solution) {
    this.solution = solution;
    ruled = solution.ruled;
    RouteReport events = solution.events().orElse(null);
    map = new MapDrawing(solution, events == null ? solution.impasse().shutDoors : List.of());
    reached = events == null ? solution.impasse().reached : new BitSet();
    dangerSteps = solution.special.hazards.isEmpty() ? new long[0] : ruled.dangerSteps();
    if (events == null) {
      now = (int) Arrays.stream(dangerSteps).max().orElse(0);
    } else {
      now = events.moves();
      events.breaks.stream().forEach(step -> broken.set(events.cells[step]));
    }
  }

  static Scene of(String problem, Solution solution) {
    RuledMap ruled = solution.ruled;
    if (!isPlain(ruled)) {
      RouteScene drawing = new RouteScene(solution);
      return solution
          .events()
          .map(events -> drawing.withRoute(problem, events))
          .orElseGet(() -> drawing.withoutRoute(problem));
    }
    int[] route = solution.events().map(events -> events.cells).orElse(new int[0]);
    BitSet reached = route.length == 0 ? solution.impasse().reached : new BitSet();
    RouteResult result =
        new RouteResult(
            ruled.map().numbering(),
            ruled.blocked(),
            ruled.starts(),
            ruled.goals(),
            route,
            reached);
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

  private Scene withRoute(String problem, RouteReport events) {
    String moves = Words.count(events.moves(), "move");
    Scene scene =
        scene(
            problem
                + ": "
                + (events.cost() == events.moves()
                    ? moves
                    : "cost " + events.cost() + " in " + moves));
    scene.mark(Marker.start(events.cells[0]));
    if (ruled.rules().to().kind() != Endpoint.Kind.ANYWHERE) {
      scene.mark(Marker.goal(events.cells[events.moves()]));
    }
    if (dangerSteps.length > 0) {
      scene.note(
          "When the route ends, the danger covers the cells with numbers up to " + now + ".");
    }
    new RouteLegs(solution, events).drawOn(scene);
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
    NoRouteReasons.of(solution).forEach(scene::note);
    return map.finish(scene);
  }

  private Scene scene(String title) {
    return new Scene(ruled.map().numbering(), title, this::tileAt).withNumberedLegs();
  }

  private Tile tileAt(int cell) {
    if (broken.get(cell)) {
      return BROKEN;
    }
    if (reached.get(cell)) {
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
