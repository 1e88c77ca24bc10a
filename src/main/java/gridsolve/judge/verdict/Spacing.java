package gridsolve.judge.verdict;

import java.nio.charset.StandardCharsets;
import java.util.Locale;
import java.util.stream.Collectors;

/** Which white space of an output matters to a judge. */
public enum Spacing {
  /** Nothing says, so the judge of the problem decides. */
  UNSTATED,
  /** None does. */
  FREE,
  /** All but the spaces at the end of a line, and the empty lines at the end of the output. */
  LINES,
  /** All but the kind of line end, and whether the last line has one. */
  STRICT,
  EXACT;

  /** Adds this demand to a check that ignores white space. */
  public OutputCheck of(OutputCheck free) {
    if (this == FREE || this == UNSTATED) {
      return free;
    }
    return new OutputCheck() {
      @Override
      public Comparison compare(byte[] input, byte[] expected, byte[] output) {
        Comparison tokens = free.compare(input, expected, output);
        if (!tokens.isRight() || tokens.detail().isEmpty()) {
          return tokens;
        }
        boolean fits = tidied(nearestAnswer(input, expected, output)).equals(tidied(output));
        return new Comparison(fits, tokens.detail(), tokens.token());
      }

      @Override
      public byte[] nearestAnswer(byte[] input, byte[] expected, byte[] output) {
        return free.nearestAnswer(input, expected, output);
      }
    };
  }

  /** The output without what does not matter. The case of letters is another check's business. */
  private String tidied(byte[] output) {
    String text = new String(output, StandardCharsets.ISO_8859_1).toLowerCase(Locale.ROOT);
    return switch (this) {
      case LINES ->
          text.lines().map(String::stripTrailing).collect(Collectors.joining("\n")).stripTrailing();
      case STRICT -> text.lines().collect(Collectors.joining("\n"));
      case UNSTATED, FREE, EXACT -> text;
    };
  }
}
