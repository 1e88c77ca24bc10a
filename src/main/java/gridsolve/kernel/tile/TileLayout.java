package gridsolve.kernel.tile;

import gridsolve.grid.Grid;

/**
 * Cuts a grid into bitboards. A <em>tile</em> is 8 by 8 cells in one {@code long}, with one byte
 * for each row and the north-west cell in bit 0. One shift then moves 64 cells at once. A move from
 * any tile in use may go to its eight neighbours without a test for the edge: what leaves the grid
 * lands on a bit that is no cell.
 */
public final class TileLayout {
  public static final int SIDE = 8;
  static final long WEST_COLUMN = 0x0101010101010101L;
  static final long EAST_COLUMN = WEST_COLUMN << 7;

  /** The number of tiles in a row of tiles. The last column of bits is always outside the grid. */
  final int width;

  /**
   * What a step south adds to a tile. It is 0 if the grid has fewer than 8 rows: what leaves such a
   * grid lands in the unused last row of bits, so it needs no tiles above and below.
   */
  final int stride;

  /**
   * The tile of the first cell. So many unused tiles come before the grid, and as many after it.
   */
  final int first;

  final int count;
  final Grid grid;

  // Each visit needs its tile's column, and a multiplication is much quicker than a division. It is
  // exact for every int from 0 on: see Granlund and Montgomery, "Division by invariant integers
  // using multiplication".
  private final long inverseWidth;
  private final int shift;

  TileLayout(Grid grid) {
    this.grid = grid;
    width = grid.cols() / SIDE + 1;
    stride = grid.rows() < SIDE ? 0 : width;
    first = stride + 1;
    count = (grid.rows() + SIDE - 1) / SIDE * width + 2 * first;
    shift = Long.SIZE - 1 - Integer.numberOfLeadingZeros(width - 1);
    inverseWidth = ((1L << shift) + width - 1) / width;
  }

  int tile(int cell) {
    return first + cell / grid.cols() / SIDE * width + cell % grid.cols() / SIDE;
  }

  long bit(int cell) {
    return 1L << (cell / grid.cols() % SIDE * SIDE + cell % grid.cols() % SIDE);
  }

  /** The cell that a bit of a tile stands for. */
  int cell(int tile, int bit) {
    return (row(tile) * SIDE + bit / SIDE) * grid.cols() + col(tile) * SIDE + bit % SIDE;
  }

  int row(int tile) {
    return (int) (((tile - first) * inverseWidth) >>> shift);
  }

  int col(int tile) {
    return tile - first - row(tile) * width;
  }

  /** Moves cells one column east. Those that leave the tile are dropped. */
  static long stepEast(long cells) {
    long staying = cells & ~EAST_COLUMN;
    return staying + staying; // The quick compiler makes slower code for a shift.
  }

  /** Moves cells one column west. Those that leave the tile are dropped. */
  static long stepWest(long cells) {
    return (cells & ~WEST_COLUMN) >>> 1;
  }
}
