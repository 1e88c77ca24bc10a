package gridsolve.rules;

import gridsolve.grid.Direction;
import gridsolve.input.map.MapSymbols;
import gridsolve.search.Move;
import gridsolve.text.CharSet;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** An immutable set of rules, with at most one of each kind. A missing rule has its default. */
public final class Rules {
  /** Four steps among walls, from S to E. */
  public static final Rules PLAIN = new Rules(Map.of());

  private static final int[] NO_CHARACTERS = {};

  private final Map<Class<? extends Rule>, Rule> byKind;

  private Rules(Map<Class<? extends Rule>, Rule> byKind) {
    this.byKind = byKind;
  }

  /** These rules with one more, which replaces any of its kind. */
  public Rules with(Rule rule) {
    Map<Class<? extends Rule>, Rule> changed = new LinkedHashMap<>(byKind);
    changed.put(rule.getClass(), rule);
    return new Rules(changed);
  }

  public Rules without(Class<? extends Rule> kind) {
    Map<Class<? extends Rule>, Rule> changed = new LinkedHashMap<>(byKind);
    changed.remove(kind);
    return new Rules(changed);
  }

  /** Whether a rule of this kind, or with this trait, was given. */
  public boolean has(Class<? extends Rule> kind) {
    for (Rule rule : byKind.values()) {
      if (kind.isInstance(rule)) {
        return true;
      }
    }
    return false;
  }

  public <R extends Rule> @Nullable R get(Class<R> kind) {
    return kind.cast(byKind.get(kind));
  }

  /** The rules that have a trait, in the order in which they were given. */
  public <R extends Rule> List<R> all(Class<R> trait) {
    List<R> found = new ArrayList<>();
    for (Rule rule : byKind.values()) {
      if (trait.isInstance(rule)) {
        found.add(trait.cast(rule));
      }
    }
    return found;
  }

  /** Whether no rule was given but basic ones, and those of these kinds or traits. */
  public boolean hasOnly(Set<Class<? extends Rule>> kinds) {
    return others(kinds).isEmpty();
  }

  List<Rule> others(Set<Class<? extends Rule>> kinds) {
    List<Rule> others = new ArrayList<>();
    for (Rule rule : byKind.values()) {
      boolean isNamed = rule instanceof Rule.Basic;
      for (Class<? extends Rule> kind : kinds) {
        isNamed |= kind.isInstance(rule);
      }
      if (!isNamed) {
        others.add(rule);
      }
    }
    return others;
  }

  public Ask ask() {
    return byKind.get(Rule.Asks.class) instanceof Rule.Asks rule ? rule.ask() : Ask.COST;
  }

  public Endpoint from() {
    return byKind.get(Rule.From.class) instanceof Rule.From rule ? rule.end() : Endpoint.mark("S");
  }

  public Endpoint to() {
    return byKind.get(Rule.To.class) instanceof Rule.To rule ? rule.end() : Endpoint.mark("E");
  }

  /** The walls as they were named, or the usual one. */
  public String walls() {
    return byKind.get(Rule.Walls.class) instanceof Rule.Walls rule ? rule.characters() : "#";
  }

  public List<Move> moves() {
    return byKind.get(Rule.Moves.class) instanceof Rule.Moves rule ? rule.moves() : Move.FOUR;
  }

  public boolean hasMoves(List<Move> wanted) {
    return moves().size() == wanted.size() && moves().containsAll(wanted);
  }

  /** The price of each character that has one. */
  public Map<Integer, Integer> prices() {
    return byKind.get(Rule.Prices.class) instanceof Rule.Prices rule
        ? rule.byCharacter()
        : Map.of();
  }

  public int[] keys() {
    return characters(Rule.Keys.class);
  }

  public int[] doors() {
    return characters(Rule.Doors.class);
  }

  public int[] visits() {
    return characters(Rule.Visit.class);
  }

  public int[] portals() {
    return characters(Rule.Portals.class);
  }

  public int[] forcedPortals() {
    return characters(Rule.ForcedPortals.class);
  }

  public int[] arrows() {
    return characters(Rule.Arrows.class);
  }

  public int[] hazards() {
    return characters(Rule.Hazard.class);
  }

  public Rule.ArrowCosts arrowCosts() {
    Rule.ArrowCosts given = get(Rule.ArrowCosts.class);
    return given != null ? given : new Rule.ArrowCosts(1, Rule.ArrowCosts.NEVER);
  }

  public int breaks() {
    return byKind.get(Rule.Breaks.class) instanceof Rule.Breaks rule ? rule.count() : 0;
  }

  public int turnCost() {
    return byKind.get(Rule.TurnCost.class) instanceof Rule.TurnCost rule ? rule.price() : 0;
  }

  public Optional<Direction> facing() {
    Rule.Facing given = get(Rule.Facing.class);
    return given != null ? Optional.of(given.direction()) : Optional.empty();
  }

  public boolean slides() {
    return has(Rule.Slide.class);
  }

  public boolean countsStart() {
    return has(Rule.CountStart.class);
  }

  public boolean cutsCorners() {
    return !has(Rule.NoCornerCutting.class);
  }

  /** The characters that these rules give a meaning to, for the reader of a map. */
  public MapSymbols symbols() {
    BitSet priced = new BitSet();
    for (int c : prices().keySet()) {
      priced.set(c);
    }
    CharSet terrain = new CharSet(priced).plus(allCharacters(Rule.Terrain.class));
    terrain = terrain.contains(' ') ? terrain.plus(CharSet.of(" ")) : terrain;
    boolean hasWalls = has(Rule.Walls.class);
    CharSet walls = hasWalls ? CharSet.of(walls()) : CharSet.of(walls()).minus(terrain);
    CharSet starts = CharSet.of(from().mark());
    CharSet goals = CharSet.of(to().mark());
    // The usual start and goal are open cells, even where others are chosen.
    CharSet marks = starts.plus(goals).plus(CharSet.of("SE").minus(walls).minus(terrain));
    marks = marks.plus(allCharacters(Rule.Mark.class));
    return new MapSymbols(walls, hasWalls, marks, terrain, starts, goals);
  }

  private CharSet allCharacters(Class<? extends Rule.OfCharacters> trait) {
    CharSet union = CharSet.NONE;
    for (Rule.OfCharacters rule : all(trait)) {
      union = union.plus(CharSet.of(rule.characters()));
    }
    return union;
  }

  public int[] characters(Class<? extends Rule.OfCharacters> kind) {
    Rule.OfCharacters given = get(kind);
    return given != null ? given.characters() : NO_CHARACTERS;
  }
}
