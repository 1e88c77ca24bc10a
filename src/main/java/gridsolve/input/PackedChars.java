package gridsolve.input;

import gridsolve.text.CharSet;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A long sequence of characters in little memory. Most of a large map is two characters, a floor
 * and a wall. A block that has no others takes one bit for each character, and is read in bulk.
 */
public final class PackedChars {
  private static final int BLOCK_BITS = 14;
  private static final int BLOCK = 1 << BLOCK_BITS;
  private static final int ASCII = 128;

  /** A block uses the bits, or else bytes if it is all ASCII, or else whole code points. */
  private static final class Block {
    char zero;
    char one;
    final BitCells bits = new BitCells('.', '#');
    byte @Nullable [] bytes;
    int @Nullable [] codes;

    /** The characters that may occur. It is known once the block is complete. */
    CharSet present = CharSet.NONE;
  }

  private final List<Block> blocks = new ArrayList<>();
  private Block last = new Block();
  private int size;

  public PackedChars() {
    last.bytes = new byte[BLOCK];
    blocks.add(last);
  }

  public int size() {
    return size;
  }

  public void add(int c) {
    if (last.bytes == null && last.codes == null) {
      if (c == last.zero || c == last.one) {
        last.bits.add(c == last.one);
        grow(1);
        return;
      }
      last.bytes = unpackedBytes();
    }
    if (c >= ASCII && last.codes == null) {
      last.codes = unpackedCodes();
      last.bytes = null;
    }
    if (last.codes != null) {
      last.codes[size % BLOCK] = c;
    } else {
      Objects.requireNonNull(last.bytes)[size % BLOCK] = (byte) c;
    }
    grow(1);
  }

  /** Takes a run of ordinary characters from a line in bulk, and tells whether there was any. */
  public boolean takeRun(CharReader text) {
    int room = BLOCK - size % BLOCK;
    int taken = 0;
    if (last.bytes != null) {
      taken = text.takePrintableAscii(last.bytes, size % BLOCK, room);
    } else if (last.codes == null) {
      taken = last.bits.takePacked(text.window, last.zero, last.one, room);
    }
    grow(taken);
    return taken > 0;
  }

  /** Takes up to {@code most} characters in bulk, as long as a table of all bytes allows them. */
  int take(ByteWindow window, int most, boolean[] isAllowed) {
    int room = Math.min(Math.min(most, BLOCK - size % BLOCK), window.limit - window.position);
    int taken = 0;
    if (last.bytes != null) {
      byte[] bytes = window.bytes;
      for (int at = window.position; taken < room && isAllowed[bytes[at] & 0xFF]; at++) {
        taken++;
      }
      System.arraycopy(bytes, window.position, last.bytes, size % BLOCK, taken);
      window.position += taken;
    } else if (last.codes == null && isAllowed[last.zero] && isAllowed[last.one]) {
      taken = last.bits.takePacked(window, last.zero, last.one, room);
    }
    grow(taken);
    return taken;
  }

  /** Drops the characters after so many. */
  void cutTo(int kept) {
    blocks.subList((kept >>> BLOCK_BITS) + 1, blocks.size()).clear();
    last = blocks.get(kept >>> BLOCK_BITS);
    last.bits.cutTo(Math.min(last.bits.size(), kept % BLOCK));
    size = kept;
  }

  /** Must be called after the last character, before any search. */
  public void finish() {
    completeLastBlock(size % BLOCK);
  }

  public int get(int index) {
    Block block = blocks.get(index >>> BLOCK_BITS);
    if (block.bytes != null) {
      return block.bytes[index % BLOCK];
    }
    if (block.codes != null) {
      return block.codes[index % BLOCK];
    }
    return (block.bits.words()[index % BLOCK >>> 6] >>> index & 1) == 0 ? block.zero : block.one;
  }

  /** The first index in a range that holds one of the characters, or -1. */
  public int indexOf(CharSet wanted, int from, int to) {
    for (int start = from; start < to; start = blockEnd(start)) {
      if (blocks.get(start >>> BLOCK_BITS).present.intersects(wanted)) {
        for (int index = start, end = Math.min(to, blockEnd(start)); index < end; index++) {
          if (wanted.contains(get(index))) {
            return index;
          }
        }
      }
    }
    return -1;
  }

  /** The characters that occur in a range. A block is read only until it can add no other. */
  public CharSet alphabet(int from, int to) {
    BitSet found = new BitSet();
    for (int start = from; start < to; start = blockEnd(start)) {
      BitSet missing = blocks.get(start >>> BLOCK_BITS).present.toBitSet();
      missing.andNot(found);
      for (int index = start, end = Math.min(to, blockEnd(start));
          index < end && !missing.isEmpty();
          index++) {
        int c = get(index);
        if (missing.get(c)) {
          missing.clear(c);
          found.set(c);
        }
      }
    }
    return new CharSet(found);
  }

  /** For each wanted character in a range, sets the bit at its index plus {@code shift}. */
  public void select(CharSet wanted, int from, int to, long[] target, int shift) {
    for (int start = from; start < to; start = blockEnd(start)) {
      Block block = blocks.get(start >>> BLOCK_BITS);
      int end = Math.min(to, blockEnd(start));
      if (block.bytes == null && block.codes == null) {
        long ifZero = wanted.contains(block.zero) ? -1L : 0;
        long ifOne = wanted.contains(block.one) ? -1L : 0;
        int base = start - start % BLOCK;
        if (ifZero == 0 && ifOne != 0 && end - start == BLOCK && shift % Long.SIZE == 0) {
          System.arraycopy(block.bits.words(), 0, target, (base + shift) >>> 6, BLOCK / Long.SIZE);
        } else if ((ifZero | ifOne) != 0) {
          copyBits(
              block.bits.words(), start - base, end - base, ifZero, ifOne, target, shift + base);
        }
      } else if (block.present.intersects(wanted)) {
        for (int index = start; index < end; index++) {
          int c = block.bytes != null ? block.bytes[index % BLOCK] : get(index);
          target[(index + shift) >>> 6] |= (wanted.contains(c) ? 1L : 0) << (index + shift);
        }
      }
    }
  }

  /** For each character in a range, stores its entry of a table that covers ASCII at least. */
  public void lookUp(byte[] table, int from, int to, byte[] target, int shift) {
    for (int start = from; start < to; start = blockEnd(start)) {
      byte[] bytes = blocks.get(start >>> BLOCK_BITS).bytes;
      int end = Math.min(to, blockEnd(start));
      if (bytes != null) {
        System.arraycopy(bytes, start % BLOCK, target, start + shift, end - start);
        ByteLoops.translate(target, start + shift, end + shift, table);
      }
      for (int index = start; bytes == null && index < end; index++) {
        target[index + shift] = table[Math.min(get(index), table.length - 1)];
      }
    }
  }

  /** Fills the whole words of the target in a tight loop, and the two partial words apart. */
  private static void copyBits(
      long[] words, int from, int to, long ifZero, long ifOne, long[] target, int shift) {
    long differs = ifZero ^ ifOne;
    int head = Math.min(to - from, -(from + shift) & 63);
    copyPart(words, from, head, ifZero, differs, target, shift);
    int index = from + head;
    for (int source = index >>> 6, word = (index + shift) >>> 6;
        index + Long.SIZE <= to;
        index += Long.SIZE) {
      target[word++] =
          ((words[source] >>> index | words[++source] << 1 << ~index) & differs) ^ ifZero;
    }
    copyPart(words, index, to - index, ifZero, differs, target, shift);
  }

  private static void copyPart(
      long[] words, int index, int count, long ifZero, long differs, long[] target, int shift) {
    if (count > 0) {
      long word = words[index >>> 6] >>> index | words[(index + count) >>> 6] << 1 << ~index;
      target[(index + shift) >>> 6] |=
          (((word & differs) ^ ifZero) & (-1L >>> -count)) << (index + shift);
    }
  }

  private static int blockEnd(int index) {
    return (index | (BLOCK - 1)) + 1;
  }

  private void grow(int count) {
    size += count;
    if (count > 0 && size % BLOCK == 0) {
      last = completeLastBlock(BLOCK);
      last.bits.reserve(last.bytes == null ? BLOCK : 0);
      blocks.add(last);
    }
  }

  /**
   * Returns the next block. It expects the two characters that were most frequent in this one,
   * unless they were the minority.
   */
  private Block completeLastBlock(int length) {
    Block next = new Block();
    if (last.bytes == null && last.codes == null) {
      next.zero = last.zero;
      next.one = last.one;
      next.present = last.present;
      return next;
    }

    BitSet present = new BitSet();
    int[] counts = new int[ASCII];
    if (last.bytes != null) {
      ByteLoops.count(last.bytes, length, counts);
    }
    for (int i = 0; last.codes != null && i < length; i++) {
      present.set(last.codes[i]);
    }
    for (int c = 0; c < ASCII; c++) {
      if (counts[c] > 0) {
        present.set(c);
      }
    }
    last.present = new CharSet(present);
    next.zero = mostFrequent(counts, '.');
    int zeros = counts[next.zero];
    counts[next.zero] = 0;
    next.one = mostFrequent(counts, next.zero == '#' ? '.' : '#');
    next.present = CharSet.of("" + next.zero + next.one);
    boolean hadMostlyOthers = last.bytes != null && zeros + counts[next.one] < length / 2;
    next.bytes = hadMostlyOthers ? new byte[BLOCK] : null;
    return next;
  }

  private static char mostFrequent(int[] counts, char otherwise) {
    char best = otherwise;
    for (char c = ' '; c < ASCII; c++) {
      best = counts[c] > counts[best] ? c : best;
    }
    return best;
  }

  private byte[] unpackedBytes() {
    byte[] bytes = new byte[BLOCK];
    for (int index = size - size % BLOCK; index < size; index++) {
      bytes[index % BLOCK] = (byte) get(index);
    }
    return bytes;
  }

  private int[] unpackedCodes() {
    int[] codes = new int[BLOCK];
    for (int index = size - size % BLOCK; index < size; index++) {
      codes[index % BLOCK] = get(index);
    }
    return codes;
  }
}
