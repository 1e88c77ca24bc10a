package gridsolve.input.map;

import gridsolve.input.InputException;
import gridsolve.input.lines.LineRange;
import gridsolve.input.lines.TextLines;
import gridsolve.text.CharSet;

/** Refuses two maps that follow each other with no text between them. */
final class JoinedMaps {
  private JoinedMaps() {}

  static InputException secondMap(TextLines lines, int line) {
    return lines.error(
        line,
        1,
        "expected one map, found a second map; put each map in a file of its own, or use --format"
            + " raw if they are one");
  }

  /**
   * Looks for a seam that has a start and a goal on each side. Only the lines between the first and
   * the last start are read, so a map with one start costs little.
   */
  static void check(MapRows rows, MapSymbols symbols) throws InputException {
    TextLines lines = rows.lines();
    LineRange range = rows.range();
    int end = lines.start(range.to());
    int first = lines.chars.indexOf(symbols.starts(), lines.start(range.from()), end);
    if (first < 0 || lines.chars.indexOf(symbols.starts(), first + 1, end) < 0) {
      return;
    }
    CharSet solid = symbols.walls().plus(symbols.starts()).plus(symbols.goals());
    for (int row = (lines.lineOf(first) - rows.first()) / rows.step() + 1;
        row < rows.count();
        row++) {
      int above = rows.line(row - 1);
      int line = rows.line(row);
      boolean isSeam =
          lines.length(above) == 0
              || (rows.count() == 2 && rows.step() > 1)
              || (isOuterWall(lines, above, solid, symbols)
                  && isOuterWall(lines, line, solid, symbols))
              || (lines.length(above) != lines.length(line) && areRectangles(lines, range, line));
      if (isSeam
          && isWhole(lines, new LineRange(line, range.to()), symbols)
          && isWhole(lines, new LineRange(range.from(), line), symbols)) {
        throw secondMap(lines, line);
      }
    }
  }

  /** A start and a goal may stand in gaps of the wall. */
  private static boolean isOuterWall(TextLines lines, int line, CharSet solid, MapSymbols symbols) {
    return lines.holdsOnly(solid, line)
        && symbols.walls().contains(lines.chars.get(lines.textStart(line)))
        && symbols.walls().contains(lines.chars.get(lines.textEnd(line) - 1));
  }

  private static boolean areRectangles(TextLines lines, LineRange range, int seam) {
    return lines.isRectangle(new LineRange(range.from(), seam))
        && lines.isRectangle(new LineRange(seam, range.to()));
  }

  private static boolean isWhole(TextLines lines, LineRange part, MapSymbols symbols) {
    return lines.holds(symbols.starts(), part)
        && (symbols.goals().isEmpty() || lines.holds(symbols.goals(), part));
  }
}
