package gridsolve.input;

/**
 * Counts the commas, semicolons and tabs between values. Most readers take them for blanks, but
 * where no size is given they show empty cells and the ends of rows.
 */
public final class Separators {
  private final CharReader text;
  private long line;
  private long onLine;
  private long commas;
  private long semicolons;
  private long spacedLine;
  private long paddedLine;
  private long emptyRowLine;

  Separators(CharReader text) {
    this.text = text;
  }

  /** How many have been passed on the current line. */
  public long onLine() {
    return line == text.line() ? onLine : 0;
  }

  /** Whether a space or a tab has been passed on the current line. */
  public boolean isLineSpaced() {
    return spacedLine == text.line();
  }

  /** How many commas have been passed in the whole input. */
  public long commas() {
    return commas;
  }

  /** How many semicolons have been passed in the whole input. */
  public long semicolons() {
    return semicolons;
  }

  /** The last line that was not empty but had only blanks, or 0. */
  public long paddedLine() {
    return paddedLine;
  }

  /** The last such line that had a comma, a semicolon or a tab, or 0. */
  public long emptyRowLine() {
    return emptyRowLine;
  }

  /** Notes that the current line has ended without a value. */
  void noteNoValue() {
    paddedLine = spacedLine == text.line() || onLine() > 0 ? text.line() : paddedLine;
    emptyRowLine = onLine() > 0 ? text.line() : emptyRowLine;
  }

  /** Notes the blank that the reader is about to skip. */
  void note(int blank) {
    spacedLine = blank == ' ' ? text.line() : spacedLine;
    if (blank == ',' || blank == ';' || text.window.bytes[text.window.position] == '\t') {
      onLine = onLine() + 1;
      line = text.line();
      commas += blank == ',' ? 1 : 0;
      semicolons += blank == ';' ? 1 : 0;
    }
  }
}
