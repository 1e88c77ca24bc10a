package gridsolve.input.map;

import gridsolve.input.CharReader;
import gridsolve.input.InputException;
import gridsolve.input.RowLengthCheck;
import gridsolve.input.lines.LineRange;
import gridsolve.input.lines.TextLines;
import gridsolve.message.Printable;
import gridsolve.text.CharSet;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds the one list or string in a text that is the map. */
final class ListedCells {
  private static final CharSet OPENINGS = CharSet.of("[{(\"'“‘");
  private static final CharSet DIGITS = CharSet.of("0123456789");

  /** A text with more brackets and quotes than this that begin no map is drawn with them. */
  private static final int MOST_MISSES = 200;

  private final TextLines lines;
  private final MapSymbols symbols;
  private final ListParser list;

  private ListedCells(TextLines lines, MapSymbols symbols, ListParser list) {
    this.lines = lines;
    this.symbols = symbols;
    this.list = list;
  }

  /** Null if the map is not written as a list. */
  static @Nullable ListedCells find(TextLines lines, MapSymbols symbols) throws InputException {
    List<ListParser> lists = candidates(lines, symbols);
    if (lists.isEmpty()) {
      return null;
    }
    ListParser largest = lists.get(0);
    for (ListParser list : lists) {
      largest = cells(list) > cells(largest) ? list : largest;
    }
    ListedCells found = new ListedCells(lines, symbols, largest);
    if (found.isBesideLargerMap()) {
      return null;
    }
    if (largest.fault != null) {
      throw largest.fault;
    }
    for (ListParser other : lists) {
      if (other.start != largest.start && found.hasRival(other)) {
        throw lines.errorAt(
            Math.max(other.start, largest.start),
            "expected one map, found a second list that could be the map or a row of it; keep only"
                + " the map, as one list of rows");
      }
    }
    return found;
  }

  TextLines rows() {
    return list.rows;
  }

  /** Whether the rows were strings, whose characters may be separated cells in turn. */
  boolean areStrings() {
    return list.hasStrings;
  }

  /** Whether the rows are the lines of one string, which are read as a file is. */
  boolean isText() {
    return list.isText;
  }

  void checkRectangle(TextLines rows) throws InputException {
    int odd = rows.endOfEqualLengths(new LineRange(0, rows.count()));
    if (odd < rows.count()) {
      throw rows.error(
          odd, 1, RowLengthCheck.wrongLength("row", odd + 1, rows.length(odd), rows.length(0)));
    }
  }

  /** Tells of the lines of words around the list. Code is expected there. */
  void warn(CharReader text) {
    for (int line : linesOutside()) {
      String sample = lines.sample(line);
      if (!sample.isEmpty()
          && Character.isLetter(sample.charAt(0))
          && !lines.holds(OPENINGS, new LineRange(line, line + 1))) {
        text.warn(
            lines.number(line),
            1,
            "skipped " + Printable.quote(sample) + ", which is not part of the list");
      }
    }
  }

  private static List<ListParser> candidates(TextLines lines, MapSymbols symbols) {
    List<ListParser> lists = new ArrayList<>();
    CharSet openings = OPENINGS.minus(symbols.known());
    int size = lines.chars.size();
    int index = lines.chars.indexOf(openings, 0, size);
    for (int misses = 0; index >= 0 && misses + lists.size() < MOST_MISSES; ) {
      ListParser list = opensAt(lines, index) ? new ListParser(lines, index) : null;
      if (list != null && couldBeMap(list, lines.chars.get(index), symbols)) {
        lists.add(list);
      } else {
        misses++;
      }
      index = lines.chars.indexOf(openings, list != null ? list.end() : index + 1, size);
    }
    return lists;
  }

  /** Parentheses after a name are a call, and the list may be inside them. */
  private static boolean opensAt(TextLines lines, int index) {
    int c = lines.chars.get(index);
    ListTokens tokens = new ListTokens(lines, index);
    if (ListTokens.isQuote(c)) {
      return tokens.opensString();
    }
    boolean followsName =
        index > lines.start(tokens.line()) && Character.isLetterOrDigit(lines.chars.get(index - 1));
    return !(c == '(' && followsName) && tokens.opensList();
  }

  /**
   * One pair of parentheses is a place or a size, and a string of many kinds of letter is a name.
   */
  private static boolean couldBeMap(ListParser list, int opening, MapSymbols symbols) {
    if (cells(list) == 0 || (opening == '(' && list.rows.count() < 2 && !list.hasStrings)) {
      return false;
    }
    CharSet present = alphabet(list);
    int unknown = present.minus(symbols.known()).minus(SeparatedCells.PADDING).size();
    return !list.hasStrings
        || unknown <= 1
        || list.isText
        || (list.rows.count() > 1 && list.rows.isRectangle(new LineRange(0, list.rows.count())))
        || unknown < present.size() - unknown + (list.rows.count() > 1 ? 2 : 0);
  }

  /** A place such as [0, 4] is no rival, and nor are numbers beside a map that has none. */
  private boolean hasRival(ListParser other) {
    boolean isPlace = other.rows.count() == 1 && cells(other) <= 2 && !other.hasStrings;
    boolean isNumbers = alphabet(other).minus(DIGITS).minus(CharSet.of("?")).isEmpty();
    if (isPlace) {
      return list.rows.count() == 1;
    }
    return !isNumbers || alphabet(list).intersects(DIGITS);
  }

  /** Whether the list is a detail, such as "start: [1, 2]", beside a map that is drawn. */
  private boolean isBesideLargerMap() {
    boolean isOneRow = list.rows.count() == 1;
    int cellsOutside = 0;
    for (int line : linesOutside()) {
      String text = lines.sample(line);
      int cells = 0;
      int others = 0;
      for (int i = 0; i < text.length(); i++) {
        char c = text.charAt(i);
        if (symbols.explains(c) || (isOneRow && DIGITS.contains(c))) {
          cells++;
        } else {
          others += SeparatedCells.PADDING.contains(c) ? 0 : 1;
        }
      }
      boolean isCode = lines.holds(CharSet.of("[{(="), new LineRange(line, line + 1));
      cellsOutside += cells > 2 && cells >= others && !isCode ? cells : 0;
      if (cellsOutside > cells(list)) {
        return true;
      }
    }
    return false;
  }

  private List<Integer> linesOutside() {
    LineRange own = new LineRange(lines.lineOf(list.start), lines.lineOf(list.end() - 1) + 1);
    List<Integer> outside = new ArrayList<>();
    for (int line = Math.max(0, own.from() - MOST_MISSES);
        line < Math.min(lines.count(), own.to() + MOST_MISSES);
        line = line == own.from() ? own.to() : line + 1) {
      if (!own.contains(line)) {
        outside.add(line);
      }
    }
    return outside;
  }

  private static int cells(ListParser list) {
    return list.rows.chars.size();
  }

  private static CharSet alphabet(ListParser list) {
    return list.rows.chars.alphabet(0, cells(list));
  }
}
