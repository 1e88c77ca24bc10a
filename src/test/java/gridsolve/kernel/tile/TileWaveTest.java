package gridsolve.kernel.tile;

import static org.assertj.core.api.Assertions.assertThat;

import gridsolve.grid.Grid;
import gridsolve.kernel.WallBits;
import gridsolve.search.Bfs;
import gridsolve.search.Terrain;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TileWaveTest {
  private final CurrentTiles tiles = new CurrentTiles(new Grid(24, 24), new byte[24 * 24]);

  @Test
  void aThinGridNeedsNoRowsOfEmptyTiles() {
    assertThat(new TileLayout(new Grid(7, 8000)).count).isEqualTo(1003);
    assertThat(new TileLayout(new Grid(8000, 7)).count).isEqualTo(1004);
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 8, 16, 55, 6000, 15_811, 1_000_003, 31_250_000, 250_000_000})
  void aTileKnowsItsPlaceInTheLargestGrids(int cols) {
    Grid grid = new Grid(250_000_000 / cols, cols);
    TileLayout layout = new TileLayout(grid);
    for (int cell : new int[] {0, cols - 1, grid.cells() - cols, grid.cells() - 1}) {
      assertThat(layout.row(layout.tile(cell))).isEqualTo(cell / cols / TileLayout.SIDE);
      assertThat(layout.col(layout.tile(cell))).isEqualTo(cell % cols / TileLayout.SIDE);
    }
  }

  @Test
  void aShortSearchRestoresOnlyTheTilesAroundIt() {
    TileLayout layout = new TileLayout(new Grid(24, 8000));
    OpenTiles open = new OpenTiles(layout, new WallBits(new BitSet()));
    open.restore(new long[2 * layout.count]);
    open.noteChangeAround(layout.tile(layout.grid.cell(12, 4000)));

    long[] state = new long[2 * layout.count];
    open.restore(state);

    assertThat(Arrays.stream(state).filter(cells -> cells != 0).count()).isEqualTo(9);
  }

  @Test
  void theFrontierHasOnlyTheTilesAroundTheVisitedOnes() {
    CurrentWave wave = new CurrentWave(tiles, tiles.downstream);
    CurrentWave idle = new CurrentWave(tiles, tiles.upstream);
    idle.begin(23);
    for (int search = 0; search < 2; search++) {
      wave.begin(23 * 24 + 7);
      assertThat(wave.driftMeets(idle)).isFalse();
      assertThat(wave.frontier.size()).isEqualTo(6);
    }
  }

  @Test
  void wavesFromTwoDeepBranchesOfAMazeSettleFewOfItsCells() {
    Grid grid = new Grid(601, 601);
    BitSet walls = Terrain.MAZE.walls(grid, new Random(1));
    int start = grid.cell(601, 1);
    int goal = grid.cell(601, 601);
    DetourWave forward = wave(grid, walls, start, goal);
    DetourWave backward = wave(grid, walls, goal, start);

    assertThat(600 + 2 * TileWave.costBetween(forward, backward))
        .isEqualTo(Bfs.fourWay(grid, walls).distances(only(start))[goal]);
    assertThat(reached(forward, walls) + reached(backward, walls)).isLessThan(grid.cells() / 8);
  }

  @Test
  void noLevelFloodsTheGroundAroundTwoNearCells() {
    Grid grid = new Grid(400, 400);
    BitSet walls = new BitSet();
    walls.set(grid.cell(200, 190), grid.cell(200, 211));
    DetourWave forward = wave(grid, walls, grid.cell(199, 200), grid.cell(201, 200));
    DetourWave backward = wave(grid, walls, grid.cell(201, 200), grid.cell(199, 200));

    assertThat(TileWave.costBetween(forward, backward)).isEqualTo(11);
    assertThat(reached(forward, walls) + reached(backward, walls)).isLessThan(2000);
  }

  private static DetourWave wave(Grid grid, BitSet walls, int source, int target) {
    DetourWave wave = new DetourWave(new TileLayout(grid), new WallBits(walls));
    wave.begin(new Slope(wave.layout, source, target), false);
    return wave;
  }

  private static int reached(TileWave wave, BitSet walls) {
    int unseen =
        IntStream.range(0, wave.layout.count)
            .map(tile -> Long.bitCount(wave.state[2 * tile]))
            .sum();
    return wave.layout.grid.cells() - walls.cardinality() - unseen;
  }

  private static BitSet only(int cell) {
    BitSet cells = new BitSet();
    cells.set(cell);
    return cells;
  }
}
