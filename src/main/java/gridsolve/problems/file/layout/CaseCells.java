package gridsolve.problems.file.layout;

import gridsolve.input.PackedChars;
import gridsolve.text.CharSet;
import java.util.BitSet;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The character in each cell of a case. Those that were read stay packed, which is all that solving
 * needs. Making and shrinking tests works on an array.
 */
public final class CaseCells {
  private final @Nullable PackedChars packed;
  private volatile char @Nullable [] array;

  public CaseCells(PackedChars packed) {
    this.packed = packed;
  }

  public CaseCells(char[] array) {
    this.packed = null;
    this.array = array;
  }

  public char[] array() {
    char[] known = array;
    if (known == null) {
      known = new char[Objects.requireNonNull(packed).size()];
      for (int cell = 0; cell < known.length; cell++) {
        known[cell] = (char) packed.get(cell);
      }
      array = known;
    }
    return known;
  }

  public int at(int cell) {
    return packed != null ? packed.get(cell) : array()[cell];
  }

  public CharSet alphabet() {
    return packed != null ? packed.alphabet(0, packed.size()) : CharSet.of(new String(array()));
  }

  public BitSet with(CharSet wanted) {
    long[] words = new long[size() / Long.SIZE + 2];
    if (packed != null) {
      packed.select(wanted, 0, size(), words, 0);
    } else {
      char[] cells = array();
      for (int cell = 0; cell < cells.length; cell++) {
        words[cell >>> 6] |= (wanted.contains(cells[cell]) ? 1L : 0) << cell;
      }
    }
    return BitSet.valueOf(words);
  }

  /** Each cell's entry in a table that covers ASCII at least. */
  public byte[] lookUp(byte[] table) {
    byte[] values = new byte[size()];
    if (packed != null) {
      packed.lookUp(table, 0, size(), values, 0);
    } else {
      char[] cells = array();
      for (int cell = 0; cell < cells.length; cell++) {
        values[cell] = table[Math.min(cells[cell], table.length - 1)];
      }
    }
    return values;
  }

  private int size() {
    return packed != null ? packed.size() : array().length;
  }
}
