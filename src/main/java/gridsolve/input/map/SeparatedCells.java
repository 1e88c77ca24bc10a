package gridsolve.input.map;

import gridsolve.input.InputException;
import gridsolve.input.RowLengthCheck;
import gridsolve.input.lines.LineRange;
import gridsolve.input.lines.TextLines;
import gridsolve.text.CharSet;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Reads a map whose cells are separated by commas, semicolons, tabs or spaces. */
final class SeparatedCells {
  /** What a row of empty values consists of. */
  static final CharSet PADDING = CharSet.of(";,\" ");

  private static final CharSet USUAL_VALUES = CharSet.of(".0123456789");

  private static final char[] SEPARATORS = {';', ',', '\t', ' '};

  /** So many rows are enough to recognise the form. Any later row must then keep to it. */
  private static final int SAMPLED_ROWS = 32;

  /** A value, and its column in the line. */
  record Value(String text, int column) {
    boolean isSingle() {
      return CellValue.character(text) != CellValue.NONE;
    }

    boolean isWord() {
      return !isSingle() && !CellValue.isNumber(text);
    }
  }

  private SeparatedCells() {}

  /**
   * The lines in a range with one character for each value, or null if they have no separated
   * cells. A blank line stays as an empty one.
   */
  static @Nullable TextLines read(TextLines lines, LineRange range, MapSymbols symbols)
      throws InputException {
    List<String> sample = new ArrayList<>();
    int end = lines.holds(PADDING, range) ? range.to() : 0;
    for (int line = range.from(); line < end && sample.size() < SAMPLED_ROWS; line++) {
      if (!lines.isBlank(line)) {
        sample.add(lines.sampleWithMargins(line));
      }
    }
    char separator = separatorOf(sample, symbols);
    if (separator == ' ' && !lines.holds(USUAL_VALUES, range) && columnCount(sample) < 3) {
      // An unknown character beside a gap may also be a wall, so there a gap of two is in doubt.
      checkNoGap(lines.holds(symbols.floor(), range) ? "   " : "  ", lines, range, sample);
    }
    return separator == 0 ? null : rows(lines, range, separator);
  }

  /** A few cells far apart may as well stand on a floor of spaces. */
  private static void checkNoGap(String gap, TextLines lines, LineRange range, List<String> rows)
      throws InputException {
    for (String row : rows) {
      if (row.strip().contains(gap)) {
        throw lines
            .error(
                range.withoutBlankEnds(lines).from(),
                1,
                "the spaces may part the cells or be floor; put one space between the cells, or use"
                    + " --floor ' ' to make every space a cell")
            .withKnownCause();
      }
    }
  }

  /** The character that parts the cells of some rows, or 0. */
  static char separatorOf(List<String> rows, MapSymbols symbols) {
    for (char separator : SEPARATORS) {
      if (!symbols.explains(separator)
          && separates(separator, rows)
          && (separator != ' ' || hasOtherFloorThanSpace(rows, symbols))) {
        return separator;
      }
    }
    return 0;
  }

  /** Most rows must have several values, and most values must be characters or numbers. */
  private static boolean separates(char separator, List<String> rows) {
    int splitRows = 0;
    int filled = 0;
    int singles = 0;
    int words = 0;
    for (String row : rows) {
      List<Value> values =
          row.indexOf(separator) < 0 ? List.of(new Value(row, 1)) : split(row, separator);
      // One tab before the cells is an indent.
      splitRows += values.size() > (separator == '\t' && row.startsWith("\t") ? 2 : 1) ? 1 : 0;
      for (Value value : values) {
        filled += value.text.isEmpty() ? 0 : 1;
        singles += value.isSingle() && !value.text.isEmpty() ? 1 : 0;
        words += value.isWord() ? 1 : 0;
      }
    }
    return 2 * splitRows > rows.size()
        && 4 * words <= filled
        && (singles > 0 || filled > rows.size());
  }

  /** Spaces are the floor unless something else is, and if walls stand side by side. */
  private static boolean hasOtherFloorThanSpace(List<String> rows, MapSymbols symbols) {
    boolean hasWideGap = false;
    boolean hasLikelyFloor = false;
    boolean hasFloor = false;
    Set<String> firstValues = new HashSet<>();
    for (String row : rows) {
      hasWideGap |= row.strip().contains("  ");
      List<Value> values = split(row, ' ');
      // The numbers of the rows differ from each other, and the digits of a floor repeat.
      boolean mayBeLabel = !values.isEmpty() && firstValues.add(values.get(0).text);
      for (Value value : values) {
        for (int i = 0; i < value.text.length(); i++) {
          int c = value.isSingle() ? CellValue.character(value.text) : value.text.codePointAt(i);
          if (value.isWord() && symbols.walls().contains(c)) {
            return false;
          }
          hasFloor |= symbols.mayBeFloor(c);
          hasLikelyFloor |=
              symbols.mayBeFloor(c)
                  && (symbols.explains(c) || (Character.isDigit(c) && !mayBeLabel));
        }
        mayBeLabel = false;
      }
    }
    // Between wide gaps, an unknown character may as well be a wall.
    return (hasWideGap && columnCount(rows) < 2) ? hasLikelyFloor : hasFloor;
  }

  /** The number of values in a row, if several rows all have the same gaps. Otherwise 0. */
  private static int columnCount(List<String> rows) {
    Set<List<Integer>> layouts = new HashSet<>();
    for (String row : rows) {
      List<Integer> gaps = new ArrayList<>();
      int end = 1;
      for (Value value : split(row.strip(), ' ')) {
        gaps.add(value.column - end);
        end = value.column + value.text.length();
      }
      layouts.add(gaps);
    }
    return (rows.size() > 1 && layouts.size() == 1) ? layouts.iterator().next().size() : 0;
  }

  /** Refuses a floor of spaces if they may also part the cells, or fill out wide ones. */
  static void checkOneSpaceIsOneCell(MapRows rows) throws InputException {
    TextLines lines = rows.lines();
    BitSet columns = new BitSet();
    boolean hasWideCells = false;
    for (int row = 0; row < Math.min(rows.count(), SAMPLED_ROWS); row++) {
      for (int index = rows.begin(row); index < rows.end(row); index++) {
        int c = lines.chars.get(index);
        hasWideCells |= c == '⬛' || !Character.isBmpCodePoint(c);
        if (!TextLines.isSpace(c)) {
          columns.set(index - rows.origin(row));
        }
      }
    }
    BitSet parities = new BitSet();
    for (int col = columns.nextSetBit(0); col >= 0; col = columns.nextSetBit(col + 1)) {
      parities.set(col % 2);
    }
    boolean isSpaced = parities.cardinality() == 1 && columns.cardinality() > 3 && rows.count() > 1;
    if (isSpaced || (hasWideCells && !lines.isRectangle(rows.range()))) {
      throw lines
          .error(
              rows.first(),
              1,
              "a cell of the floor may be one space or two; write the floor as dots, or use --floor"
                  + " ' ' to make every space a cell")
          .withKnownCause();
    }
  }

  private static TextLines rows(TextLines lines, LineRange range, char separator)
      throws InputException {
    TextLines rows = lines.newRows();
    int width = split(lines.text(range.withoutBlankEnds(lines).from()), separator).size();
    int row = 0;
    for (int line = range.from(); line < range.to(); line++) {
      List<Value> values = split(lines.text(line), separator);
      if (values.size() == width) {
        row++;
        for (Value value : values) {
          int c = CellValue.character(value.text);
          if (c == CellValue.NONE) {
            throw lines.error(line, value.column, CellValue.problem(value.text));
          }
          rows.chars.add(c);
        }
      } else if (!lines.isBlank(line)) {
        throw lines
            .error(
                line,
                lines.length(line) + 1,
                RowLengthCheck.wrongLength("row", row + 1, values.size(), width))
            .withHint("with --format raw, every character is a cell");
      }
      rows.endRow(lines.number(line));
    }
    rows.chars.finish();
    return rows;
  }

  static List<Value> split(String line, char separator) {
    List<Value> values = new ArrayList<>();
    for (int start = 0; start <= line.length(); ) {
      int stop = start;
      for (boolean quoted = false; stop < line.length(); stop++) {
        char c = line.charAt(stop);
        if (!quoted && (separator == ' ' ? TextLines.isSpace(c) : c == separator)) {
          break;
        }
        quoted ^= c == '"' && separator != ' ';
      }
      if (stop > start || separator != ' ') {
        values.add(new Value(unquoted(line.substring(start, stop).strip()), start + 1));
      }
      start = stop + 1;
    }
    return values;
  }

  private static String unquoted(String value) {
    boolean isQuoted =
        value.length() > 1
            && "\"'".indexOf(value.charAt(0)) >= 0
            && value.endsWith(value.substring(0, 1));
    return isQuoted ? value.substring(1, value.length() - 1).replace("\"\"", "\"") : value;
  }
}
