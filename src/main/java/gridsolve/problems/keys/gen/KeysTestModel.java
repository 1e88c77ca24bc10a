package gridsolve.problems.keys.gen;

import gridsolve.grid.Grid;
import gridsolve.input.Bounds;
import gridsolve.input.GridReader;
import gridsolve.input.TokenReader;
import gridsolve.judge.model.Count;
import gridsolve.judge.model.Crop;
import gridsolve.judge.model.Generator;
import gridsolve.judge.model.JudgeLimits;
import gridsolve.judge.model.Mistake;
import gridsolve.judge.model.Rewriting;
import gridsolve.judge.model.SeededRandom;
import gridsolve.judge.model.Solution;
import gridsolve.judge.model.Span;
import gridsolve.judge.model.TestModel;
import gridsolve.judge.model.TestModel.Violation;
import gridsolve.judge.model.TrueSearch;
import gridsolve.message.Place;
import gridsolve.problems.keys.Barrier;
import gridsolve.problems.keys.Key;
import gridsolve.problems.keys.KeysCase;
import gridsolve.problems.keys.KeysReader;
import gridsolve.search.BitmaskBfs;
import gridsolve.search.Route;
import java.io.IOException;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The judges' limits for a keys case, and the ways to shrink a case. */
public final class KeysTestModel implements TestModel<KeysCase> {
  static final String TYPES = "key types";
  static final String KEYS = "keys";
  static final String BARRIERS = "walls and doors";

  private static final int MAX_TYPES = 10;
  private static final int MAX_BARRIERS = 149;
  private static final int MAX_KEYS = 14;

  private static final JudgeLimits LUOGU = judge("luogu", 1, 10, MAX_BARRIERS, false);
  private static final JudgeLimits LOJ = judge("loj", 1, 10, MAX_BARRIERS, false);

  /** It limits neither list, so its tests may have a barrier on every edge. */
  private static final JudgeLimits HDU = judge("hdu", 3, 15, 2 * 15 * 14, true);

  private static JudgeLimits judge(
      String name, int minSide, int maxSide, int barriers, boolean manyCases) {
    return new JudgeLimits(name, minSide, maxSide, 1, manyCases)
        .counting(
            new Count("key-types", TYPES, new Bounds(1, MAX_TYPES)),
            new Count("keys", KEYS, new Bounds(0, MAX_KEYS)),
            new Count("barriers", BARRIERS, new Bounds(0, barriers)));
  }

  @Override
  public List<JudgeLimits> judges() {
    return List.of(LUOGU, HDU, LOJ);
  }

  @Override
  public List<Generator<KeysCase>> generators() {
    return KeysGenerators.ALL;
  }

  /** Moves a key, or changes or removes what is on one edge. */
  @Override
  public KeysCase changed(KeysCase maze, SeededRandom random) {
    List<Barrier> edges = Barrier.everyWall(maze.grid());
    if (!maze.keys().isEmpty() && random.percent(40)) {
      List<Key> keys = new ArrayList<>(maze.keys());
      int index = random.below(keys.size());
      keys.set(index, new Key(random.below(maze.grid().cells()), keys.get(index).type()));
      return maze.withKeys(keys);
    }
    if (edges.isEmpty()) {
      return maze;
    }
    Barrier edge = random.pick(edges).withType(random.between(0, maze.types()));
    List<Barrier> barriers = new ArrayList<>(maze.barriers());
    if (!barriers.removeIf(old -> old.edge() == edge.edge()) || random.percent(50)) {
      barriers.add(edge);
    }
    return maze.withBarriers(barriers);
  }

  /** Each place with keys that needs no key doubles the states, up to the number of types. */
  @Override
  public Optional<Solution> solve(KeysCase maze, JudgeLimits judge) {
    if (violation(maze, judge).isPresent()) {
      return Optional.empty();
    }
    BitSet free = maze.withKeys(List.of()).search().reachable(0);
    List<Key> near = maze.keys().stream().filter(key -> free.get(key.cell())).toList();
    long doublings =
        Math.min(
            near.stream().map(Key::cell).distinct().count(),
            near.stream().map(Key::type).distinct().count());
    int steps = maze.steps();
    return Optional.of(
        new Solution(new long[] {steps}, steps, (long) free.cardinality() << doublings, 0));
  }

  @Override
  public List<Mistake<KeysCase>> mistakes() {
    return KeysMistakes.ALL;
  }

  @Override
  public List<KeysCase> read(TokenReader in, JudgeLimits judge) throws IOException {
    KeysReader reader = new KeysReader(in);
    List<KeysCase> mazes = new ArrayList<>();
    while (in.nextCase()) {
      mazes.add(reader.maze());
    }
    return mazes;
  }

  @Override
  public String write(KeysCase maze, JudgeLimits judge) {
    Grid grid = maze.grid();
    List<String> lines = new ArrayList<>();
    lines.add(grid.rows() + " " + grid.cols() + " " + maze.types());
    lines.add(Integer.toString(maze.barriers().size()));
    for (Barrier barrier : maze.barriers()) {
      String from = Place.of(grid, barrier.from()).spaced();
      lines.add(from + " " + Place.of(grid, barrier.to()).spaced() + " " + barrier.type());
    }
    lines.add(Integer.toString(maze.keys().size()));
    maze.keys().forEach(key -> lines.add(Place.of(grid, key.cell()).spaced() + " " + key.type()));
    return String.join("\n", lines) + "\n";
  }

  @Override
  public Optional<String> problemFile(JudgeLimits judge) {
    int most = judge.name().equals(HDU.name()) ? GridReader.MAX_CELLS : 0;
    return Optional.of(
        """
        needs = ["reference"]
        input.cases = "until-end"
        input.layout = [
          "rows cols p", "k", { list = "barriers", count = "k", line = "row col to-row to-col g" },
          "s", { list = "keys", count = "s", line = "key-row key-col q" },
        ]
        limits = { rows = %1$s, cols = %1$s, p = [0, %2$s], k = [0, %3$s], g = [0, "p"], s = [0, %4$s], q = [1, "p"] }
        """
            .formatted(
                List.of(judge.minSide(), judge.maxSide()),
                MAX_TYPES,
                Math.max(most, MAX_BARRIERS),
                Math.max(most, MAX_KEYS)));
  }

  @Override
  public String checksOfLines(String list) {
    return list.equals("keys")
        ? ""
        : """
        map<pair<Number, Number>, Number> types;
        if (llabs(n["row"] - n["to-row"]) + llabs(n["col"] - n["to-col"]) != 1) fail("expected two neighbours");
        auto edge = make_pair(n["row"] + n["to-row"], n["col"] + n["to-col"]);
        if (types.emplace(edge, n["g"]).first->second != n["g"]) fail("this edge has another value above");
        """;
  }

  @Override
  public Grid grid(KeysCase maze) {
    return maze.grid();
  }

  @Override
  public Optional<Violation> violation(KeysCase maze, JudgeLimits judge) {
    return violation(maze, MAX_TYPES, !judge.name().equals(HDU.name()));
  }

  @Override
  public Optional<Violation> flaw(KeysCase maze) {
    return violation(maze, Integer.MAX_VALUE, false);
  }

  private static Optional<Violation> violation(KeysCase maze, int mostTypes, boolean limitsLists) {
    List<Violation> found = new ArrayList<>();
    int line = 1;
    atMost(found, line++, maze.types(), mostTypes, "key types");
    atMost(
        found, line++, limitsLists ? maze.barriers().size() : 0, MAX_BARRIERS, "walls and doors");
    Map<Integer, Integer> typeOfEdge = new HashMap<>();
    for (Barrier barrier : maze.barriers()) {
      if (typeOfEdge.computeIfAbsent(barrier.edge(), edge -> barrier.type()) != barrier.type()) {
        found.add(new Violation(line, "this edge is listed above with another value"));
      }
      atMost(found, line++, barrier.type(), maze.types(), "(P) as a door's type");
    }
    atMost(found, line++, limitsLists ? maze.keys().size() : 0, MAX_KEYS, "keys");
    for (Key key : maze.keys()) {
      atMost(found, line++, key.type(), maze.types(), "(P) as a key's type");
    }
    return found.stream().findFirst();
  }

  @Override
  public KeysCase cropped(KeysCase maze, Crop crop) {
    KeysCase moved = KeysRewritings.reshaped(maze, crop);
    return moved.withBarriers(moved.effectiveBarriers());
  }

  @Override
  public Stream<KeysCase> simpler(KeysCase maze) {
    Stream<KeysCase> fewerBarriers = Span.without(maze.barriers()).map(maze::withBarriers);
    Stream<KeysCase> fewerKeys = Span.without(maze.keys()).map(maze::withKeys);
    // Taking a type out of the numbering merges it with the one below.
    Stream<KeysCase> fewerTypes =
        IntStream.rangeClosed(2, maze.types())
            .mapToObj(
                gone ->
                    KeysRewritings.renumbered(
                        maze, maze.types() - 1, type -> type >= gone ? type - 1 : type));
    Stream<KeysCase> doorsAsWalls =
        maze.barriers().stream()
            .filter(barrier -> !barrier.isWall())
            .map(door -> maze.withBarriers(walledUp(maze, door)));
    return Stream.of(fewerBarriers, fewerKeys, fewerTypes, doorsAsWalls).flatMap(cases -> cases);
  }

  @Override
  public Map<String, Integer> counts(KeysCase maze) {
    Map<String, Integer> counts = new LinkedHashMap<>();
    counts.put(TYPES, maze.types());
    counts.put(KEYS, maze.keys().size());
    counts.put(BARRIERS, maze.barriers().size());
    return counts;
  }

  @Override
  public List<TrueSearch> searches(KeysCase maze) {
    BitmaskBfs search = maze.search();
    Map<Integer, Integer> types = new HashMap<>();
    maze.barriers().forEach(barrier -> types.put(barrier.edge(), barrier.type()));
    int[] route = search.route(0, maze.goal()).map(Route::cells).orElse(new int[0]);
    return List.of(
        TrueSearch.ofRoute(
            maze.grid(),
            cell -> search.cost(0, cell),
            0,
            maze.goal(),
            route,
            new Edges(maze.grid(), types)));
  }

  @Override
  public List<Rewriting<KeysCase>> rewritings() {
    return KeysRewritings.ALL;
  }

  private static List<Barrier> walledUp(KeysCase maze, Barrier door) {
    return maze.barriers().stream()
        .map(barrier -> barrier.equals(door) ? door.withType(Barrier.WALL) : barrier)
        .toList();
  }

  private static void atMost(List<Violation> found, int line, int value, int max, String what) {
    if (value > max) {
      found.add(new Violation(line, "expected at most " + max + " " + what + ", found " + value));
    }
  }
}
