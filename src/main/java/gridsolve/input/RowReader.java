package gridsolve.input;

import gridsolve.message.Printable;
import gridsolve.text.Characters;
import java.io.IOException;
import java.util.NavigableMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * Reads rows of one-character cells. A row has blanks between its cells, or is written as one word.
 */
public final class RowReader {
  private static final String LOST_ZEROS = "a spreadsheet may have dropped its leading zeros";

  private final TokenReader in;
  private final CharReader text;
  private final Cells cells;
  private final boolean takesPlainRows;

  /** The offset of the word last read, so that it can be quoted. */
  private long wordOffset;

  /**
   * If the last row was one word, a single cell on a line is a short row. It does not start a row
   * that continues on the next line.
   */
  private boolean afterWholeRow;

  private @Nullable String unknownMarkHint;
  private @Nullable NavigableMap<Integer, Long> lineOfRow;

  public RowReader(TokenReader in, Cells cells) {
    this(in, cells, true);
  }

  /** Tests turn {@link PlainRows} off, to compare it with the careful reading. */
  RowReader(TokenReader in, Cells cells, boolean takesPlainRows) {
    this.takesPlainRows = takesPlainRows;
    this.in = in;
    this.text = in.text();
    this.cells = cells;
  }

  /** Adds a hint to the error for a character that is not a cell. */
  public void hintAtUnknownMark(String hint) {
    unknownMarkHint = hint;
  }

  /**
   * Keeps track of where the rows stand. The result will give the line of each row from 0 that does
   * not directly follow the row before it.
   */
  public NavigableMap<Integer, Long> trackLines() {
    NavigableMap<Integer, Long> tracked = new TreeMap<>();
    lineOfRow = tracked;
    return tracked;
  }

  /** Reads a block whose size was just given. */
  public void readBlock(int rows, int cols) throws IOException {
    readBlock(new RowLengthCheck(in, "row", rows, cols), rows, cols);
  }

  /** Reads a block with a row length check that was started just after its header. */
  public void readBlock(RowLengthCheck rowLengths, int rows, int cols) throws IOException {
    cells.declared = rows * cols;
    if (cells.looksNumeric()) {
      rowLengths.hintAtLoneValue(LOST_ZEROS);
    }
    for (int row = 1; row <= rows; row++) {
      readRow(rowLengths, row, rows, cols);
      // The last row is read with care, because later messages may refer to its place.
      for (boolean goesOn = takesPlainRows && rowLengths.isFaultless();
          goesOn && row < rows - 1; ) {
        int taken = PlainRows.take(in, cells, cols, afterWholeRow ? 1 : 2, rows - 1 - row);
        rowLengths.countRightLines(taken);
        row += taken;
        goesOn = taken > 0 && text.window.slide();
      }
    }
  }

  /** Reads the next word and returns its number of cells, or stops just past {@code most}. */
  public int readNextWord(int most) throws IOException {
    in.begin("a cell");
    return readWord(most);
  }

  private void readRow(RowLengthCheck rowLengths, int row, int rows, int cols) throws IOException {
    for (int col = 0; col < cols; ) {
      if (!in.more()) {
        in.begin((col == 0 ? "row " : "the rest of row ") + row + " of " + rows);
      }
      long lineBefore = in.line();
      in.begin("a cell");
      if (lineOfRow != null && col == 0 && (row == 1 || in.line() != lineBefore + 1)) {
        lineOfRow.put(row - 1, in.line());
      }
      int count = cells.takeSpaced(text.window, cols - col - 1);
      if (count == 0) {
        count = readWord(cols);
        boolean wholeRow = col == 0 && count == cols;
        if (!wholeRow && (count > 1 || (afterWholeRow && in.atLineEnd()))) {
          throw oddWord(row, col, count, cols);
        }
      }
      afterWholeRow = count == cols;
      rowLengths.count(count);
      col += count;
    }
  }

  /** Reads cells up to the next blank and returns their number, or stops just past {@code most}. */
  private int readWord(int most) throws IOException {
    wordOffset = text.window.offset();
    int count = 0;
    for (int c = text.peek(); count <= most && !Characters.endsValue(c); c = text.peek()) {
      int taken = count % Long.BYTES == 1 ? cells.takePacked(text.window, most - count) : 0;
      if (taken > 0) {
        count += taken;
      } else if (cells.addMark(c)) {
        text.skip();
        count++;
      } else if (count > 0 && Characters.isVariationSelector(c)) {
        text.skip();
      } else if (count > 0 && in.atComment()) {
        break;
      } else {
        throw unknownMark(c, count);
      }
    }
    return count;
  }

  private InputException unknownMark(int mark, int before) throws IOException {
    long column = text.column();
    String found = before == 0 && mark == '-' ? in.token() : Character.toString(mark);
    String problem = "expected " + cells.expected() + ", found " + Printable.quote(found);
    if (before == 1 && mark == '.' && text.peekLine().contains("E+")) {
      problem += "; a spreadsheet may have rounded this row as a number";
    }
    InputException error = in.errorAt(text.line(), column, problem);
    return unknownMarkHint == null ? error : error.withHint(unknownMarkHint);
  }

  /** The error for a word that is neither one cell nor a whole row. */
  private InputException oddWord(int row, int col, int count, int cols) throws IOException {
    long length = count;
    for (; !Characters.endsValue(text.peek()); text.skip()) {
      length++;
    }
    boolean wholeLine = col == 0 && in.atLineEnd();
    text.window.rewind(wordOffset);
    String word = in.token();
    String problem =
        wholeLine
            ? RowLengthCheck.wrongLength("row", row, length, cols)
            : "expected "
                + cells.expected()
                + ", or a row of "
                + cols
                + ", found "
                + Printable.quote(word);
    boolean lostZeros = length < cols && cells.looksNumeric() && !word.startsWith("0");
    return in.error(problem + (lostZeros && col == 0 ? "; " + LOST_ZEROS : ""));
  }
}
