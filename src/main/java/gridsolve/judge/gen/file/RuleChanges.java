package gridsolve.judge.gen.file;

import gridsolve.judge.model.Mistake;
import gridsolve.judge.model.Mistake.Variant;
import gridsolve.problems.file.ProblemSpec;
import gridsolve.problems.file.layout.FileCase;
import gridsolve.problems.file.layout.Names;
import gridsolve.rules.Rule;
import gridsolve.rules.Rules;
import gridsolve.search.Move;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** The mistakes that come from dropping or changing one rule of a problem file. */
final class RuleChanges {
  /** The first of some private-use characters, which no generated map holds. */
  private static final char UNUSED = 0xE000;

  private final ProblemSpec spec;
  private final Rules rules;
  private final List<Mistake<FileCase>> mistakes = new ArrayList<>();

  private RuleChanges(ProblemSpec spec) {
    this.spec = spec;
    this.rules = spec.rules();
  }

  static List<Mistake<FileCase>> of(ProblemSpec spec) {
    RuleChanges changes = new RuleChanges(spec);
    changes.addMoves();
    changes.addCounting();
    changes.addBreaks();
    changes.addSpecialCells();
    changes.addTurning();
    changes.drop(
        Rule.Hazard.class,
        "hazard-ignored",
        "the danger never stops the walker",
        "find when the danger reaches each cell, and arrive before that");
    return List.copyOf(changes.mistakes);
  }

  private void addMoves() {
    if (rules.hasMoves(Move.EIGHT)) {
      add(
          "4-neighbours",
          "it makes no diagonal moves",
          "try all eight neighbours",
          rules.without(Rule.Moves.class));
    }
    if (rules.hasMoves(Move.FOUR) && !spec.input().has(Names.LAYERS)) {
      add(
          "8-neighbours",
          "it also moves diagonally",
          "try only the four neighbours that share a side",
          rules.with(new Rule.Moves(Move.EIGHT)));
    }
    drop(
        Rule.NoCornerCutting.class,
        "cuts-corners",
        "a diagonal step passes the corner of a wall",
        "check both cells beside a diagonal step");
    drop(
        Rule.Slide.class,
        "slide-ignored",
        "a move ends after one cell",
        "go on until a wall or the edge is next");
  }

  private void addCounting() {
    if (!rules.countsStart()) {
      add(
          "counts-cells",
          "the start cell is counted too",
          "start the count at 0",
          rules.with(new Rule.CountStart()));
    }
    drop(
        Rule.CountStart.class,
        "counts-steps",
        "the start cell is not counted",
        "start the count with the start cell");
    if (!rules.prices().isEmpty()) {
      // Without a price of its own, # would become a wall.
      add(
          "prices-ignored",
          "it counts moves and not their prices",
          "add each cell's price, and take the cheapest cell first",
          rules.with(
              new Rule.Prices(
                  Map.of((int) (rules.prices().containsKey((int) '#') ? '#' : '.'), 1))));
    }
  }

  private void addBreaks() {
    if (rules.breaks() > 0 || spec.input().has(Names.BREAK)) {
      model(
          "one-wall-too-many",
          "it breaks one wall more than it may",
          "break a wall only while fewer than the limit are broken",
          breaking(1));
      model(
          "one-wall-too-few",
          "it breaks one wall fewer than it may",
          "let the number of broken walls reach the limit",
          breaking(-1));
    }
  }

  private Variant<FileCase> breaking(int more) {
    return one -> {
      int breaks = changedBy(one.breaks() < 0 ? rules.breaks() : one.breaks(), more);
      return RuledCase.answer(spec, one.withNumber(Names.BREAK, breaks));
    };
  }

  private void addSpecialCells() {
    if (rules.keys().length > 0) {
      add(
          "doors-ignored",
          "it walks through a door without its key",
          "enter a door only while holding its key",
          rules.without(Rule.Keys.class).without(Rule.Doors.class));
      add(
          "keys-ignored",
          "no door ever opens",
          "pick up a key on entering its cell, and make the keys part of the state",
          rules.with(
              new Rule.Keys(IntStream.range(UNUSED, UNUSED + rules.keys().length).toArray())));
    }
    if (rules.visits().length > 0) {
      add(
          "visits-ignored",
          "the route may end before every cell is visited",
          "make the visited cells part of the state",
          rules.with(new Rule.Visit(new int[] {UNUSED})));
    }
    if (rules.portals().length + rules.forcedPortals().length > 0) {
      add(
          "portals-ignored",
          "it takes a portal for floor",
          "follow a portal to its other end",
          rules.without(Rule.Portals.class).without(Rule.ForcedPortals.class));
    }
    if (rules.forcedPortals().length > 0 && rules.portals().length == 0) {
      add(
          "portals-optional",
          "it may walk over a portal, or jump as a move of its own",
          "a move onto a portal always ends on its partner",
          rules.without(Rule.ForcedPortals.class).with(new Rule.Portals(rules.forcedPortals())));
    }
    if (rules.arrows().length > 0) {
      add(
          "arrows-ignored",
          "it takes an arrow for floor",
          "price a move by the arrow on the cell that it leaves",
          rules.without(Rule.Arrows.class).without(Rule.ArrowCosts.class));
    }
  }

  private void addTurning() {
    drop(
        Rule.TurnCost.class,
        "turns-free",
        "a turn costs nothing",
        "make the direction part of the state, and pay for each quarter turn");
    drop(
        Rule.Facing.class,
        "facing-ignored",
        "the first move pays for no turn",
        "start in the given direction only");
    Rule.Run run = rules.get(Rule.Run.class);
    if (run != null) {
      if (run.least() > 1) {
        add(
            "run-too-short",
            "it turns or stops one move too early",
            "check the least length of a run, at the goal too",
            rules.with(new Rule.Run(run.least() - 1, run.most())));
      }
      add(
          "run-too-long",
          "it goes straight for one move too many",
          "check the greatest length of a run",
          rules.with(new Rule.Run(run.least(), changedBy(run.most(), 1))));
    }
  }

  private void drop(Class<? extends Rule> kind, String name, String explanation, String hint) {
    if (rules.has(kind)) {
      add(name, explanation, hint, rules.without(kind));
    }
  }

  private void add(String name, String explanation, String hint, Rules changed) {
    spec.withRules(changed)
        .ifPresent(other -> model(name, explanation, hint, one -> RuledCase.answer(other, one)));
  }

  private void model(String name, String explanation, String hint, Variant<FileCase> program) {
    mistakes.add(Mistake.of(name, explanation, hint, program));
  }

  private static int changedBy(int limit, int more) {
    return (int) Math.max(0, Math.min(Integer.MAX_VALUE, (long) limit + more));
  }
}
