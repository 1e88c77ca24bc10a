package gridsolve.input.lines;

import gridsolve.input.CharReader;
import gridsolve.input.GridReader;
import gridsolve.input.InputException;
import gridsolve.input.PackedChars;
import gridsolve.text.CharSet;
import gridsolve.text.Characters;
import java.io.IOException;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Lines of characters, each with its line number in the file. They are either the lines of the file
 * itself, or rows that were built from its values. Lines are indexed from 0.
 */
public final class TextLines {
  /** No more of a line than this is needed to tell what kind of line it is. */
  public static final int LONGEST_SAMPLE = 400;

  public static final CharSet SPACES = CharSet.of(" ");

  /** Leaves room for a header and a title beside a map of the largest size. */
  private static final int MAX_CHARS = GridReader.MAX_CELLS + (1 << 16);

  public final PackedChars chars = new PackedChars();

  private final long firstNumber;
  private int[] ends = new int[16];

  /** Each row's distance from the first line. The lines of a file need no such table. */
  private int @Nullable [] offsets;

  private int count;

  private TextLines(long firstNumber) {
    this.firstNumber = firstNumber;
  }

  /** Reads the rest of a file. A variation selector or a keycap only changes how an emoji looks. */
  public static TextLines read(CharReader text, boolean keepsDecorations) throws IOException {
    TextLines lines = new TextLines(text.line());
    for (; text.peek() != CharReader.END; text.skipLine()) {
      int singles = 0;
      for (int c = text.peek(); c != '\n' && c != CharReader.END; c = text.peek()) {
        if (singles++ % Long.BYTES == 0 && lines.chars.takeRun(text)) {
          singles = 0;
        } else {
          if (c != Characters.BYTE_ORDER_MARK
              && (keepsDecorations || !Characters.decoratesEmoji(c))) {
            lines.chars.add(c == ' ' && text.atTab() ? '\t' : c);
          }
          text.skip();
        }
        if (lines.chars.size() > MAX_CHARS) {
          GridReader.checkCells(text, lines.chars.size());
        }
      }
      GridReader.checkCells(text, lines.count);
      lines.endLine();
    }
    lines.chars.finish();
    return lines;
  }

  /** Starts rows that are built from this text's values. */
  public TextLines newRows() {
    TextLines rows = new TextLines(firstNumber);
    rows.offsets = new int[rows.ends.length];
    return rows;
  }

  /** Ends a built row, which came from the given line of the file. */
  public void endRow(long number) {
    endLine();
    int[] table = Objects.requireNonNull(offsets);
    offsets = table.length < ends.length ? Arrays.copyOf(table, ends.length) : table;
    offsets[count - 1] = (int) (number - firstNumber);
  }

  public int count() {
    return count;
  }

  public long number(int line) {
    return firstNumber + (offsets == null || line >= count ? line : offsets[line]);
  }

  public int start(int line) {
    return line == 0 ? 0 : ends[line - 1];
  }

  public int end(int line) {
    return ends[line];
  }

  public int length(int line) {
    return end(line) - start(line);
  }

  /** The index of a line's first character that is not white space, or else its end. */
  public int textStart(int line) {
    int index = start(line);
    while (index < ends[line] && isSpace(chars.get(index))) {
      index++;
    }
    return index;
  }

  /** The index after a line's last character that is not white space, or else its end. */
  public int textEnd(int line) {
    int start = textStart(line);
    int index = ends[line];
    while (index > start && isSpace(chars.get(index - 1))) {
      index--;
    }
    return index;
  }

  public int textLength(int line) {
    return textEnd(line) - textStart(line);
  }

  public int indent(int line) {
    return textStart(line) - start(line);
  }

  public int longest(LineRange range) {
    int longest = 0;
    for (int line = range.from(); line < range.to(); line++) {
      longest = Math.max(longest, length(line));
    }
    return longest;
  }

  /** Whether a line is a code fence, as around a map that was pasted from a web page. */
  public static boolean isFence(String line) {
    return line.startsWith("```");
  }

  public boolean isFence(int line) {
    return length(line) > 0 && chars.get(start(line)) == '`' && isFence(sample(line));
  }

  public boolean isBlank(int line) {
    return textStart(line) == ends[line];
  }

  /** The first line in a range that is not as long as the range's first line, or else its end. */
  public int endOfEqualLengths(LineRange range) {
    int length = length(range.from());
    int line = range.from() + 1;
    while (line < range.to() && ends[line] - ends[line - 1] == length) {
      line++;
    }
    return line;
  }

  public boolean isRectangle(LineRange range) {
    return range.count() > 0 && endOfEqualLengths(range) == range.to();
  }

  /** Whether the lines in a range hold one of the characters. */
  public boolean holds(CharSet wanted, LineRange range) {
    return chars.indexOf(wanted, start(range.from()), start(range.to())) >= 0;
  }

  /** Whether a line holds one of the characters, and no other line does. */
  public boolean holdsEvery(CharSet wanted, int line) {
    return holds(wanted, new LineRange(line, line + 1))
        && !holds(wanted, new LineRange(0, line))
        && !holds(wanted, new LineRange(line + 1, count));
  }

  /** Whether a line has some of these characters and no others, apart from its margins. */
  public boolean holdsOnly(CharSet wanted, int line) {
    for (int index = textStart(line), end = textEnd(line); index < end; index++) {
      if (!wanted.contains(chars.get(index))) {
        return false;
      }
    }
    return !isBlank(line);
  }

  /** A line without the white space around it, or the start of a long one. */
  public String sample(int line) {
    int start = textStart(line);
    return text(start, Math.min(textEnd(line), start + LONGEST_SAMPLE));
  }

  public String sampleWithMargins(int line) {
    return text(start(line), Math.min(end(line), start(line) + LONGEST_SAMPLE));
  }

  public String text(int line) {
    return text(start(line), end(line));
  }

  public String text(int from, int to) {
    StringBuilder text = new StringBuilder();
    for (int index = from; index < to; index++) {
      text.appendCodePoint(chars.get(index));
    }
    return text.toString();
  }

  /** The characters that occur in some lines. */
  public CharSet alphabet(LineRange range) {
    return chars.alphabet(start(range.from()), start(range.to()));
  }

  /** The line that holds the character with this index. */
  public int lineOf(int index) {
    int low = 0;
    for (int high = count - 1; low < high; ) {
      int middle = (low + high) >>> 1;
      if (ends[middle] > index) {
        high = middle;
      } else {
        low = middle + 1;
      }
    }
    return low;
  }

  public InputException error(int line, int column, String problem) {
    return new InputException(number(line), column, problem);
  }

  public InputException errorAt(int index, String problem) {
    int line = lineOf(index);
    return error(line, index - start(line) + 1, problem);
  }

  public static boolean isSpace(int c) {
    return c == ' ' || c == '\t';
  }

  private void endLine() {
    if (count == ends.length) {
      ends = Arrays.copyOf(ends, 2 * count);
    }
    ends[count++] = chars.size();
  }
}
