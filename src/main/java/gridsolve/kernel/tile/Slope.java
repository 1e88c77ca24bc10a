package gridsolve.kernel.tile;

/**
 * Says which steps are free for a {@link DetourWave}. Of the two steps across any border between
 * rows or columns, one is free and the other is paid. In the rows and columns of tiles from the
 * source to the target, the free one leads toward the target. Outside them the ground is
 * <em>flat</em>: half of the borders are turned around, so that neither a wave nor its reverse can
 * flood the grid for free.
 *
 * <p>This is one row across three tiles, with the source S and the target T in the first two. Each
 * arrow is the free step across a border. Columns look the same.
 *
 * <pre>
 * | tile of S     | tile of T     | tile outside  |
 *  .→S→.→.→.→.→.→.→.→.→.→.→.→T→.→.→.←.←.→.→.←.←.→.
 * </pre>
 *
 * <p>A route crosses each border between the source and the target once more toward the target than
 * back, and any other border equally often. So on every route the free steps outnumber the paid
 * ones by the same {@link #surplus}.
 */
final class Slope {
  // The turned borders are south of a tile's rows 0, 1, 4 and 5, and east of those columns. So a
  // border between two tiles is never turned.
  private static final long TURNED_ROWS = 0x0000FFFF0000FFFFL;
  private static final long TURNED_COLS = 0x3333333333333333L;

  final int source;
  final int target;

  /** All bits if the target lies that way, and none if it lies the other way. */
  final long south;

  final long east;

  /** It is the Manhattan distance, unless the slope is {@link #flatAcross}. */
  final int surplus;

  /** How far the source and the target lie apart on the axis where that is less. */
  final int across;

  private final TileLayout layout;
  private final boolean isFlatAcross;

  // The sloping rows of tiles as a range of tiles, and then the columns. A range may be empty.
  private final int firstTile;
  private final int lastTile;
  private final int firstCol;
  private final int lastCol;

  Slope(TileLayout layout, int source, int target) {
    this(layout, source, target, false);
  }

  private Slope(TileLayout layout, int source, int target, boolean isFlatAcross) {
    this.layout = layout;
    this.source = source;
    this.target = target;
    this.isFlatAcross = isFlatAcross;
    int cols = layout.grid.cols();
    int down = target / cols - source / cols;
    int right = target % cols - source % cols;
    // Ties are broken by the order of the cells, which the reverse slope sees the other way round.
    south = target > source ? -1L : 0;
    east = right == 0 ? south : right > 0 ? -1L : 0;
    across = Math.min(Math.abs(down), Math.abs(right));
    boolean hasFlatCols = isFlatAcross && Math.abs(right) == across;
    boolean hasFlatRows = isFlatAcross && !hasFlatCols;
    surplus =
        (hasFlatRows ? surplusOnFlat(source / cols, target / cols) : Math.abs(down))
            + (hasFlatCols ? surplusOnFlat(source % cols, target % cols) : Math.abs(right));
    int one = layout.tile(Math.min(source, target));
    int other = layout.tile(Math.max(source, target));
    firstTile = one - layout.col(one);
    lastTile = hasFlatRows ? -1 : other - layout.col(other) + layout.width - 1;
    firstCol = Math.min(layout.col(one), layout.col(other));
    lastCol = hasFlatCols ? -1 : Math.max(layout.col(one), layout.col(other));
  }

  /** The slope from the target to the source, whose free steps are those of this one in reverse. */
  Slope reversed() {
    return new Slope(layout, target, source, isFlatAcross);
  }

  /** The same slope along the longer axis, with flat ground all across it. */
  Slope flatAcross() {
    return new Slope(layout, source, target, true);
  }

  /** The cells of a tile from which a step south is free. Into the others, a step north is. */
  long southward(int tile) {
    return south ^ (TURNED_ROWS & ifOutside(tile, firstTile, lastTile));
  }

  /** The cells of a tile from which a step east is free. Into the others, a step west is. */
  long eastward(int tile) {
    return east ^ (TURNED_COLS & ifOutside(layout.col(tile), firstCol, lastCol));
  }

  /** Whether the step between two neighbouring cells is free. */
  boolean isFree(int from, int to) {
    int first = Math.min(from, to);
    int tile = layout.tile(first);
    long onward = Math.abs(to - from) == layout.grid.cols() ? southward(tile) : eastward(tile);
    return ((onward & layout.bit(first)) != 0) == (from == first);
  }

  /** The free steps minus the paid ones between two flat rows or columns. It may be negative. */
  private static int surplusOnFlat(int one, int other) {
    return depth(Math.max(one, other)) - depth(Math.min(one, other));
  }

  /** Flat lines have the depths 2, 1, 0, 1, 2 and so on. A step to a deeper line is free. */
  private static int depth(int line) {
    return Math.abs(line % 4 - 2);
  }

  /** All bits if a value is outside a range, and else none. */
  private static long ifOutside(int value, int first, int last) {
    int negativeIfOutside = (value - first) | (last - value);
    return (long) negativeIfOutside >> 63;
  }
}
