package gridsolve.problems.buscaminas;

import gridsolve.grid.Grid;
import gridsolve.input.BitCells;
import gridsolve.input.CharReader;
import gridsolve.input.GridReader;
import gridsolve.input.InputException;
import gridsolve.input.RowLengthCheck;
import gridsolve.input.TokenReader;
import java.io.IOException;

/**
 * Reads one field that is written as a list of rows, in JSON, as in MATLAB or as numpy prints it.
 * Python prompts and {@code dtype} are skipped.
 */
final class BracketedField {
  private final TokenReader in;
  private final CharReader text;
  private final BitCells cells = new BitCells('.', '*');
  private final MineMark mark;
  private final MatrixReader matrix;
  private int rows;
  private int cols;

  /** Whether semicolons parted the values of the last list, and nothing else did. */
  private boolean isColumn;

  BracketedField(TokenReader in, MineMark mark) {
    this.mark = mark;
    this.matrix = new MatrixReader(in, mark, cells);
    this.in = in;
    this.text = in.text();
  }

  static boolean opens(String line) {
    return line.indexOf('[') >= 0 || line.contains("array(");
  }

  Minefield read() throws IOException {
    int openCalls = skipPrefix();
    expectOpening("'[' opening the field");
    if (peekPastPrompts("a row") == '[') {
      while (peekPastPrompts("a row or the closing ']'") != ']') {
        expectOpening("'[' opening a row");
        readList();
      }
      text.skip();
    } else {
      readFlatLists();
    }
    skipSuffix(openCalls);
    return new Minefield(new Grid(rows, cols), cells);
  }

  /**
   * Skips what Python prints before a list, such as "Out[3]: array(". Returns the number of
   * brackets that are still open.
   */
  private int skipPrefix() throws IOException {
    String line = text.peekLine();
    int call = line.indexOf("array(");
    int list = line.contains("[[") ? line.indexOf("[[") : line.indexOf('[');
    String prefix = line.substring(0, call >= 0 ? call + "array(".length() : Math.max(list, 0));
    int openCalls = 0;
    for (int left = prefix.codePointCount(0, prefix.length()); left > 0; left--) {
      openCalls += nesting(text.peek());
      text.skip();
    }
    return openCalls;
  }

  private void skipSuffix(int openCalls) throws IOException {
    for (int open = openCalls; open > 0 && in.more() && text.peek() != '['; text.skip()) {
      open += nesting(text.peek());
    }
  }

  private static int nesting(int c) {
    return c == '(' || c == '{' ? 1 : c == ')' || c == '}' ? -1 : 0;
  }

  /** Reads a flat list. If it is one row, flat lists directly below it are further rows. */
  private void readFlatLists() throws IOException {
    long line = in.line();
    long commas = in.separators().commas();
    long lines = readList();
    DamagedRow.check(in, true, cols, mark);
    if (rows > 1) {
      return;
    }
    // JSON may give each value a line and a comma. Without commas, such lines are rows in MATLAB.
    if (!isColumn && lines > 1 && (cols > lines || in.separators().commas() == commas)) {
      throw new InputException(line, 1, "the lines of this list may be rows or parts of one row")
          .withHint("put brackets around each row, or end it with ';'");
    }
    while (in.atLineEnd()) {
      text.skipLine();
      if (in.atLineEnd() || text.peek() != '[') {
        break;
      }
      text.skip();
      readList();
    }
    if (rows == 1 && isColumn) {
      rows = cols;
      cols = 1;
    }
  }

  /**
   * Reads the values after a '[', and its ']'. Semicolons end rows, unless they stand between all
   * the values, where they only replace commas. Returns the number of lines that have values.
   */
  private long readList() throws IOException {
    long lines = 0;
    long line = 0;
    int first = cells.size();
    int rowStart = first;
    long semicolons = 0;
    isColumn = false;
    while (peekPastPrompts("a value or the closing ']'") != ']' || cells.size() == first) {
      boolean parted = cells.size() > first && in.separators().semicolons() > semicolons;
      if (cells.size() == first + 1) {
        isColumn = parted;
      } else if (isColumn && !parted) {
        throw in.error("expected ';' or ']' after a row of 1 value, found another value");
      }
      if (parted && !isColumn) {
        endRow(cells.size() - rowStart);
        rowStart = cells.size();
      }
      semicolons = in.separators().semicolons();
      lines += in.line() > line ? 1 : 0;
      line = in.line();
      matrix.read();
      GridReader.checkCells(text, cells.size());
      refuseEmptyCell();
    }
    endRow(cells.size() - rowStart);
    text.skip();
    return lines;
  }

  private void refuseEmptyCell() throws IOException {
    if (text.peek() == ',') {
      long before = in.separators().commas();
      if (!in.atLineEnd() && in.separators().commas() > before + 1) {
        throw text.error("found an empty cell").withHint(BlankCells.advice(true));
      }
    }
  }

  private void endRow(int length) throws InputException {
    if (++rows == 1) {
      cols = length;
    } else if (length != cols) {
      throw text.error(RowLengthCheck.wrongLength("row", rows, length, cols));
    }
  }

  private void expectOpening(String what) throws IOException {
    in.begin(what);
    String token = in.token();
    if (!token.equals("[")) {
      throw MatrixReader.isEllipsis(token)
          ? MatrixReader.shortened(in)
          : in.unexpected(what, token);
    }
  }

  /** The first character of the next token, past Python's and IPython's continuation prompts. */
  private int peekPastPrompts(String what) throws IOException {
    in.begin(what);
    while (text.peek() == '.' && isPrompt(text.peekLine())) {
      in.token();
      in.begin(what);
    }
    return text.peek();
  }

  /**
   * Tells a "..." prompt from the dots of a shortened array. Numpy indents those, and puts a comma
   * or nothing after them.
   */
  private boolean isPrompt(String rest) {
    return rest.startsWith("...:")
        || (text.column() == 1 && rest.startsWith("... ") && !rest.strip().equals("..."));
  }
}
