package gridsolve.problems.buscaminas;

import gridsolve.input.Comments;
import gridsolve.input.Headings;
import gridsolve.input.InputException;
import gridsolve.input.Lines;
import gridsolve.input.TokenReader;
import gridsolve.message.Printable;
import gridsolve.text.Characters;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/**
 * Checks that the heading above a field was not its first row. Without a size line, nothing else
 * would show that a row is lost. The heading is compared with the width of the row below it.
 */
final class DamagedRow {
  private static final List<String> MISSING_VALUES =
      List.of("nan", "na", "n/a", "<na>", "null", "none", "inf", "-inf", "true", "false");

  private final String text;
  private final boolean comment;
  private final int width;
  private final MineMark mark;

  private DamagedRow(String text, int width, MineMark mark) {
    this.comment = text.startsWith("#") || text.startsWith("//");
    this.text = comment ? text : Comments.removed(text);
    this.width = width;
    this.mark = mark;
  }

  /** Call this at the end of the first row, which has {@code width} cells. */
  static void check(TokenReader in, boolean numeric, int width, MineMark mark)
      throws InputException {
    List<Headings.Skipped> skipped = in.headings().skipped();
    if (skipped.isEmpty()) {
      return;
    }
    Headings.Skipped last = skipped.get(skipped.size() - 1);
    boolean apart = last.line() + 1 < in.line();
    if (isRule(last.text()) && (apart || underlines(skipped))) {
      return;
    }
    DamagedRow row = new DamagedRow(last.text(), width, mark);
    if (numeric ? row.fitsMatrix() : row.fitsBoard()) {
      String cells = numeric ? "0 and " + mark.inMatrix() : "'" + mark.inBoard() + "' and '.'";
      throw new InputException(
              last.line(),
              1,
              "expected a row of " + cells + ", found " + Printable.quote(last.text()))
          .withHint("correct the row, name the mark for mines with --mine, or remove a heading");
    }
  }

  private static boolean isRule(String line) {
    return "-=~_#".indexOf(line.charAt(0)) >= 0 && line.replace(line.substring(0, 1), "").isBlank();
  }

  private static boolean underlines(List<Headings.Skipped> skipped) {
    if (skipped.size() < 2) {
      return false;
    }
    String title = skipped.get(skipped.size() - 2).text();
    return Character.isLetter(title.charAt(0))
        && !skipped.get(skipped.size() - 1).text().startsWith("#");
  }

  private boolean fitsMatrix() {
    List<String> words =
        Lines.values(
            text.replace('[', ' ')
                .replace(']', ' ')
                .replace(':', ' ')
                .replace('=', ' ')
                .replace('#', '?'));
    int cells = 0;
    int standIns = 0;
    for (String word : words) {
      if (mark.isMatrixCell(word) || MISSING_VALUES.contains(word.toLowerCase(Locale.ROOT))) {
        cells++;
      } else if (word.codePointCount(0, word.length()) == 1
          && !Characters.isDigit(word.charAt(0))) {
        standIns++;
      }
    }
    boolean noWords = cells + standIns == words.size();
    List<String> values = Lines.values(text.replace('#', '?'));
    boolean isSeparated = text.contains(",") || text.contains(";");
    boolean valuesFit = values.size() == width && (isSeparated || (!comment && 2 * cells >= width));
    if ((words.size() == width && noWords) || valuesFit) {
      // Different words with no cell among them are the names of the columns.
      return cells > 0 || Collections.frequency(values, values.get(0)) == width;
    }
    return !comment && isMostlyCells(words, cells);
  }

  private boolean isMostlyCells(List<String> words, int cells) {
    boolean hasMine = words.contains(mark.inMatrix()) && mark.isUsual();
    return cells > 1
        ? cells >= width || 2 * cells > words.size()
        : hasMine && words.size() >= width;
  }

  private boolean fitsBoard() {
    String row =
        String.join("", Lines.values(text.replace('#', '?')))
            .replace("\uFE0F", "")
            .replace(mark.inBoard(), "*");
    Set<Integer> strange = new HashSet<>();
    int cells = 0;
    for (int at = 0; at < row.length(); at = row.offsetByCodePoints(at, 1)) {
      if (isCell(row.charAt(at))) {
        cells++;
      } else {
        strange.add(row.codePointAt(at));
      }
    }
    int length = row.codePointCount(0, row.length());
    if (length == width) {
      boolean plainComment = comment && (cells == 0 || text.contains(" "));
      return strange.size() <= (width > 2 && !plainComment ? 2 : 1) || 2 * cells > width;
    }
    boolean nearlyFits = cells > 0 && strange.size() == 1 && Math.abs(length - width) == 1;
    return !comment && (nearlyFits || hasLabel(row));
  }

  /** Whether a whole row stands at one end of the line. Stars at both ends decorate a title. */
  private boolean hasLabel(String row) {
    int leading = 0;
    while (leading < row.length() && isCell(row.charAt(leading))) {
      leading++;
    }
    int trailing = 0;
    while (trailing < row.length() && isCell(row.charAt(row.length() - 1 - trailing))) {
      trailing++;
    }
    return width > 1 && leading != trailing && Math.max(leading, trailing) == width;
  }

  private static boolean isCell(char c) {
    return c == '*' || c == '.';
  }
}
