package gridsolve.input;

import gridsolve.message.Printable;
import gridsolve.text.CharSet;
import gridsolve.text.Characters;
import java.io.IOException;
import java.io.InputStream;
import org.jspecify.annotations.Nullable;

/**
 * Reads a stream as values, as {@code scanf} does. Blanks and line ends separate the values, and so
 * do the characters that spreadsheets and web pages add. Each error says what was expected and what
 * was found.
 */
public final class TokenReader {
  private static final int LONGEST_TOKEN = 64;
  private static final int SAFE_DIGITS = 9;

  /** It is kept, since the cases of an input often have one size. */
  @Nullable RowPattern lastPattern;

  private final CharReader text;
  private final ByteWindow window;
  private final Headings headings;
  private final Separators separators;
  private long tokenLine;
  private long tokenColumn;
  private int cases;
  private CharSet cells = CharSet.NONE;

  /**
   * The error for an earlier line of wrong length in this case. It is the likely cause of any later
   * error.
   */
  private @Nullable InputException suspect;

  public TokenReader(InputStream source, WarningListener listener) {
    text = new CharReader(source, listener);
    window = text.window;
    headings = new Headings(text);
    separators = new Separators(text);
  }

  public Headings headings() {
    return headings;
  }

  public Separators separators() {
    return separators;
  }

  /** Names the characters that are cells from here on, so that they begin no comment. */
  public void expectCells(CharSet cells) {
    this.cells = cells;
  }

  public CharReader text() {
    return text;
  }

  /**
   * Moves to the next case, past any titles and comments, and tells whether there is one. An input
   * with no case at all is an error.
   */
  public boolean nextCase() throws IOException {
    if (nextCaseAfterEnd()) {
      return true;
    }
    InputException title = headings.withoutData();
    if (title != null) {
      cases++;
      throw title;
    }
    return false;
  }

  /** Like {@link #nextCase}, but after an end mark, where text with no data after it is allowed. */
  public boolean nextCaseAfterEnd() throws IOException {
    suspect = null;
    headings.beginCase(cases > 0);
    while (skipBlankLines()) {
      if (atTwoNumbers() || !headings.skipLine()) {
        cases++;
        return true;
      }
    }
    if (cases == 0 && headings.withoutData() == null) {
      throw text.error("expected data, found an empty input");
    }
    return false;
  }

  /** The number of the case being read, from 1. */
  public int caseNumber() {
    return cases;
  }

  /** Moves to the next value, on any line, and tells whether there is one. */
  public boolean more() throws IOException {
    while (skipBlankLines()) {
      if (!atComment()) {
        return true;
      }
      text.skipLine();
    }
    return false;
  }

  /** Whether the rest of the line is a comment. */
  public boolean atComment() throws IOException {
    int c = text.peek();
    return (c == '#' || c == '/') && Comments.isNext(text, cells);
  }

  private boolean skipBlankLines() throws IOException {
    while (atLineEnd()) {
      if (text.peek() == CharReader.END) {
        return false;
      }
      text.skipLine();
    }
    return true;
  }

  /** Moves past blanks and a comment after a value, and tells whether the line ends there. */
  public boolean atLineEnd() throws IOException {
    int c = text.peek();
    while (Characters.isBlank(c)) {
      boolean fence = c == '`';
      separators.note(c);
      text.skip();
      c = text.peek();
      if (fence && Character.isLetter(c)) {
        token(); // Skip the language name of a Markdown code fence.
        c = text.peek();
      }
    }
    if ((c == '#' || c == '/') && tokenLine == text.line() && atComment()) {
      Comments.skip(text);
      return true;
    }
    boolean ends = c == '\n' || c == CharReader.END;
    if (ends && tokenLine != text.line()) {
      separators.noteNoValue();
    }
    return ends;
  }

  /** Reads a whole number in a range. */
  public int number(String what, int min, int max) throws IOException {
    long value = number(what);
    if (value < min || value > max) {
      String range = value < min ? min + " or more" : "at most " + max;
      throw error("expected " + what + " (" + range + "), found " + value);
    }
    return (int) value;
  }

  /** Reads a whole number. */
  public long number(String what) throws IOException {
    begin(what);
    int plain = plainNumber();
    if (plain >= 0) {
      return plain;
    }
    String token = wholeToken(what);
    int first = token.startsWith("-") || token.startsWith("+") ? 1 : 0;
    boolean digits = token.length() > first;
    for (int i = first; i < token.length(); i++) {
      digits &= Characters.isDigit(token.charAt(i));
    }
    if (!digits) {
      throw unexpected(what, token);
    }
    try {
      return Long.parseLong(token);
    } catch (NumberFormatException overflow) {
      throw unexpected(what, token).withHint("that is far too large");
    }
  }

  /** Moves to the next value and notes its place, for {@link #error}. There must be one. */
  public void begin(String what) throws IOException {
    boolean found = more();
    tokenLine = text.line();
    tokenColumn = text.column();
    if (!found) {
      throw error("expected " + what + ", found the end of the input");
    }
  }

  /** Takes the next value if it is this ASCII word. The test is fast, but it may miss a match. */
  public boolean takeIf(String word) {
    int end = window.position + word.length();
    if (end >= window.limit) {
      return false;
    }
    boolean matches = Characters.endsValue(window.bytes[end]) && window.bytes[end] >= 0;
    for (int i = 0; i < word.length(); i++) {
      matches &= window.bytes[window.position + i] == word.charAt(i);
    }
    window.position = matches ? end : window.position;
    return matches;
  }

  /** Takes the next value, or only its start if it is very long. A bracket is a value by itself. */
  public String token() throws IOException {
    StringBuilder token = new StringBuilder();
    for (int c = text.peek(); !Characters.endsValue(c); c = text.peek()) {
      boolean bracket = c == '[' || c == ']';
      if (token.length() >= LONGEST_TOKEN || (token.length() > 0 && (bracket || atComment()))) {
        break;
      }
      token.appendCodePoint(c);
      text.skip();
      if (bracket) {
        break;
      }
    }
    return token.toString();
  }

  /** Takes the next value. A very long value is an error. */
  public String wholeToken(String what) throws IOException {
    String token = token();
    if (token.length() >= LONGEST_TOKEN) {
      throw unexpected(what, token);
    }
    return token;
  }

  /** The line of the value that {@link #begin} last moved to. */
  public long line() {
    return tokenLine;
  }

  /** The column of the value that {@link #begin} last moved to. */
  public long column() {
    return tokenColumn;
  }

  /** An error at the value that {@link #begin} last moved to. */
  public InputException error(String problem) {
    return errorAt(tokenLine, tokenColumn, problem);
  }

  /**
   * An error at the given place, unless an earlier line of wrong length is the more likely cause.
   */
  public InputException errorAt(long line, long column, String problem) {
    return suspect != null ? suspect : new InputException(line, column, problem);
  }

  /** An error that says what was expected, and quotes the value that was found. */
  public InputException unexpected(String what, String token) {
    return error("expected " + what + ", found " + Printable.quote(token));
  }

  /** Whether a line that has nothing but cells may be a comment, if it begins so. */
  boolean mayBeginComment(int c) {
    return (c == '#' || c == '/') && !cells.contains(c);
  }

  void suspect(@Nullable InputException oddLine) {
    suspect = oddLine;
  }

  /**
   * The fast path for a short number that ends with a space or a line end. Returns -1 for anything
   * else.
   */
  private int plainNumber() {
    byte[] bytes = window.bytes;
    int end = Math.min(window.limit, window.position + SAFE_DIGITS + 1);
    int value = 0;
    for (int at = window.position; at < end; at++) {
      int c = bytes[at];
      if (c == ' ' || c == '\n' || c == '\r') {
        window.position = at;
        return value;
      }
      if (c < '0' || c > '9') {
        break;
      }
      value = 10 * value + c - '0';
    }
    return -1;
  }

  /** Whether the line starts with two numbers. Most cases do, and such a line is not a heading. */
  private boolean atTwoNumbers() {
    int start = window.position;
    boolean two = plainNumber() >= 0 && window.bytes[window.position++] == ' ';
    two = two && window.position < window.limit && window.bytes[window.position] > ' ';
    two = two && plainNumber() >= 0;
    window.position = start;
    return two;
  }
}
