package gridsolve.problems.keys;

import gridsolve.grid.Grid;
import gridsolve.message.Place;
import gridsolve.message.Words;
import gridsolve.picture.Edge;
import gridsolve.picture.Ink;
import gridsolve.picture.Marker;
import gridsolve.picture.Pen;
import gridsolve.picture.Scene;
import gridsolve.picture.Tile;
import gridsolve.route.KeyUses;
import gridsolve.route.RouteResult;
import gridsolve.route.ShutDoor;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * Draws a solution as numbered legs. Each leg ends at a key that the route uses later, or at the
 * goal.
 */
final class KeysScene {
  private final KeysSolution solution;
  private final Scene scene;

  private KeysScene(KeysSolution solution) {
    this.solution = solution;
    int steps = solution.route.length - 1;
    String title = "keys: " + (steps < 0 ? "no route (-1)" : Words.count(steps, "step"));
    scene =
        new Scene(
            solution.maze.grid(),
            title,
            cell -> solution.reached.get(cell) ? Tile.REACHABLE : Tile.FLOOR);
  }

  static Scene of(KeysSolution solution) {
    KeysScene drawing = new KeysScene(solution);
    drawing.drawMaze();
    if (solution.route.length == 0) {
      drawing.explainNoRoute();
    } else {
      drawing.drawLegs();
    }
    return drawing.scene;
  }

  private void drawMaze() {
    scene.mark(Marker.start(0)).mark(Marker.goal(solution.maze.goal()));
    scene.withEdges(() -> solution.effectiveBarriers.stream().map(this::edge));
    solution.maze.keys().stream()
        .distinct()
        .forEach(key -> scene.mark(Marker.key(key.cell(), Integer.toString(key.type()))));
  }

  private Edge edge(Barrier barrier) {
    String label = barrier.isWall() ? "" : Integer.toString(barrier.type());
    return new Edge(barrier.from(), barrier.to(), label, solution.isLocked(barrier));
  }

  private void drawLegs() {
    int from = 0;
    for (Map.Entry<Integer, List<Integer>> stop : solution.uses.neededKeys().entrySet()) {
      String keys = KeyUses.listed("key", stop.getValue().stream().map(String::valueOf));
      if (stop.getKey() == 0) {
        scene.note("The start holds " + keys + ".");
      } else {
        drawLeg(from, stop.getKey(), keys);
      }
      from = stop.getKey();
    }
    drawLeg(from, solution.route.length - 1, "the goal");
  }

  private void drawLeg(int from, int to, String target) {
    String description =
        Words.count(to - from, "step")
            + solution.uses.through(from, to, door -> Integer.toString(door.type()))
            + (" to " + target + " at " + Place.of(solution.maze.grid(), solution.route[to]));
    Pen pen = new Pen(Ink.inTurn(scene.legs().size()), false, description);
    scene.draw(Arrays.copyOfRange(solution.route, from, to + 1), pen);
  }

  private void explainNoRoute() {
    scene.note(RouteResult.cutOff(solution.reached));
    if (solution.locked.isEmpty()) {
      scene.note("Only walls surround them.");
    }
    Set<Integer> withKey = solution.maze.keys().stream().map(Key::type).collect(Collectors.toSet());
    Grid grid = solution.maze.grid();
    ShutDoor.explain(
            solution.locked,
            door ->
                door.type()
                    + " between "
                    + Place.of(grid, door.from())
                    + " and "
                    + Place.of(grid, door.to()),
            door ->
                withKey.contains(door.type())
                    ? "its key is out of reach"
                    : "the maze has no such key")
        .forEach(scene::note);
  }
}
