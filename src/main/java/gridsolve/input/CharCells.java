package gridsolve.input;

import gridsolve.message.Printable;
import gridsolve.text.CharSet;
import gridsolve.text.Characters;
import org.jspecify.annotations.Nullable;

/** Stores cells of many kinds. */
public final class CharCells extends Cells {
  private final @Nullable CharSet allowed;
  private final PackedChars cells = new PackedChars();

  /** For each byte, whether it is a cell all by itself. */
  private final boolean[] isPlainCell = new boolean[0x100];

  /** Without a set of allowed characters, any character is a cell. */
  public CharCells(@Nullable CharSet allowed) {
    this.allowed = allowed;
    for (int c = '!'; c <= '~'; c++) {
      isPlainCell[c] = isCell(c) && !Characters.isBlank(c);
    }
  }

  /** The cells, once all have been read. */
  public PackedChars finish() {
    cells.finish();
    return cells;
  }

  @Override
  public String expected() {
    return allowed == null ? "a cell" : "one of the cells " + Printable.quote(allowed.toString());
  }

  @Override
  boolean looksNumeric() {
    return false;
  }

  @Override
  public boolean addMark(int mark) {
    boolean isCell = isCell(mark);
    if (isCell) {
      cells.add(mark);
    }
    return isCell;
  }

  @Override
  int takePacked(ByteWindow window, int most) {
    return cells.take(window, most, isPlainCell);
  }

  @Override
  int takeSpaced(ByteWindow window, int most) {
    return 0;
  }

  @Override
  boolean takeRow(ByteWindow window, int count, int step) {
    byte[] bytes = window.bytes;
    int before = cells.size();
    int end = window.position + count * step;
    boolean isRow = hasSpaces(bytes, window.position, count, step);
    while (isRow && window.position < end) {
      if (step > 1 || takePacked(window, end - window.position) == 0) {
        isRow = isPlainCell[bytes[window.position] & 0xFF] && addMark(bytes[window.position]);
        window.position += step;
      }
    }
    if (!isRow) {
      cells.cutTo(before);
    }
    return isRow;
  }

  private boolean isCell(int mark) {
    return allowed != null
        ? allowed.contains(mark)
        : mark > ' '
            && mark < Characters.UNKNOWN
            && !Characters.isBlank(mark)
            && !Characters.isVariationSelector(mark);
  }
}
