package gridsolve.rules.report;

import gridsolve.message.CellNumbering;
import gridsolve.output.JsonLine;
import gridsolve.picture.Compass;
import gridsolve.route.ShutDoor;
import gridsolve.rules.Ask;
import gridsolve.rules.Rule;
import gridsolve.rules.Rules;
import java.util.BitSet;
import java.util.List;

/** Writes an answer as JSON fields. The field of a rule appears only if that rule was given. */
final class RuleFacts {
  private final Solution solution;
  private final Rules rules;
  private final CellNumbering numbering;
  private final JsonLine json;

  private RuleFacts(Solution solution, JsonLine json) {
    this.solution = solution;
    this.json = json;
    rules = solution.ruled.rules();
    numbering = solution.ruled.map().numbering();
  }

  static void write(Solution solution, JsonLine json) {
    RuleFacts facts = new RuleFacts(solution, json);
    if (facts.rules.ask() == Ask.COST) {
      facts.writeRoute();
    } else {
      facts.writeArea();
    }
  }

  private void writeArea() {
    if (rules.ask() == Ask.DISTANCES) {
      long[] costTo = solution.distances();
      json.rows("answer", numbering, cell -> costTo[cell]).nothing("route");
      return;
    }
    json.number("answer", solution.answer().numbers()[0]).nothing("route");
    if (rules.ask() == Ask.FARTHEST) {
      json.cell("farthest", numbering, solution.farthest());
    } else {
      json.objects(
          "regions",
          solution.regions().all(),
          (region, fields) ->
              fields.cell("cell", numbering, region.firstCell()).number("size", region.size()));
    }
  }

  private void writeRoute() {
    RouteReport events =
        solution
            .events()
            .orElseGet(
                () -> new RouteReport(solution.ruled, solution.special, new int[0], new long[0]));
    json.number("answer", solution.answer().numbers()[0]).route(numbering, events.cells);
    if (rules.hasPrices()) {
      json.numbers("costs", events.costs);
    }
    if (rules.has(Rule.Keys.class)) {
      events.uses.facts(json, numbering);
    }
    writeEvents(events);
    if (events.cells.length == 0 && solution.impasse().isKnown) {
      writeImpasse(solution.impasse());
    }
  }

  private void writeEvents(RouteReport events) {
    if (rules.has(Rule.Visit.class)) {
      writeSteps("visits", events.visits, events);
    }
    if (rules.has(Rule.Breaks.class)) {
      writeSteps("breaks", events.breaks, events);
    }
    if (rules.has(Rule.Portals.class) || rules.has(Rule.ForcedPortals.class)) {
      json.objects(
          "jumps",
          List.copyOf(events.jumps.entrySet()),
          (jump, fields) ->
              fields
                  .cell("from", numbering, jump.getValue())
                  .cell("to", numbering, events.cells[jump.getKey()])
                  .number("step", jump.getKey()));
    }
    if (rules.hasTurningRules()) {
      json.objects(
          "turns",
          events.turns,
          (turn, fields) ->
              fields.text("facing", Compass.letters(turn.facing())).number("step", turn.step()));
    }
  }

  private void writeSteps(String name, BitSet steps, RouteReport events) {
    json.objects(
        name,
        steps.stream().boxed().toList(),
        (step, fields) -> fields.cell("cell", numbering, events.cells[step]).number("step", step));
  }

  private void writeImpasse(Impasse impasse) {
    json.number("reachable", impasse.reached.cardinality());
    if (rules.has(Rule.Keys.class)) {
      ShutDoor.facts(impasse.shutDoors, json, numbering);
    }
  }
}
