package gridsolve.input;

import gridsolve.text.Characters;
import java.util.Arrays;
import java.util.BitSet;

/**
 * Stores cells of two kinds, with one bit for each cell. A <em>mark</em> is the character that
 * stands for a kind. For speed, it reads eight bytes at a time. After an XOR with the mark for 0,
 * each byte is either zero or the difference of the two marks. One comparison then checks all eight
 * bytes, and one multiplication collects a bit from each. Java takes shift counts modulo 64, so a
 * shift by {@code -n} is one by {@code 64 - n}, and a shift by {@code ~n} is one by {@code 63 - n}.
 */
public final class BitCells extends Cells {
  private static final long EACH_BYTE = 0x0101010101010101L;
  private static final long EACH_PAIR = 0x0001000100010001L;

  /** Multiplying by these brings bit 0 of each byte, or of each pair, to the top of a word. */
  private static final long GATHER_BYTES = 0x0102040810204080L;

  private static final long GATHER_PAIRS = 0x1000200040008000L;

  private static final int FIRST_WORDS = 16;
  private static final int MOST_WORDS = 1024;

  /** A run of fewer words than this is faster to read one character at a time. */
  private static final int FEWEST_WORDS = 2;

  /** In bytes. A shorter row is faster to read one byte at a time. */
  private static final int SHORTEST_ROW_IN_WORDS = 32;

  final char zero;
  final int one;
  long[] bits = new long[2];
  int size;

  /** The mark for 0 is ASCII. If the other is not, cells are read one at a time. */
  public BitCells(char zero, int one) {
    this.zero = zero;
    this.one = one;
  }

  public int size() {
    return size;
  }

  public BitSet toBitSet() {
    return BitSet.valueOf(bits);
  }

  /** Returns the internal array without copying it. It has one bit for each cell. */
  public long[] words() {
    return bits;
  }

  public void add(boolean set) {
    makeRoom(1);
    bits[size >>> 6] |= (set ? 1L : 0L) << size;
    size++;
  }

  /** Makes room for exactly this many cells, so that they leave no garbage behind. */
  public void reserve(int count) {
    bits = Arrays.copyOf(bits, (size + count) / Long.SIZE + 2);
  }

  /**
   * Reads a run of the two given ASCII marks in bulk. Returns their number, from 0 to {@code most}.
   */
  int takePacked(ByteWindow window, char forZero, char forOne, int most) {
    return take(window, most, forZero * EACH_BYTE, forZero ^ forOne, Long.BYTES);
  }

  @Override
  String expected() {
    String mark = Character.toString(one);
    return looksNumeric() ? zero + " or " + mark : "'" + mark + "' or '" + zero + "'";
  }

  @Override
  boolean looksNumeric() {
    return Characters.isDigit(zero);
  }

  @Override
  boolean addMark(int mark) {
    if (mark != zero && mark != one) {
      return false;
    }
    add(mark == one);
    return true;
  }

  @Override
  int takePacked(ByteWindow window, int most) {
    return take(window, most, zero * EACH_BYTE, zero ^ one, Long.BYTES);
  }

  @Override
  int takeSpaced(ByteWindow window, int most) {
    int blank = window.position + 1 < window.limit ? window.bytes[window.position + 1] : 0;
    if (blank != ' ' && blank != '\t' && blank != ',' && blank != ';') {
      return 0;
    }
    int taken = take(window, most, (zero | blank << 8) * EACH_PAIR, zero ^ one, Long.BYTES / 2);
    return taken + takePairs(window, most - taken, blank);
  }

  @Override
  boolean takeRow(ByteWindow window, int count, int step) {
    int before = size;
    if (count * step >= SHORTEST_ROW_IN_WORDS) {
      long allZero = step == 1 ? zero * EACH_BYTE : (zero | ' ' << 8) * EACH_PAIR;
      take(window, count - 1, allZero, zero ^ one, Long.BYTES / step);
    }
    int left = count - (size - before);
    if (hasSpaces(window.bytes, window.position, left, step) && takeBytes(window, left, step)) {
      return true;
    }
    cutTo(before);
    return false;
  }

  boolean hasAsciiMarks() {
    return one < 0x80;
  }

  void cutTo(int kept) {
    Arrays.fill(bits, (kept >>> 6) + 1, (size >>> 6) + 1, 0);
    bits[kept >>> 6] &= (1L << kept) - 1;
    size = kept;
  }

  /** Adds a cell for each of some bytes, and tells whether all of them were marks. */
  private boolean takeBytes(ByteWindow window, int count, int step) {
    makeRoom(count);
    byte[] bytes = window.bytes;
    int forZero = zero;
    int forOne = one;
    int others = 0;
    for (int left = count, at = window.position; left > 0; left -= Integer.SIZE) {
      int length = Math.min(left, Integer.SIZE);
      int cells = 0;
      for (int i = 0; i < length; i++, at += step) {
        int mark = bytes[at];
        others |= (mark - forZero) * (mark - forOne);
        cells |= (mark == forOne ? 1 : 0) << i;
      }
      bits[size >>> 6] |= Integer.toUnsignedLong(cells) << size;
      bits[(size >>> 6) + 1] = Integer.toUnsignedLong(cells) >>> 1 >>> ~size;
      size += length;
    }
    return others == 0;
  }

  /**
   * Reads words until one of them does not have {@code perWord} marks in the expected places. The
   * run may end at once, so it looks only a little ahead at first.
   */
  private int take(ByteWindow window, int most, long allZero, long difference, int perWord) {
    int before = size;
    for (int ahead = FIRST_WORDS; ; ahead = MOST_WORDS) {
      int count =
          Math.min(
              ahead,
              Math.min(
                  (most - (size - before)) / perWord,
                  (window.limit - window.position) / Long.BYTES));
      if (count < FEWEST_WORDS || !hasAsciiMarks()) {
        return size - before;
      }
      makeRoom(count * perWord);
      long[] words = window.wordsAhead(count);
      int taken =
          Long.bitCount(difference) != 1 || difference > 0xF
              ? 0
              : takeBlocks(words, count, allZero, Long.numberOfTrailingZeros(difference), perWord);
      taken = takeWords(words, taken, count, allZero, difference, perWord);
      window.position += taken * Long.BYTES;
      if (taken < count) {
        return size - before;
      }
    }
  }

  /**
   * Takes words from {@code from} on, one at a time, and returns the index of the first one left.
   */
  private int takeWords(
      long[] words, int from, int to, long allZero, long difference, int perWord) {
    long markBits = perWord == Long.BYTES ? EACH_BYTE : EACH_PAIR;
    long gather = perWord == Long.BYTES ? GATHER_BYTES : GATHER_PAIRS;
    int differingBit = Long.numberOfTrailingZeros(difference);
    int at = size;
    long partial = bits[at >>> 6];
    int word = from;
    for (; word < to; word++) {
      long changed = words[word] ^ allZero;
      long ones = (changed >>> differingBit) & markBits;
      if (changed != ones * difference) {
        break;
      }
      long cells = (ones * gather) >>> -perWord;
      partial |= cells << at;
      if ((at & 63) + perWord >= Long.SIZE) {
        bits[at >>> 6] = partial;
        partial = cells >>> -at;
      }
      at += perWord;
    }
    bits[at >>> 6] = partial;
    size = at;
    return word;
  }

  /**
   * Takes four words at a time, if the marks differ in only one of their low four bits. One test
   * then checks all four, and four words of pairs fit into one multiplication. Returns the number
   * of words taken.
   */
  private int takeBlocks(long[] words, int count, long allZero, int differingBit, int perWord) {
    boolean isPacked = perWord == Long.BYTES;
    long otherBits = ~((isPacked ? EACH_BYTE : EACH_PAIR) << differingBit);
    long gather = (isPacked ? GATHER_BYTES : GATHER_PAIRS >>> 12) >>> differingBit;
    long[] target = bits;
    int at = size;
    int word = 0;
    for (; word + 4 <= count; word += 4) {
      long a = words[word] ^ allZero;
      long b = words[word + 1] ^ allZero;
      long c = words[word + 2] ^ allZero;
      long d = words[word + 3] ^ allZero;
      if (((a | b | c | d) & otherBits) != 0) {
        break;
      }
      long cells =
          isPacked
              ? (a * gather) >>> 56
                  | (b * gather) >>> 56 << 8
                  | (c * gather) >>> 56 << 16
                  | (d * gather) >>> 56 << 24
              : ((a | b << 4 | c << 8 | d << 12) * gather) >>> 48;
      target[at >>> 6] |= cells << at;
      target[(at >>> 6) + 1] = cells >>> 1 >>> ~at;
      at += 4 * perWord;
    }
    size = at;
    return word;
  }

  void makeRoom(int count) {
    int words = (size + count) / Long.SIZE + 2;
    if (words > bits.length) {
      bits =
          Arrays.copyOf(
              bits,
              grownLength(words, declared > size ? declared / Long.SIZE + 2 : 2 * bits.length));
    }
  }
}
