package gridsolve.rules;

import gridsolve.grid.Grid;
import gridsolve.input.InputException;
import gridsolve.input.map.CellMap;
import gridsolve.problem.TooLargeException;
import gridsolve.search.Movement;
import gridsolve.search.RuleSearch;
import gridsolve.search.Walk;
import gridsolve.text.CharSet;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A map with rules: it compiles them to the core's tables, and answers what they ask. A search that
 * does not fit in memory throws {@link TooLargeException}.
 */
public final class RuledMap {
  private final Rules rules;
  private final CellMap map;
  private final BitSet blocked;
  private final BitSet leftOut;
  private final BitSet starts;
  private final BitSet goals;
  private final Movement movement;
  private final @Nullable RuleSearch search;

  public RuledMap(Rules rules, CellMap map) throws InputException {
    this(rules, map, new BitSet());
  }

  /** The map without some of its cells. */
  RuledMap(Rules rules, CellMap map, BitSet leftOut) throws InputException {
    this.rules = rules;
    this.map = map;
    this.leftOut = leftOut;
    blocked = map.blocked();
    blocked.or(leftOut);
    starts = rules.ask() == Ask.REGIONS ? new BitSet() : rules.from().cellsOn(map, blocked, false);
    goals = rules.ask() == Ask.COST ? rules.to().cellsOn(map, blocked, true) : new BitSet();
    movement = MovementCompiler.compile(rules, map, blocked, leftOut, starts);
    try {
      search = rules.ask() == Ask.REGIONS ? null : new RuleSearch(movement);
    } catch (IllegalArgumentException tooManyItems) {
      throw map.error(String.valueOf(tooManyItems.getMessage()));
    } catch (OutOfMemoryError full) {
      throw tooLarge(full);
    }
  }

  public Rules rules() {
    return rules;
  }

  public CellMap map() {
    return map;
  }

  public Grid grid() {
    return map.numbering().grid();
  }

  /** The walls, and what lies outside the rows. The caller must not change this set. */
  public BitSet blocked() {
    return blocked;
  }

  /** The cells that are blocked only because nothing says what they are. */
  public BitSet leftOut() {
    return leftOut;
  }

  public BitSet starts() {
    return starts;
  }

  /** The goals. There are none if a route ends where it began. */
  public BitSet goals() {
    return goals;
  }

  public long mostStates() {
    return search == null ? grid().cells() : search.mostStates();
  }

  /** What the rules ask, for the starts and goals that they name. */
  public Answer answer() {
    Ask ask = rules.ask();
    if (ask == Ask.COST) {
      return Answer.ofCost(cost());
    }
    if (ask == Ask.REGIONS) {
      return new Answer.Value(RuleSearch.regionCount(movement));
    }
    long[] costTo = distances();
    return ask == Ask.DISTANCES
        ? new Answer.Table(costTo, grid().cols())
        : new Answer.Value(Arrays.stream(costTo).max().orElseThrow());
  }

  /** The least cost, or -1. */
  private long cost() {
    if (rules.to().kind() == Endpoint.Kind.START) {
      return walk().map(Walk::cost).orElse(-1L);
    }
    try {
      return search().cost(starts, goals);
    } catch (OutOfMemoryError full) {
      throw tooLarge(full);
    }
  }

  public Optional<Walk> walk() {
    boolean returns = rules.to().kind() == Endpoint.Kind.START;
    return guarded(() -> returns ? search().roundTrip(starts) : search().walk(starts, goals));
  }

  public long[] distances() {
    return guarded(() -> search().distances(starts));
  }

  public BitSet reachable() {
    return guarded(() -> search().reachable(starts));
  }

  /** The cells that could be reached if a run might have any length. */
  public BitSet reachableWithAnyRuns() {
    try {
      Movement loose =
          MovementCompiler.compile(rules, map, blocked, leftOut, starts).run(1, Integer.MAX_VALUE);
      return guarded(() -> new RuleSearch(loose).reachable(starts));
    } catch (InputException failure) {
      throw new IllegalStateException("the same rules have compiled before", failure);
    }
  }

  /** The number of each cell's region from 0, or -1 for a wall. */
  public int[] regions() {
    return RuleSearch.regions(movement);
  }

  /** The steps that the danger needs to reach each cell, or -1 where it never comes. */
  public long[] dangerSteps() {
    BitSet sources = map.cellsWith(CharSet.of(rules.hazards()));
    // A danger spreads from a wall too, but a search would ignore such a start.
    BitSet walls = (BitSet) blocked.clone();
    walls.andNot(sources);
    return new RuleSearch(MovementCompiler.compileWalls(map, walls)).distances(sources);
  }

  private RuleSearch search() {
    return Objects.requireNonNull(search);
  }

  private <T> T guarded(Supplier<T> query) {
    try {
      return query.get();
    } catch (OutOfMemoryError full) {
      throw tooLarge(full);
    }
  }

  private TooLargeException tooLarge(OutOfMemoryError full) {
    String multiplying =
        Stream.of(
                Map.entry(Rule.Visit.class, "--visit"),
                Map.entry(Rule.Keys.class, "--keys"),
                Map.entry(Rule.Run.class, "--run"),
                Map.entry(Rule.Breaks.class, "--break"),
                Map.entry(Rule.TurnCost.class, "--turn-cost"))
            .filter(rule -> rules.has(rule.getKey()))
            .map(Map.Entry::getValue)
            .collect(Collectors.joining(" and "));
    if (multiplying.isEmpty()) {
      throw full;
    }
    return new TooLargeException(
        "the search does not fit in memory, because its states are multiplied by "
            + multiplying
            + "; use a smaller map or fewer of those, or give Java a larger heap, as in"
            + " JAVA_OPTS=-Xmx16g");
  }
}
