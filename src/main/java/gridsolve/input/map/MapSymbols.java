package gridsolve.input.map;

import gridsolve.input.lines.TextLines;
import gridsolve.text.CharSet;

/**
 * The characters that the rules give a meaning to. Such a character is always a cell.
 *
 * @param hasChosenWalls whether the user named the walls, so that the usual ones do not apply
 * @param marks the characters that stand on the floor here and there, such as the start or a key
 * @param terrain the characters that may cover the floor, such as prices
 * @param starts those of the marks that are starts
 * @param goals those of the marks that are goals
 */
public record MapSymbols(
    CharSet walls,
    boolean hasChosenWalls,
    CharSet marks,
    CharSet terrain,
    CharSet starts,
    CharSet goals) {
  static final CharSet DOT = CharSet.of(".");

  /** The same symbols with the walls and the floor of a format, unless the user chose others. */
  MapSymbols inFormat(CharSet usualWalls, CharSet usualFloor) {
    CharSet chosen = hasChosenWalls ? walls : usualWalls.minus(terrain);
    return new MapSymbols(
        chosen, hasChosenWalls, marks, terrain.plus(usualFloor.minus(chosen)), starts, goals);
  }

  /** Every character that has a meaning. The dot is floor unless it is named as something else. */
  public CharSet known() {
    return walls.plus(marks).plus(terrain).plus(DOT);
  }

  /**
   * Those of a map's characters that are in doubt, apart from its spaces. A map with walls, no
   * known floor and just one other character has that as its floor.
   */
  public CharSet unknownAmong(CharSet present, CharSet known, boolean hasSpaceFloor) {
    CharSet unknown = present.minus(known).minus(TextLines.SPACES);
    boolean hasFloor = hasSpaceFloor || present.intersects(known.minus(walls).minus(marks));
    boolean hasWalls = hasChosenWalls || present.intersects(walls);
    return hasWalls && !hasFloor && unknown.size() == 1 ? CharSet.NONE : unknown;
  }

  /** The known characters that are floor. */
  CharSet floor() {
    return terrain.plus(DOT).minus(walls).minus(marks);
  }

  boolean explains(int c) {
    return c == '.' || walls.contains(c) || marks.contains(c) || terrain.contains(c);
  }

  /** Whether a character is a known wall or floor. Marks do not count, as any title has some. */
  boolean isGround(int c) {
    return explains(c) && !marks.contains(c) && !TextLines.isSpace(c);
  }

  /** Whether a character could be the floor of a map, in the place of the space. */
  boolean mayBeFloor(int c) {
    return !TextLines.isSpace(c) && !walls.contains(c) && !marks.contains(c);
  }
}
