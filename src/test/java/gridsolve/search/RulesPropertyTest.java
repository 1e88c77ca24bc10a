package gridsolve.search;

import static org.assertj.core.api.Assertions.assertThat;

import gridsolve.cli.Cli;
import gridsolve.oracle.RandomRules;
import gridsolve.oracle.RandomRules.Family;
import gridsolve.oracle.RuleCase;
import gridsolve.oracle.RuleOracle;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** Random rules on random maps. {@code -Drules.rounds=N} tries N times as many. */
class RulesPropertyTest {
  private static final int ROUNDS = Integer.getInteger("rules.rounds", 1);

  @ParameterizedTest
  @CsvSource({
    "MIXED, 300",
    "TURNS, 150",
    "SLIDE, 50",
    "HAZARD, 50",
    "REGIONS, 50",
    "TOUR, 120",
    "TOUR_WITH_TURNS, 25",
    "MANY_KEYS, 40",
    "MANY_BREAKS, 4",
    "TIGHT_BREAKS, 150",
    "PLAIN, 40",
    "CURRENTS, 30",
    "DOORS, 80"
  })
  void agreesWithDijkstraOnTheGraphOfStates(Family family, int tries) {
    for (int seed = 0; seed < tries * ROUNDS; seed++) {
      RuleCase map = RandomRules.of(family, seed);
      try {
        check(map);
      } catch (AssertionError | RuntimeException failure) {
        throw new AssertionError(family + ", seed " + seed + ", " + map + failure, failure);
      }
    }
  }

  @ParameterizedTest
  @CsvSource({"MIXED, 300", "TURNS, 150", "TOUR, 100", "MANY_KEYS, 60", "TIGHT_BREAKS, 60"})
  void aRoundTripFromAnyCellIsTheCheapestOfThoseFromEach(Family family, int tries) {
    for (int seed = 0; seed < tries * ROUNDS; seed++) {
      RuleCase map = RandomRules.of(family, seed);
      RuleSearch search = new RuleSearch(Movements.of(map));
      // A start on a cell to visit would mostly be the best one, and is searched on its own.
      BitSet starts = map.cellsWith(seed % 4 == 0 ? "SE.~tapx>" : "SE.~px>");
      assertThat(search.roundTrip(starts).map(Walk::cost))
          .as("%s, seed %d, %s", family, seed, map)
          .isEqualTo(
              starts.stream()
                  .mapToObj(start -> search.cost(only(start), only(start)))
                  .filter(cost -> cost >= 0)
                  .min(Long::compare));
    }
  }

  @ParameterizedTest
  @EnumSource(Family.class)
  void drawingAMapChangesNoAnswer(Family family, @TempDir Path folder) {
    for (int seed = 0; seed < 10 * ROUNDS; seed++) {
      RuleCase map = RandomRules.of(family, seed);
      if (map.layers == 1) {
        Path image = folder.resolve(seed + ".svg");
        Cli.Result plain = maze(map);
        assertThat(maze(map, "--image=" + image)).as("%s", map).isEqualTo(plain);
        assertThat(image).isNotEmptyFile();
        Cli.Result explained = maze(map, "--explain");
        assertThat(explained.out()).as("%s", map).contains("maze: ");
        assertThat(explained.err()).isEmpty();
      }
    }
  }

  private static void check(RuleCase map) {
    RuleOracle oracle = new RuleOracle(map);
    Movement rules = Movements.of(map);
    if (map.ask.equals("regions")) {
      checkRegions(RuleSearch.regions(rules), oracle.regions());
    }
    for (RuleSearch search : List.of(new RuleSearch(rules), new RuleSearch(rules, false))) {
      checkRoute(map, search, oracle);
      checkClosedStarts(map, search);
      long[] distances = oracle.distances();
      assertThat(search.distances(map.starts())).as("distances").isEqualTo(distances);
      assertThat(search.reachable(map.starts()).stream().toArray())
          .as("reachable")
          .isEqualTo(
              IntStream.range(0, distances.length).filter(cell -> distances[cell] >= 0).toArray());
    }
    // The command line reads only maps of one layer.
    if (map.layers == 1) {
      assertThat(maze(map)).isEqualTo(new Cli.Result(0, output(map, oracle) + "\n", ""));
    }
  }

  private static Cli.Result maze(RuleCase map, String... more) {
    return Cli.pipe(
        map.text(),
        Stream.of(List.of("maze", "--format=raw"), map.options(), List.of(more))
            .flatMap(List::stream)
            .toArray());
  }

  private static void checkRoute(RuleCase map, RuleSearch search, RuleOracle oracle) {
    boolean returns = map.to.equals("start");
    Optional<Walk> walk =
        returns ? search.roundTrip(map.starts()) : search.walk(map.starts(), map.goals());
    walk.ifPresent(found -> assertThat(found).matches(oracle::allows));
    assertThat(walk.map(Walk::cost).orElse(-1L)).as("cost of %s", walk).isEqualTo(oracle.cost());
    if (!returns) {
      assertThat(search.cost(map.starts(), map.goals())).as("cost").isEqualTo(oracle.cost());
    }
  }

  /** Walls, holes and doors give no route as starts, and add none to the true starts. */
  private static void checkClosedStarts(RuleCase map, RuleSearch search) {
    BitSet closed = map.cellsWith("#" + RuleCase.OUTSIDE + map.doors);
    for (int cell : closed.stream().limit(3).toArray()) {
      for (BitSet goals : List.of(map.goals(), only(cell))) {
        assertThat(search.cost(only(cell), goals)).as("cost from %d", cell).isEqualTo(-1);
        assertThat(search.walk(only(cell), goals)).as("walk from %d", cell).isEmpty();
      }
      assertThat(search.distances(only(cell))).containsOnly(-1);
      assertThat(search.reachable(only(cell)).stream()).isEmpty();
    }
    closed.or(map.starts());
    long cost = search.cost(map.starts(), map.goals());
    assertThat(search.cost(closed, map.goals())).isEqualTo(cost);
    assertThat(search.walk(closed, map.goals()).map(Walk::cost).orElse(-1L)).isEqualTo(cost);
  }

  private static void checkRegions(int[] numbers, List<Set<Integer>> expected) {
    assertThat(
            IntStream.range(0, numbers.length)
                .filter(cell -> numbers[cell] >= 0)
                .boxed()
                .collect(Collectors.groupingBy(cell -> numbers[cell], Collectors.toSet()))
                .values())
        .containsExactlyInAnyOrderElementsOf(expected);
  }

  private static String output(RuleCase map, RuleOracle oracle) {
    long[] distances = oracle.distances();
    return switch (map.ask) {
      case "cost" -> "" + oracle.cost();
      case "regions" -> "" + oracle.regions().size();
      case "farthest" -> "" + Arrays.stream(distances).max().orElseThrow();
      default ->
          IntStream.range(0, distances.length)
              .mapToObj(cell -> (cell % map.width == 0 ? "\n" : " ") + distances[cell])
              .collect(Collectors.joining())
              .strip();
    };
  }

  private static BitSet only(int cell) {
    BitSet cells = new BitSet();
    cells.set(cell);
    return cells;
  }
}
