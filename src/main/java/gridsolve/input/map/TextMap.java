package gridsolve.input.map;

import gridsolve.grid.Grid;
import gridsolve.input.InputException;
import gridsolve.input.PackedChars;
import gridsolve.message.CellNumbering;
import gridsolve.text.CharSet;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A map as a rectangle of characters. What lies outside a short row is not open. */
public final class TextMap implements CellMap {
  private final MapRows rows;
  private final CellNumbering numbering;
  private final CharSet walls;
  private final @Nullable ThinWalls thinWalls;

  TextMap(MapRows rows, CharSet walls, @Nullable ThinWalls thinWalls) {
    this.rows = rows;
    numbering = CellNumbering.of(new Grid(rows.count(), rows.width()));
    this.walls = walls;
    this.thinWalls = thinWalls;
  }

  private Grid grid() {
    return numbering.grid();
  }

  @Override
  public CellNumbering numbering() {
    return numbering;
  }

  @Override
  public @Nullable ThinWalls thinWalls() {
    return thinWalls;
  }

  @Override
  public BitSet blocked() {
    int cols = grid().cols();
    long[] words = new long[grid().cells() / Long.SIZE + 1];
    if (rows.isUnbroken()) {
      rows.lines()
          .chars
          .select(walls, rows.begin(0), rows.begin(0) + grid().cells(), words, -rows.begin(0));
      return BitSet.valueOf(words);
    }
    for (int row = 0; row < rows.count(); row++) {
      rows.lines()
          .chars
          .select(walls, rows.begin(row), rows.end(row), words, row * cols - rows.origin(row));
    }
    BitSet blocked = BitSet.valueOf(words);
    blocked.or(outside());
    return blocked;
  }

  @Override
  public BitSet outside() {
    int cols = grid().cols();
    BitSet outside = new BitSet();
    for (int row = 0; row < rows.count() && rows.ends() != MapRows.Ends.PADDED; row++) {
      outside.set(row * cols, row * cols + rows.begin(row) - rows.origin(row));
      outside.set(row * cols + rows.length(row), (row + 1) * cols);
    }
    return outside;
  }

  /** Beyond the end of a row, this is a space. */
  @Override
  public int charAt(int cell) {
    int row = cell / grid().cols();
    int index = rows.origin(row) + cell % grid().cols();
    return index < rows.end(row) ? rows.lines().chars.get(index) : ' ';
  }

  /** Whether all rows are equally long as they are written. */
  boolean isRectangle() {
    for (int row = 0; row < rows.count(); row++) {
      if (rows.length(row) != rows.width()) {
        return false;
      }
    }
    return true;
  }

  /** The characters in the lines of the rows. */
  CharSet alphabet() {
    return rows.lines().alphabet(rows.range());
  }

  /** Whether a row has a start or a goal that no other row has. */
  boolean holdsOnlyStartOrGoal(int row, MapSymbols symbols) {
    for (CharSet kind : List.of(symbols.starts(), symbols.goals())) {
      BitSet marks = cellsWith(kind);
      if (!marks.isEmpty()
          && marks.nextSetBit(0) / grid().cols() == row
          && (marks.length() - 1) / grid().cols() == row) {
        return true;
      }
    }
    return false;
  }

  @Override
  public byte[] lookUp(byte[] table) {
    byte[] values = new byte[grid().cells()];
    for (int row = 0; row < rows.count(); row++) {
      rows.lines()
          .chars
          .lookUp(
              table,
              rows.begin(row),
              rows.end(row),
              values,
              row * grid().cols() - rows.origin(row));
      Arrays.fill(
          values, row * grid().cols() + rows.length(row), (row + 1) * grid().cols(), table[' ']);
    }
    return values;
  }

  @Override
  public BitSet cellsWith(CharSet wanted) {
    BitSet cells = new BitSet();
    PackedChars chars = rows.lines().chars;
    int stride = rows.isUnbroken() ? rows.count() : 1;
    for (int row = 0; row < rows.count(); row += stride) {
      int end = rows.end(row + stride - 1);
      for (int index = chars.indexOf(wanted, rows.begin(row), end);
          index >= 0;
          index = chars.indexOf(wanted, index + 1, end)) {
        cells.set(row * grid().cols() + index - rows.origin(row));
      }
    }
    return cells;
  }

  @Override
  public InputException error(String problem) {
    return new InputException(rows.lineNumber(0), 1, problem);
  }

  @Override
  public InputException errorAt(int cell, String problem) {
    int row = grid().row(cell) - 1;
    int indent = rows.origin(row) - rows.lines().start(rows.line(row));
    return new InputException(rows.lineNumber(row), indent + grid().col(cell), problem);
  }
}
