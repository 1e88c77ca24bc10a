package gridsolve.input;

/**
 * Collects cells that are written one character each. It grows as they arrive, so a declared size
 * alone reserves no memory.
 */
public abstract sealed class Cells permits BitCells, CharCells, DigitCells {
  /** The array grows by this large factor, so that the discarded arrays use little memory. */
  private static final int GROWTH = 8;

  /** The number of cells that the input declares, or 0 if it declares none. */
  int declared;

  /** Describes the valid cells, for error messages. */
  abstract String expected();

  /** Whether a spreadsheet would take a row for a number, and damage it. */
  abstract boolean looksNumeric();

  /** Adds the cell that a character stands for. Returns false if the character is not a cell. */
  abstract boolean addMark(int mark);

  /** Reads cells with no separator in bulk. Returns their number, from 0 to {@code most}. */
  abstract int takePacked(ByteWindow window, int most);

  /**
   * Reads cells that each have one blank after them in bulk. Returns their number, from 0 to {@code
   * most}.
   */
  abstract int takeSpaced(ByteWindow window, int most);

  /**
   * Reads exactly so many cells, which lie {@code step} bytes apart with spaces between them. If
   * one of those bytes is anything else, it adds no cell and returns false. The window must hold
   * them, and its position is left anywhere.
   */
  abstract boolean takeRow(ByteWindow window, int count, int step);

  /** Whether there are spaces between the cells of a row that {@link #takeRow} reads. */
  static boolean hasSpaces(byte[] bytes, int from, int count, int step) {
    int others = 0;
    for (int at = from + 1, end = from + 2 * count - 1; step > 1 && at < end; at += 2) {
      others |= bytes[at] ^ ' ';
    }
    return others == 0;
  }

  /**
   * The next length of an array. It counts down from the full length, so that the last step is
   * large.
   */
  static int grownLength(int needed, int full) {
    int length = full;
    while (length / GROWTH >= needed) {
      length /= GROWTH;
    }
    return Math.max(needed, length);
  }

  /** Takes cells that each have this blank after them, one by one. */
  final int takePairs(ByteWindow window, int most, int blank) {
    int taken = 0;
    while (taken < most
        && window.position + 1 < window.limit
        && window.bytes[window.position + 1] == blank
        && addMark(window.bytes[window.position])) {
      window.position += 2;
      taken++;
    }
    return taken;
  }
}
