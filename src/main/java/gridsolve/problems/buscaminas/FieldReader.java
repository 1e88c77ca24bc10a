package gridsolve.problems.buscaminas;

import gridsolve.grid.Grid;
import gridsolve.input.BitCells;
import gridsolve.input.Comments;
import gridsolve.input.GridReader;
import gridsolve.input.InputException;
import gridsolve.input.RowLengthCheck;
import gridsolve.input.TokenReader;
import gridsolve.text.CharSet;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/**
 * Reads minefields. The format is detected from the first field, and the others must have the same
 * format.
 */
public final class FieldReader {
  private final TokenReader in;
  private final @Nullable FieldFormat asked;
  private final MineMark mark;
  private final FirstRow firstRow;
  private FieldFormat format;
  private boolean begun;
  private boolean bracketed;
  private @Nullable BareFields bare;

  /** Whether the first line, which is read as a size, looks like a row with an unknown mark. */
  private boolean mayHaveOtherMark;

  private long firstLine;

  /** Whether a UVa {@code 0 0} was the last thing read. */
  private boolean closed;

  public FieldReader(TokenReader in, @Nullable FieldFormat asked, MineMark mark) {
    this.mark = mark;
    this.firstRow = new FirstRow(in, mark);
    in.headings().allowCell(mark.isOneCharacter() ? mark.inBoard() : "");
    if (mark.inBoard().equals("#")) {
      in.expectCells(CharSet.of("#.0]"));
    }
    this.in = in;
    this.asked = asked;
    this.format = asked == null ? FieldFormat.MATRIX : asked;
  }

  /** The format in which to answer the field last read. */
  FieldFormat format() {
    return format;
  }

  public @Nullable Minefield next() throws IOException {
    try {
      return read();
    } catch (InputException error) {
      throw mayHaveOtherMark && error.line() <= firstLine + 1
          ? error.withCause("if the first line is a row, name the mark for mines with --mine")
          : error;
    }
  }

  private @Nullable Minefield read() throws IOException {
    if (bare != null) {
      return bare.next();
    }
    while (closed ? in.nextCaseAfterEnd() : in.nextCase()) {
      if (!begun) {
        detect();
        if (bare != null) {
          return bare.next();
        }
      }
      Minefield field = bracketed ? listed() : sized();
      if (field != null) {
        return field;
      }
    }
    return null;
  }

  private void detect() throws IOException {
    String line = in.text().peekLine();
    if (asked == FieldFormat.BOARD) {
      bare = new BareFields(in, false, mark);
    } else if (format.isNumeric() && opensList(line)) {
      bracketed = true;
    } else if (format.isNumeric() && !firstRow.isSize()) {
      if (asked == null && !firstRow.isNumeric(Integer.MAX_VALUE)) {
        format = FieldFormat.BOARD;
      }
      bare = new BareFields(in, format.isNumeric(), mark);
    } else {
      firstLine = in.text().line();
      mayHaveOtherMark = format.isNumeric() && mark.isUsual() && FirstRow.hasOtherMark(line);
    }
  }

  private static boolean opensList(String line) {
    return BracketedField.opens(Comments.removed(line)) && !line.startsWith("*");
  }

  private Minefield listed() throws IOException {
    begun = true;
    if (asked == null) {
      format = in.text().peekLine().contains("array(") ? FieldFormat.NUMPY : FieldFormat.MATRIX;
    }
    return new BracketedField(in, mark).read();
  }

  /** Reads a size line and its field. Returns null for the {@code 0 0} that ends a UVa input. */
  private @Nullable Minefield sized() throws IOException {
    int least = format == FieldFormat.UVA ? 0 : 1;
    int rows = in.number("the number of rows", least, GridReader.MAX_CELLS);
    if (rows == 0) {
      in.number("the second 0 of the closing '0 0'", 0, 0);
      begun = true;
      closed = true;
      return null;
    }
    if (closed) {
      in.text().warn(in.line(), in.column(), "more fields follow '0 0'; a judge would stop there");
      closed = false;
    }
    int cols = in.number("the number of columns", 1, GridReader.MAX_CELLS);
    long sizeLine = in.line();
    Grid grid = GridReader.size(in, rows, cols, GridReader.MAX_CELLS);
    RowLengthCheck rowLengths = new RowLengthCheck(in, "row", rows, cols);
    if (!begun && asked == null && in.more()) {
      format = firstRow.isNumeric(rows) ? FieldFormat.MATRIX : FieldFormat.UVA;
    }
    begun = true;
    BitCells cells = mark.newCells();
    try {
      if (format == FieldFormat.UVA) {
        mark.boardReader(in, cells).readBlock(rowLengths, rows, cols);
      } else {
        readMatrix(grid, rowLengths, cells);
      }
    } catch (InputException error) {
      boolean cutShort = in.line() > sizeLine + 1 && cells.size() < grid.cells();
      throw cutShort && Minefield.hasOnlyMines(cells)
          ? error.withHint(BlankCells.advice(format.isNumeric()))
          : error;
    }
    return new Minefield(grid, cells);
  }

  private void readMatrix(Grid grid, RowLengthCheck rowLengths, BitCells cells) throws IOException {
    MatrixReader matrix = new MatrixReader(in, mark, cells);
    if (in.more()) {
      matrix.detectDecimalCommas();
    }
    while (cells.size() < grid.cells()) {
      int count = matrix.read();
      if (cells.size() > grid.cells()) {
        throw in.error("expected " + grid.cells() + " cells in the field, found more");
      }
      rowLengths.count(count);
    }
  }
}
