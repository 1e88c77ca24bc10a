package gridsolve.input;

import gridsolve.text.Text;
import gridsolve.text.Utf16Stream;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.LongBuffer;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * A sliding window of bytes over a stream. UTF-16 input is converted to UTF-8. It reads from the
 * stream only when it needs a byte that it does not have, so it never waits on a pipe without need.
 */
final class ByteWindow {
  private static final int FIRST_SIZE = 1 << 12;
  private static final int FULL_SIZE = 1 << 16;

  /** The bytes from {@link #position} up to {@link #limit} are read but not yet taken. */
  byte[] bytes = new byte[FIRST_SIZE];

  int position;
  int limit;

  private InputStream source;
  private long offsetOfFirstByte;
  private boolean encodingKnown;
  private boolean ended;

  private long[] words = {};

  /** The bytes as words, from each of the first eight. They are made when they are first needed. */
  private final @Nullable LongBuffer[] views = new LongBuffer[Long.BYTES];

  ByteWindow(InputStream source) {
    this.source = source;
  }

  /** The number of bytes taken so far. */
  long offset() {
    return offsetOfFirstByte + position;
  }

  /** Goes back to an earlier offset, or as near to it as the window still reaches. */
  void rewind(long offset) {
    position = (int) Math.max(0, offset - offsetOfFirstByte);
  }

  /**
   * The byte at the given distance ahead, from 0 to 255. It is -1 past the end of the stream or of
   * the window.
   */
  int byteAt(int ahead) throws IOException {
    while (position + ahead >= limit) {
      if (ended || ahead >= FIRST_SIZE) {
        return -1;
      }
      refill();
    }
    return bytes[position + ahead] & 0xFF;
  }

  /**
   * The next bytes as little-endian words. They are copied in bulk, because a VarHandle is slow
   * until the JIT compiler has run. The window must hold them, and the array may be longer.
   */
  long[] wordsAhead(int count) {
    if (words.length < count) {
      words = new long[count];
    }
    int offset = position % Long.BYTES;
    LongBuffer view = views[offset];
    if (view == null) {
      view =
          ByteBuffer.wrap(bytes, offset, bytes.length - offset)
              .order(ByteOrder.LITTLE_ENDIAN)
              .asLongBuffer();
      views[offset] = view;
    }
    view.get(position / Long.BYTES, words, 0, count);
    return words;
  }

  /** Reads on if the window is full and mostly taken, and tells whether it did. */
  boolean slide() throws IOException {
    boolean isDue = limit == bytes.length && position > limit / 2;
    if (isDue) {
      refill();
    }
    return isDue;
  }

  private void refill() throws IOException {
    if (limit == bytes.length && bytes.length < FULL_SIZE) {
      bytes = Arrays.copyOf(bytes, FULL_SIZE);
      Arrays.fill(views, null);
    }
    if (limit == bytes.length) {
      System.arraycopy(bytes, position, bytes, 0, limit - position);
      offsetOfFirstByte += position;
      limit -= position;
      position = 0;
    }
    read();
    if (!encodingKnown) {
      detectEncoding();
    }
  }

  private void detectEncoding() throws IOException {
    encodingKnown = true;
    if (limit == 1) {
      read();
    }
    if (Text.isUtf16(bytes)) {
      InputStream start = new ByteArrayInputStream(Arrays.copyOf(bytes, limit));
      source = new Utf16Stream(new SequenceInputStream(start, source));
      limit = 0;
    }
  }

  private void read() throws IOException {
    int count = source.read(bytes, limit, bytes.length - limit);
    ended = count < 0;
    limit += Math.max(count, 0);
  }
}
