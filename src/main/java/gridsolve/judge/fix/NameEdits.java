package gridsolve.judge.fix;

import gridsolve.judge.code.Code;
import gridsolve.judge.code.Token;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** Edits that put a similar name in the place of another. */
final class NameEdits {
  /** Words of the languages and their libraries, which need not occur in the source. */
  private static final List<List<String>> OPPOSITES =
      pairs(
          "push_front push_back, emplace_front emplace_back, pop_front pop_back, front back,"
              + " min max, less greater, first second, addFirst addLast, offerFirst offerLast,"
              + " pollFirst pollLast, removeFirst removeLast, add addFirst, offer offerFirst,"
              + " append appendleft, pop popleft, break continue, true false, True False,"
              + " any all, INT_MAX INT_MIN, MAX_VALUE MIN_VALUE");

  /** The parts in which the names for two axes, or for two ends, differ. */
  private static final List<List<String>> AXES =
      pairs(
              "n m, r c, h w, x y, i j, l c, u v, a b, 1 2, 0 1, row col, row column, lin col,"
                  + " height width, min max, start end, src dst, fila columna")
          .stream()
          .flatMap(NameEdits::spellings)
          .toList();

  private NameEdits() {}

  static void add(Code code, int index, List<Edit> edits) {
    Token token = code.at(index);
    if (token.kind() != Token.Kind.NAME) {
      return;
    }
    for (List<String> pair : OPPOSITES) {
      if (pair.get(0).equals(token.text())) {
        edits.add(Edit.of(Edit.Kind.OPPOSITE, token, pair.get(1), 0.5));
      }
    }
    if (Code.isName(token) && !code.isDeclaration(index) && !code.isInTypeArguments(index)) {
      addAxes(code, token, edits);
      if (!code.at(index + 1).isOneOf("(") && !code.at(index - 1).isOneOf(". -> ::")) {
        addNeighbours(code, token, edits);
      }
    }
  }

  private static void addAxes(Code code, Token token, List<Edit> edits) {
    boolean isSize =
        token.text().matches("(?i)[nmhw]|.*(rows|cols|columns|height|width)")
            || token.isOneOf("R C");
    double weight = isSize ? 0.45 : 0.15;
    for (List<String> pair : AXES) {
      String other = token.text().replace(pair.get(0), pair.get(1));
      if (fits(code, token, other)) {
        edits.add(Edit.of(Edit.Kind.AXIS, token, other, weight * doubling(code, token, other)));
      }
    }
  }

  /** The names that were declared together with this one, and the others on its line. */
  private static void addNeighbours(Code code, Token token, List<Edit> edits) {
    for (Token other : code.line(code.firstUse(token.text()).line())) {
      if (other.equals(code.firstUse(other.text())) && fits(code, token, other.text())) {
        double weight = 0.04 * doubling(code, token, other.text());
        edits.add(Edit.of(Edit.Kind.NAME, token, other.text(), weight));
      }
    }
    for (Token other : code.line(token.line())) {
      if (fits(code, token, other.text())) {
        edits.add(Edit.of(Edit.Kind.NAME, token, other.text(), 0.02));
      }
    }
  }

  private static boolean fits(Code code, Token token, String other) {
    return !other.equals(token.text())
        && code.firstUse(other).line() > 0
        && code.areUsedAlike(token.text(), other);
  }

  /** A slip of the pen often leaves a line with one name two times more than its partner. */
  private static double doubling(Code code, Token token, String other) {
    int surplus = 0;
    for (Token each : code.line(token.line())) {
      surplus += each.text().equals(token.text()) ? 1 : 0;
      surplus -= each.text().equals(other) ? 1 : 0;
    }
    return surplus == 2 ? 3 : 1;
  }

  private static Stream<List<String>> spellings(List<String> pair) {
    return Stream.of(
        pair,
        pair.stream().map(word -> word.toUpperCase(Locale.ROOT)).toList(),
        pair.stream()
            .map(word -> Character.toUpperCase(word.charAt(0)) + word.substring(1))
            .toList());
  }

  /** Each pair in both directions. */
  private static List<List<String>> pairs(String text) {
    return Stream.of(text.split(", "))
        .map(pair -> pair.split(" ", -1))
        .flatMap(pair -> Stream.of(List.of(pair[0], pair[1]), List.of(pair[1], pair[0])))
        .toList();
  }
}
