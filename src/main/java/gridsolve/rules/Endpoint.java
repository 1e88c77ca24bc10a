package gridsolve.rules;

import gridsolve.grid.Grid;
import gridsolve.input.GridReader;
import gridsolve.input.InputException;
import gridsolve.input.map.CellMap;
import gridsolve.message.CellNumbering;
import gridsolve.message.Place;
import gridsolve.message.Printable;
import gridsolve.text.CharSet;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/**
 * Where a route may start or end.
 *
 * @param mark the character, for {@link Kind#MARK}
 * @param place the row and column, for {@link Kind#PLACE}
 */
public record Endpoint(Kind kind, String mark, @Nullable Place place) {
  /** The ways to name cells. The last three are only for the goal. */
  public enum Kind {
    MARK,
    PLACE,
    TOP_LEFT,
    BOTTOM_RIGHT,
    BORDER,
    ANYWHERE,
    START
  }

  public static Endpoint mark(String character) {
    return new Endpoint(Kind.MARK, character, null);
  }

  public static Endpoint at(Place place) {
    return new Endpoint(Kind.PLACE, "", place);
  }

  /** The cells that it names. For {@link Kind#START}, that depends on the route, and is nothing. */
  BitSet cellsOn(CellMap map, BitSet blocked, boolean isGoal) throws InputException {
    String what = isGoal ? "the goal" : "the start";
    Grid grid = map.numbering().grid();
    BitSet cells = new BitSet();
    if (kind == Kind.BORDER || kind == Kind.ANYWHERE) {
      for (int cell = 0; cell < grid.cells(); cell++) {
        cells.set(
            cell,
            !blocked.get(cell) && (kind == Kind.ANYWHERE || isOnBorder(map.numbering(), cell)));
      }
    } else if (kind == Kind.MARK) {
      cells = map.cellsWith(CharSet.of(mark));
      if (cells.isEmpty()) {
        throw map.error(
                "expected " + Printable.quote(mark) + " for " + what + ", found none in the map")
            .withHint((isGoal ? "--to" : "--from") + " takes another character, or ROW,COL");
      }
    } else if (kind != Kind.START) {
      cells.set(
          place != null ? cellAt(place, map, what) : kind == Kind.TOP_LEFT ? 0 : grid.cells() - 1);
    }
    for (int cell = cells.nextSetBit(0); cell >= 0; cell = cells.nextSetBit(cell + 1)) {
      if (blocked.get(cell)) {
        throw map.errorAt(
            cell,
            "expected "
                + what
                + " on an open cell, found "
                + map.numbering().describe(cell)
                + ", which is not open");
      }
    }
    return cells;
  }

  private static boolean isOnBorder(CellNumbering numbering, int cell) {
    Grid grid = numbering.grid();
    int height = grid.rows() / numbering.layers();
    int row = (grid.row(cell) - 1) % height;
    return row == 0 || row == height - 1 || grid.col(cell) == 1 || grid.col(cell) == grid.cols();
  }

  private static int cellAt(Place given, CellMap map, String what) throws InputException {
    Grid grid = map.numbering().grid();
    if (!grid.contains(given.row(), given.col())) {
      throw map.error(GridReader.outside(grid, what, given.row(), given.col()));
    }
    return grid.cell(given.row(), given.col());
  }
}
