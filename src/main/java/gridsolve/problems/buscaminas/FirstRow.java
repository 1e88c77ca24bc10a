package gridsolve.problems.buscaminas;

import gridsolve.input.Comments;
import gridsolve.input.Lines;
import gridsolve.input.TokenReader;
import gridsolve.text.Characters;
import java.io.IOException;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Tells from the first lines of a field whether it is a board, a matrix or a size line. */
final class FirstRow {
  /** Rows of nothing but mines fit a board and a matrix. This many are looked past. */
  private static final int MOST_UNDECIDED_ROWS = 100;

  private final TokenReader in;
  private final MineMark mark;

  FirstRow(TokenReader in, MineMark mark) {
    this.in = in;
    this.mark = mark;
  }

  /** Whether the line that is next begins with {@code rows cols}, rather than with cells. */
  boolean isSize() throws IOException {
    String line = in.text().peekLine();
    char first = line.charAt(0);
    List<String> values = Lines.values(line);
    if (first == '0') {
      return startsWithPaddedSize(line) && !mark.spellsCells(values.get(0));
    }
    if (!Characters.isDigit(first)) {
      boolean cell = line.startsWith(mark.inBoard()) || "*.#-".indexOf(first) >= 0;
      return !cell && (first == '+' || !hasSafeCell(line, values));
    }
    if (mark.isUsual()) {
      return values.isEmpty() || !values.get(0).contains("..");
    }
    if (values.equals(List.of(mark.inMatrix(), mark.inMatrix()))) {
      return twoMinesAreSize();
    }
    return !line.startsWith(mark.inBoard() + ".") && !areCells(values);
  }

  private static boolean startsWithPaddedSize(String line) {
    return line.length() > 1 && line.charAt(1) != '0' && Characters.isDigit(line.charAt(1));
  }

  private static boolean hasSafeCell(String line, List<String> values) {
    return line.indexOf('.') >= 0
        || line.indexOf('*') >= 0
        || values.contains("0")
        || values.contains("-1");
  }

  private boolean areCells(List<String> values) {
    for (String value : values) {
      if (!mark.isMatrixCell(value) && !mark.spellsCells(value.replace(".", ""))) {
        return false;
      }
    }
    return true;
  }

  /** With {@code --mine 9}, the line {@code 9 9} is a row only if the next has two cells too. */
  private boolean twoMinesAreSize() throws IOException {
    List<String> next = Lines.values(Lines.ahead(in.text(), 1));
    if (next.size() == 2 && mark.inMatrix().equals("2")) {
      throw in.text()
          .error("'2 2' may be the size or a row of mines")
          .withHint("write the mines as -1, and leave out --mine");
    }
    return !next.isEmpty() && next.size() != 2;
  }

  /** Whether the field that is next is a matrix. It has at most this many rows. */
  boolean isNumeric(int rows) throws IOException {
    if (mark.isUsual()) {
      int first = in.text().peek();
      if (first == '*' || first == '.') {
        return false;
      }
      String line = Comments.removed(in.text().peekLine());
      boolean number = first == '-' || Characters.isDigit(first);
      return line.indexOf('0') >= 0 || (number && line.indexOf('*') < 0 && !line.contains(".."));
    }
    for (int row = 0; row < Math.min(rows, MOST_UNDECIDED_ROWS); row++) {
      String line = Comments.removed(row == 0 ? in.text().peekLine() : Lines.ahead(in.text(), row));
      if (line.indexOf('0') >= 0 || line.indexOf('.') >= 0) {
        return line.indexOf('0') >= 0;
      }
    }
    return MatrixReader.number(mark.inMatrix()) != null;
  }

  /** Whether a line that was taken for the size is more likely a row of 0 and another mark. */
  static boolean hasOtherMark(String line) {
    Set<String> kinds = new HashSet<>();
    List<String> values = Lines.values(line);
    if (values.size() == 1 && values.get(0).length() > 2) {
      return values.get(0).replace("0", "").replace("1", "").isEmpty();
    }
    for (String value : values) {
      kinds.add(value.endsWith(".0") ? value.substring(0, value.length() - 2) : value);
    }
    return kinds.contains("0")
        ? kinds.size() == 2
        : kinds.size() == 1 && !Characters.isDigit(line.charAt(0));
  }
}
