package gridsolve.input.map;

import gridsolve.message.Printable;
import gridsolve.text.Characters;

/** A value in a list or between separators, which must stand for one character. */
final class CellValue {
  /** What {@link #character} gives for a value that is not one character. */
  static final int NONE = -1;

  private CellValue() {}

  /** The character that a value stands for. An empty value is floor, and {@code 1.0} is 1. */
  static int character(String value) {
    if (value.isEmpty()) {
      return ' ';
    }
    if (value.codePointCount(0, value.length()) == 1) {
      return value.codePointAt(0);
    }
    // "00100" is a row of cells, and not the number 100.
    boolean isDecimal = isNumber(value) && (value.indexOf('.') >= 0 || value.indexOf(',') >= 0);
    double number = isDecimal ? Double.parseDouble(value.replace(',', '.')) : -1;
    return number >= 0 && number <= 9 && number == Math.rint(number) ? '0' + (int) number : NONE;
  }

  /** Whether a value is a decimal number, such as 10, -1, 1., 1,0 or 1.0e+00. */
  static boolean isNumber(String value) {
    int at = value.startsWith("-") ? 1 : 0;
    int end = skipDigits(value, at);
    if (end == at) {
      return false;
    }
    if (end < value.length() && (value.charAt(end) == '.' || value.charAt(end) == ',')) {
      end = skipDigits(value, end + 1);
    }
    if (value.regionMatches(true, end, "e+", 0, 2) || value.regionMatches(true, end, "e-", 0, 2)) {
      return end + 2 < value.length() && skipDigits(value, end + 2) == value.length();
    }
    return end == value.length();
  }

  /** Words the error for a value that is not one character. */
  static String problem(String value) {
    String problem = "expected a single character for a cell, found " + Printable.quote(value);
    return value.equals("...") || value.equals("…")
        ? problem
            + "; numpy shortened the array: write it with numpy.savetxt, or print its tolist()"
        : problem + "; with --format raw, every character is a cell";
  }

  static int skipDigits(String text, int from) {
    int end = from;
    while (end < text.length() && Characters.isDigit(text.charAt(end))) {
      end++;
    }
    return end;
  }
}
