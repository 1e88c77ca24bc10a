package gridsolve.judge.code;

import gridsolve.judge.source.Source;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** The tokens of a source, and what can be guessed about them without parsing it. */
public final class Code {
  private static final String KEYWORDS =
      "and as assert auto bool boolean break byte case catch char cin class const constexpr"
          + " continue cout def default define del do double elif else endl enum except extends"
          + " false False final float for global if implements in inline int is lambda long new"
          + " None nonlocal not null NULL nullptr operator or pass private public register return"
          + " self short signed sizeof static std string String struct switch template this throws"
          + " true True try typedef typename unsigned using var void while with yield";

  /** Longer lists of type arguments are not recognised, which only costs some useless edits. */
  private static final int LONGEST_TYPE = 40;

  public final Dialect dialect;
  private final List<Token> tokens;
  private final Map<String, Token> firstUses = new LinkedHashMap<>();
  private final Map<Integer, List<Token>> lines = new HashMap<>();
  private final BitSet inTypeArguments = new BitSet();
  private final Set<String> indexed = new HashSet<>();
  private final Set<String> called = new HashSet<>();

  public Code(Source source) {
    dialect = Dialect.of(source.language()).orElseThrow();
    tokens = dialect.lexer.tokens(source.text());
    for (int i = 0; i < tokens.size(); i++) {
      Token token = tokens.get(i);
      lines.computeIfAbsent(token.line(), line -> new ArrayList<>()).add(token);
      if (isName(token)) {
        firstUses.putIfAbsent(token.text(), token);
      }
      if (at(i + 1).isOneOf("[ (")) {
        (at(i + 1).isOneOf("[") ? indexed : called).add(token.text());
      }
      if (token.isOneOf("<") && (dialect == Dialect.CPP || dialect == Dialect.JAVA)) {
        markTypeArguments(i);
      }
    }
  }

  /** Whether this is a name that the programmer or a library chose. */
  public static boolean isName(Token token) {
    return token.kind() == Token.Kind.NAME && !token.isOneOf(KEYWORDS);
  }

  public int size() {
    return tokens.size();
  }

  public Stream<Token> tokens() {
    return tokens.stream();
  }

  public Token at(int index) {
    return index >= 0 && index < tokens.size() ? tokens.get(index) : Token.NONE;
  }

  public List<Token> line(int number) {
    return lines.getOrDefault(number, List.of());
  }

  public boolean lineHas(int number, String words) {
    return line(number).stream().anyMatch(token -> token.isOneOf(words));
  }

  /** The first use of a name, which is nearly always its declaration. */
  public Token firstUse(String name) {
    return firstUses.getOrDefault(name, Token.NONE);
  }

  public boolean isDeclaration(int index) {
    return firstUse(at(index).text()).equals(at(index))
        && (dialect != Dialect.PYTHON || at(index + 1).isOneOf("= ,"));
  }

  public boolean isArray(String name) {
    return indexed.contains(name);
  }

  /** Whether one name could stand in the place of the other. */
  public boolean areUsedAlike(String one, String other) {
    return isArray(one) == isArray(other) && called.contains(one) == called.contains(other);
  }

  /** Whether a token lies in angle brackets such as those of {@code vector<int>}, or is one. */
  public boolean isInTypeArguments(int index) {
    return inTypeArguments.get(index);
  }

  /** Whether a value ends here, so that a sign after it has two operands. */
  public boolean endsValue(int index) {
    Token token = at(index);
    return isName(token)
        || token.isOneOf(") ] ++ --")
        || token.kind() == Token.Kind.NUMBER
        || token.kind() == Token.Kind.QUOTED;
  }

  /** Whether a token lies in the brackets that give an array or a container its size. */
  public boolean isInSize(int index) {
    if (dialect == Dialect.PYTHON) {
      return at(index - 1).isOneOf("*") && at(index - 2).isOneOf("]");
    }
    int open = index;
    while (at(open).line() == at(index).line() && !at(open).isOneOf("[ ] ; { =")) {
      open--;
    }
    if (!at(open).isOneOf("[")) {
      return at(index - 1).isOneOf("(")
          && (at(index - 3).isOneOf("> >>") || at(index - 2).isOneOf("resize assign"));
    }
    // Earlier dimensions lie between these brackets and the name.
    while (at(open - 1).isOneOf("]")) {
      do {
        open--;
      } while (open > 0 && !at(open).isOneOf("["));
    }
    return isDeclaration(open - 1) || at(open - 2).isOneOf("new");
  }

  private void markTypeArguments(int open) {
    int depth = 0;
    for (int i = open; i < open + LONGEST_TYPE; i++) {
      Token token = at(i);
      if (token.isOneOf("< > >> >>>")) {
        depth += token.isOneOf("<") ? 1 : -token.text().length();
      } else if (token.kind() == Token.Kind.SIGN && !token.isOneOf(", :: * [ ] .")) {
        return;
      }
      if (depth <= 0) {
        inTypeArguments.set(open, i + 1);
        return;
      }
    }
  }
}
