package gridsolve.kernel.tile;

import static gridsolve.kernel.tile.TileLayout.SIDE;

import gridsolve.grid.Direction;
import gridsolve.grid.Grid;
import gridsolve.kernel.MoveSet;
import gridsolve.kernel.WallBits;
import org.jspecify.annotations.Nullable;

/**
 * The fast path of four-way BFS between two cells (Hadlock's algorithm). A route's length is a
 * constant, usually the Manhattan distance, plus two for each step that a {@link Slope} does not
 * make free. So it is enough to count those steps. That is a 0-1 search, which a {@link DetourWave}
 * does on 64 cells at a time.
 *
 * <p>A short dive from the goal comes first. It settles the two cases that would otherwise cover
 * the whole grid: open ground, and a goal that is shut in. Then a {@link WallFollower} looks for a
 * long wall between the two cells. Only after that does a second wave grow from the start, to meet
 * the first.
 */
public final class HadlockSearch {
  /** The dive may visit this many tiles for each tile that lies straight between the two cells. */
  private static final int DIVE_VISITS = 16;

  // The dive and the wall follower each take one step for so many cells of the grid, at most. That
  // is a small part of what the wave may cost.
  private static final int CELLS_PER_DIVE_VISIT = 1024;
  private static final int CELLS_PER_WALL_STEP = 128;

  private final Grid grid;
  private final WallBits walls;
  private final DetourWave fromGoal;

  /** It is made only when a dive fails, because it takes two bits for each cell. */
  private @Nullable DetourWave fromStart;

  public HadlockSearch(Grid grid, WallBits walls) {
    this.grid = grid;
    this.walls = walls;
    fromGoal = new DetourWave(new TileLayout(grid), walls);
  }

  /** Neither cell may be a wall. */
  public int cost(int start, int goal) {
    Corridor corridor = new Corridor(grid, walls, start, goal);
    int rest = corridor.end() == goal ? 0 : search(corridor.end(), goal, false);
    return rest < 0 ? -1 : corridor.steps() + rest;
  }

  /** Walks back in each wave from the cell where they met. Gives no cells if there is no route. */
  public int[] route(int start, int goal) {
    int cost = search(start, goal, true);
    if (cost < 0) {
      return new int[0];
    }
    int[] cells = new int[cost + 1];
    int meeting = fromGoal.meeting >= 0 ? fromGoal.meeting : fromStart().meeting;
    int middle = meeting == start ? 0 : walkBack(fromStart(), meeting, start, cells, 0);
    for (int i = 0; i < middle - i; i++) {
      int cell = cells[i];
      cells[i] = cells[middle - i];
      cells[middle - i] = cell;
    }
    walkBack(fromGoal, meeting, goal, cells, middle);
    return cells;
  }

  private int search(int start, int goal, boolean forRoute) {
    Slope slope = new Slope(fromGoal.layout, goal, start);
    long visits =
        Math.min(grid.cells() / CELLS_PER_DIVE_VISIT, DIVE_VISITS * (slope.surplus / SIDE + 64L));
    fromGoal.begin(slope, forRoute);
    DetourWave.End end = fromGoal.dive((int) visits);
    if (end == DetourWave.End.AT_TARGET) {
      return slope.surplus + 2 * fromGoal.level;
    }
    if (end == DetourWave.End.ENCLOSED
        || WallFollower.separates(grid, walls, start, goal, grid.cells() / CELLS_PER_WALL_STEP)) {
      return -1;
    }
    // With more detours than the two cells lie apart sideways, a slope to that side hardly guides
    // the waves. It would only spread each tile's cells over eight levels, with a visit for each.
    if (fromGoal.level > slope.across) {
      slope = slope.flatAcross();
      fromGoal.begin(slope, forRoute);
    }
    fromStart().begin(slope.reversed(), forRoute);
    int detours = TileWave.costBetween(fromStart(), fromGoal);
    return detours < 0 ? -1 : slope.surplus + 2 * detours;
  }

  /**
   * Writes the way from a cell of a wave's last level to its source into {@code cells}, beginning
   * at an index. Returns the index of the source.
   */
  private int walkBack(DetourWave wave, int from, int source, int[] cells, int index) {
    int at = index;
    cells[at] = from;
    for (int level = wave.level; cells[at] != source; at++) {
      cells[at + 1] = previous(wave, cells[at], level);
      level -= wave.price(cells[at + 1], cells[at]);
    }
    return at;
  }

  /**
   * The neighbour that is one step nearer to the source. Each neighbour is either one step nearer
   * or one step farther, and a farther one has exactly one detour more than expected. So it is
   * enough to know whether a cell's level is odd.
   */
  private int previous(DetourWave wave, int cell, int level) {
    for (Direction side : MoveSet.FOUR_WAYS) {
      int next = grid.neighbour(cell, side);
      if (next >= 0 && !walls.has(next) && wave.hasSettled(next, level - wave.price(next, cell))) {
        return next;
      }
    }
    throw new IllegalStateException("no way back from cell " + cell);
  }

  private DetourWave fromStart() {
    if (fromStart == null) {
      fromStart = new DetourWave(fromGoal.layout, walls);
    }
    return fromStart;
  }
}
