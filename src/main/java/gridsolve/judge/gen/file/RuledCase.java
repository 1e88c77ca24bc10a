package gridsolve.judge.gen.file;

import gridsolve.input.Bounds;
import gridsolve.input.InputException;
import gridsolve.judge.model.Solution;
import gridsolve.judge.model.TrueSearch;
import gridsolve.judge.model.TrueSearch.Role;
import gridsolve.judge.model.TrueSearch.Step;
import gridsolve.problems.file.CaseMap;
import gridsolve.problems.file.ProblemSpec;
import gridsolve.problems.file.layout.FileCase;
import gridsolve.rules.Ask;
import gridsolve.rules.Rule;
import gridsolve.rules.RuledMap;
import gridsolve.rules.Rules;
import gridsolve.search.Walk;
import gridsolve.text.CharSet;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntToLongFunction;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/** What a right program finds in a case: its answer, the work that takes, and its searches. */
record RuledCase(RuledMap ruled, Board board, List<Board.Step> steps) {
  private static final int MOST_STATES_OF_A_CELL = 1024;

  /** Under these rules, {@link #price} tells a move from its two cells alone. */
  private static final Set<Class<? extends Rule>> TRACEABLE =
      Set.of(
          Rule.NoCornerCutting.class,
          Rule.Prices.class,
          Rule.CountStart.class,
          Rule.Breaks.class,
          Rule.Keys.class,
          Rule.Doors.class,
          Rule.Portals.class,
          Rule.ForcedPortals.class,
          Rule.Hazard.class);

  /** {@code lineOfRow} locates what the rules call bad input. */
  static RuledCase of(ProblemSpec spec, FileCase one, IntToLongFunction lineOfRow)
      throws InputException {
    RuledMap ruled = new RuledMap(spec.rulesFor(one), new CaseMap(spec, one, lineOfRow));
    return new RuledCase(ruled, Board.of(one), Board.steps(spec));
  }

  /** The case under the rules, or nothing if they call it bad input. */
  static Optional<RuledCase> of(ProblemSpec spec, FileCase one) {
    try {
      return Optional.of(of(spec, one, row -> 1));
    } catch (InputException bad) {
      return Optional.empty();
    }
  }

  static Optional<long[]> answer(ProblemSpec spec, FileCase one) {
    return of(spec, one).map(found -> found.ruled.answer().numbers());
  }

  /** The work and the width come from a plain flood, times the states that each cell may have. */
  Solution solution() {
    long[] values = ruled.answer().numbers();
    BitSet walls = ruled.blocked();
    int[] sources =
        ruled.starts().isEmpty()
            ? IntStream.of(walls.nextClearBit(0)).filter(cell -> cell < board.cells()).toArray()
            : ruled.starts().stream().toArray();
    int[] levels = board.flood(sources, steps, (cell, level) -> !walls.get(cell));
    long nearest = nearestGoal(cell -> levels[cell])[0];
    boolean endsEarly = nearest >= 0 && ruled.rules().visits().length == 0;
    int[] widths = new int[levels.length];
    for (int cell = 0; cell < levels.length; cell++) {
      if (levels[cell] >= 0 && !walls.get(cell) && (!endsEarly || levels[cell] <= nearest)) {
        widths[levels[cell]]++;
      }
    }
    IntSummaryStatistics flood = Arrays.stream(widths).summaryStatistics();
    long states = new Bounds(1, MOST_STATES_OF_A_CELL).clamp(ruled.mostStates() / levels.length);
    long answer = Arrays.stream(values).max().orElseThrow();
    return new Solution(values, answer, flood.getSum() * states, flood.getMax());
  }

  /** The size of the region of each cell, or 0 for a wall. */
  int[] regionSizes() {
    int[] regions = ruled.regions();
    int[] sizes = new int[regions.length];
    Arrays.stream(regions).filter(region -> region >= 0).forEach(region -> sizes[region]++);
    return Arrays.stream(regions).map(region -> region < 0 ? 0 : sizes[region]).toArray();
  }

  /** The answer of a search that found these steps to each cell, or -1 where it never came. */
  long[] nearestGoal(IntUnaryOperator stepsTo) {
    int first = ruled.rules().countsStart() ? 1 : 0;
    return new long[] {
      ruled.goals().stream()
          .map(stepsTo)
          .filter(each -> each >= 0)
          .map(each -> each + first)
          .min()
          .orElse(-1)
    };
  }

  List<TrueSearch> searches() {
    Rules rules = ruled.rules();
    if (!rules.hasOnly(TRACEABLE)) {
      return List.of();
    }
    if (rules.ask() == Ask.REGIONS) {
      long[] open =
          Arrays.stream(ruled.regions()).mapToLong(region -> region < 0 ? -1 : 0).toArray();
      return List.of(search(Role.REGIONS, open, new BitSet(), List.of()));
    }
    long[] distances = ruled.distances();
    List<Step> route =
        ruled.goals().isEmpty()
            ? toEveryCell(distances, Long.MAX_VALUE)
            : ruled.walk().map(RuledCase::stepsOf).orElse(List.of());
    List<TrueSearch> all =
        new ArrayList<>(List.of(search(Role.ROUTE, distances, ruled.starts(), route)));
    if (rules.hazards().length > 0) {
      // A program need not spread the danger further than the walker gets.
      long[] danger = ruled.dangerSteps();
      long horizon = route.isEmpty() ? Arrays.stream(distances).max().orElse(0) : route.size();
      BitSet sources = ruled.map().cellsWith(CharSet.of(rules.hazards()));
      all.add(search(Role.DANGER, danger, sources, toEveryCell(danger, horizon - 1)));
    }
    return all;
  }

  private static List<Step> stepsOf(Walk walk) {
    int[] cells = walk.cells();
    long[] costs = walk.costs();
    return IntStream.range(1, cells.length)
        .mapToObj(at -> new Step(cells[at - 1], cells[at], costs[at]))
        .toList();
  }

  private List<Step> toEveryCell(long[] distances, long horizon) {
    List<Step> all = new ArrayList<>();
    for (int cell = 0; cell < distances.length; cell++) {
      int to = cell;
      IntStream.range(0, distances[to] <= horizon ? distances.length : 0)
          .filter(from -> distances[from] >= 0 && distances[from] < distances[to])
          .filter(from -> distances[from] + price(from, to) == distances[to])
          .limit(1)
          .forEach(from -> all.add(new Step(from, to, distances[to])));
    }
    all.sort(Comparator.comparingLong(Step::cost));
    return all;
  }

  private TrueSearch search(Role role, long[] distances, BitSet starts, List<Step> needed) {
    BitSet goals = role == Role.ROUTE ? ruled.goals() : new BitSet();
    return new TrueSearch(
        role,
        ruled.map().numbering(),
        distances,
        starts,
        goals,
        ruled.blocked(),
        needed,
        this::price);
  }

  private long price(int from, int to) {
    Rules rules = ruled.rules();
    int c = ruled.map().charAt(to);
    boolean isPortal =
        IntStream.concat(Arrays.stream(rules.portals()), Arrays.stream(rules.forcedPortals()))
            .anyMatch(each -> each == c);
    return isPortal || steps.stream().anyMatch(step -> board.after(from, step) == to)
        ? rules.prices().getOrDefault(c, 1)
        : -1;
  }
}
