package gridsolve.text;

import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.StandardCharsets;

/** Converts UTF-16 with a byte-order mark to UTF-8. */
public final class Utf16Stream extends InputStream {
  private final Reader text;
  private final char[] chars = new char[1 << 12];
  private ByteBuffer encoded = ByteBuffer.allocate(0);

  public Utf16Stream(InputStream source) {
    text = new InputStreamReader(source, StandardCharsets.UTF_16);
  }

  @Override
  public int read(byte[] into, int offset, int length) throws IOException {
    if (!encoded.hasRemaining()) {
      int count = text.read(chars);
      if (count < 0) {
        return -1;
      }
      encoded = StandardCharsets.UTF_8.encode(CharBuffer.wrap(chars, 0, count));
    }
    int count = Math.min(length, encoded.remaining());
    encoded.get(into, offset, count);
    return count;
  }

  @Override
  public int read() throws IOException {
    byte[] one = new byte[1];
    return read(one, 0, 1) < 0 ? -1 : one[0] & 0xFF;
  }
}
