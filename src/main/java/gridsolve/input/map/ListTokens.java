package gridsolve.input.map;

import gridsolve.input.lines.TextLines;
import gridsolve.text.Characters;
import java.util.HexFormat;

/** Steps through the brackets, values and strings of a program's text, past its comments. */
final class ListTokens {
  static final int END = -1;

  private static final int DEEPEST = 8;
  private static final int LONGEST_GLANCE = 8;
  private static final String OPENING = "[{(";
  private static final String CLOSING = "]})";
  private static final String AFTER_VALUE = ",;" + OPENING + CLOSING;

  private final TextLines lines;
  private int index;
  private int line;

  /** Starts at the character with this index. */
  ListTokens(TextLines lines, int index) {
    this(lines, index, lines.lineOf(index));
  }

  private ListTokens(TextLines lines, int index, int line) {
    this.lines = lines;
    this.index = index;
    this.line = line;
  }

  static boolean opens(int c) {
    return OPENING.indexOf(c) >= 0;
  }

  static boolean closes(int c) {
    return CLOSING.indexOf(c) >= 0;
  }

  static boolean isQuote(int c) {
    return c == '"' || c == '\'' || (c >= '‘' && c <= '”');
  }

  /** The index of the first character that was not read. */
  int index() {
    return index;
  }

  int line() {
    return line;
  }

  void skip() {
    index++;
  }

  /** Whether a list begins here. A bracket that is a cell of a map does not begin one. */
  boolean opensList() {
    boolean beginsLine = index == lines.textStart(line);
    int depth = 0;
    for (; OPENING.indexOf(peekPastBlanks()) >= 0 && depth < DEEPEST; depth++) {
      index++;
    }
    int first = peekPastBlanks();
    if (first == END || CLOSING.indexOf(first) >= 0) {
      return false;
    }
    String value = value();
    boolean spaced = TextLines.isSpace(peek());
    int next = peekPastBlanks();
    if (isQuote(first)) {
      return next == ','
          || next == ';'
          || isQuote(next)
          || next == END
          || CLOSING.indexOf(next) >= 0;
    }
    return CellValue.isNumber(value)
        ? mayFollowNumber(next, spaced, depth)
        : mayFollowBareValue(value, next, spaced, depth, beginsLine);
  }

  private static boolean mayFollowNumber(int next, boolean spaced, int depth) {
    return next == ','
        || next == ';'
        || (spaced && Characters.isDigit(next))
        || (depth > 1 && next == ']');
  }

  private static boolean mayFollowBareValue(
      String value, int next, boolean spaced, int depth, boolean beginsLine) {
    boolean isCharacter = CellValue.character(value) != CellValue.NONE;
    if (depth == 1) {
      return beginsLine && isCharacter && next == ',';
    }
    boolean isShort = value.length() <= "False".length();
    return next == ',' ? isShort : spaced && (isCharacter || (isShort && beginsLine));
  }

  /** Whether a string of several characters begins here, as a program would write it. */
  boolean opensString() {
    boolean followsSign =
        index == lines.start(line) || " \t=:,+([{".indexOf(lines.chars.get(index - 1)) >= 0;
    int start = index;
    boolean isRow = followsSign && CellValue.character(value()) == CellValue.NONE;
    return isRow
        && index > start + 1
        && isQuote(lines.chars.get(index - 1))
        && (peek() == END || " \t\n,;+)]}.".indexOf(peek()) >= 0);
  }

  /** How many lines further on the next list or string begins with this character, or -1. */
  int linesToNext(int opening) {
    ListTokens ahead = new ListTokens(lines, index, line);
    ahead.skipToNext();
    return ahead.peek() == opening ? ahead.line - line : -1;
  }

  /** Moves past what joins one list or string to the next. */
  void skipToNext() {
    while (",+;".indexOf(peekPastBlanks()) >= 0) {
      index++;
    }
  }

  /** Reads a bare value, or a string without its quotes. */
  String value() {
    if (isQuote(peek())) {
      return string(peek());
    }
    StringBuilder text = new StringBuilder();
    do {
      text.appendCodePoint(peek());
      index++;
    } while (peek() > ' ' && AFTER_VALUE.indexOf(peek()) < 0);
    return text.toString();
  }

  private String string(int first) {
    StringBuilder text = new StringBuilder();
    String triple = Character.toString(first).repeat(3);
    boolean isTriple = at(triple);
    index += isTriple ? triple.length() : 1;
    for (int c = peek();
        c != END && !(isTriple ? c != '\n' && at(triple) : endsString(c, first));
        c = peek()) {
      pass(c);
      // In Python, a backslash at the end of a line removes that line end.
      if (isTriple && c == '\\' && peek() == '\n') {
        line++;
      } else {
        text.appendCodePoint(c == '\\' ? escaped() : c);
      }
    }
    index += !isQuote(peek()) ? 0 : isTriple ? triple.length() : 1;
    return text.toString();
  }

  private static boolean endsString(int c, int opening) {
    return c == '\n' || (opening < 0x80 ? c == opening : isQuote(c));
  }

  private int escaped() {
    int c = peek();
    if (c == '\n' || c == END) {
      return '\\';
    }
    index++;
    int digits = c == 'x' ? 2 : c == 'u' ? 4 : c == 'U' ? 8 : 0;
    String hex = lines.text(index, Math.min(index + digits, lines.end(line)));
    boolean isCode = digits > 0 && hex.length() == digits;
    for (int i = 0; i < hex.length(); i++) {
      isCode &= HexFormat.isHexDigit(hex.charAt(i));
    }
    isCode = isCode && Character.isValidCodePoint(HexFormat.fromHexDigits(hex));
    index += isCode ? hex.length() : 0;
    return isCode ? HexFormat.fromHexDigits(hex) : c == 'n' ? '\n' : c;
  }

  /** The next character, past white space, comments, and Python's prompts and list() calls. */
  int peekPastBlanks() {
    for (int c = peek(); c != END; c = peek()) {
      if (c == '\n') {
        line++;
      } else if (TextLines.isSpace(c)) {
        index++;
      } else if (Characters.isDigit(c) || c == ',') {
        return c;
      } else if (at("list(")) {
        index += "list".length();
      } else if (at("//") || atHashComment()) {
        index = lines.end(line);
      } else if (at("/*")) {
        skipBlockComment();
      } else if (at("...:") || atPrompt()) {
        index += "...:".length();
      } else {
        return c;
      }
    }
    return END;
  }

  /** Dots with nothing after them may stand for the rows that numpy left out. */
  private boolean atPrompt() {
    return at("... ") && index == lines.start(line) && lines.textLength(line) > "...".length();
  }

  /** A hash sign may also be a wall without quotes, as in "[# E .]". */
  private boolean atHashComment() {
    if (!at("#")) {
      return false;
    }
    String rest = lines.text(index + 1, Math.min(index + LONGEST_GLANCE, lines.end(line))).strip();
    if (rest.isEmpty() || !Character.isLetterOrDigit(rest.charAt(0))) {
      return false;
    }
    boolean isWord = rest.length() > 1 && Character.isLetter(rest.charAt(1));
    return isWord || CLOSING.indexOf(lastBeforeCommas()) < 0;
  }

  private int lastBeforeCommas() {
    int last = lines.textEnd(line) - 1;
    while (last > index && ",;".indexOf(lines.chars.get(last)) >= 0) {
      last--;
    }
    return lines.chars.get(last);
  }

  private void skipBlockComment() {
    index += "/*".length();
    for (int c = peek(); c != END && (c == '\n' || !at("*/")); c = peek()) {
      pass(c);
    }
    index += peek() == END ? 0 : "*/".length();
  }

  /** Moves past the next character. A line end has no index of its own. */
  private void pass(int c) {
    if (c == '\n') {
      line++;
    } else {
      index++;
    }
  }

  private boolean at(String text) {
    return lines.chars.get(index) == text.charAt(0)
        && lines.text(index, Math.min(index + text.length(), lines.end(line))).equals(text);
  }

  int peek() {
    if (line >= lines.count()) {
      return END;
    }
    return index < lines.end(line) ? lines.chars.get(index) : '\n';
  }
}
