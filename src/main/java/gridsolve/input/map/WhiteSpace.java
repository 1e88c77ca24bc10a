package gridsolve.input.map;

import gridsolve.input.InputException;
import gridsolve.input.lines.LineRange;
import gridsolve.input.lines.TextLines;
import gridsolve.input.map.MapRows.Ends;
import gridsolve.text.CharSet;
import java.util.BitSet;

/**
 * Decides which of the spaces and blank lines in and around a map are cells. They are cells only
 * where the floor is space. The <em>box</em> is the smallest rectangle around all other characters.
 */
final class WhiteSpace {
  private final TextLines lines;
  private final MapSymbols symbols;
  private final LineRange all;
  private final LineRange filled;

  /** The lines that are surely rows. */
  private final LineRange sure;

  /** Whether a space stands for an empty value of a table, which is always floor. */
  private final boolean isTable;

  /** The columns of the box, and the length of the longest line. */
  private int left = Integer.MAX_VALUE;

  private int right;
  private int longest;
  private int filledRows;

  private boolean hasSpaceBetweenCells;
  private boolean hasSpaceInBox;
  private final boolean hasTabs;
  private final boolean hasOtherFloor;

  /** Whether the spaces that are cells are surely floor. */
  final boolean isFloor;

  final DeclaredSize size;
  final MapRows rows;

  /** The range must hold a character that is not white space. */
  WhiteSpace(
      TextLines lines,
      LineRange all,
      LineRange sure,
      DeclaredSize declared,
      MapSymbols symbols,
      boolean isTable)
      throws InputException {
    this.lines = lines;
    this.symbols = symbols;
    this.all = all;
    this.sure = sure;
    this.isTable = isTable;
    filled = all.withoutBlankEnds(lines);
    CharSet present = lines.alphabet(all);
    boolean hasSpaces = present.intersects(TextLines.SPACES);
    hasTabs = present.contains('\t');
    measure(hasSpaces);
    LineRange written = all.withoutEmptyEnds(lines);
    size =
        declared
            .turnedFor(filledRows, right - left)
            .turnedFor(written.count(), hasTabs ? 0 : longest);
    CharSet others = present.minus(symbols.walls()).minus(symbols.marks()).minus(TextLines.SPACES);
    hasOtherFloor = !others.isEmpty();
    boolean hasDotFloor =
        others.contains('.') && !isTable && (sure.count() < 1 || lines.holds(MapSymbols.DOT, sure));
    if (hasSpaces && symbols.explains(' ')) {
      isFloor = true;
      rows = withSpaces(Ends.AS_WRITTEN);
    } else if (!hasSpaces
        || (hasDotFloor && !hasSpaceBetweenCells)
        || (hasOtherFloor && isOnlyPadding())) {
      isFloor = isTable;
      rows = withoutSpaces(hasSpaces);
    } else {
      isFloor = isTable || (!hasDotFloor && spacesLookLikeFloor(others));
      rows = withSpaces(Ends.PADDED);
    }
    checkNoTabs();
  }

  /** The cells that are there only if some spaces are floor, or were before an editor cut them. */
  BitSet cellsInDoubt() {
    BitSet doubt = new BitSet();
    boolean isPadded = rows.ends() == Ends.PADDED;
    if (!isPadded && sure.from() <= rows.first() && sure.to() >= rows.range().to()) {
      return doubt;
    }
    boolean isPrinted = isPadded && !hasOtherFloor && !hasTabs && hasFullRows();
    boolean hasSureEnds = !isPadded || size.isGiven();
    for (int row = 0; row < rows.count(); row++) {
      int line = rows.line(row);
      boolean isSure =
          filled.contains(line)
              ? sure.contains(line)
              : hasSureEnds || (isPrinted && sure.contains(line));
      doubt.set(row * rows.width(), (row + 1) * rows.width(), !isSure);
    }
    if (isPadded) {
      addMargins(doubt, isPrinted);
    }
    return doubt;
  }

  /** A program that prints its floor as spaces may give a free column at each side. */
  private void addMargins(BitSet doubt, boolean isPrinted) {
    int indent = longest;
    for (int line = sure.from(); line < sure.to(); line++) {
      indent = lines.isBlank(line) ? indent : Math.min(indent, lines.indent(line));
    }
    int sureLeft = isSureMargin(indent, isPrinted) ? 0 : indent;
    int sureRight = isSureMargin(longest - right, isPrinted) ? longest : right;
    for (int row = 0; row < rows.count(); row++) {
      int start = row * rows.width();
      doubt.set(start, start + Math.max(0, sureLeft - rows.indent()));
      int end = Math.min(rows.length(row), Math.max(sureRight - rows.indent(), 0));
      doubt.set(start + end, start + rows.width());
    }
  }

  /** Whether an editor may have cut the spaces from the ends of the rows. It would cut them all. */
  boolean mayBeTrimmed() {
    for (int row = 0; row < rows.count(); row++) {
      int line = rows.line(row);
      if (rows.length(row) > 0 && rows.end(row) > lines.textEnd(line)) {
        return false;
      }
    }
    return rows.ends() == Ends.PADDED;
  }

  /** A tab may stand for any number of cells, so the rest of its row has no sure place. */
  private void checkNoTabs() throws InputException {
    for (int row = 0; hasTabs && !symbols.explains(' ') && row < rows.count(); row++) {
      int line = rows.line(row);
      for (int index = Math.max(rows.begin(row), lines.start(line) + left);
          !lines.isBlank(line) && index < lines.textEnd(line);
          index++) {
        if (lines.chars.get(index) == '\t') {
          throw lines.errorAt(index, "expected a cell, found a tab; write spaces or dots instead");
        }
      }
    }
  }

  private boolean hasFullRows() {
    for (int row = 0; row < rows.count(); row++) {
      if (lines.length(rows.line(row)) != longest) {
        return false;
      }
    }
    return true;
  }

  private boolean isSureMargin(int columns, boolean isPrinted) {
    return size.cols() > 0 || (isPrinted && (isTable || columns <= 1));
  }

  private void measure(boolean hasSpaces) {
    if (!hasSpaces && lines.isRectangle(filled)) {
      left = 0;
      right = lines.length(filled.from());
      longest = right;
      filledRows = filled.count();
      return;
    }
    for (int line = all.from(); line < all.to(); line++) {
      longest = Math.max(longest, lines.length(line));
      if (!lines.isBlank(line)) {
        filledRows++;
        left = Math.min(left, lines.indent(line));
        right = Math.max(right, lines.textEnd(line) - lines.start(line));
        hasSpaceBetweenCells |=
            lines.chars.indexOf(TextLines.SPACES, lines.textStart(line), lines.textEnd(line)) >= 0;
      }
    }
    for (int line = filled.from(); hasSpaces && line < filled.to() && !hasSpaceInBox; line++) {
      int end = Math.min(lines.end(line), lines.start(line) + right);
      boolean isGap = lines.isBlank(line) && lines.length(line) != longest;
      hasSpaceInBox =
          !isGap && lines.chars.indexOf(TextLines.SPACES, lines.start(line) + left, end) >= 0;
    }
  }

  /** Whether the spaces only stand around rows that are equally long. */
  private boolean isOnlyPadding() {
    boolean isIndented = !isTable && !hasSpaceBetweenCells && hasEqualRows();
    boolean sizeCountsThem = isTable && (size.rows() > filledRows || size.cols() > right - left);
    return isIndented || !(hasSpaceInBox || sizeCountsThem);
  }

  /** Beside another floor, spaces that part the first column from the rest are no floor. */
  private boolean spacesLookLikeFloor(CharSet others) {
    if (!others.intersects(symbols.floor())) {
      return true;
    }
    for (int line = filled.from(); line < filled.to() && hasSpaceBetweenCells; line++) {
      int second = lines.start(line) + left + 1;
      if (second < lines.end(line) && !TextLines.isSpace(lines.chars.get(second))) {
        return true;
      }
    }
    return false;
  }

  private MapRows withoutSpaces(boolean hasSpaces) throws InputException {
    boolean isPlain = !hasSpaces && lines.isRectangle(filled);
    int step = isPlain ? 1 : MapRows.step(lines, filled, false);
    if (!hasSpaces) {
      return MapRows.of(lines, filled, step, Ends.AS_WRITTEN, 0, right);
    }
    int width = lines.textLength(filled.from());
    if (width == right - left || !hasEqualRows()) {
      return MapRows.of(lines, filled, step, Ends.TRIMMED, left, right);
    }
    // Copying from the first cell on leaves only the first row without its indent.
    int second = filled.from() + step;
    // Without dots, a single column or lines of one length may as well stand on spaces.
    boolean mayLoseIndent =
        lines.holds(MapSymbols.DOT, filled) || (width > 1 && !lines.isRectangle(filled));
    for (int line = filled.from(); line < filled.to(); line += step) {
      boolean lostIndent = mayLoseIndent && line == filled.from() && lines.indent(line) == 0;
      if (!lostIndent
          && lines.indent(line) != lines.indent(second)
          && !size.fits(filledRows, width)) {
        throw lines.error(
            Math.max(line, second),
            1,
            "the rows are equally long but have different indents; line them up, or fill the"
                + " indents with walls");
      }
    }
    return MapRows.of(lines, filled, step, Ends.ALIGNED, 0, width);
  }

  private MapRows withSpaces(Ends ends) throws InputException {
    LineRange written = all.withoutEmptyEnds(lines);
    int step = size.rows() == written.count() ? 1 : MapRows.step(lines, written, true);
    int boxRows = (filled.count() + step - 1) / step;
    boolean isBox =
        size.cols() > 0 ? size.fits(boxRows, right - left) : !size.isGiven() && isWalled(step);
    if (isBox && (ends == Ends.PADDED || size.isGiven())) {
      return MapRows.of(lines, filled, step, ends, left, right);
    }
    int to = written.to();
    while (size.isGiven() && to > filled.to() && to - written.from() > size.rows() * step) {
      to--;
    }
    // Spaces beyond the declared width are trailing ones, unless they could be an indent.
    long width = Math.max(size.cols(), size.cols() > 0 && left == 0 ? right : longest);
    return MapRows.of(lines, new LineRange(written.from(), to), step, ends, 0, width);
  }

  /** Whether walls run round the box, but for an entrance and an exit. */
  private boolean isWalled(int step) {
    int gaps = 0;
    for (int line = filled.from(); line < filled.to(); line += step) {
      boolean isEnd = line == filled.from() || line + step >= filled.to();
      for (int col = left; col < right; col += isEnd ? 1 : Math.max(1, right - left - 1)) {
        int index = lines.start(line) + col;
        boolean isWall =
            index < lines.end(line) && symbols.walls().contains(lines.chars.get(index));
        gaps += isWall ? 0 : 1;
      }
    }
    return gaps <= 2 && filled.count() > 2 && right - left > 2;
  }

  private boolean hasEqualRows() {
    int length = lines.textLength(filled.from());
    for (int line = filled.from(); line < filled.to(); line++) {
      if (!lines.isBlank(line) && lines.textLength(line) != length) {
        return false;
      }
    }
    return true;
  }
}
