package gridsolve.text;

import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/** Text is UTF-8, unless a byte-order mark says that it is UTF-16. */
public final class Text {
  private Text() {}

  /** The text without its mark. */
  public static String of(byte[] bytes) {
    String text =
        new String(bytes, isUtf16(bytes) ? StandardCharsets.UTF_16 : StandardCharsets.UTF_8);
    return text.startsWith("\uFEFF") ? text.substring(1) : text;
  }

  /** The bytes without the byte-order mark of UTF-8, which testlib passes over in an output. */
  public static byte[] withoutMark(byte[] bytes) {
    byte[] mark = "\uFEFF".getBytes(StandardCharsets.UTF_8);
    return Arrays.equals(bytes, 0, Math.min(bytes.length, mark.length), mark, 0, mark.length)
        ? Arrays.copyOfRange(bytes, mark.length, bytes.length)
        : bytes;
  }

  public static boolean isUtf16(byte[] bytes) {
    int mark = bytes.length < 2 ? 0 : (bytes[0] & 0xFF) << 8 | (bytes[1] & 0xFF);
    return mark == Characters.BYTE_ORDER_MARK || mark == Characters.SWAPPED_MARK;
  }
}
