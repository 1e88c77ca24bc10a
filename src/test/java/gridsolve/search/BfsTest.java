package gridsolve.search;

import static gridsolve.search.Tables.cell;
import static gridsolve.search.Tables.set;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIndexOutOfBoundsException;

import gridsolve.grid.Grid;
import gridsolve.kernel.MoveSet;
import gridsolve.kernel.WallBits;
import gridsolve.kernel.plain.LevelSearch;
import gridsolve.kernel.tile.HadlockSearch;
import gridsolve.oracle.Oracle;
import gridsolve.oracle.Puzzle.Walls;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class BfsTest {
  @Property(seed = "1", tries = 200)
  void agreesWithDijkstraAndItsRoutesReplay(@ForAll long seed, @ForAll boolean diagonals) {
    Random random = new Random(seed);
    Walls puzzle = Walls.random(random, 1 + random.nextInt(12), 1 + random.nextInt(12), diagonals);
    int[] from = puzzle.freeCell(random);
    int[] to = puzzle.freeCell(random);
    Grid grid = Tables.grid(puzzle.cells());
    Bfs search =
        diagonals
            ? Bfs.eightWay(grid, Tables.walls(puzzle))
            : Bfs.fourWay(grid, Tables.walls(puzzle));
    int expected = new Oracle(puzzle, from, to).cost();

    assertThat(search.cost(cell(grid, from), cell(grid, to))).isEqualTo(expected);
    assertThat(search.distances(set(cell(grid, from)))[cell(grid, to)]).isEqualTo(expected);
    assertThat(search.reachable(set(cell(grid, from))).get(cell(grid, to)))
        .isEqualTo(expected >= 0);
    Optional<Route> route = search.route(cell(grid, from), cell(grid, to));
    assertThat(route.map(Route::cost).orElse(-1)).isEqualTo(expected);
    route.ifPresent(
        found ->
            assertThat(Oracle.replay(puzzle, Tables.places(grid, found.cells()), from, to))
                .isEqualTo(expected));
  }

  @Property(seed = "2", tries = 400)
  void hadlockAgreesWithPlainBfsNearTileAndWordBoundaries(@ForAll long seed) {
    Random random = new Random(seed);
    List<Integer> sides = List.of(1, 2, 3, 7, 8, 9, 31, 63, 64, 65, 128, 300);
    Grid grid = new Grid(sides.get(random.nextInt(12)), sides.get(random.nextInt(12)));
    BitSet walls = Terrain.values()[random.nextInt(Terrain.values().length)].walls(grid, random);
    checkHadlock(grid, walls, random);
  }

  @Property(seed = "3", tries = 60)
  void hadlockAgreesWithPlainBfsOnLongStripsWithManyDetours(@ForAll long seed) {
    Random random = new Random(seed);
    int length = 20_000 + random.nextInt(20_000);
    int width = 3 + random.nextInt(8);
    boolean isTall = random.nextBoolean();
    Grid grid = isTall ? new Grid(length, width) : new Grid(width, length);
    BitSet walls = new BitSet();
    for (int along = 2; along < length; along += 2 + random.nextInt(2)) {
      int across = 1 + random.nextInt(width);
      walls.set(isTall ? grid.cell(along, across) : grid.cell(across, along));
    }
    checkHadlock(grid, walls, random);
  }

  private static void checkHadlock(Grid grid, BitSet walls, Random random) {
    Bfs search = Bfs.fourWay(grid, walls);
    HadlockSearch fast = new HadlockSearch(grid, new WallBits(walls));
    LevelSearch plain = new LevelSearch(grid, new WallBits(walls), MoveSet.FOUR_WAYS);
    for (int query = 0; query < 8; query++) {
      int start = query == 0 ? 0 : random.nextInt(grid.cells());
      int goal = query < 2 ? grid.cells() - 1 : random.nextInt(grid.cells());
      int expected = plain.cost(new int[] {start}, new int[] {goal});
      assertThat(search.cost(start, goal)).isEqualTo(expected);
      if (!walls.get(start) && !walls.get(goal)) {
        int[] route = fast.route(start, goal);
        assertThat(route.length - 1).isEqualTo(expected);
        assertThat(expected < 0 || isWalk(grid, walls, route, start, goal)).isTrue();
      }
    }
  }

  private static boolean isWalk(Grid grid, BitSet walls, int[] route, int start, int goal) {
    return route[0] == start
        && route[route.length - 1] == goal
        && IntStream.range(1, route.length)
            .allMatch(
                i ->
                    !walls.get(route[i])
                        && grid.direction(route[i - 1], route[i]).ordinal() % 2 == 0);
  }

  @Property(seed = "6", tries = 60)
  void aQueryLeavesNothingBehindForTheNext(@ForAll long seed) {
    Random random = new Random(seed);
    Grid grid = new Grid(1 + random.nextInt(70), 1 + random.nextInt(70));
    BitSet walls = Terrain.DENSE.walls(grid, random);
    Bfs reused = Bfs.eightWay(grid, walls);
    for (int query = 0; query < 12; query++) {
      int start = random.nextInt(grid.cells());
      BitSet goals =
          set(Math.max(0, start - random.nextInt(1 << query)), random.nextInt(grid.cells()));
      assertThat(reused.route(set(start), goals))
          .isEqualTo(Bfs.eightWay(grid, walls).route(set(start), goals));
    }
  }

  @Example
  void theNearestPairCounts() {
    Bfs search = Bfs.fourWay(new Grid(1, 10), new BitSet());
    assertThat(search.cost(set(0, 9), set(4, 7))).isEqualTo(2);
    assertThat(search.cost(set(0), set(4, 7))).isEqualTo(4);
    assertThat(search.cost(set(2), set(7))).isEqualTo(5);
    assertThat(search.cost(set(), set(7))).isEqualTo(-1);
    assertThat(search.route(set(0, 9), set(4, 7)).orElseThrow().cells()).containsExactly(9, 8, 7);
  }

  @Example
  void wallsSeparateRegionsAndAreNeitherStartNorGoal() {
    BitSet walls = set(1, 3, 5, 7);
    Bfs search = Bfs.fourWay(new Grid(3, 3), walls);
    assertThat(Bfs.eightWay(new Grid(3, 3), walls).regions()).isEqualTo(set(0));
    walls.clear();
    assertThat(search.regions()).isEqualTo(set(0, 2, 4, 6, 8));
    assertThat(search.reachable(set(2))).isEqualTo(set(2));
    assertThat(search.cost(1, 0)).isEqualTo(-1);
    assertThat(search.route(0, 1)).isEmpty();
    assertThat(search.distances(set(0, 1))).containsExactly(0, -1, -1, -1, -1, -1, -1, -1, -1);
  }

  @Example
  void refusesCellsOutsideTheGrid() {
    Grid grid = new Grid(2, 2);
    Bfs search = Bfs.fourWay(grid, set(3));
    assertThatIndexOutOfBoundsException().isThrownBy(() -> Bfs.fourWay(grid, set(4)));
    assertThatIndexOutOfBoundsException().isThrownBy(() -> search.cost(0, 4));
    assertThatIndexOutOfBoundsException().isThrownBy(() -> search.route(-1, 0));
    assertThatIndexOutOfBoundsException().isThrownBy(() -> search.reachable(set(4)));
  }
}
