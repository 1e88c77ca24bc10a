package gridsolve.input;

import java.util.Arrays;

/**
 * What a run of short rows looks like, word by word. Each row has its cells, gaps and line end at
 * the same places, so the words repeat after at most eight rows, and no row costs anything extra.
 */
final class RowPattern {
  /** In bytes. The fixed cost of a longer row hardly matters. */
  private static final int LONGEST_ROW = 256;

  /** With fewer rows to read, making a pattern costs more than it saves. */
  private static final int FEWEST_ROWS = 24;

  private static final int LEAST_WORDS = 64;

  /** The bytes of one row whose cells all have the mark for 0, with its line end. */
  private final byte[] row;

  /** The words of rows like that one. */
  private final long[] allZero;

  /** Bit 0 of each byte that is a cell. */
  private final long[] cellBits;

  /** Multiplying by it brings those bits to the top byte of a word, side by side. */
  private final long[] gather;

  private final int[] cellCounts;

  private RowPattern(byte[] row) {
    this.row = row;
    int words = row.length * (LEAST_WORDS / row.length + 1);
    allZero = new long[words];
    cellBits = new long[words];
    gather = new long[words];
    cellCounts = new int[words];
    for (int at = 0; at < words * Long.BYTES; at++) {
      int word = at / Long.BYTES;
      int shift = at % Long.BYTES * Byte.SIZE;
      long expected = row[at % row.length];
      allZero[word] |= expected << shift;
      if (expected == row[0]) {
        cellBits[word] |= 1L << shift;
        gather[word] |= 1L << (56 + cellCounts[word]++ - shift);
      }
    }
  }

  /** Whether a pattern pays for some rows, of which none could be a comment. */
  static boolean suits(TokenReader in, BitCells cells, int rowLength, int rows) {
    return rowLength > 0
        && rowLength <= LONGEST_ROW
        && rows >= FEWEST_ROWS
        && cells.hasAsciiMarks()
        && !in.mayBeginComment(cells.zero)
        && !in.mayBeginComment(cells.one);
  }

  /**
   * Takes up to {@code most} rows like the one from the window's position up to {@code lineEnd},
   * and returns their number. The window's position is left anywhere.
   */
  static int takeRows(TokenReader in, BitCells cells, int cols, int step, int lineEnd, int most) {
    ByteWindow window = in.text().window;
    byte[] row = Arrays.copyOfRange(window.bytes, window.position, lineEnd);
    for (int at = 0; at <= (cols - 1) * step; at++) {
      row[at] = (byte) (at % step == 0 ? cells.zero : ' ');
    }
    if (in.lastPattern == null || !Arrays.equals(in.lastPattern.row, row)) {
      in.lastPattern = new RowPattern(row);
    }
    return in.lastPattern.takeRows(window, cells, cols, most);
  }

  private int takeRows(ByteWindow window, BitCells cells, int cols, int most) {
    int before = cells.size;
    int wanted =
        (int) Math.min(window.limit - window.position, (long) most * row.length + 7) / Long.BYTES;
    int words = 0;
    for (int taken = allZero.length; taken == allZero.length; words += taken) {
      int count = Math.min(taken, wanted - words);
      cells.makeRoom(count * Long.BYTES);
      taken = takeWords(window.wordsAhead(count), count, cells);
      window.position += taken * Long.BYTES;
    }
    int rows = Math.min(most, words * Long.BYTES / row.length);
    cells.cutTo(before + rows * cols);
    return rows;
  }

  /** Stops at the first word that does not fit, and returns the number before it. */
  private int takeWords(long[] words, int count, BitCells target) {
    long difference = target.zero ^ target.one;
    int differingBit = Long.numberOfTrailingZeros(difference);
    int filled = target.size >>> 6;
    int used = target.size & 63;
    long partial = target.bits[filled];
    int word = 0;
    for (; word < count; word++) {
      long changed = words[word] ^ allZero[word];
      long ones = (changed >>> differingBit) & cellBits[word];
      if (changed != ones * difference) {
        break;
      }
      long cells = (ones * gather[word]) >>> 56;
      partial |= cells << used;
      used += cellCounts[word];
      if (used >= Long.SIZE) {
        used -= Long.SIZE;
        target.bits[filled++] = partial;
        partial = cells >>> (cellCounts[word] - used);
      }
    }
    target.bits[filled] = partial;
    target.size = filled * Long.SIZE + used;
    return word;
  }
}
