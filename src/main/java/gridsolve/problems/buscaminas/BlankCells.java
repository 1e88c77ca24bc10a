package gridsolve.problems.buscaminas;

import gridsolve.input.InputException;
import gridsolve.input.TokenReader;
import java.io.IOException;

/**
 * Notices spaces and empty cells that stand for safe cells. The readers skip them as blanks, which
 * would move the mines. Harmless blanks are the same in every row, so this compares the places of
 * the values in each row with those in the first. Blanks around a field are harmless only if it
 * writes its safe cells in another way.
 */
final class BlankCells {
  /** Any odd number with many bits mixes the places of a row well enough to compare rows. */
  private static final long MIX = 0x9E3779B97F4A7C15L;

  private final TokenReader in;
  private final boolean numeric;
  private final String advice;

  // These describe the current row. A slot is the number of separators before a value.
  private long slots;
  private long lastSlot = -1;
  private int values;

  // These describe the first row.
  private long firstLine;
  private long firstSlots;
  private long firstSeparators;
  private int firstLength;
  private int firstValues;
  private long firstEnd;

  private boolean hasBlanks;
  private boolean hasSeparators;
  private boolean hasEmptyColumn;

  BlankCells(TokenReader in, boolean numeric) {
    this.in = in;
    this.numeric = numeric;
    this.advice = advice(numeric);
  }

  static String advice(boolean numeric) {
    return numeric
        ? "if spaces or empty cells stand for safe cells, write 0 in them"
        : "if spaces or empty cells stand for safe cells, write '.' in them";
  }

  /** Notes the value that was just read. */
  void noteValue() {
    long slot = in.separators().onLine();
    hasEmptyColumn |= lastSlot >= 0 && slot > lastSlot + 1;
    lastSlot = slot;
    slots = slots * MIX + slot;
    values++;
  }

  /** Call this at the end of each row, with its number of cells. */
  void endRow(int length) throws InputException {
    long separators = in.separators().onLine();
    if (firstLine == 0) {
      firstLine = in.line();
      firstSlots = slots;
      firstValues = values;
      firstEnd = in.text().column();
      firstSeparators = separators;
      firstLength = length;
      hasBlanks = in.separators().paddedLine() > 0 && in.separators().paddedLine() == firstLine - 1;
    } else if (separators == firstSeparators && length == firstLength && slots != firstSlots) {
      throw new InputException(
              in.line(), 1, "this row and the first have empty cells in different columns")
          .withHint(advice);
    }
    // The row of a board is one word, or has a blank after each cell and is then longer.
    boolean isMixed = values != firstValues && in.text().column() == firstEnd;
    if (!numeric && length == firstLength && (isMixed || (values > 1 && values < length))) {
      throw new InputException(in.line(), 1, "this row has blanks between only some cells")
          .withHint(advice);
    }
    // The numbers of a matrix need a space between them, but the cells of a board need none.
    hasBlanks |=
        numeric ? separators >= length : separators >= values || in.separators().isLineSpaced();
    hasSeparators = separators > 0 && separators == firstSeparators;
    slots = 0;
    values = 0;
    lastSlot = -1;
  }

  /** The error for the last row's wrong length, with a hint if blanks may be the cause. */
  InputException explained(InputException ragged, boolean onlyMines) {
    return hasSeparators || (onlyMines && hasBlanks) ? ragged.withHint(advice) : ragged;
  }

  /** Call this at a row that follows a gap. */
  void checkGap() throws InputException {
    long line = in.separators().emptyRowLine();
    if (line > firstLine && firstSeparators > 0 && firstSeparators >= firstLength - 1) {
      throw new InputException(line, 1, "found a row of empty cells")
          .withHint(advice + "; to part two fields, use an empty line");
    }
  }

  /** Call this before the rows are answered. */
  void finish(boolean onlyMines) throws IOException {
    if (in.separators().emptyRowLine() > firstLine && in.more()) {
      checkGap();
    }
    if (onlyMines && (hasBlanks || in.separators().paddedLine() > firstLine)) {
      throw new InputException(firstLine, 1, "found only mines and blanks").withHint(advice);
    }
    if (hasEmptyColumn) {
      throw new InputException(firstLine, 1, "found an empty column").withHint(advice);
    }
  }
}
