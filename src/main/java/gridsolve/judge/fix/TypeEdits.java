package gridsolve.judge.fix;

import gridsolve.judge.code.Code;
import gridsolve.judge.code.Dialect;
import gridsolve.judge.code.Token;
import java.util.List;

/** Edits that make a type wider. */
final class TypeEdits {
  private TypeEdits() {}

  static void add(Code code, int index, List<Edit> edits) {
    Token token = code.at(index);
    Token next = code.at(index + 1);
    if (code.dialect == Dialect.PYTHON
        || next.isOneOf("main")
        || code.at(index - 1).isOneOf("long short")) {
      return;
    }
    if (token.isOneOf("short") && next.isOneOf("int") && next.line() == token.line()) {
      edits.add(Edit.removing(Edit.Kind.TYPE, token, next, 0.6));
    } else if (token.isOneOf("short byte int8_t uint8_t int16_t uint16_t")) {
      edits.add(Edit.of(Edit.Kind.TYPE, token, "int", 0.6));
    } else if (token.isOneOf("char bool") && !isFormatted(code, token.line())) {
      edits.add(Edit.of(Edit.Kind.TYPE, token, "int", 0.15));
    } else if (token.isOneOf("int") && !isFormatted(code, token.line())) {
      edits.add(
          Edit.of(Edit.Kind.TYPE, token, code.dialect.isNative() ? "long long" : "long", 0.03));
    }
  }

  /** A wider type would no longer fit its format in scanf or printf, and work only by luck. */
  private static boolean isFormatted(Code code, int line) {
    return code.dialect.isNative()
        && code.tokens()
            .filter(token -> token.isOneOf("scanf fscanf printf fprintf"))
            .flatMap(call -> code.line(call.line()).stream())
            .anyMatch(token -> code.firstUse(token.text()).line() == line);
  }
}
