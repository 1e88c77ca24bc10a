package gridsolve.judge.verdict;

import gridsolve.message.Printable;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/**
 * The result of comparing an output with the right answer.
 *
 * @param detail the first difference in words, or empty if there is none
 * @param token the number of the first differing token, from 0, or -1 if only white space differs
 */
public record Comparison(boolean isRight, String detail, int token) {
  private static final int LONGEST_SHOWN = 100;

  /** Compares token by token, or else byte by byte. */
  public static Comparison of(byte[] expected, byte[] output, boolean exact) {
    int firstByte = Arrays.mismatch(expected, output);
    if (firstByte < 0) {
      return new Comparison(true, "", -1);
    }
    Tokens right = new Tokens(expected);
    Tokens given = new Tokens(output);
    for (int token = 0; right.hasOne() || given.hasOne(); token++) {
      int shared = right.sharedStart(given);
      if (shared >= 0) {
        // A long token, such as a row of digits, is shown from near where it goes wrong.
        int skipped = shared > 16 ? shared - 8 : 0;
        String detail =
            "line %s: expected %s, found %s"
                .formatted(lineAt(output, given.start), right.shown(skipped), given.shown(skipped));
        return new Comparison(false, detail, token);
      }
      right.advance();
      given.advance();
    }
    String difference =
        "expected " + describe(expected, firstByte) + ", found " + describe(output, firstByte);
    return new Comparison(
        !exact,
        "only white space differs, from line " + lineAt(output, firstByte) + ": " + difference,
        -1);
  }

  public static boolean sameTokens(byte[] expected, byte[] output) {
    return of(expected, output, false).isRight;
  }

  /** The number of tokens in some output. */
  public static int count(byte[] output) {
    int count = 0;
    for (Tokens tokens = new Tokens(output); tokens.hasOne(); tokens.advance()) {
      count++;
    }
    return count;
  }

  /** The text from the token {@code first} up to the token {@code end}, both counted from 0. */
  public static byte[] tokensBetween(byte[] output, int first, int end) {
    Tokens tokens = new Tokens(output);
    int token = 0;
    for (; token < first && tokens.hasOne(); token++) {
      tokens.advance();
    }
    int from = tokens.start;
    int to = from;
    for (; token < end && tokens.hasOne(); token++) {
      to = tokens.end;
      tokens.advance();
    }
    return Arrays.copyOfRange(output, from, to);
  }

  public static int lineAt(byte[] bytes, int offset) {
    int line = 1;
    for (int i = 0; i < offset; i++) {
      line += bytes[i] == '\n' ? 1 : 0;
    }
    return line;
  }

  /** What stands at an offset, with white space named in words. */
  public static String describe(byte[] bytes, int at) {
    if (at == bytes.length) {
      return "the end of the file";
    }
    String text = new String(bytes, at, Math.min(bytes.length - at, 200), StandardCharsets.UTF_8);
    return switch (text.charAt(0)) {
      case ' ' -> "a space";
      case '\t' -> "a tab";
      case '\n' -> "a line end (LF)";
      case '\r' -> "a carriage return (CR)";
      case '\uFEFF' -> "a byte-order mark";
      default -> Printable.quote(text.lines().findFirst().orElseThrow());
    };
  }

  /** The runs of bytes between white space. */
  private static final class Tokens {
    private final byte[] bytes;
    private int start;
    private int end;

    Tokens(byte[] bytes) {
      this.bytes = bytes;
      advance();
    }

    boolean hasOne() {
      return end > start;
    }

    void advance() {
      start = end;
      while (start < bytes.length && isSpace(bytes[start])) {
        start++;
      }
      end = start;
      while (end < bytes.length && !isSpace(bytes[end])) {
        end++;
      }
    }

    /** The number of bytes before the first difference, or -1 if there is none. */
    int sharedStart(Tokens other) {
      return Arrays.mismatch(bytes, start, end, other.bytes, other.start, other.end);
    }

    String shown(int skipped) {
      if (!hasOne()) {
        return "the end of the output";
      }
      int length = Math.min(end - start - skipped, LONGEST_SHOWN);
      String text = new String(bytes, start + skipped, length, StandardCharsets.UTF_8);
      return Printable.quote(skipped > 0 ? "..." + text : text);
    }

    private static boolean isSpace(byte b) {
      return b == ' ' || (b >= '\t' && b <= '\r');
    }
  }
}
