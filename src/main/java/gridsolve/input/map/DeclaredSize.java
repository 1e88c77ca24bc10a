package gridsolve.input.map;

import gridsolve.input.InputException;
import gridsolve.input.RowLengthCheck;
import gridsolve.message.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** The size that a text gives for its map. What it does not give is 0. */
record DeclaredSize(long rows, long cols) {
  static final DeclaredSize NONE = new DeclaredSize(0, 0);

  private static final String AROUND_NUMBERS = " \t,;\"x×()[]";
  private static final List<String> LABELS =
      List.of("size", "grid size", "map size", "maze size", "board size");
  private static final int MOST_DIGITS = 18;

  /** The size that begins a list of numbers. */
  static DeclaredSize of(List<Long> numbers) {
    return new DeclaredSize(numbers.get(0), numbers.size() > 1 ? numbers.get(1) : 0);
  }

  /**
   * The numbers that begin a line, if it is written as a size is: one number alone, or several with
   * anything after them, such as a legend. Otherwise there are none. Several numbers may also
   * follow a label such as "map size".
   */
  static List<Long> numbersOn(String line) {
    String lowered = line.toLowerCase(Locale.ROOT).strip();
    for (String label : LABELS) {
      if (lowered.startsWith(label)) {
        String rest = lowered.substring(label.length()).replace(':', ' ').replace('=', ' ');
        List<Long> named = leadingNumbers(rest);
        return named.size() > 1 ? named : List.of();
      }
    }
    return leadingNumbers(line);
  }

  private static List<Long> leadingNumbers(String line) {
    List<Long> numbers = new ArrayList<>();
    int at = 0;
    while (at < line.length()) {
      int end = CellValue.skipDigits(line, at);
      if (end > at) {
        numbers.add(number(line.substring(at, end)));
      } else if (AROUND_NUMBERS.indexOf(line.charAt(at)) < 0) {
        break;
      }
      at = Math.max(end, at + 1);
    }
    boolean isSize = numbers.size() > 1 || (numbers.size() == 1 && at == line.length());
    return isSize && "x,;".indexOf(line.charAt(0)) < 0 ? numbers : List.of();
  }

  /** The number that a text holds, or 0 if it is not a number. */
  static long number(String text) {
    String digits = text.strip();
    if (digits.isEmpty() || CellValue.skipDigits(digits, 0) < digits.length()) {
      return 0;
    }
    return digits.length() > MOST_DIGITS ? Long.MAX_VALUE : Long.parseLong(digits);
  }

  boolean isGiven() {
    return rows > 0;
  }

  boolean fits(int mapRows, int mapCols) {
    return rows == mapRows && (cols == 0 || cols == mapCols);
  }

  /** The same size with the rows first, since some formats give the width first. */
  DeclaredSize turnedFor(int mapRows, int mapCols) {
    return cols > 0 && rows == mapCols && cols == mapRows
        ? new DeclaredSize(mapRows, mapCols)
        : this;
  }

  /** Refuses a map that contradicts this size. */
  void check(MapRows map, boolean allowsShortRows) throws InputException {
    String expected = "expected " + Words.count(rows, "row") + ", found ";
    if (map.count() < rows) {
      throw new InputException(map.lineNumber(map.count() - 1) + 1, 1, expected + map.count());
    }
    for (int row = 0; isGiven() && row < map.count(); row++) {
      if (row >= rows) {
        throw map.errorAfter(row, expected + "more");
      }
      int length = map.length(row);
      if (cols > 0 && (length > cols || (length < cols && !allowsShortRows))) {
        throw map.errorAfter(row, RowLengthCheck.wrongLength("row", row + 1, length, cols));
      }
    }
  }
}
