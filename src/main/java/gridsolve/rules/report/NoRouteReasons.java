package gridsolve.rules.report;

import gridsolve.message.CellNumbering;
import gridsolve.message.Words;
import gridsolve.route.RouteResult;
import gridsolve.route.ShutDoor;
import gridsolve.rules.MovementCompiler;
import gridsolve.rules.Rule;
import gridsolve.rules.RuledMap;
import gridsolve.rules.Rules;
import gridsolve.search.Move;
import gridsolve.search.Movement;
import gridsolve.search.RuleSearch;
import gridsolve.search.Walk;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Says in sentences why a map has no route. */
final class NoRouteReasons {
  /** These rules do not change how many walls a route must break. */
  private static final Set<Class<? extends Rule>> WITH_ANY_BREAKS =
      Set.of(
          Rule.Breaks.class,
          Rule.Prices.class,
          Rule.CountStart.class,
          Rule.Keys.class,
          Rule.ArrowCosts.class,
          Rule.TurnCost.class,
          Rule.Facing.class);

  private static final int MOST_GOALS_TRIED = 1000;

  private final RuledMap ruled;
  private final Rules rules;
  private final CellNumbering numbering;
  private final SpecialCells special;
  private final Impasse impasse;
  private final List<String> reasons = new ArrayList<>();

  private NoRouteReasons(RouteReport report) {
    ruled = report.ruled;
    rules = ruled.rules();
    numbering = ruled.map().numbering();
    special = report.special;
    impasse = report.impasse;
  }

  static List<String> of(RouteReport report) {
    return report.impasse.isKnown()
        ? new NoRouteReasons(report).find()
        : List.of("Finding the cells that can be reached does not fit in memory.");
  }

  private List<String> find() {
    boolean reachesGoal = ruled.goals().isEmpty() || ruled.goals().intersects(impasse.reached());
    reasons.add(
        reachesGoal
            ? "From the start, "
                + Words.count(impasse.reached().cardinality(), "cell")
                + " can be reached, but no route enters every cell to visit and ends on the goal."
            : RouteResult.cutOff(impasse.reached()));
    explainVisits();
    reasons.addAll(
        ShutDoor.explain(
            impasse.shutDoors(),
            door -> special.label(door.to()) + " at " + numbering.describe(door.to()),
            this::whyShut));
    if (!reachesGoal) {
      explainGoal();
    }
    return reasons;
  }

  private void explainGoal() {
    if (!special.hazards.isEmpty()) {
      explainDanger();
    }
    if (rules.has(Rule.Breaks.class)) {
      explainBreaks();
    }
    if (rules.slides()
        && ruled.goals().stream().limit(MOST_GOALS_TRIED).anyMatch(this::isSlidOver)) {
      reasons.add("A slide passes over the goal, but no wall stops it there.");
    }
    if (ruled.goals().intersects(impasse.withinReach())) {
      reasons.add(
          "Runs of other lengths would reach the goal, but the allowed ones cannot stop on it.");
    }
  }

  private void explainVisits() {
    int[] missed =
        special.visits.stream().filter(cell -> !impasse.withinReach().get(cell)).toArray();
    if (missed.length > 0) {
      reasons.add(
          ("The cell to visit at " + numbering.describe(missed[0]))
              + (missed.length > 1 ? ", like " + (missed.length - 1) + " more," : "")
              + " cannot be reached.");
    }
  }

  private String whyShut(ShutDoor door) {
    BitSet keys = special.keysOfType(door.type());
    if (keys.isEmpty()) {
      return "the map has no such key";
    }
    return keys.intersects(impasse.withinReach())
        ? "no route enters it with its key"
        : "its key is out of reach";
  }

  private void explainDanger() {
    Optional<Walk> unhurried =
        new RuleSearch(MovementCompiler.compileWalls(ruled.map(), ruled.blocked()))
            .walk(ruled.starts(), ruled.goals());
    if (unhurried.isEmpty()) {
      reasons.add("Walls cut the goal off, even without the danger.");
      return;
    }
    int[] cells = unhurried.get().cells();
    int goal = cells[cells.length - 1];
    reasons.add(
        ("The danger gets there first. The nearest goal, at " + numbering.describe(goal))
            + (", is " + Words.count(cells.length - 1, "move") + " away, and the danger needs ")
            + (ruled.dangerSteps()[goal] + " to get there."));
  }

  /**
   * Prices of 1 for a wall and 0 for the rest count the breaks, if no other rule bars the way and
   * no cell is in doubt.
   */
  private void explainBreaks() {
    if (!rules.hasOnly(WITH_ANY_BREAKS) || !ruled.leftOut().isEmpty()) {
      reasons.add("That is with up to " + Words.count(rules.breaks(), "wall") + " broken.");
      return;
    }
    int[] prices = new int[ruled.grid().cells()];
    ruled.blocked().stream().forEach(wall -> prices[wall] = 1);
    Movement anyBreaks =
        MovementCompiler.compileWalls(ruled.map(), ruled.map().outside())
            .moves(rules.moves())
            .prices(prices);
    long needed = new RuleSearch(anyBreaks).cost(ruled.starts(), ruled.goals());
    reasons.add(
        needed < 0
            ? "No number of broken walls would help."
            : "A route must break "
                + Words.count(needed, "wall")
                + ", and the limit is "
                + rules.breaks()
                + ".");
  }

  private boolean isSlidOver(int goal) {
    for (Move move : rules.moves()) {
      for (int cell = goal;
          cell >= 0 && !ruled.blocked().get(cell);
          cell = Neighbours.origin(ruled, cell, move)) {
        if (impasse.reached().get(cell)) {
          return true;
        }
      }
    }
    return false;
  }
}
