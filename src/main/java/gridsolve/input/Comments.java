package gridsolve.input;

import gridsolve.text.CharSet;
import gridsolve.text.Characters;
import java.io.IOException;
import java.util.List;

/**
 * Finds {@code #} and {@code //} comments among values. People also draw walls and mines as {@code
 * #}, so a {@code #} with nothing but cells after it is not a comment.
 */
public final class Comments {
  private static final String CELLS = "#.*01-";

  private Comments() {}

  /** The line without its comment. */
  public static String removed(String line) {
    for (int i = 0; i < line.length(); i++) {
      char c = line.charAt(i);
      if ((c == '#' || c == '/') && begins(line.substring(i))) {
        return line.substring(0, i);
      }
    }
    return line;
  }

  /** Whether a comment is next. Where {@code #} is a cell, a comment needs a space and a word. */
  static boolean isNext(CharReader text, CharSet cells) throws IOException {
    boolean isCell = cells.contains(text.peek());
    if (isCell
        && (text.window.byteAt(1) != ' '
            || (cells.contains(text.window.byteAt(2)) && text.window.byteAt(3) <= ' '))) {
      return false;
    }
    String rest = text.peekLine();
    text.peek(); // Looking ahead lost the width of the next character, which skip needs.
    return isCell ? rest.startsWith("#") && beginsWithWords(rest, cells) : begins(rest);
  }

  /** Whether a word follows the sign, before any other cell. */
  private static boolean beginsWithWords(String rest, CharSet cells) {
    for (String word : Heading.tokens(rest.substring(1))) {
      if (word.startsWith("//") || CharSet.of(word).minus(cells).isEmpty()) {
        return false;
      }
      if (word.codePointCount(0, word.length()) > 1) {
        return true;
      }
    }
    return false;
  }

  /** Skips a comment between a size and its grid. A row hardly ever begins there. */
  public static void skipAfterSize(TokenReader in, CharSet cells) throws IOException {
    CharReader text = in.text();
    if (text.line() == in.line() && text.peek() == ' ') {
      List<String> words = Heading.tokens(text.peekLine());
      if (words.size() > 1 && words.get(0).equals("#") && isText(words.get(1), cells)) {
        skip(text);
      }
    }
  }

  private static boolean isText(String word, CharSet cells) {
    boolean beginsWithLetters =
        word.length() > 1
            && Character.isLetter(word.charAt(0))
            && Character.isLetter(word.charAt(1));
    return beginsWithLetters || !CharSet.of(word).minus(cells).isEmpty();
  }

  /** Moves to the end of the line. */
  static void skip(CharReader text) throws IOException {
    for (int c = text.peek(); c != '\n' && c != CharReader.END; c = text.peek()) {
      text.skip();
    }
  }

  /** Whether the rest of a line is a comment. */
  static boolean begins(String rest) {
    if (!rest.startsWith("#")) {
      return rest.startsWith("//");
    }
    if (Heading.isSpreadsheetError(rest)) {
      return false;
    }
    for (int i = 1; i < rest.length(); i++) {
      char c = rest.charAt(i);
      if ((c == '#' && rest.charAt(i - 1) != '#') || rest.startsWith("//", i)) {
        return false; // The cells end here, and the comment may be a later one.
      }
      if (CELLS.indexOf(c) < 0 && !Characters.isBlank(c)) {
        return i < 2 || ".*".indexOf(rest.charAt(1)) < 0;
      }
    }
    return false;
  }
}
