package gridsolve.rules.report;

import gridsolve.grid.Grid;
import gridsolve.message.CellNumbering;
import gridsolve.message.Words;
import gridsolve.picture.Compass;
import gridsolve.picture.Ink;
import gridsolve.picture.Pen;
import gridsolve.picture.Scene;
import gridsolve.route.RouteSummary;
import gridsolve.rules.Endpoint;
import gridsolve.rules.RuledMap;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Tells a route in legs. A leg ends where something happens: at a key that is needed, a cell to
 * visit, a broken wall or the far end of a jump.
 */
final class RouteLegs {
  private static final int MOST_LEGS = 30;

  private final RuledMap ruled;
  private final SpecialCells special;
  private final RouteReport route;
  private final CellNumbering numbering;
  private final Grid grid;

  /** The steps at which the route picks up a key whose door it passes. */
  private final BitSet keySteps = new BitSet();

  RouteLegs(RouteReport route) {
    this.route = route;
    ruled = route.ruled;
    special = route.special;
    numbering = ruled.map().numbering();
    grid = ruled.grid();
    route.uses.neededKeys().keySet().forEach(keySteps::set);
  }

  void drawOn(Scene scene) {
    if (keySteps.get(0)) {
      scene.note("The start holds key " + special.label(route.cells[0]) + ".");
    }
    BitSet stops = new BitSet();
    List.of(keySteps, route.visits, route.breaks).forEach(stops::or);
    route.jumps.keySet().forEach(stops::set);
    int from = 0;
    for (int to :
        stops.stream()
            .filter(step -> step > 0 && step < route.moves())
            .limit(MOST_LEGS - 1)
            .toArray()) {
      drawLeg(scene, from, to);
      from = to;
    }
    drawLeg(scene, from, route.moves());
  }

  /** The line also passes the cells that a slide crosses, and the near end of a forced portal. */
  private void drawLeg(Scene scene, int from, int to) {
    IntStream.Builder points = IntStream.builder().add(route.cells[from]);
    BitSet portals = new BitSet();
    int count = 0;
    for (int step = from + 1; step <= to; step++) {
      int[] passed = passed(step);
      Arrays.stream(passed).forEach(points::add);
      count += passed.length;
      portals.set(count - 1, route.jumps.containsKey(step));
    }
    int[] line = points.build().toArray();
    BitSet jumps = (BitSet) portals.clone();
    IntStream.range(0, count)
        .filter(move -> numbering.layer(line[move]) != numbering.layer(line[move + 1]))
        .forEach(jumps::set);
    String moves =
        RouteSummary.runs(
            count,
            move -> "",
            move -> portals.get(move) ? "jump" : way(line[move], line[move + 1]));
    scene.draw(
        line,
        new Pen(Ink.inTurn(scene.legs().size()), false, describe(from, to) + ": " + moves + "."),
        jumps);
  }

  private int[] passed(int step) {
    int from = route.cells[step - 1];
    int to = route.cells[step];
    int entrance = route.jumps.getOrDefault(step, from);
    if (entrance != from) {
      return new int[] {entrance, to};
    }
    if (!ruled.rules().slides()) {
      return new int[] {to};
    }
    int layers = Math.abs(numbering.layer(to) - numbering.layer(from));
    int length =
        layers > 0
            ? layers
            : Math.max(
                Math.abs(grid.row(to) - grid.row(from)), Math.abs(grid.col(to) - grid.col(from)));
    return IntStream.rangeClosed(1, length).map(i -> from + (to - from) / length * i).toArray();
  }

  private String way(int from, int to) {
    if (numbering.layer(from) != numbering.layer(to)) {
      return to > from ? "down" : "up";
    }
    int rows = grid.row(to) - grid.row(from);
    int cols = grid.col(to) - grid.col(from);
    return Math.abs(rows) <= 1 && Math.abs(cols) <= 1
        ? Compass.letters(grid.direction(from, to))
        : "by (" + signed(rows) + "," + signed(cols) + ")";
  }

  private static String signed(int offset) {
    return (offset > 0 ? "+" : "") + offset;
  }

  private String describe(int from, int to) {
    return Words.count(to - from, ruled.rules().slides() ? "slide" : "move")
        + counts(from, to)
        + route.uses.through(from, to, door -> special.label(door.cell()))
        + (" to " + target(to) + " at " + numbering.describe(route.cells[to]))
        + (to == route.moves() ? ", total cost " : ", cost so far ")
        + route.costs[to];
  }

  /** The turns of a leg, and whatever else it passes because it is the last that may be listed. */
  private String counts(int from, int to) {
    List<String> counts = new ArrayList<>();
    count(
        counts,
        route.turns.stream().filter(turn -> turn.step() > from && turn.step() <= to).count(),
        "turn");
    count(counts, IntStream.range(from, to).filter(this::defiesArrow).count(), "ignored arrow");
    if (to > from) {
      count(counts, keySteps.get(from + 1, to).cardinality(), "key");
      count(counts, route.visits.get(from + 1, to).cardinality(), "visit");
      count(counts, route.breaks.get(from + 1, to).cardinality(), "broken wall");
      count(counts, route.jumps.subMap(from + 1, to).size(), "jump");
    }
    return counts.isEmpty() ? "" : " with " + String.join(" and ", counts);
  }

  private boolean defiesArrow(int step) {
    int cell = route.cells[step];
    return special.arrows.get(cell)
        && grid.neighbour(cell, special.arrow(cell)) != passed(step + 1)[0];
  }

  private static void count(List<String> counts, long number, String noun) {
    if (number > 0) {
      counts.add(Words.count(number, noun));
    }
  }

  private String target(int step) {
    int cell = route.cells[step];
    if (step == route.moves() && ruled.rules().to().kind() != Endpoint.Kind.ANYWHERE) {
      return "the goal";
    }
    if (route.breaks.get(step)) {
      return "break the wall";
    }
    if (route.jumps.containsKey(step)) {
      return "the far end of portal " + special.label(cell);
    }
    if (special.keys.get(cell)) {
      return "key " + special.label(cell);
    }
    return route.visits.get(step) ? "visit " + special.label(cell) : "the end";
  }
}
