package gridsolve.input.map;

import gridsolve.input.InputException;
import gridsolve.input.lines.LineRange;
import gridsolve.input.lines.TextLines;
import gridsolve.message.Printable;
import gridsolve.text.CharSet;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/**
 * Reads a maze whose walls are lines between the cells, which are called rooms here:
 *
 * <pre>
 * +--+--+
 * |S    |
 * +--+  +
 * </pre>
 */
public final class ThinWalls {
  private static final CharSet POSTS = CharSet.of("+o┌┬┐├┼┤└┴┘╔╦╗╠╬╣╚╩╝┏┳┓┣╋┫┗┻┛╭╮╰╯╴╵╶╷");
  private static final CharSet ACROSS = CharSet.of("-=─━═");
  private static final CharSet UPRIGHT = CharSet.of("|│┃║");

  private static final CharSet UNDERSCORE = CharSet.of("_");
  private static final CharSet DRAWING = POSTS.plus(ACROSS).plus(UPRIGHT).plus(UNDERSCORE);

  private static final int TALLEST_ROOM = 8;

  private static final CharSet ONLY_AMONG_POSTS = ACROSS.plus(POSTS).minus(CharSet.of("o"));

  /** The rooms with a wall on their east side, and those with a wall on their south side. */
  private final BitSet east = new BitSet();

  private final BitSet south = new BitSet();
  private final TextLines lines;
  private final MapSymbols symbols;

  /** The lines and the columns of the text in which the posts stand. */
  private final List<Integer> postLines = new ArrayList<>();

  private final List<Integer> postColumns = new ArrayList<>();

  /** The rows of rooms, each room as the character that stands in it. */
  final TextLines rooms;

  /** Unless {@code isAsked}, a drawing with no way between its rooms is taken for a table. */
  ThinWalls(TextLines lines, LineRange range, MapSymbols symbols, boolean isAsked)
      throws InputException {
    this.lines = lines;
    this.symbols = symbols;
    findPosts(range);
    rooms = lines.newRows();
    CharSet eastWalls = UPRIGHT.plus(symbols.walls());
    CharSet southWalls = ACROSS.plus(UNDERSCORE).plus(symbols.walls());
    int lastRow = postLines.size() - 1;
    int lastCol = postColumns.size() - 1;
    int gaps = 0;
    int room = 0;
    for (int row = 1; row <= lastRow; row++) {
      for (int col = 1; col <= lastCol; col++, room++) {
        int top = postLines.get(row - 1);
        int bottom = postLines.get(row);
        int left = postColumns.get(col - 1);
        int right = postColumns.get(col);
        east.set(room, col == lastCol || isWall(eastWalls, top + 1, bottom - 1, right, right));
        south.set(room, row == lastRow || isWall(southWalls, bottom, bottom, left + 1, right - 1));
        gaps += east.get(room) && south.get(room) ? 0 : 1;
        rooms.chars.add(content(row, col));
      }
      rooms.endRow(lines.number(postLines.get(row - 1) + 1));
    }
    rooms.chars.finish();
    if (gaps == 0 && !isAsked) {
      throw lines.error(
          range.from(),
          1,
          "these lines may be the walls of closed rooms or the bars of a table; use --format thin,"
              + " or remove them");
    }
  }

  /** Whether a wall stands between a room and the next one in its row. */
  public boolean hasEastWall(int room) {
    return east.get(room);
  }

  /** Whether a wall stands between a room and the one below it. */
  public boolean hasSouthWall(int room) {
    return south.get(room);
  }

  /** Whether some lines have unexplained walls between their cells, and not just a frame. */
  static boolean areDrawn(TextLines lines, LineRange range, MapSymbols symbols) {
    CharSet upright = UPRIGHT.minus(symbols.known());
    CharSet across = ACROSS.plus(UNDERSCORE).minus(symbols.known());
    LineRange filled = range.withoutBlankEnds(lines);
    if (!lines.holds(across, filled)) {
      return false;
    }
    boolean hasOtherCells = lines.holds(symbols.walls().plus(MapSymbols.DOT), filled);
    if (!resembles(lines, filled) && (hasOtherCells || !lines.holds(upright, filled))) {
      return false;
    }
    for (int line = filled.from(); line < filled.to(); line++) {
      boolean isEnd = line == filled.from() || line == filled.to() - 1;
      CharSet inside = isEnd ? upright.plus(POSTS).minus(symbols.known()) : upright.plus(across);
      if (lines.chars.indexOf(inside, lines.textStart(line) + 1, lines.textEnd(line) - 1) >= 0) {
        return true;
      }
    }
    return false;
  }

  /** Whether some lines begin as such a maze does. */
  private static boolean resembles(TextLines lines, LineRange range) {
    int first = range.from();
    if (range.count() < 3 || !isWallLine(lines, first)) {
      return false;
    }
    // The first row of rooms may be open at both sides, or may follow a blank line.
    for (int line = first + 1; line < Math.min(range.to(), first + TALLEST_ROOM); line++) {
      if (lines.holds(UPRIGHT, new LineRange(line, line + 1))
          || (line > first + 1 && isWallLine(lines, line))) {
        return true;
      }
    }
    return false;
  }

  private static boolean isWallLine(TextLines lines, int line) {
    return isPostLine(lines, line)
        && lines.holds(ACROSS, new LineRange(line, line + 1))
        && POSTS.contains(lines.chars.get(lines.textEnd(line) - 1));
  }

  /** Whether a line is a wall line, or has such lines closely above and below it. */
  static boolean isWithinDrawing(TextLines lines, int line) {
    boolean above = false;
    boolean below = false;
    for (int away = 0; away <= TALLEST_ROOM; away++) {
      above |= line >= away && isWallLine(lines, line - away);
      below |= line + away < lines.count() && isWallLine(lines, line + away);
    }
    return above && below;
  }

  private static boolean isPostLine(TextLines lines, int line) {
    return !lines.isBlank(line) && POSTS.contains(lines.chars.get(lines.textStart(line)));
  }

  private void findPosts(LineRange range) throws InputException {
    if (!resembles(lines, range)) {
      throw lines
          .error(
              range.from(),
              1,
              "expected the top of a maze with thin walls, such as '+--+--+', found "
                  + Printable.quote(lines.sample(range.from())))
          .withHint("if the lines are cells, name them with --wall or --floor");
    }
    BitSet columns = new BitSet();
    for (int line = range.from(); line < range.to(); line++) {
      boolean hasPosts =
          isPostLine(lines, line) || lines.holds(ONLY_AMONG_POSTS, new LineRange(line, line + 1));
      if (hasPosts) {
        if (!postLines.isEmpty() && postLines.get(postLines.size() - 1) >= line - 1) {
          throw JoinedMaps.secondMap(lines, line);
        }
        postLines.add(line);
      }
      for (int index = lines.start(line); index < lines.end(line); index++) {
        int c = lines.chars.get(index);
        if (UPRIGHT.contains(c) || (hasPosts && POSTS.contains(c))) {
          columns.set(index - lines.start(line));
        }
      }
    }
    for (int column = columns.nextSetBit(0); column >= 0; column = columns.nextSetBit(column + 1)) {
      postColumns.add(column);
    }
    checkPosts(range);
  }

  /** Unevenly spaced posts mean that a line has slipped, or that a whole line of posts is blank. */
  private void checkPosts(LineRange range) throws InputException {
    if (postLines.get(postLines.size() - 1) != range.to() - 1 || postColumns.size() < 2) {
      throw lines.error(range.to() - 1, 1, "expected the bottom of the maze, such as '+--+--+'");
    }
    for (int i = 2; i < postLines.size(); i++) {
      if (postLines.get(i) - postLines.get(i - 1) != postLines.get(1) - postLines.get(0)) {
        throw lines.error(
            postLines.get(i), 1, "expected rooms of one height, found one that differs");
      }
    }
    for (int i = 1; i < postColumns.size(); i++) {
      int width = postColumns.get(i) - postColumns.get(i - 1);
      if (width < 2 || width != postColumns.get(1) - postColumns.get(0)) {
        throw lines.error(
            range.from(),
            postColumns.get(i) + 1,
            "expected rooms of one width, found a wall or post out of line in this column");
      }
    }
  }

  /** Whether a side of a room is closed. An open one may hold only spaces and dots. */
  private boolean isWall(CharSet walls, int top, int bottom, int left, int right)
      throws InputException {
    boolean isWall = false;
    for (int index : written(top, bottom, left, right)) {
      int c = lines.chars.get(index);
      isWall |= walls.contains(c);
      if (!walls.contains(c) && (c != '.' || symbols.marks().contains(c))) {
        throw unexpected(index, "a wall or a gap between two rooms");
      }
    }
    return isWall;
  }

  /** The character in a room. A mark in a gap of the outer wall belongs to the room beside it. */
  private int content(int row, int col) throws InputException {
    int top = postLines.get(row - 1);
    int bottom = postLines.get(row);
    int left = postColumns.get(col - 1);
    int right = postColumns.get(col);
    List<Integer> inside = written(top + 1, bottom - 1, left + 1, right - 1);
    for (int index :
        written(
            top + (row == 1 ? 0 : 1),
            bottom - (row == postLines.size() - 1 ? 0 : 1),
            left + (col == 1 ? 0 : 1),
            right - (col == postColumns.size() - 1 ? 0 : 1))) {
      int c = lines.chars.get(index);
      if (symbols.marks().contains(c) && !DRAWING.contains(c)) {
        inside.add(index);
      }
    }
    int content = ' ';
    for (int index : inside) {
      int c = lines.chars.get(index);
      if (content != ' ' && content != '.' && c != '.' && c != content) {
        throw unexpected(index, "one character in a room");
      }
      content = c == '.' && content != ' ' ? content : c;
    }
    return content;
  }

  /** The indexes of all but the spaces in a rectangle of the text, bounds included. */
  private List<Integer> written(int top, int bottom, int left, int right) {
    List<Integer> indexes = new ArrayList<>();
    for (int line = top; line <= bottom; line++) {
      int end = Math.min(lines.start(line) + right + 1, lines.end(line));
      for (int index = lines.start(line) + left; index < end; index++) {
        if (!TextLines.isSpace(lines.chars.get(index))) {
          indexes.add(index);
        }
      }
    }
    return indexes;
  }

  private InputException unexpected(int index, String expected) {
    String found = Printable.quote(Character.toString(lines.chars.get(index)));
    return lines
        .errorAt(index, "expected " + expected + ", found " + found)
        .withHint("if the lines are cells, name them with --wall or --floor");
  }
}
