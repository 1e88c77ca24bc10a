package gridsolve.input;

/** Adds cells to a {@link BitCells} when the mark for 1 is not ASCII, and so has no bulk path. */
public final class WideMarkCells extends Cells {
  private final BitCells bits;
  private final char zero;
  private final int one;

  public WideMarkCells(BitCells bits, char zero, int one) {
    this.bits = bits;
    this.zero = zero;
    this.one = one;
  }

  @Override
  String expected() {
    return "'" + Character.toString(one) + "' or '" + zero + "'";
  }

  @Override
  boolean looksNumeric() {
    return false;
  }

  @Override
  boolean addMark(int mark) {
    if (mark != zero && mark != one) {
      return false;
    }
    bits.add(mark == one);
    return true;
  }

  @Override
  int takePacked(ByteWindow window, int most) {
    return 0;
  }

  @Override
  boolean takeRow(ByteWindow window, int count, int step) {
    return false;
  }

  @Override
  int takeSpaced(ByteWindow window, int most) {
    return 0;
  }
}
