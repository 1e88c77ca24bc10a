package gridsolve.rules.report;

import gridsolve.grid.Direction;
import gridsolve.message.CellNumbering;
import gridsolve.output.JsonLine;
import gridsolve.picture.Compass;
import gridsolve.picture.Scene;
import gridsolve.route.KeyUses;
import gridsolve.route.ShutDoor;
import gridsolve.rules.Answer;
import gridsolve.rules.Rule;
import gridsolve.rules.RuledMap;
import gridsolve.rules.Rules;
import gridsolve.search.Walk;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.BiConsumer;

/**
 * A cheapest route and what happens on it. It has no cells if there is no route. A step is an index
 * into the route, and names the move into it.
 */
final class RouteReport implements Report {
  /** A turn before a move, and the direction of that move. */
  record Turn(Direction facing, int step) {}

  final RuledMap ruled;
  final SpecialCells special;
  final Impasse impasse;
  final int[] cells;
  final long[] costs;
  final KeyUses uses = new KeyUses();
  final List<Turn> turns = new ArrayList<>();

  /** The steps at which a cell to visit is first entered. */
  final BitSet visits = new BitSet();

  final BitSet breaks = new BitSet();

  /** For each step through a portal, the cell where the portal is entered. */
  final NavigableMap<Integer, Integer> jumps = new TreeMap<>();

  RouteReport(RuledMap ruled) {
    this.ruled = ruled;
    special = new SpecialCells(ruled);
    Optional<Walk> walk = ruled.walk();
    impasse = walk.isPresent() ? Impasse.NONE : Impasse.find(ruled, special);
    cells = walk.map(Walk::cells).orElse(new int[0]);
    costs = walk.map(Walk::costs).orElse(new long[0]);
    findItems();
    findJumps();
    if (ruled.rules().has(Rule.Turning.class)) {
      findTurns();
    }
  }

  int moves() {
    return cells.length - 1;
  }

  /** The least cost, or -1. */
  long cost() {
    return cells.length == 0 ? -1 : costs[moves()];
  }

  @Override
  public Answer answer() {
    return Answer.ofCost(cost());
  }

  @Override
  public Scene scene(String problem) {
    return RouteScene.of(problem, this);
  }

  /** The field of a rule appears only if that rule was given. */
  @Override
  public void facts(JsonLine json) {
    Rules rules = ruled.rules();
    CellNumbering numbering = ruled.map().numbering();
    json.number("answer", cost()).route(numbering, cells);
    if (rules.has(Rule.Pricing.class)) {
      json.numbers("costs", costs);
    }
    if (rules.has(Rule.Keys.class)) {
      uses.facts(json, numbering);
    }
    writeEvents(json, rules, numbering);
    if (impasse.isKnown()) {
      json.number("reachable", impasse.reached().cardinality());
      if (rules.has(Rule.Keys.class)) {
        ShutDoor.facts(impasse.shutDoors(), json, numbering);
      }
    }
  }

  private void writeEvents(JsonLine json, Rules rules, CellNumbering numbering) {
    BiConsumer<Integer, JsonLine> cellAndStep =
        (step, fields) -> fields.cell("cell", numbering, cells[step]).number("step", step);
    if (rules.has(Rule.Visit.class)) {
      json.objects("visits", visits.stream().boxed().toList(), cellAndStep);
    }
    if (rules.has(Rule.Breaks.class)) {
      json.objects("breaks", breaks.stream().boxed().toList(), cellAndStep);
    }
    if (rules.has(Rule.Portals.class) || rules.has(Rule.ForcedPortals.class)) {
      json.objects(
          "jumps",
          List.copyOf(jumps.entrySet()),
          (jump, fields) ->
              fields
                  .cell("from", numbering, jump.getValue())
                  .cell("to", numbering, cells[jump.getKey()])
                  .number("step", jump.getKey()));
    }
    if (rules.has(Rule.Turning.class)) {
      json.objects(
          "turns",
          turns,
          (turn, fields) ->
              fields.text("facing", Compass.letters(turn.facing)).number("step", turn.step));
    }
  }

  private void findItems() {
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

  private void findJumps() {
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

  private void findTurns() {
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
