package gridsolve.kernel.tile;

import static org.assertj.core.api.Assertions.assertThat;

import gridsolve.grid.Grid;
import gridsolve.kernel.MoveSet;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class SlopeTest {
  @Property(seed = "1", tries = 300)
  void anyWalkHasTheSameSurplusOfFreeSteps(@ForAll long seed) {
    Random random = new Random(seed);
    Grid grid = new Grid(2 + random.nextInt(40), 2 + random.nextInt(40));
    int[] walk = walk(grid, random);
    int start = walk[0];
    int goal = walk[walk.length - 1];
    Slope slope = new Slope(new TileLayout(grid), start, goal);

    assertThat(surplus(walk, slope))
        .isEqualTo(slope.surplus)
        .isEqualTo(
            Math.abs(grid.row(goal) - grid.row(start))
                + Math.abs(grid.col(goal) - grid.col(start)));
    assertThat(surplus(walk, slope.flatAcross())).isEqualTo(slope.flatAcross().surplus);
  }

  private static int surplus(int[] walk, Slope slope) {
    int surplus = 0;
    for (int i = 1; i < walk.length; i++) {
      boolean isFree = slope.isFree(walk[i - 1], walk[i]);
      surplus += isFree ? 1 : -1;
      assertThat(slope.isFree(walk[i], walk[i - 1])).isNotEqualTo(isFree);
      assertThat(slope.reversed().isFree(walk[i], walk[i - 1])).isEqualTo(isFree);
    }
    return surplus;
  }

  /** Its number of steps is odd, so it cannot end where it began. */
  private static int[] walk(Grid grid, Random random) {
    int[] cells = new int[400];
    cells[0] = random.nextInt(grid.cells());
    for (int i = 1; i < cells.length; ) {
      cells[i] = grid.neighbour(cells[i - 1], MoveSet.FOUR_WAYS[random.nextInt(4)]);
      i += cells[i] >= 0 ? 1 : 0;
    }
    return cells;
  }
}
