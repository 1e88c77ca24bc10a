package gridsolve.text;

/** Converts the special characters that editors and web pages insert back to plain ones. */
public final class Characters {
  /**
   * A byte-order mark. The DOS end-of-file mark is converted to it too. It is not a cell, but it
   * separates values, because it appears where two files were joined.
   */
  public static final int BYTE_ORDER_MARK = 0xFEFF;

  /** That mark, read in the wrong byte order. */
  public static final int SWAPPED_MARK = 0xFFFE;

  /** Stands for bytes that are not UTF-8, as in a title in an older encoding. */
  public static final int UNKNOWN = 0xFFFD;

  /** Stands for a character that has no width and is ignored. */
  public static final int INVISIBLE = -2;

  /** Stands for the end of the input. */
  public static final int END = -1;

  private static final int FULL_WIDTH_SHIFT = 0xFF01 - '!';

  private Characters() {}

  /**
   * Converts any space to {@code ' '}, any line end to {@code '\n'}, and characters that look like
   * ASCII to ASCII.
   */
  public static int plain(int code) {
    if (code >= 0xFF01 && code <= 0xFF5E) {
      return code - FULL_WIDTH_SHIFT;
    }
    return switch (code) {
      case '\r', 0x85, 0x2028, 0x2029 -> '\n';
      case '\t', '\f', 0x0B -> ' ';
      case 0x1A, BYTE_ORDER_MARK -> BYTE_ORDER_MARK;
      case 0x2010, 0x2011, 0x2012, 0x2013, 0x2014, 0x2212, 0xFE63 -> '-';
      default -> code < 0x80 ? code : byType(code);
    };
  }

  private static int byType(int code) {
    return switch (Character.getType(code)) {
      case Character.SPACE_SEPARATOR -> ' ';
      case Character.FORMAT -> INVISIBLE;
      default -> code;
    };
  }

  /**
   * Whether a character separates two values on a line. Quotes count, because spreadsheets add
   * them.
   */
  public static boolean isBlank(int c) {
    return c == ' ' || c == ',' || c == ';' || c == '"' || c == '`' || c == BYTE_ORDER_MARK;
  }

  public static boolean endsValue(int c) {
    return c == '\n' || c == END || isBlank(c);
  }

  /** Whether a character is a variation selector or a keycap, which restyle the one before. */
  public static boolean decoratesEmoji(int c) {
    return isVariationSelector(c) || c == 0x20E3;
  }

  /** Whether a character only chooses how the emoji before it is drawn. */
  public static boolean isVariationSelector(int c) {
    return c >= 0xFE00 && c <= 0xFE0F;
  }

  public static boolean isDigit(int c) {
    return c >= '0' && c <= '9';
  }
}
