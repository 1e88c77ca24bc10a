package gridsolve.problems.buscaminas;

import gridsolve.input.BitCells;
import gridsolve.input.RowReader;
import gridsolve.input.TokenReader;
import gridsolve.text.Characters;
import java.math.BigDecimal;

/** How mines are written in the input: in the usual way, or as {@code --mine} says. */
public final class MineMark {
  public static final MineMark USUAL = new MineMark("", "*");
  static final String HINT = "if that is a mine, name its mark with --mine";

  private static final String EMOJI_STYLE = "\uFE0F";

  /** These already mean a safe cell, a separator, a list or a comment. */
  private static final String TAKEN = ".0 \n,;\"`[]/\uFEFF\uFFFD";

  /** The mark as the reader sees it. It is empty for the usual marks. */
  private final String plain;

  private final String shown;

  private MineMark(String plain, String shown) {
    this.plain = plain;
    this.shown = shown;
  }

  /** Reads the value of {@code --mine}. */
  static MineMark parse(String typed) {
    if (typed.equals("-1")) {
      return USUAL;
    }
    if (typed.matches("-?[1-9][0-9]{0,8}")) {
      return new MineMark(typed, typed);
    }
    String mark = typed.replace(EMOJI_STYLE, "");
    int code =
        mark.codePointCount(0, mark.length()) == 1 ? Characters.plain(mark.codePointAt(0)) : -1;
    if (code < 0 || Character.isISOControl(code) || TAKEN.indexOf(code) >= 0) {
      throw BuscaminasOptions.MINE.invalid(
          "one character or a whole number that is not a safe cell, a separator or a bracket",
          typed);
    }
    return new MineMark(Character.toString(code), typed);
  }

  boolean isUsual() {
    return plain.isEmpty();
  }

  boolean isOneCharacter() {
    return plain.codePointCount(0, plain.length()) == 1;
  }

  String inMatrix() {
    return isUsual() ? "-1" : plain;
  }

  /** A number of several characters cannot be a cell of a board, which then has the usual mark. */
  String inBoard() {
    return isOneCharacter() ? plain : "*";
  }

  /** The mark that the answer for a board has. */
  String inAnswer() {
    return isOneCharacter() ? shown : "*";
  }

  /** Whether a board with this mark could not be told from its counts. */
  boolean looksLikeCount() {
    return plain.length() == 1 && plain.charAt(0) >= '1' && plain.charAt(0) <= '8';
  }

  boolean hasValue(BigDecimal value) {
    BigDecimal number = isUsual() ? BigDecimal.valueOf(-1) : MatrixReader.number(plain);
    return number != null && number.compareTo(value) == 0;
  }

  /** Whether the word is one cell or several, written with nothing but this mark and 0. */
  boolean spellsCells(String word) {
    return isOneCharacter()
        && word.replace(EMOJI_STYLE, "").replace(plain, "").replace("0", "").isEmpty();
  }

  /** Whether the word can be part of a row of a matrix. */
  boolean isMatrixCell(String word) {
    BigDecimal value = MatrixReader.number(word);
    return spellsCells(word) || (value != null && (value.signum() == 0 || hasValue(value)));
  }

  BitCells newCells() {
    return new BitCells('.', inBoard().codePointAt(0));
  }

  /** A reader of the rows of a board, into cells from {@link #newCells}. */
  RowReader boardReader(TokenReader in, BitCells cells) {
    RowReader reader = new RowReader(in, cells);
    reader.hintAtUnknownMark(HINT);
    return reader;
  }
}
