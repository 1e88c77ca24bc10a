package gridsolve.judge.finding;

import gridsolve.judge.Tester;
import gridsolve.judge.Trial;
import gridsolve.judge.code.Code;
import gridsolve.judge.code.Dialect;
import gridsolve.judge.code.Token;
import gridsolve.judge.source.Source;
import gridsolve.judge.verdict.CrashReport;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * A bad access goes away when the table that it uses is made with its sizes the other way round.
 */
record SwappedSizes<C>(Lab<C> lab) {
  /** Each edit costs a build. */
  private static final int MOST_EDITS = 3;

  private static final int TESTS = 10;

  /** Two sizes on one line, and what each becomes. */
  private record Edit(Token first, String newFirst, Token second, String newSecond) {
    String applyTo(String text) {
      return new StringBuilder(text)
          .replace(second.start(), second.end(), newSecond)
          .replace(first.start(), first.end(), newFirst)
          .toString();
    }

    Finding finding(int crash) {
      return new Finding(
          Finding.Kind.NOT_SQUARE,
          """
          The table that line %s uses is made here with the sizes %s and %s. With %s and %s in \
          their places, the program passes this input and others, so check which is the number \
          of rows.\
          """
              .formatted(crash, first.text(), second.text(), newFirst, newSecond),
          first.line());
    }
  }

  Optional<Finding> observe() {
    int crash =
        lab.submission()
            .crashIn(lab.outcome)
            .filter(report -> report.cause() == CrashReport.Cause.BAD_ACCESS)
            .map(CrashReport::line)
            .orElse(0);

    if (!lab.canRun()
        || !Dialect.canEdit(lab.submission())
        || crash == 0
        || lab.isSquare(lab.failure)) {
      return Optional.empty();
    }
    Source source = lab.submission().source().orElseThrow();
    return edits(new Code(source), crash).stream()
        .limit(MOST_EDITS)
        .filter(edit -> mends(edit.applyTo(source.text())))
        .findFirst()
        .map(edit -> edit.finding(crash));
  }

  /** The edits of the lines that make the tables of another line. */
  private static List<Edit> edits(Code code, int crash) {
    List<String> tables = code.line(crash).stream().map(Token::text).filter(code::isArray).toList();
    List<Edit> edits = new ArrayList<>();
    for (int at = 0; at < code.size(); at++) {
      boolean isMade = code.isDeclaration(at) || code.at(at + 1).isOneOf("=");
      List<Token> sizes =
          tables.contains(code.at(at).text()) && isMade ? sizesAfter(code, at) : List.of();
      if (sizes.size() >= 2) {
        edits.addAll(edits(code, sizes.get(0), sizes.get(1)));
      }
    }
    return edits;
  }

  /** Two sizes change places. If they are the same, each in turn becomes its partner. */
  private static List<Edit> edits(Code code, Token first, Token second) {
    String size = first.text();
    if (!size.equals(second.text())) {
      return List.of(new Edit(first, second.text(), second, size));
    }
    return partner(code, first)
        .map(
            other ->
                List.of(new Edit(first, size, second, other), new Edit(first, other, second, size)))
        .orElse(List.of());
  }

  /** The plain variables after a table's name, up to the next table. */
  private static List<Token> sizesAfter(Code code, int name) {
    return IntStream.iterate(
            name + 1,
            at -> code.at(at).line() == code.at(name).line() && !code.at(at).isOneOf(";"),
            at -> at + 1)
        .filter(
            at ->
                Code.isName(code.at(at))
                    && !code.isInTypeArguments(at)
                    && code.firstUse(code.at(at).text()).start() < code.at(name).start())
        .filter(at -> !code.at(at + 1).isOneOf("[ ( < :: in") && !code.at(at - 1).isOneOf("new"))
        .mapToObj(code::at)
        .toList();
  }

  /** The name that is declared right beside one, as the two sizes of a grid usually are. */
  private static Optional<String> partner(Code code, Token size) {
    Token first = code.firstUse(size.text());
    List<Token> declared =
        code.line(first.line()).stream()
            .filter(token -> code.firstUse(token.text()).equals(token))
            .toList();
    int place = declared.indexOf(first);
    return declared.size() < 2
        ? Optional.empty()
        : Optional.of(declared.get(place == 0 ? 1 : place - 1).text());
  }

  private boolean mends(String text) {
    return lab.submission().rebuilt(text).map(lab.tester::with).filter(this::passes).isPresent();
  }

  private boolean passes(Tester<C> edited) {
    return lab.probes().stream()
        .limit(TESTS)
        .map(probe -> edited.sanitize(edited.runWithin(probe.test(), lab.shortLimit()), false))
        .allMatch(Trial::passed);
  }
}
