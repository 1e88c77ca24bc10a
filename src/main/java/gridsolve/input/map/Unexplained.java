package gridsolve.input.map;

import gridsolve.grid.Grid;
import gridsolve.input.InputException;
import gridsolve.input.lines.TextLines;
import gridsolve.message.Printable;
import gridsolve.text.CharSet;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/** Finds the cells of a map that nothing explains. */
final class Unexplained {
  private final TextMap map;
  private final MapSymbols symbols;
  private final Grid grid;
  private final BitSet cells;

  private Unexplained(TextMap map, MapSymbols symbols, BitSet cells) {
    this.map = map;
    this.symbols = symbols;
    this.cells = cells;
    grid = map.numbering().grid();
  }

  /**
   * Null if every cell is known.
   *
   * @param margins the cells that are in doubt for their place, whatever they hold
   */
  static @Nullable Doubt in(TextMap map, MapSymbols symbols, boolean spaceIsFloor, BitSet margins)
      throws InputException {
    CharSet present = map.alphabet();
    boolean hasSpaces = present.intersects(TextLines.SPACES) && !symbols.explains(' ');
    BitSet spaces = hasSpaces ? map.cellsWith(TextLines.SPACES) : new BitSet();
    CharSet unknown =
        symbols.unknownAmong(present, symbols.known(), spaceIsFloor && !spaces.isEmpty());
    if (unknown.isEmpty() && margins.isEmpty() && (spaceIsFloor || spaces.isEmpty())) {
      return null;
    }
    BitSet characters = map.cellsWith(unknown);
    Unexplained found = new Unexplained(map, symbols, (BitSet) characters.clone());
    if (spaceIsFloor) {
      found.addPadding(characters, spaces);
      found.addSpacesBesideLabels(spaces);
    } else {
      found.cells.or(spaces);
    }
    found.addTitles(0, 1);
    found.addTitles(found.grid.rows() - 1, -1);
    found.addMarksInWords();
    boolean hasUnevenRows = found.hasUnevenLabels(characters);
    found.cells.or(margins);
    found.cells.andNot(map.outside());
    if (found.cells.isEmpty()) {
      return null;
    }
    InputException refusal = found.refusal(characters, margins);
    if (hasUnevenRows || found.hasUnevenLabels(characters) || found.hasShrunkRow(characters)) {
      throw refusal;
    }
    return new Doubt(found.cells, refusal);
  }

  /** Labels such as 9 and 10 move the rows against each other, so no reading of them is right. */
  private boolean hasUnevenLabels(BitSet characters) {
    BitSet loose = map.outside();
    loose.or(cells);
    BitSet widths = new BitSet();
    int labels = 0;
    for (int start = 0; start < grid.cells(); start += grid.cols()) {
      int end = loose.nextClearBit(start);
      if (end < start + grid.cols() && !characters.get(start, end).isEmpty()) {
        labels++;
        widths.set(end - start);
      }
    }
    return 2 * labels > grid.rows() && widths.cardinality() > 1 && !map.isRectangle();
  }

  /** An unknown character in the only short row may stand for several cells, as "…" does. */
  private boolean hasShrunkRow(BitSet characters) {
    BitSet outside = map.outside();
    int row = outside.nextSetBit(0) / grid.cols();
    return !outside.isEmpty()
        && (outside.length() - 1) / grid.cols() == row
        && !characters.get(row * grid.cols(), (row + 1) * grid.cols()).isEmpty();
  }

  /** An unknown character may be the bar of a table, which has a space at each side. */
  private void addPadding(BitSet characters, BitSet spaces) {
    for (int cell = characters.nextSetBit(0); cell >= 0; cell = characters.nextSetBit(cell + 1)) {
      if (grid.col(cell) > 1 && spaces.get(cell - 1)) {
        cells.set(cell - 1);
      }
      if (grid.col(cell) < grid.cols() && spaces.get(cell + 1)) {
        cells.set(cell + 1);
      }
    }
  }

  /** The space after a row's label, or before its comment, belongs to that and not to the floor. */
  private void addSpacesBesideLabels(BitSet spaces) {
    BitSet loose = map.outside();
    loose.or(spaces);
    loose.or(cells);
    for (int start = 0; start < grid.cells(); start += grid.cols()) {
      int end = start + grid.cols();
      int firstKnown = Math.min(loose.nextClearBit(start), end);
      int afterKnown = Math.max(loose.previousClearBit(end - 1) + 1, start);
      if (!cells.get(start, firstKnown).isEmpty()) {
        cells.set(start, firstKnown);
      }
      if (!cells.get(afterKnown, end).isEmpty()) {
        cells.set(afterKnown, end);
      }
    }
  }

  /** A title as wide as the map may hold known characters too, as "Map." and "MAZE" do. */
  private void addTitles(int firstRow, int step) {
    for (int row = firstRow; row >= 0 && row < grid.rows() && mayBeTitle(row); row += step) {
      cells.set(row * grid.cols(), (row + 1) * grid.cols());
    }
  }

  private boolean mayBeTitle(int row) {
    int start = row * grid.cols();
    int unknown = 0;
    int known = 0;
    boolean hasWord = false;
    for (int cell = start; cell < start + grid.cols(); cell++) {
      int c = map.charAt(cell);
      if (cells.get(cell)) {
        int next = cell + 1 < start + grid.cols() ? map.charAt(cell + 1) : ' ';
        hasWord |= Character.isLetter(c) && next != c && Character.isLetter(next);
        hasWord |= Character.isDigit(c) && cell > start && map.charAt(cell - 1) == ' ';
        unknown += TextLines.isSpace(c) ? 0 : 1;
      } else {
        known += symbols.isGround(c) ? 1 : 0;
      }
    }
    return (known == 0 ? unknown > 0 : hasWord && unknown >= known)
        && !map.holdsOnlyStartOrGoal(row, symbols);
  }

  /** One of several starts or goals may be a letter of a comment. */
  private void addMarksInWords() {
    BitSet letters = new BitSet();
    for (CharSet kind : new CharSet[] {symbols.starts(), symbols.goals()}) {
      BitSet marks = map.cellsWith(kind);
      int first = marks.cardinality() > 1 ? marks.nextSetBit(0) : -1;
      for (int cell = first; cell >= 0; cell = marks.nextSetBit(cell + 1)) {
        letters.set(cell, letters.get(cell) || adjoinsText(cell, -1) || adjoinsText(cell, 1));
      }
    }
    cells.or(letters);
  }

  /** Whether an unknown letter or space is next in one direction, or after one other mark. */
  private boolean adjoinsText(int cell, int step) {
    int next = cell + step;
    if (isInRowOf(cell, next) && symbols.marks().contains(map.charAt(next))) {
      next += step;
    }
    return isInRowOf(cell, next)
        && cells.get(next)
        && (Character.isLetter(map.charAt(next)) || map.charAt(next) == ' ');
  }

  private boolean isInRowOf(int cell, int other) {
    return Math.floorDiv(other, grid.cols()) == cell / grid.cols();
  }

  private InputException refusal(BitSet characters, BitSet margins) {
    int cell = characters.isEmpty() ? cells.nextSetBit(0) : characters.nextSetBit(0);
    int c = map.charAt(cell);
    String problem;
    if (characters.isEmpty() && margins.get(cell) && !TextLines.isSpace(c)) {
      problem = "this line may be a row, or a size or text; remove it, or use --format raw";
    } else if (characters.isEmpty() && margins.get(cell)) {
      problem =
          "the result depends on whether the floor goes on here; fill the edge of the map with"
              + " walls or dots, or use --floor ' ' to read the spaces just as they are written";
    } else {
      problem =
          "the result depends on what "
              + Printable.quote(Character.toString(c))
              + " is; name all walls with --wall and the floor with --floor, remove what is no"
              + " cell, or use --format raw to make it floor";
    }
    return map.errorAt(cell, problem).withKnownCause();
  }
}
