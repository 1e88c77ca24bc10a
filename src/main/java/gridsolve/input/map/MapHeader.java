package gridsolve.input.map;

import gridsolve.input.CharReader;
import gridsolve.input.GridReader;
import gridsolve.input.lines.TextLines;
import gridsolve.message.Printable;
import gridsolve.text.Characters;
import java.io.IOException;

/**
 * What a file says about its map before the first row.
 *
 * @param isMovingAi whether the size came from a MovingAI header, and not from a line of numbers
 */
record MapHeader(DeclaredSize size, boolean isMovingAi) {
  /**
   * Reads the start of a file, so that a map that is too large is refused at once. A line {@code
   * rows cols} is left unread, because it may still turn out to be the first row.
   */
  static MapHeader read(CharReader text) throws IOException {
    while (text.peek() == Characters.BYTE_ORDER_MARK
        || text.peek() == '\n'
        || TextLines.isFence(text.peekLine())) {
      if (text.peek() == Characters.BYTE_ORDER_MARK) {
        text.skip();
      } else {
        text.skipLine();
      }
    }
    String line = text.peekLine().strip();
    int space = line.indexOf(' ');
    if (line.startsWith("type ") && isWord(line.substring(space).strip())) {
      text.skipLine();
      long rows = named(text, "height");
      DeclaredSize size = checked(text, rows, named(text, "width"));
      if (!text.peekLine().strip().equals("map")) {
        throw text.error("expected 'map', found " + Printable.quote(text.peekLine()));
      }
      text.skipLine();
      return new MapHeader(size, true);
    }
    long rows = space > 0 ? DeclaredSize.number(line.substring(0, space)) : 0;
    long cols = space > 0 ? DeclaredSize.number(line.substring(space)) : 0;
    boolean isWallWithGap =
        line.replace('1', ' ').isBlank() && (double) rows * cols > GridReader.MAX_CELLS;
    boolean isSize = rows > 0 && cols > 0 && !isWallWithGap;
    return new MapHeader(isSize ? checked(text, rows, cols) : DeclaredSize.NONE, false);
  }

  private static DeclaredSize checked(CharReader text, long rows, long cols) throws IOException {
    GridReader.checkCells(text, Math.max(rows, cols));
    GridReader.checkCells(text, rows * cols);
    return new DeclaredSize(rows, cols);
  }

  private static long named(CharReader text, String name) throws IOException {
    String line = text.peekLine().strip();
    long value =
        line.startsWith(name + " ") ? DeclaredSize.number(line.substring(name.length())) : 0;
    if (value == 0) {
      throw text.error("expected '" + name + "' and a number, found " + Printable.quote(line));
    }
    text.skipLine();
    return value;
  }

  private static boolean isWord(String text) {
    return Character.isLowerCase(text.charAt(0)) && text.indexOf(' ') < 0;
  }
}
