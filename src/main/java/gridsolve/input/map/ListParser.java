package gridsolve.input.map;

import gridsolve.input.InputException;
import gridsolve.input.lines.TextLines;
import gridsolve.message.Printable;
import gridsolve.text.Characters;
import org.jspecify.annotations.Nullable;

/**
 * Reads one list into rows of characters, as JSON, Python, numpy, MATLAB, Java and C write it. Flat
 * lists or strings on lines that follow each other count as one list. A fault is only kept, because
 * this list may turn out not to be the map.
 */
final class ListParser {
  private static final int DEEPEST = 8;

  final TextLines rows;

  /** The index of the list's first character. */
  final int start;

  @Nullable InputException fault;
  boolean hasStrings;

  /** Whether a string has line ends of its own. */
  boolean isText;

  private final TextLines lines;
  private final ListTokens tokens;

  /** The index of the first cell of the row that is being read, or -1. */
  private int rowStart = -1;

  /** Whether a list of rows has ended, so that any further row begins another map. */
  private boolean isComplete;

  /** How many lines of the innermost list have cells, and the last of those lines. */
  private int linesWithCells;

  private int lastLine;

  /** Reads from the bracket or the quote at an index. */
  ListParser(TextLines lines, int start) {
    this.lines = lines;
    this.start = start;
    rows = lines.newRows();
    tokens = new ListTokens(lines, start);
    int opening = tokens.peek();
    for (int gap = 0; ; ) {
      if (ListTokens.isQuote(opening)) {
        addString(tokens.index(), tokens.value());
      } else {
        list(1);
      }
      int next = isComplete ? -1 : tokens.linesToNext(opening);
      if (next <= 0 || (gap > 0 && next != gap)) {
        break;
      }
      gap = next;
      tokens.skipToNext();
    }
    rows.chars.finish();
  }

  /** The index after the list. */
  int end() {
    return tokens.index();
  }

  /** A semicolon ends a row, as in MATLAB. */
  private void list(int depth) {
    int open = tokens.index();
    int rowsBefore = rows.count();
    int cellsBefore = rows.chars.size();
    linesWithCells = 0;
    boolean isNested = false;
    boolean hasCommas = false;
    tokens.skip();
    for (int c = tokens.peekPastBlanks(), before = 0;
        !ListTokens.closes(c);
        before = c, c = tokens.peekPastBlanks()) {
      int at = tokens.index();
      if (c == ListTokens.END || depth > DEEPEST) {
        fail(
            open,
            c == ListTokens.END
                ? "expected this list to be closed, found the end of the input"
                : "expected a list of rows, found lists that are nested too deeply");
        return;
      } else if (c == ',' || c == ';') {
        hasCommas |= c == ',';
        separator(c, before);
      } else if (ListTokens.opens(c)) {
        checkNoCells(at);
        isNested = true;
        list(depth + 1);
      } else {
        value(isNested || (hasStrings && rows.count() > rowsBefore && !ListTokens.isQuote(c)));
      }
    }
    tokens.skip();
    endRow();
    if (depth == 1 && !isNested && rows.count() == rowsBefore + 1) {
      checkFlatList(open, rows.chars.size() - cellsBefore, hasCommas);
    }
    isComplete |= isNested || rows.count() > rowsBefore + 1;
  }

  private void separator(int c, int before) {
    if (c == ';') {
      endRow();
    } else if (before == ',') {
      fail(tokens.index(), "expected a value, found another comma");
    }
    tokens.skip();
  }

  private void value(boolean expectsRow) {
    int at = tokens.index();
    boolean isQuoted = ListTokens.isQuote(tokens.peek());
    String value = tokens.value();
    int cell = CellValue.character(value);
    if (isQuoted && cell == CellValue.NONE && rowStart < 0) {
      addString(at, value);
    } else if (cell == CellValue.NONE) {
      fail(at, CellValue.problem(value));
      addCell(at, '?');
    } else if (expectsRow) {
      fail(at, "expected a row, found " + Printable.quote(value));
    } else {
      addCell(at, cell);
      linesWithCells += linesWithCells == 0 || tokens.line() > lastLine ? 1 : 0;
      lastLine = tokens.line();
    }
  }

  /** JSON may give each value a line and a comma. Without commas, such lines are rows in MATLAB. */
  private void checkFlatList(int open, int cells, boolean hasCommas) {
    if (linesWithCells > 1 && (linesWithCells < cells || !hasCommas)) {
      fail(
          open,
          "this list has no inner lists, so its lines may be rows or parts of one row; put brackets"
              + " around each row");
    }
  }

  private void addCell(int at, int c) {
    if (rowStart < 0) {
      rowStart = at;
      if (isComplete) {
        failForLayers(at);
      }
    }
    if (!Characters.decoratesEmoji(c)) {
      rows.chars.add(c);
    }
  }

  private void addString(int at, String text) {
    hasStrings = true;
    boolean hasLines = text.stripTrailing().indexOf('\n') >= 0;
    isText |= hasLines;
    for (int i = 0; i < text.length(); i = text.offsetByCodePoints(i, 1)) {
      if (text.charAt(i) != '\n') {
        addCell(at, text.codePointAt(i));
      } else {
        rowStart = at;
        endRow();
      }
    }
    endRow();
    isComplete |= hasLines;
  }

  private void endRow() {
    if (rowStart >= 0) {
      rows.endRow(lines.number(lines.lineOf(rowStart)));
      rowStart = -1;
    }
  }

  private void checkNoCells(int at) {
    if (rowStart >= 0) {
      fail(at, "expected a cell, found a list");
    }
  }

  private void failForLayers(int at) {
    fail(at, "expected one map, found a list of several maps or layers; maze reads only one");
  }

  private void fail(int at, String problem) {
    if (fault == null) {
      fault = lines.errorAt(at, problem);
    }
  }
}
