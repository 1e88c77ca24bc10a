package gridsolve.kernel;

import org.jspecify.annotations.Nullable;

/**
 * The price of each cell. With a terrain, {@code values} has one price for each kind of ground, and
 * otherwise one for each cell.
 */
public record Prices(byte @Nullable [] terrain, int[] values) {
  private static final int FEW_KINDS = 32;

  public int of(int cell) {
    return terrain == null ? values[cell] : values[terrain[cell] & 0xFF];
  }

  /**
   * Stores the price of each cell of a range at its index plus {@code shift}. Returns all bits that
   * may occur in those prices, which tells whether they fit.
   */
  public int copyAsBytes(int from, int to, byte[] target, int shift) {
    byte[] kinds = terrain;
    int[] prices = values;
    if (kinds != null && to - from > prices.length && isEachKindItsPrice()) {
      System.arraycopy(kinds, from, target, from + shift, to - from);
      return 2 * Integer.highestOneBit((prices.length - 1) | 1) - 1;
    }
    int bits = 0;
    int cell = from;
    // The quick compiler does not unroll loops, and a round costs more than a cell.
    for (; kinds != null && cell + 4 <= to; cell += 4) {
      int at = cell + shift;
      bits |= store(target, at, prices[kinds[cell] & 0xFF]);
      bits |= store(target, at + 1, prices[kinds[cell + 1] & 0xFF]);
      bits |= store(target, at + 2, prices[kinds[cell + 2] & 0xFF]);
      bits |= store(target, at + 3, prices[kinds[cell + 3] & 0xFF]);
    }
    for (; cell < to; cell++) {
      bits |= store(target, cell + shift, of(cell));
    }
    return bits;
  }

  /** A longer table would overstate the bits of prices that fit. */
  private boolean isEachKindItsPrice() {
    for (int kind = 0; kind < values.length; kind++) {
      if (values[kind] != kind) {
        return false;
      }
    }
    return values.length <= FEW_KINDS;
  }

  private static int store(byte[] target, int index, int price) {
    target[index] = (byte) price;
    return price;
  }
}
