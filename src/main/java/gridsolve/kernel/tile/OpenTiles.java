package gridsolve.kernel.tile;

import static gridsolve.kernel.tile.TileLayout.SIDE;

import gridsolve.kernel.IntList;
import gridsolve.kernel.WallBits;

/**
 * Turns the walls of a grid, which lie row by row, into the open cells of its tiles. After a small
 * search, it does that again only where the search has been.
 */
final class OpenTiles {
  /** After more visits than 1/16 of the tiles, it is quicker to restore them all. */
  private static final int SMALL_SHARE = 16;

  /** A visit changes its tile and those around it. */
  private static final int TILES_PER_VISIT = 9;

  // Every second run of 32, 16 or 8 bits.
  private static final long LOW_32 = 0x00000000FFFFFFFFL;
  private static final long LOW_16 = 0x0000FFFF0000FFFFL;
  private static final long LOW_8 = 0x00FF00FF00FF00FFL;

  private final TileLayout layout;
  private final WallBits walls;
  private final int cells;

  private final IntList visited = new IntList();
  private int firstVisited;
  private int lastVisited;
  private boolean mustRestoreAll = true;

  OpenTiles(TileLayout layout, WallBits walls) {
    this.layout = layout;
    this.walls = walls;
    cells = layout.grid.cells();
  }

  /** Notes that a search has changed a tile and its neighbours. */
  void noteChangeAround(int tile) {
    if (!mustRestoreAll) {
      note(tile);
    }
  }

  /** Makes the open cells unseen again in the state of a {@link TileWave}, and none waiting. */
  void restore(long[] state) {
    int span = lastVisited - firstVisited + 2 * layout.stride;
    if (mustRestoreAll) {
      copyAround(0, layout.count, state);
    } else if (span < TILES_PER_VISIT * visited.size()) {
      // On a narrow grid, the visits overlap so much that one pass over their rows is less work.
      copyAround(firstVisited - layout.stride, lastVisited + layout.stride, state);
    } else {
      for (int i = 0; i < visited.size(); i++) {
        for (int row = -1; row <= 1; row++) {
          int middle = visited.get(i) + row * layout.stride;
          copyAround(middle, middle, state);
        }
      }
    }
    mustRestoreAll = false;
    visited.clear();
  }

  private void note(int tile) {
    firstVisited = visited.isEmpty() ? tile : Math.min(firstVisited, tile);
    lastVisited = visited.isEmpty() ? tile : Math.max(lastVisited, tile);
    visited.add(tile);
    mustRestoreAll = visited.size() > layout.count / SMALL_SHARE;
  }

  /** Copies a range of tiles and one more at each end, as far as they are in the grid. */
  private void copyAround(int first, int last, long[] state) {
    int to = Math.min(layout.count - layout.first, last + 2);
    for (int tile = Math.max(layout.first, first - 1); tile < to; ) {
      int count = Math.min(SIDE, Math.min(to - tile, layout.width - layout.col(tile)));
      copyStrip(state, tile, tile + count);
      tile += count;
    }
  }

  /**
   * Eight rows of 64 cells are 8 by 8 bytes, and transposing those gives eight tiles. Each of three
   * steps parts the western tiles from the eastern ones, and packs two words of rows into one.
   */
  private void copyStrip(long[] state, int tile, int end) {
    int cols = layout.grid.cols();
    int col = layout.col(tile) * SIDE;
    int first = layout.row(tile) * SIDE * cols + col;
    long inside = cols - col < Long.SIZE ? ~(-1L << (cols - col)) : -1L;
    long a = openFrom(first) & inside;
    long b = openFrom(first + cols) & inside;
    long c = openFrom(first + 2 * cols) & inside;
    long d = openFrom(first + 3 * cols) & inside;
    long e = openFrom(first + 4 * cols) & inside;
    long f = openFrom(first + 5 * cols) & inside;
    long g = openFrom(first + 6 * cols) & inside;
    long h = openFrom(first + 7 * cols) & inside;
    putFour(state, tile, end, west(a, e), west(b, f), west(c, g), west(d, h));
    if (tile + 4 < end) {
      putFour(state, tile + 4, end, east(a, e), east(b, f), east(c, g), east(d, h));
    }
  }

  /** The rows below the grid have no open cell. */
  private long openFrom(int cell) {
    return cell < cells ? ~walls.from(cell) : 0;
  }

  private static long west(long upper, long lower) {
    return (upper & LOW_32) | (lower << 32);
  }

  private static long east(long upper, long lower) {
    return (upper >>> 32) | (lower & ~LOW_32);
  }

  /** Each word holds 32 cells of two rows, which lie four rows apart. */
  private static void putFour(long[] state, int tile, int end, long a, long b, long c, long d) {
    putTwo(state, tile, end, (a & LOW_16) | (c & LOW_16) << 16, (b & LOW_16) | (d & LOW_16) << 16);
    putTwo(
        state,
        tile + 2,
        end,
        (a >>> 16 & LOW_16) | (c & ~LOW_16),
        (b >>> 16 & LOW_16) | (d & ~LOW_16));
  }

  /** One word holds 16 cells of each even row, and the other of each odd row. */
  private static void putTwo(long[] state, int tile, int end, long a, long b) {
    put(state, tile, end, (a & LOW_8) | (b & LOW_8) << 8);
    put(state, tile + 1, end, (a >>> 8 & LOW_8) | (b & ~LOW_8));
  }

  private static void put(long[] state, int tile, int end, long open) {
    if (tile < end) {
      state[2 * tile] = open;
      state[2 * tile + 1] = 0;
    }
  }
}
