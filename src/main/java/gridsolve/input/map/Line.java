package gridsolve.input.map;

import gridsolve.input.lines.TextLines;
import gridsolve.text.CharSet;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Locale;

/**
 * A line that may be a row or text. Of a long one, only the start is kept.
 *
 * @param text the line without the white space around it
 * @param values what stands between its separators, if the map has any
 * @param cells its characters without the separators, and with a space for an empty value
 * @param width the number of cells that it would have as a row
 * @param length the number of its characters, with the white space around it
 */
record Line(
    String text, List<String> values, String cells, int width, int length, BitSet characters) {
  private static final List<String> OUTPUT_WORDS =
      List.of("output", "answer", "expected", "result", "solution", "salida", "输出", "出力");

  static Line of(TextLines lines, int index, char separator) {
    String text = lines.sample(index);
    List<String> values = new ArrayList<>();
    StringBuilder cells = new StringBuilder(separator == 0 ? text : "");
    if (separator != 0) {
      for (SeparatedCells.Value value :
          SeparatedCells.split(lines.sampleWithMargins(index), separator)) {
        int c = CellValue.character(value.text());
        values.add(value.text());
        cells.append(c == CellValue.NONE ? value.text() : Character.toString(c));
      }
    }
    BitSet characters = new BitSet();
    for (int i = 0; i < cells.length(); i = cells.offsetByCodePoints(i, 1)) {
      characters.set(cells.codePointAt(i));
    }
    int width = separator == 0 ? lines.textLength(index) : values.size();
    return new Line(text, values, cells.toString(), width, lines.length(index), characters);
  }

  boolean isLong() {
    return text.length() >= TextLines.LONGEST_SAMPLE / 2;
  }

  /** Whether one of its values is neither a character nor a number. */
  boolean hasWord() {
    for (String value : values) {
      if (CellValue.character(value) == CellValue.NONE && !CellValue.isNumber(value)) {
        return true;
      }
    }
    return false;
  }

  boolean hasGap() {
    return characters.get(' ') || characters.get('\t');
  }

  /** Whether it has a known floor that is no letter or digit, and no unknown character. */
  boolean isOnlyGround(MapSymbols symbols) {
    boolean hasFloor = false;
    boolean hasSign = false;
    boolean hasDigit = !characters.get('0', '9' + 1).isEmpty();
    for (int c = characters.nextSetBit(0); c >= 0; c = characters.nextSetBit(c + 1)) {
      if (!symbols.explains(c) && !TextLines.isSpace(c)) {
        return false;
      }
      boolean isSign = symbols.isGround(c) && !Character.isLetterOrDigit(c);
      hasSign |= isSign;
      hasFloor |= (TextLines.isSpace(c) && !hasDigit) || (isSign && symbols.mayBeFloor(c));
    }
    return hasFloor && hasSign;
  }

  /** Whether it has a mark, such as the start, and no unknown character. */
  boolean isKnownWithMark(MapSymbols symbols) {
    CharSet present = new CharSet(characters);
    return present.intersects(symbols.marks())
        && present.minus(symbols.known()).minus(TextLines.SPACES).isEmpty();
  }

  /** The length of its longest run of known characters that has a wall or floor in it. */
  int knownStretch(MapSymbols symbols) {
    int longest = 0;
    int length = 0;
    boolean hasGround = false;
    for (int i = 0; i < cells.length(); i = cells.offsetByCodePoints(i, 1)) {
      int c = cells.codePointAt(i);
      length = symbols.explains(c) ? length + 1 : 0;
      hasGround = length > 0 && (hasGround || symbols.isGround(c));
      longest = hasGround ? Math.max(longest, length) : longest;
    }
    return longest;
  }

  /** Whether it has letters or digits, and no more dots than a sentence has. */
  boolean isPhrase(MapSymbols symbols) {
    return hasLetter(symbols) && text.indexOf('.') == text.lastIndexOf('.');
  }

  /** Whether it has letters or digits besides starts and goals. */
  boolean hasLetter(MapSymbols symbols) {
    boolean hasLetter = false;
    for (int c = characters.nextSetBit(0); c >= 0; c = characters.nextSetBit(c + 1)) {
      hasLetter |=
          Character.isLetterOrDigit(c)
              && !symbols.starts().contains(c)
              && !symbols.goals().contains(c);
    }
    return hasLetter;
  }

  /** Whether the expected output begins here, which may show the map once more. */
  boolean namesOutput() {
    return namesOutput(text);
  }

  static boolean namesOutput(String text) {
    String lowered = text.toLowerCase(Locale.ROOT);
    for (String word : OUTPUT_WORDS) {
      if (lowered.contains(word)) {
        return true;
      }
    }
    return false;
  }
}
