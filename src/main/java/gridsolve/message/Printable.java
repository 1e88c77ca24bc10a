package gridsolve.message;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Makes untrusted text safe to print, so that it cannot move the cursor or reorder a line. */
public final class Printable {
  private static final int LONGEST_QUOTE = 24;

  private Printable() {}

  /** The whole text, with each control character written as an escape. */
  public static String of(String text) {
    StringBuilder shown = new StringBuilder();
    for (int i = 0; i < text.length(); ) {
      int code = text.codePointAt(i);
      i += Character.charCount(code);
      if (isPrintable(code)) {
        shown.appendCodePoint(code);
      } else {
        String hex = Integer.toHexString(code);
        shown.append(
            code < 0x100 ? "\\x" + "0".repeat(2 - hex.length()) + hex : "\\u{" + hex + "}");
      }
    }
    return shown.toString();
  }

  /** Like {@link #of}, but tabs and line ends stay. Each line ends with LF. */
  public static String lines(String text) {
    StringBuilder shown = new StringBuilder();
    for (String line : text.lines().toList()) {
      shown.append(String.join("\t", Stream.of(line.split("\t", -1)).map(Printable::of).toList()));
      shown.append('\n');
    }
    return shown.toString();
  }

  /** Like {@link #of}, but the joiners stay, which Persian and Indian names are spelled with. */
  public static String keepingJoiners(String text) {
    return Pattern.compile("[^\\u200C\\u200D]+")
        .matcher(text)
        .replaceAll(part -> Matcher.quoteReplacement(of(part.group())));
  }

  /** A line, or its start and three dots if it is too long. */
  public static String cut(String line, int longest) {
    return line.length() > longest ? line.substring(0, longest) + "..." : line;
  }

  /** The start of the text, in quotes. */
  public static String quote(String text) {
    boolean fits = text.codePointCount(0, text.length()) <= LONGEST_QUOTE;
    String start = fits ? text : text.substring(0, text.offsetByCodePoints(0, LONGEST_QUOTE));
    return "'" + of(start) + (fits ? "'" : "...'");
  }

  private static boolean isPrintable(int code) {
    return switch (Character.getType(code)) {
      case Character.CONTROL,
          Character.FORMAT,
          Character.SURROGATE,
          Character.LINE_SEPARATOR,
          Character.PARAGRAPH_SEPARATOR ->
          false;
      default -> code != 0xFFFE && code != 0xFFFF;
    };
  }
}
