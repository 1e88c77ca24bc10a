package gridsolve.input;

import java.util.Arrays;

/** Stores cells that are digits from 0 to a given maximum, with one byte for each cell. */
public final class DigitCells extends Cells {
  private final int highest;
  private byte[] digits = {};
  private int size;

  public DigitCells(int highest) {
    this.highest = highest;
  }

  /** Returns the cells. The result may be the internal array. */
  public byte[] toArray() {
    return size == digits.length ? digits : Arrays.copyOf(digits, size);
  }

  @Override
  String expected() {
    return "a digit from 0 to " + highest;
  }

  @Override
  boolean looksNumeric() {
    return true;
  }

  @Override
  boolean addMark(int mark) {
    if (mark < '0' || mark > '0' + highest) {
      return false;
    }
    makeRoom(1);
    digits[size++] = (byte) (mark - '0');
    return true;
  }

  @Override
  int takePacked(ByteWindow window, int most) {
    int count = Math.min(most, window.limit - window.position);
    makeRoom(count);
    byte[] bytes = window.bytes;
    int from = window.position;
    int taken = 0;
    for (; taken < count; taken++) {
      int digit = bytes[from + taken] - '0';
      if (digit < 0 || digit > highest) {
        break;
      }
      digits[size + taken] = (byte) digit;
    }
    size += taken;
    window.position += taken;
    return taken;
  }

  @Override
  int takeSpaced(ByteWindow window, int most) {
    return takePairs(window, most, ' ');
  }

  @Override
  boolean takeRow(ByteWindow window, int count, int step) {
    makeRoom(count);
    byte[] bytes = window.bytes;
    byte[] target = digits;
    int most = highest;
    int outside = 0;
    for (int at = window.position, cell = size, end = size + count;
        cell < end;
        cell++, at += step) {
      int digit = bytes[at] - '0';
      outside |= digit | (most - digit);
      target[cell] = (byte) digit;
    }
    boolean isRow = outside >= 0 && hasSpaces(bytes, window.position, count, step);
    size += isRow ? count : 0;
    return isRow;
  }

  private void makeRoom(int count) {
    if (size + count > digits.length) {
      digits = Arrays.copyOf(digits, grownLength(size + count, declared));
    }
  }
}
