package gridsolve.input;

import gridsolve.message.Printable;
import gridsolve.text.Characters;
import java.io.IOException;
import java.io.InputStream;

/**
 * Reads a stream as {@linkplain Characters#plain plain characters}, each with its line and column.
 * LF, CRLF and CR all end a line. A control character is an error, because it means that the file
 * is not text.
 */
public final class CharReader {
  /** What {@link #peek} gives at the end of the input. */
  public static final int END = Characters.END;

  /** How many characters {@link #peekLine} shows at most. */
  static final int LONGEST_PEEK = 400;

  private static final int MOST_WARNINGS = 20;
  private static final int ESCAPE = 0x1B;
  private static final int LATIN_NO_BREAK_SPACE = 0xA0;

  /** A run of printable characters that is longer than this is read a word at a time. */
  private static final int SHORT_RUN = 64;

  private static final int RUN_WORDS = 256;
  private static final long SPACES = 0x2020202020202020L;
  private static final long TOP_BITS = 0x8080808080808080L;

  final ByteWindow window;

  private final WarningListener listener;
  private long line = 1;

  /** The offset of column 1. It is increased by the extra bytes of each multi-byte character. */
  private long lineOffset;

  /** The offset just after the last CR. An LF at this offset is part of the same line end. */
  private long afterReturn = -1;

  /** The length in bytes of the character last decoded. */
  private int width;

  private int warnings;

  public CharReader(InputStream source, WarningListener listener) {
    this.window = new ByteWindow(source);
    this.listener = listener;
  }

  /** Returns the next character, or {@link #END}. Only {@link #skip} moves past it. */
  public int peek() throws IOException {
    int c = window.position < window.limit ? window.bytes[window.position] : 0;
    if (c >= ' ' || (c == '\n' && afterReturn < 0)) {
      width = 1;
      return c;
    }
    return peekUnusual();
  }

  /** Takes the character that {@link #peek} just gave, which is not a line end. */
  public void skip() {
    window.position += width;
    lineOffset += width - 1;
  }

  /** Whether the space that {@link #peek} just gave is a tab in the file. */
  public boolean atTab() {
    return window.bytes[window.position] == '\t';
  }

  /** Takes up to {@code most} printable ASCII characters in bulk, and returns their number. */
  public int takePrintableAscii(byte[] into, int offset, int most) {
    int from = window.position;
    int limit = Math.min(window.limit, from + most);
    skipPrintableBytes(Math.min(limit, from + SHORT_RUN));
    if (window.position == from + SHORT_RUN) {
      skipPrintableWords(limit);
      skipPrintableBytes(limit);
    }
    System.arraycopy(window.bytes, from, into, offset, window.position - from);
    return window.position - from;
  }

  /** Takes the rest of the line, and its end. */
  public void skipLine() throws IOException {
    int c = peek();
    for (; c != '\n' && c != END; c = peek()) {
      skip();
    }
    if (c == '\n') {
      boolean isReturn = window.bytes[window.position] == '\r';
      window.position += width;
      line++;
      lineOffset = window.offset();
      afterReturn = isReturn ? lineOffset : -1;
    }
  }

  /** Records that the window was moved over lines of ASCII, and so far into the last of them. */
  void notePassedLines(int count, int columns) {
    line += count;
    lineOffset = window.offset() - columns;
    afterReturn = -1;
  }

  /** The rest of the line, or the start of a long one, without taking it. */
  public String peekLine() throws IOException {
    peek();
    StringBuilder rest = new StringBuilder();
    for (int ahead = 0; rest.length() < LONGEST_PEEK; ahead += width) {
      int c = decode(ahead);
      if (c == END || c == '\n') {
        break;
      }
      if (c != Characters.INVISIBLE) {
        rest.appendCodePoint(c);
      }
    }
    return rest.toString();
  }

  public long line() {
    return line;
  }

  public long column() {
    return window.offset() - lineOffset + 1;
  }

  /** An error at the next character. */
  public InputException error(String problem) {
    return new InputException(line, column(), problem);
  }

  /** Reports a warning, unless the limit on warnings has been reached. */
  public void warn(long atLine, long atColumn, String message) {
    if (warnings <= MOST_WARNINGS) {
      boolean last = warnings++ == MOST_WARNINGS;
      listener.warn(atLine, atColumn, last ? "further warnings are not shown" : message);
    }
  }

  private void skipPrintableBytes(int limit) {
    byte[] bytes = window.bytes;
    int end = window.position;
    while (end < limit && bytes[end] >= ' ') {
      end++;
    }
    window.position = end;
  }

  /**
   * A byte is printable ASCII if its top bit is clear, both before and after taking off a space.
   */
  private void skipPrintableWords(int limit) {
    for (int taken = RUN_WORDS; taken == RUN_WORDS; window.position += taken * Long.BYTES) {
      int count = Math.min(RUN_WORDS, (limit - window.position) / Long.BYTES);
      long[] words = window.wordsAhead(count);
      taken = 0;
      while (taken < count && ((words[taken] | words[taken] - SPACES) & TOP_BITS) == 0) {
        taken++;
      }
    }
  }

  private int peekUnusual() throws IOException {
    while (true) {
      if (window.offset() == afterReturn && window.byteAt(0) == '\n') {
        window.position++;
        lineOffset++;
      }
      int c = decode(0);
      if (c == Characters.INVISIBLE) {
        skip();
      } else if (c == Characters.SWAPPED_MARK) {
        throw error("the byte order of the text changes here; save the whole file as UTF-8");
      } else if (c >= 0 && c < ' ' && c != '\n' && c != ESCAPE) {
        throw error(
            "expected text, found the byte "
                + Printable.quote(Character.toString(c))
                + "; this looks like a binary file"
                + (c == 0 ? ", or UTF-16 without a byte-order mark" : ""));
      } else {
        return c;
      }
    }
  }

  private int decode(int ahead) throws IOException {
    int lead = window.byteAt(ahead);
    width = 1;
    if (lead < 0x80) {
      return lead < 0 ? END : Characters.plain(lead);
    }
    if (lead < 0xC2 || lead > 0xF4) {
      return lead == LATIN_NO_BREAK_SPACE ? ' ' : Characters.UNKNOWN;
    }
    int length = lead < 0xE0 ? 2 : lead < 0xF0 ? 3 : 4;
    int code = lead & (0x7F >> length);
    for (int i = 1; i < length; i++) {
      int next = window.byteAt(ahead + i);
      if ((next & 0xC0) != 0x80) {
        return Characters.UNKNOWN;
      }
      code = code << 6 | (next & 0x3F);
    }
    width = length;
    return code < 0x80 || code > Character.MAX_CODE_POINT
        ? Characters.UNKNOWN
        : Characters.plain(code);
  }
}
