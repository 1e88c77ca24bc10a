package gridsolve.judge.code;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Splits a source into tokens, and drops its comments. */
final class Lexer {
  private static final String QUOTED =
      "\"(?:[^\"\\\\\\n]++|\\\\(?s:.))*+\"|'(?:[^'\\\\\\n]++|\\\\(?s:.))*+'";
  private static final String TEXT_BLOCK = "(?s:\"\"\".*?\"\"\")|";
  private static final String C_COMMENT = "//(?:[^\\n\\\\]++|\\\\(?s:.))*+|(?s:/\\*.*?\\*/)";
  private static final String C_SIGN = "<<=|>>=|>>>|<<|>>|\\+\\+|--|->|::|&&|\\|\\|";

  static final Lexer NATIVE =
      new Lexer(
          C_COMMENT,
          "#[ \\t]*(?:include[ \\t]*(?:<[^>\\n"
              + "]*>|\"[^\"\\n"
              + "]*\")|(?:pragma|if|el|endif).*)|\\busing namespace \\w+",
          "(?:u8|[uUL])?R\"(?<mark>[^(\\s]{0,16})\\((?s:.*?)\\)\\k<mark>\"|" + QUOTED,
          C_SIGN);
  static final Lexer JAVA =
      new Lexer(
          "//.*|(?s:/\\*.*?\\*/)", "\\b(?:import|package) [^;\\n]*", TEXT_BLOCK + QUOTED, C_SIGN);
  static final Lexer PYTHON =
      new Lexer(
          "#.*",
          "\\b(?:from [\\w.]+ )?import [\\w., *]*",
          "[rbfuRBFU]{0,2}(?:" + TEXT_BLOCK + "(?s:'''.*?''')|" + QUOTED + ")",
          "<<=|>>=|//=|<<|>>|//|\\*\\*|->|:=");

  private final Pattern pattern;

  private Lexer(String comment, String directive, String quoted, String sign) {
    pattern =
        Pattern.compile(
            String.join(
                "|",
                comment,
                "(?<DIRECTIVE>" + directive + ")",
                "(?<QUOTED>" + quoted + ")",
                "(?<NUMBER>\\d(?:[eE][-+]|[\\w.]|'(?=\\d))*+)",
                "(?<NAME>[\\p{L}_$][\\p{L}\\w$]*)",
                "(?<SIGN>" + sign + "|[-+*/%&|^<>=!]=|\\S)"));
  }

  List<Token> tokens(String text) {
    List<Token> tokens = new ArrayList<>();
    Matcher match = pattern.matcher(text);
    int line = 1;
    int counted = 0;
    while (match.find()) {
      for (; counted < match.start(); counted++) {
        line += text.charAt(counted) == '\n' ? 1 : 0;
      }
      for (Token.Kind kind : Token.Kind.values()) {
        if (match.group(kind.name()) != null) {
          tokens.add(new Token(kind, match.group(), match.start(), line));
        }
      }
    }
    return tokens;
  }
}
