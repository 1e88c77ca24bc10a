package gridsolve.text;

import java.util.Arrays;
import java.util.BitSet;

/** A set of characters. Its ASCII part is also kept in two words, for speed. */
public final class CharSet {
  public static final CharSet NONE = of("");

  private final BitSet members;
  private final long low;
  private final long high;

  public CharSet(BitSet members) {
    this.members = members;
    long[] ascii = Arrays.copyOf(members.get(0, 2 * Long.SIZE).toLongArray(), 2);
    low = ascii[0];
    high = ascii[1];
  }

  /** The characters of a text, each made {@linkplain Characters#plain plain}. */
  public static CharSet of(String characters) {
    BitSet members = new BitSet();
    for (int i = 0; i < characters.length(); i = characters.offsetByCodePoints(i, 1)) {
      int c = Characters.plain(characters.codePointAt(i));
      if (c >= 0) {
        members.set(c);
      }
    }
    members.set('\t', members.get(' '));
    return new CharSet(members);
  }

  /** Exactly these code points. */
  public static CharSet of(int... codes) {
    BitSet members = new BitSet();
    for (int c : codes) {
      members.set(c);
    }
    return new CharSet(members);
  }

  public boolean contains(int c) {
    if (c >= 2 * Long.SIZE) {
      return members.get(c);
    }
    return c >= 0 && ((c < Long.SIZE ? low : high) >>> c & 1) != 0;
  }

  public boolean isEmpty() {
    return members.isEmpty();
  }

  public int size() {
    return members.cardinality();
  }

  public BitSet toBitSet() {
    return (BitSet) members.clone();
  }

  public boolean intersects(CharSet other) {
    return (low & other.low) != 0 || (high & other.high) != 0 || members.intersects(other.members);
  }

  public CharSet plus(CharSet other) {
    BitSet union = (BitSet) members.clone();
    union.or(other.members);
    return new CharSet(union);
  }

  public CharSet minus(CharSet other) {
    BitSet rest = (BitSet) members.clone();
    rest.andNot(other.members);
    return new CharSet(rest);
  }

  /** The characters in the order of their codes. */
  @Override
  public String toString() {
    StringBuilder text = new StringBuilder();
    for (int c = members.nextSetBit(' '); c >= 0; c = members.nextSetBit(c + 1)) {
      text.appendCodePoint(c);
    }
    return text.toString();
  }
}
