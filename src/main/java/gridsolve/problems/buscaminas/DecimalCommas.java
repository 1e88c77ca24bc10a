package gridsolve.problems.buscaminas;

import gridsolve.input.Comments;
import gridsolve.text.Characters;

/** Tells decimal commas, as in {@code 0,0;-1,0}, from commas that part values. */
final class DecimalCommas {
  private DecimalCommas() {}

  /** They are decimal if something else parts the values, and each comma is inside a number. */
  static boolean areIn(String row) {
    if (row.indexOf(',') < 0) {
      return false;
    }
    String text = Comments.removed(row).replace("\",\"", " ").replace('"', ' ').replace(';', ' ');
    String[] values = text.strip().split(" ", -1);
    boolean any = false;
    for (int i = 0; i < values.length; i++) {
      String value = values[i];
      int comma = value.indexOf(',');
      // The last value of a long row may have been cut off at its comma.
      boolean cutOff = i > 0 && i == values.length - 1 && comma == value.length() - 1;
      if (comma >= 0 && !cutOff) {
        if (!isDecimal(value, comma)) {
          return false;
        }
        any |= values.length > 1 || value.startsWith("00", comma + 1);
      }
    }
    return any;
  }

  private static boolean isDecimal(String value, int comma) {
    return comma > 0
        && comma == value.lastIndexOf(',')
        && comma + 1 < value.length()
        && Characters.isDigit(value.charAt(comma - 1))
        && Characters.isDigit(value.charAt(comma + 1));
  }
}
