package gridsolve.input;

import gridsolve.text.Characters;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/**
 * Decides whether a line is a title, a file name or a comment, or is data with a typing mistake.
 * Skipping data would give a wrong answer. So a line that is mostly values counts as data, and the
 * reader then reports its mistake.
 */
final class Heading {
  private static final String BOARD_MARKS = "#.* ";

  private Heading() {}

  static boolean isComment(String line) {
    // Some people draw mines as '#', so a row such as "#.." must not be skipped as a comment.
    boolean looksLikeRow = consistsOf(line, BOARD_MARKS) && !consistsOf(line, "# ");
    return line.startsWith("#")
        ? !looksLikeRow && !isSpreadsheetError(line)
        : line.startsWith("//");
  }

  /** Whether the text begins with a value such as #N/A or #DIV/0!, in any language. */
  static boolean isSpreadsheetError(String rest) {
    String value = tokens(rest).get(0);
    boolean hasSign = value.endsWith("!") || value.endsWith("?") || value.indexOf('/') > 1;
    return value.length() > 2
        && value.startsWith("#")
        && value.equals(value.toUpperCase(Locale.ROOT))
        && !value.equals(value.toLowerCase(Locale.ROOT))
        && (hasSign || value.equals("#NV"));
  }

  /**
   * Whether the text is numbers or cells alone, so that only a comment made it look like a title.
   */
  static boolean isOnlyValues(String text) {
    return !text.startsWith("--") && consistsOf(text, "0123456789+-.*eE[] ,;\"") && !isTitle(text);
  }

  static boolean isTitle(String line) {
    if (opensList(line) || (line.startsWith("#") && isSpreadsheetError(line))) {
      return false;
    }
    if (isRule(line) || (line.startsWith(">>> ") && !line.contains(" ["))) {
      return true;
    }
    int numbers = 0;
    int words = 0;
    String last = "";
    for (String token : tokens(line)) {
      numbers += isNumber(token) ? 1 : 0;
      words += isWord(token) ? 1 : 0;
      last = token;
    }
    if (words == 0) {
      return numbers == 0 && isLabel(last) && Character.isLetter(line.charAt(0));
    }
    return (Characters.isDigit(line.charAt(0)) || line.charAt(0) == '-')
        ? numbers < 2
        : numbers <= 2 * words;
  }

  /** Splits a line into values at its blanks. */
  static List<String> tokens(String line) {
    List<String> tokens = new ArrayList<>();
    int start = 0;
    for (int i = 0; i <= line.length(); i++) {
      if (i == line.length() || Characters.isBlank(line.charAt(i))) {
        if (i > start) {
          tokens.add(line.substring(start, i));
        }
        start = i + 1;
      }
    }
    return tokens;
  }

  private static boolean isRule(String line) {
    return line.length() > 1
        && line.charAt(0) == line.charAt(1)
        && "-=~_".indexOf(line.charAt(0)) >= 0;
  }

  private static boolean opensList(String line) {
    String end = line.strip();
    return line.contains("[[")
        || line.contains("array(")
        || end.endsWith("= [")
        || end.endsWith("=[");
  }

  private static boolean isNumber(String token) {
    return consistsOf(token, "0123456789+-.eE[]") && !consistsOf(token, "+-.eE[]");
  }

  /** A token is a word if it has two different letters, or a character of another script. */
  private static boolean isWord(String token) {
    char firstLetter = 0;
    boolean hasMarks = token.indexOf('.') >= 0 || token.indexOf('*') >= 0;
    for (int i = 0; i < token.length(); i++) {
      char c = token.charAt(i);
      boolean foreign = c >= 0x80;
      if (foreign || Character.isLetter(c)) {
        if ((foreign && !hasMarks) || (firstLetter != 0 && firstLetter != c)) {
          return true;
        }
        firstLetter = c;
      }
    }
    return false;
  }

  /** Whether a token can be a short label, such as "A" or "T1:". */
  private static boolean isLabel(String token) {
    return token.indexOf('.') < 0 && token.indexOf('*') < 0;
  }

  static boolean consistsOf(String text, String allowed) {
    for (int i = 0; i < text.length(); i++) {
      if (allowed.indexOf(text.charAt(i)) < 0) {
        return false;
      }
    }
    return true;
  }
}
