package gridsolve.kernel.tile;

import static gridsolve.kernel.tile.TileLayout.EAST_COLUMN;
import static gridsolve.kernel.tile.TileLayout.WEST_COLUMN;
import static gridsolve.kernel.tile.TileLayout.stepEast;
import static gridsolve.kernel.tile.TileLayout.stepWest;

import gridsolve.kernel.IntList;
import gridsolve.kernel.WallBits;

/**
 * A wave among walls, in which a {@link Slope} makes half of the steps free. The others cost 1. Its
 * level is the number of such <em>detours</em>.
 */
final class DetourWave extends TileWave {
  /** How a dive ended. */
  enum End {
    AT_TARGET,
    ENCLOSED,
    OUT_OF_VISITS
  }

  private final OpenTiles open;

  /** For each tile, the settled cells whose level is odd. It is kept only for routes. */
  private long[] odd = {};

  private Slope slope;

  DetourWave(TileLayout layout, WallBits walls) {
    super(layout);
    open = new OpenTiles(layout, walls);
    slope = new Slope(layout, 0, 0);
  }

  /** Starts a search. {@link #hasSettled} works only if it is {@code forRoute}. */
  void begin(Slope chosen, boolean forRoute) {
    odd = forRoute && odd.length == 0 ? new long[layout.count] : odd;
    open.restore(state);
    slope = chosen;
    open.noteChangeAround(layout.tile(slope.source));
    startAt(slope.source);
  }

  /** Grows depth first, which on open ground goes straight to the target. */
  End dive(int visits) {
    int targetTile = layout.tile(slope.target);
    long targetBit = layout.bit(slope.target);
    for (int left = visits; !work.isEmpty(); pay()) {
      while (!work.isEmpty()) {
        if (left-- == 0) {
          return End.OUT_OF_VISITS;
        }
        int tile = work.removeLast();
        int sizeBefore = work.size();
        work.makeRoom(NEIGHBOURS);
        if ((visit(tile) & targetBit) != 0 && tile == targetTile) {
          meeting = slope.target;
          return End.AT_TARGET;
        }
        preferLongerAxis(tile, targetTile, sizeBefore);
      }
    }
    return End.ENCLOSED;
  }

  /** What the step between two neighbouring cells costs this wave. */
  int price(int from, int to) {
    return slope.isFree(from, to) ? 0 : 1;
  }

  /**
   * Whether an open cell was settled, at a level that has the same parity as {@code levelOfCell}.
   */
  boolean hasSettled(int cell, int levelOfCell) {
    int tile = layout.tile(cell);
    long sameParity = levelOfCell % 2 == 0 ? ~odd[tile] : odd[tile];
    return (~(state[2 * tile] | state[2 * tile + 1]) & sameParity & layout.bit(cell)) != 0;
  }

  @Override
  void leaveFrontier() {
    long[] bits = state;
    IntList tiles = frontier;
    for (int i = 0; i < tiles.size(); i++) {
      int tile = tiles.get(i);
      long unseen = bits[2 * tile];
      long due = bits[2 * tile + 1] & unseen;
      bits[2 * tile] = unseen ^ due;
      work.addIfNegative(tile, negativeIfAny(due));
    }
    tiles.clear();
  }

  @Override
  long visit(int tile) {
    long southward = slope.southward(tile);
    long eastward = slope.eastward(tile);
    long[] bits = state;
    long unseen = bits[2 * tile];
    long waiting = bits[2 * tile + 1];
    long fromNorth = unseen & southward << 8;
    long fromSouth = unseen & ~southward;
    long fromWest = unseen & stepEast(eastward);
    long fromEast = unseen & ~(eastward | EAST_COLUMN);
    long cells = waiting & ~unseen;
    long before;
    // With two steps in a round, the CPU guesses the end of the loop right more often.
    do {
      before = grown(cells, fromNorth, fromSouth, fromWest, fromEast);
      cells = grown(before, fromNorth, fromSouth, fromWest, fromEast);
    } while (cells != before);

    long beside = cells << 8 | cells >>> 8 | stepEast(cells) | stepWest(cells);
    long due = (waiting | beside) & unseen & ~cells;
    bits[2 * tile] = unseen & ~cells;
    bits[2 * tile + 1] = due;
    frontier.makeRoom(NEIGHBOURS);
    frontier.addIfNegative(tile, negativeIfAny(due) & negativeIfNone(waiting & unseen));

    // Two sides of a tile are free, and two are paid.
    if (slope.south != 0) {
      defer(bits, tile - layout.stride, cells << 56);
      arrive(bits, tile + layout.stride, cells >>> 56);
    } else {
      arrive(bits, tile - layout.stride, cells << 56);
      defer(bits, tile + layout.stride, cells >>> 56);
    }
    if (slope.east != 0) {
      defer(bits, tile - 1, (cells & WEST_COLUMN) << 7);
      arrive(bits, tile + 1, (cells & EAST_COLUMN) >>> 7);
    } else {
      arrive(bits, tile - 1, (cells & WEST_COLUMN) << 7);
      defer(bits, tile + 1, (cells & EAST_COLUMN) >>> 7);
    }
    open.noteChangeAround(tile);
    if (odd.length > 0) {
      odd[tile] = (odd[tile] & ~cells) | (cells & -(level & 1));
    }
    return cells;
  }

  /** Adds one step to some cells. Each mask has the cells that may be entered from its side. */
  private static long grown(long cells, long north, long south, long west, long east) {
    return cells
        | (cells << 8 & north)
        | (cells >>> 8 & south)
        | ((cells + cells) & west)
        | (cells >>> 1 & east);
  }

  /** Enters cells of a tile by paid moves. */
  private void defer(long[] bits, int tile, long cells) {
    long reached = cells & bits[2 * tile];
    if (reached != 0) {
      addDue(bits, tile, reached);
    }
  }

  private void addDue(long[] bits, int tile, long reached) {
    long waiting = bits[2 * tile + 1];
    bits[2 * tile + 1] = waiting | reached;
    frontier.addIfNegative(tile, negativeIfNone(waiting & bits[2 * tile]));
  }

  /**
   * Moving along the longer axis keeps free steps on both axes for going around walls. A visit
   * enters the tile beside it last, so that one would be taken first.
   */
  private void preferLongerAxis(int tile, int targetTile, int sizeBefore) {
    int rows = Math.abs(layout.row(targetTile) - layout.row(tile));
    int cols = Math.abs(layout.col(targetTile) - layout.col(tile));
    if (rows > cols && work.size() == sizeBefore + 2) {
      int beside = work.removeLast();
      int aboveOrBelow = work.removeLast();
      work.add(beside);
      work.add(aboveOrBelow);
    }
  }
}
