package gridsolve.judge.fix;

import gridsolve.judge.code.Code;
import gridsolve.judge.code.Dialect;
import gridsolve.judge.code.Token;
import java.util.List;
import java.util.stream.Stream;

/** Edits that replace, add or remove an operator. */
final class OperatorEdits {
  private record Swap(String from, String to, Edit.Kind kind, double weight) {}

  private static final List<Swap> SWAPS =
      Stream.of(
              swaps(Edit.Kind.COMPARISON, 1, "< <=, <= <, > >=, >= >"),
              swaps(Edit.Kind.COMPARISON, 0.3, "== !=, != ==, < >, > <, == >=, == <="),
              swaps(Edit.Kind.COMPARISON, 0.12, "<= >=, >= <=, != <, != >, <= ==, >= ==, > !="),
              swaps(Edit.Kind.ARITHMETIC, 0.35, "+ -, - +"),
              swaps(
                  Edit.Kind.ARITHMETIC,
                  0.1,
                  "* +, + *, / %, % /, // %, ++ --, -- ++, += -=, -= +="),
              swaps(Edit.Kind.LOGIC, 0.4, "&& ||, || &&, and or, or and, | &, & |, ^ |"),
              swaps(Edit.Kind.LOGIC, 0.15, "&& &, || |, | ^, << >>, >> <<"),
              swaps(Edit.Kind.ASSIGNMENT, 0.5, "+= |=, ^= |=, &= |="),
              swaps(Edit.Kind.ASSIGNMENT, 0.15, "|= =, += ="))
          .flatMap(List::stream)
          .toList();

  private OperatorEdits() {}

  static void add(Code code, int index, List<Edit> edits) {
    Token token = code.at(index);
    if (code.isInTypeArguments(index) || code.at(index - 1).isOneOf("operator")) {
      return;
    }
    boolean isStream = token.isOneOf("<< >>") && !isShift(code, index);
    if ((code.endsValue(index - 1) || token.isOneOf("++ --")) && !isStream) {
      SWAPS.stream()
          .filter(swap -> swap.from.equals(token.text()))
          .forEach(swap -> edits.add(Edit.of(swap.kind, token, swap.to, swap.weight)));
    }
    if (token.isOneOf("=")) {
      addAssignments(code, index, edits);
    }
    if (code.dialect == Dialect.PYTHON) {
      addPython(code, index, edits);
    } else {
      addNegations(code, index, edits);
    }
    if (code.dialect.isNative()) {
      addAddresses(code, index, edits);
    }
  }

  private static boolean isShift(Code code, int index) {
    return code.at(index - 1).kind() == Token.Kind.NUMBER
        || !code.lineHas(code.at(index).line(), "in cin out cout cerr fin fout endl");
  }

  private static void addAssignments(Code code, int index, List<Edit> edits) {
    Token token = code.at(index);
    if (code.isDeclaration(index - 1) || code.at(index + 1).isOneOf("{ [ new")) {
      return;
    }
    boolean setsBits = code.lineHas(token.line(), "<<");
    double weight = code.at(index - 1).isOneOf("]") ? 0.15 : 0.04;
    edits.add(Edit.of(Edit.Kind.ASSIGNMENT, token, "|=", setsBits ? 1 : weight));
    edits.add(Edit.of(Edit.Kind.ASSIGNMENT, token, "+=", weight));
    if (code.dialect != Dialect.PYTHON && isInCondition(code, index)) {
      edits.add(Edit.of(Edit.Kind.COMPARISON, token, "==", 2));
    }
  }

  private static boolean isInCondition(Code code, int index) {
    int depth = 0;
    for (int i = index; i > 0 && !code.at(i).isOneOf("; { }"); i--) {
      depth += code.at(i).isOneOf(")") ? 1 : 0;
      depth -= code.at(i).isOneOf("(") ? 1 : 0;
      if (code.at(i - 1).isOneOf("if while")) {
        return depth < 0;
      }
    }
    return false;
  }

  private static void addPython(Code code, int index, List<Edit> edits) {
    Token token = code.at(index);
    if (token.isOneOf("not")) {
      edits.add(Edit.removing(Edit.Kind.LOGIC, token, code.at(index + 1), 0.3));
    } else if (token.isOneOf("if elif while and or")) {
      edits.add(Edit.of(Edit.Kind.LOGIC, token, token.text() + " not", 0.08));
    } else if (token.isOneOf("/")) {
      edits.add(Edit.of(Edit.Kind.ARITHMETIC, token, "//", 1));
    }
  }

  private static void addNegations(Code code, int index, List<Edit> edits) {
    Token token = code.at(index);
    boolean beginsCondition =
        code.at(index - 1).isOneOf("&& ||")
            || (code.at(index - 1).isOneOf("(") && code.at(index - 2).isOneOf("if while"));
    if (token.isOneOf("! ~")) {
      edits.add(Edit.of(Edit.Kind.LOGIC, token, "", 0.25));
    } else if (beginsCondition
        && (token.isOneOf("(")
            || (Code.isName(token) && code.at(index + 1).isOneOf("[ ( . ) && ||")))) {
      edits.add(Edit.of(Edit.Kind.LOGIC, token, "!" + token.text(), 0.15));
    }
  }

  private static void addAddresses(Code code, int index, List<Edit> edits) {
    Token token = code.at(index);
    Token before = code.at(index - 1);
    boolean reads = code.lineHas(token.line(), "scanf fscanf");
    if (token.isOneOf("&") && !code.endsValue(index - 1) && !reads) {
      boolean prints = code.lineHas(token.line(), "printf fprintf cout");
      edits.add(Edit.of(Edit.Kind.ADDRESS, token, "", prints ? 2 : 0.15));
    } else if (Code.isName(token)) {
      boolean isCopied =
          ((before.isOneOf("> >>") && code.isInTypeArguments(index - 1)) || before.isOneOf("auto"))
              && code.at(index + 1).isOneOf(", ) :");
      if (isCopied || (reads && before.isOneOf(","))) {
        edits.add(Edit.of(Edit.Kind.ADDRESS, token, "&" + token.text(), 0.6));
      }
    }
  }

  private static List<Swap> swaps(Edit.Kind kind, double weight, String pairs) {
    return Stream.of(pairs.split(", "))
        .map(pair -> pair.split(" ", -1))
        .map(pair -> new Swap(pair[0], pair[1], kind, weight))
        .toList();
  }
}
