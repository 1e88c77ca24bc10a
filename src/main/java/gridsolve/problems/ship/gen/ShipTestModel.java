package gridsolve.problems.ship.gen;

import gridsolve.grid.Direction;
import gridsolve.grid.Grid;
import gridsolve.input.Bounds;
import gridsolve.input.TokenReader;
import gridsolve.judge.model.Count;
import gridsolve.judge.model.Crop;
import gridsolve.judge.model.Generator;
import gridsolve.judge.model.JudgeLimits;
import gridsolve.judge.model.Mistake;
import gridsolve.judge.model.Moves;
import gridsolve.judge.model.Padding;
import gridsolve.judge.model.Reflection;
import gridsolve.judge.model.Reshaping;
import gridsolve.judge.model.Rewriting;
import gridsolve.judge.model.SeededRandom;
import gridsolve.judge.model.Solution;
import gridsolve.judge.model.Span;
import gridsolve.judge.model.StatedLimits;
import gridsolve.judge.model.TestModel;
import gridsolve.judge.model.TestModel.Violation;
import gridsolve.judge.model.TrueSearch;
import gridsolve.message.Place;
import gridsolve.output.GridText;
import gridsolve.problems.ship.ShipCase;
import gridsolve.problems.ship.ShipCase.Ends;
import gridsolve.problems.ship.ShipReader.CaseReader;
import gridsolve.problems.ship.Trip;
import gridsolve.search.ZeroOneBfs;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** The judges' limits for a ship case, and the ways to shrink a case. */
public final class ShipTestModel implements TestModel<ShipCase> {
  static final String TRIPS = "trips";

  private static final int MAX_TRIPS = 50;
  private static final List<String> DIGITS = List.of("0", "1", "2", "3", "4", "5", "6", "7");

  @Override
  public List<JudgeLimits> judges() {
    Count trips = new Count(TRIPS, TRIPS, new Bounds(1, MAX_TRIPS));
    return List.of(
        new JudgeLimits("kattis", 1, 1000, 1, false).counting(trips),
        new JudgeLimits("hdu", 1, 1000, 1, true).counting(trips),
        new JudgeLimits("uva", 1, 1000, 1, false)
            .counting(trips)
            .stating(StatedLimits.ofSeconds(3)));
  }

  @Override
  public List<Generator<ShipCase>> generators() {
    return ShipGenerators.ALL;
  }

  @Override
  public ShipCase changed(ShipCase testCase, SeededRandom random) {
    byte[] currents = testCase.currents().clone();
    currents[random.below(currents.length)] = (byte) random.below(DIGITS.size());
    return new ShipCase(testCase.grid(), currents, testCase.trips());
  }

  /** A search spreads about one more line of cells for each unit of cost. */
  @Override
  public Optional<Solution> solve(ShipCase testCase, JudgeLimits judge) {
    if (violation(testCase, judge).isPresent()) {
      return Optional.empty();
    }
    long[] costs = Arrays.stream(testCase.costs()).asLongStream().toArray();
    LongSummaryStatistics all = Arrays.stream(costs).summaryStatistics();
    int line = Math.min(testCase.grid().rows(), testCase.grid().cols());
    return Optional.of(new Solution(costs, Math.max(0, all.getMax()), all.getSum() * line, 0));
  }

  @Override
  public List<Mistake<ShipCase>> mistakes() {
    return ShipMistakes.ALL;
  }

  @Override
  public List<ShipCase> read(TokenReader in, JudgeLimits judge) throws IOException {
    List<ShipCase> cases = new ArrayList<>();
    while (in.nextCase()) {
      CaseReader reader = new CaseReader(in);
      List<Ends> trips = new ArrayList<>();
      for (Trip trip = reader.next(); trip != null; trip = reader.next()) {
        trips.add(new Ends(trip.start(), trip.goal()));
      }
      cases.add(new ShipCase(reader.lake.grid(), reader.lake.currents(), trips));
    }
    return cases;
  }

  @Override
  public String write(ShipCase testCase, JudgeLimits judge) {
    Grid grid = testCase.grid();
    StringBuilder text = new StringBuilder(GridText.size(grid));
    text.append(GridText.rows(grid, "", cell -> DIGITS.get(testCase.currents()[cell])));
    text.append(testCase.trips().size()).append('\n');
    for (Ends trip : testCase.trips()) {
      text.append(Place.of(grid, trip.start()).spaced()).append(' ');
      text.append(Place.of(grid, trip.goal()).spaced()).append('\n');
    }
    return text.toString();
  }

  @Override
  public Optional<String> problemFile(JudgeLimits judge) {
    return Optional.of(
        """
        needs = ["reference"]
        input.cases = "until-end"
        input.cells = "0-7"
        input.layout = [
          "rows cols", "grid", "k",
          { list = "trips", count = "k", line = "start-row start-col goal-row goal-col" },
        ]
        limits = { rows = [1, %1$s], cols = [1, %1$s], k = [1, %2$s] }
        """
            .formatted(judge.maxSide(), MAX_TRIPS));
  }

  @Override
  public Grid grid(ShipCase testCase) {
    return testCase.grid();
  }

  @Override
  public Optional<Violation> violation(ShipCase testCase, JudgeLimits judge) {
    int trips = testCase.trips().size();
    String problem = "expected at most " + MAX_TRIPS + " trips, found " + trips;
    return trips > MAX_TRIPS
        ? Optional.of(new Violation(testCase.grid().rows() + 2, problem))
        : Optional.empty();
  }

  @Override
  public ShipCase cropped(ShipCase testCase, Crop crop) {
    return reshaped(testCase, crop);
  }

  @Override
  public Stream<ShipCase> simpler(ShipCase testCase) {
    Stream<ShipCase> fewerTrips =
        Span.without(testCase.trips())
            .filter(trips -> !trips.isEmpty())
            .map(trips -> new ShipCase(testCase.grid(), testCase.currents(), trips));
    Stream<ShipCase> simplerCurrents =
        Span.of(testCase.grid().cells()).stream().map(span -> withNorthCurrents(testCase, span));
    return Stream.concat(fewerTrips, simplerCurrents);
  }

  @Override
  public List<ShipCase> parts(ShipCase testCase) {
    return testCase.trips().stream().map(trip -> testCase.withTrips(List.of(trip))).toList();
  }

  /** A current that ran off the lake can open a short cut through the new cells, so this checks. */
  @Override
  public Optional<ShipCase> padded(ShipCase testCase, Direction side) {
    ShipCase padded = reshaped(testCase, new Padding(testCase.grid(), side));
    return Arrays.equals(padded.costs(), testCase.costs()) ? Optional.of(padded) : Optional.empty();
  }

  @Override
  public Map<String, Integer> counts(ShipCase testCase) {
    return Map.of(TRIPS, testCase.trips().size());
  }

  @Override
  public List<TrueSearch> searches(ShipCase testCase) {
    ZeroOneBfs search = new ZeroOneBfs(testCase.grid(), testCase.currents());
    int start = testCase.trips().get(0).start();
    int goal = testCase.trips().get(0).goal();
    int[] route = search.route(start, goal).cells();
    TrueSearch.Moves moves = (from, to) -> price(testCase, from, to);
    return List.of(
        TrueSearch.ofRoute(
            testCase.grid(), cell -> search.cost(start, cell), start, goal, route, moves));
  }

  @Override
  public List<Rewriting<ShipCase>> rewritings() {
    return Reflection.all(this, ShipTestModel::reshaped);
  }

  /** The currents of new cells lead away from the old lake. */
  private static ShipCase reshaped(ShipCase lake, Reshaping change) {
    byte[] currents = new byte[change.after().cells()];
    if (change instanceof Padding padding) {
      Arrays.fill(currents, (byte) padding.side().ordinal());
    }
    for (int cell = 0; cell < lake.currents().length; cell++) {
      if (!change.drops(cell)) {
        Direction current = change.turn(Moves.EIGHT.get(lake.currents()[cell]));
        currents[change.move(cell)] = (byte) current.ordinal();
      }
    }
    List<Ends> trips = lake.trips().stream().map(trip -> trip.map(change::move)).toList();
    return new ShipCase(change.after(), currents, trips);
  }

  private static long price(ShipCase lake, int from, int to) {
    for (Direction way : Direction.values()) {
      if (lake.grid().neighbour(from, way) == to) {
        return way.ordinal() == lake.currents()[from] ? 0 : 1;
      }
    }
    return -1;
  }

  private static ShipCase withNorthCurrents(ShipCase testCase, Span span) {
    byte[] currents = testCase.currents().clone();
    Arrays.fill(currents, span.from(), span.to(), (byte) 0);
    return new ShipCase(testCase.grid(), currents, testCase.trips());
  }
}
