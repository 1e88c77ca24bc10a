package gridsolve.judge.fix;

import gridsolve.judge.code.Code;
import gridsolve.judge.code.Token;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Edits that change a number a little, or make a size or a limit larger. */
final class NumberEdits {
  private static final Pattern WHOLE =
      Pattern.compile("(0|[1-9]\\d{0,9})(?:[eE]\\+?(\\d))?([uUlL]*)");
  private static final String COMPARISONS = "< <= > >= == !=";
  private static final String IN_A_TABLE = "0 1 - + , ( ) { } [ ]";
  private static final int FEWEST_DIRECTIONS = 4;
  private static final int LONGEST_TABLE = 100;

  /** A number from here up is more likely a limit than a count or an offset. */
  private static final int LEAST_LIMIT = 30;

  private final Code code;
  private final List<Edit> edits;
  private final Set<String> namesInSizes = new HashSet<>();

  NumberEdits(Code code, List<Edit> edits) {
    this.edits = edits;
    this.code = code;
    for (int i = 0; i < code.size(); i++) {
      if (Code.isName(code.at(i)) && code.isInSize(i)) {
        namesInSizes.add(code.at(i).text());
      }
    }
  }

  void add(int index) {
    Token token = code.at(index);
    if (Code.isName(token)) {
      addOffsets(index);
      return;
    }
    Matcher number = WHOLE.matcher(token.text());
    if (!number.matches()) {
      addInfinities(token);
      return;
    }
    int exponent = number.group(2) == null ? 0 : Integer.parseInt(number.group(2));
    double value = Long.parseLong(number.group(1)) * Math.pow(10, exponent);
    if (value > Integer.MAX_VALUE) {
      return;
    }
    Literal literal = new Literal(index, (long) value, number.group(3));
    if (code.isInSize(index) || namesInSizes.contains(definedName(index))) {
      addSizes(literal, 0.5);
    } else if (!addDirections(literal)) {
      addNeighbours(literal);
      addLimits(literal);
    }
  }

  /** A number in the source, without its sign. */
  private record Literal(int index, long value, String suffix) {}

  /** The name of the macro or constant whose value a token is part of, or an empty text. */
  private String definedName(int index) {
    for (int i = index; code.at(i).line() == code.at(index).line(); i--) {
      if (code.at(i).isOneOf("=") && code.isDeclaration(i - 1)) {
        return code.at(i - 1).text();
      }
      if (code.at(i).isOneOf("define")) {
        return code.at(i + 1).text();
      }
      if (code.at(i).isOneOf(", ; { =")) {
        break;
      }
    }
    return "";
  }

  /** Sizes grow with room to spare, since a size that only just passes the tests may be short. */
  private void addSizes(Literal size, double weight) {
    long value = size.value;
    if (code.at(size.index - 1).isOneOf("<< + - **") || code.at(size.index + 1).isOneOf("<<")) {
      put(size, Edit.Kind.SIZE, value + 1, weight * 0.6);
      put(size, Edit.Kind.SIZE, value + 5, weight * 0.2);
      return;
    }
    put(size, Edit.Kind.SIZE, value + Math.max(5, value / 100 * 5), weight);
    put(size, Edit.Kind.SIZE, value * 2, weight * 0.3);
    put(size, Edit.Kind.SIZE, value * 11, weight * 0.25);
    put(size, Edit.Kind.SIZE, value * 110, weight * 0.12);
    put(size, Edit.Kind.SIZE, value * 1100, weight * 0.06);
  }

  private void addLimits(Literal limit) {
    if (code.at(limit.index - 2).isOneOf("setrecursionlimit")) {
      put(limit, Edit.Kind.SIZE, Math.max(limit.value * 10, 10_000_000), 2);
    } else if (limit.value >= LEAST_LIMIT) {
      addSizes(limit, 0.25);
      put(limit, Edit.Kind.SIZE, 1_000_000_000, 0.2);
    }
  }

  /** An infinity in hexadecimal is often too small, or so large that adding to it overflows. */
  private void addInfinities(Token token) {
    if (token.text().matches("0[xX]\\p{XDigit}{3,8}")) {
      edits.add(Edit.of(Edit.Kind.SIZE, token, "0x3f3f3f3f", 0.3));
    }
  }

  private void addNeighbours(Literal literal) {
    int index = literal.index;
    long value = signed(index, literal.value);
    boolean isBound =
        code.at(index - (value < 0 ? 2 : 1)).isOneOf(COMPARISONS)
            || code.at(index + 1).isOneOf(COMPARISONS)
            || code.lineHas(code.at(index).line(), "for");
    Edit.Kind kind = isBound ? Edit.Kind.BOUND : Edit.Kind.NUMBER;
    double weight = isBound ? 0.9 : 0.55;
    if (code.at(index - 1).isOneOf("return") && value == 0) {
      weight = 0.1;
    }
    put(literal, kind, value + 1, weight * (value == 1 ? 0.25 : 1));
    put(literal, kind, value - 1, weight * (value == 1 ? 1 : 0.3));
    if (Math.abs(value) == 1) {
      put(literal, kind, -value, weight * 0.12);
    }
    if (isBound && value == FEWEST_DIRECTIONS) {
      put(literal, kind, 2L * FEWEST_DIRECTIONS, 0.3);
    }
  }

  /** The steps in a whole table add up to 0, so the edits that restore that come first. */
  private boolean addDirections(Literal literal) {
    int first = literal.index;
    while (code.at(first - 1).isOneOf(IN_A_TABLE) && literal.index - first < LONGEST_TABLE) {
      first--;
    }
    long sum = 0;
    int count = 0;
    for (int i = first; code.at(i).isOneOf(IN_A_TABLE) && count < LONGEST_TABLE; i++) {
      if (code.at(i).isOneOf("0 1")) {
        sum += signed(i, Long.parseLong(code.at(i).text()));
        count++;
      }
    }
    if (count < FEWEST_DIRECTIONS - 1 || literal.value > 1) {
      return false;
    }
    long value = signed(literal.index, literal.value);
    for (int step = -1; step <= 1; step++) {
      double weight = count < FEWEST_DIRECTIONS ? 0.5 : 0.06;
      put(literal, Edit.Kind.DIRECTION, step, sum - value + step == 0 ? 1.5 : weight);
    }
    return true;
  }

  /** A size or the end of a range that is only a name may lack its {@code + 1}. */
  private void addOffsets(int index) {
    Token token = code.at(index);
    if (code.isInSize(index) && !code.at(index + 1).isOneOf("+ - * . ( [")) {
      String larger = token.text() + " + 1";
      boolean isFactor = code.at(index - 1).isOneOf("*");
      edits.add(Edit.of(Edit.Kind.SIZE, token, isFactor ? "(" + larger + ")" : larger, 0.2));
    } else if (code.at(index + 1).isOneOf(")") && code.lineHas(token.line(), "range")) {
      edits.add(Edit.of(Edit.Kind.BOUND, token, token.text() + " + 1", 0.4));
      edits.add(Edit.of(Edit.Kind.BOUND, token, token.text() + " - 1", 0.15));
    }
  }

  private boolean hasSign(int index) {
    return code.at(index - 1).isOneOf("- +")
        && !code.endsValue(index - 2)
        && code.at(index - 1).line() == code.at(index).line();
  }

  private long signed(int index, long value) {
    return hasSign(index) && code.at(index - 1).isOneOf("-") ? -value : value;
  }

  private void put(Literal literal, Edit.Kind kind, long value, double weight) {
    Token token = code.at(literal.index);
    boolean followsSign = !hasSign(literal.index) && code.at(literal.index - 1).isOneOf("+ -");
    if (value <= Integer.MAX_VALUE && (value >= 0 || !followsSign)) {
      int start = code.at(literal.index - (hasSign(literal.index) ? 1 : 0)).start();
      edits.add(new Edit(kind, token.line(), start, token.end(), value + literal.suffix, weight));
    }
  }
}
