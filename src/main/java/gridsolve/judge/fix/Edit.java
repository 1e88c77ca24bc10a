package gridsolve.judge.fix;

import gridsolve.judge.code.Token;
import gridsolve.judge.finding.Finding;
import gridsolve.judge.source.Source;
import java.util.Map;

/**
 * A change of one token.
 *
 * @param start the offset of the first character that is replaced
 * @param end the offset after the last one
 * @param weight how common such a slip is when nothing else is known; 1 is very common
 */
record Edit(Kind kind, int line, int start, int end, String replacement, double weight) {
  /** The kinds that findings speak for or against. */
  enum Kind {
    COMPARISON,
    ARITHMETIC,
    LOGIC,
    ASSIGNMENT,
    ADDRESS,
    NUMBER,
    /** A number that is compared with something, or at which a loop starts. */
    BOUND,
    /** An entry in a table of directions. */
    DIRECTION,
    /** A larger array or limit. */
    SIZE,
    TYPE,
    /** The opposite word, such as back for front. */
    OPPOSITE,
    /** The name for the other axis, such as m for n. */
    AXIS,
    NAME;

    /** How much likelier a finding makes this kind of edit. */
    double factorAfter(Finding.Kind finding) {
      Map<Kind, Integer> factors =
          switch (finding) {
            case BAD_ACCESS, CRASH -> Map.of(SIZE, 3, COMPARISON, 4, BOUND, 2, AXIS, 2, ADDRESS, 2);
            case SIZE_THRESHOLD -> Map.of(SIZE, 6, TYPE, 6);
            case OVERFLOW -> Map.of(TYPE, 30, SIZE, 2);
            case NOT_SQUARE -> Map.of(AXIS, 30, NAME, 5);
            case MISSING_MOVE -> Map.of(DIRECTION, 10, BOUND, 3, COMPARISON, 2, ARITHMETIC, 2);
            case BORDER, STOPS_EARLY, STATE_KEPT, EXTRA_OUTPUT, HANG ->
                Map.of(BOUND, 4, COMPARISON, 4, LOGIC, 2);
            case OFF_BY_CONSTANT, NO_ROUTE_VALUE, LAYOUT -> Map.of(NUMBER, 6);
            case SLOW -> Map.of(OPPOSITE, 6, ADDRESS, 4, COMPARISON, 2);
            case UNSTABLE -> Map.of(ADDRESS, 10);
            case MISTAKE -> Map.of(OPPOSITE, 3, ASSIGNMENT, 3);
            case FILE_IO, STACK, WRONG_STEP, REPEATED_WORK, ASYMMETRY -> Map.of();
          };
      return factors.getOrDefault(this, 1);
    }
  }

  static Edit of(Kind kind, Token token, String replacement, double weight) {
    return new Edit(kind, token.line(), token.start(), token.end(), replacement, weight);
  }

  /** Removes a word, with the spaces between it and the next token on its line. */
  static Edit removing(Kind kind, Token word, Token next, double weight) {
    int end = next.line() == word.line() ? next.start() : word.end();
    return new Edit(kind, word.line(), word.start(), end, "", weight);
  }

  Source applyTo(Source source) {
    String text = source.text();
    return source.withText(text.substring(0, start) + replacement + text.substring(end));
  }
}
