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
  }

  Optional<Finding> observe() {
    Optional<Source> source =
        lab.submission().source().filter(it -> Dialect.canEdit(it.language()));
    int crash =
        lab.submission()
            .crashIn(lab.outcome)
            .filter(report -> report.cause() == CrashReport.Cause.BAD_ACCESS)
            .map(CrashReport::line)
            .orElse(0);
    boolean isSquare =
        lab.failure.test().stream()
            .map(lab.model::grid)
            .allMatch(grid -> grid.rows() == grid.cols());
    if (!lab.canRun() || source.isEmpty() || crash == 0 || isSquare) {
      return Optional.empty();
    }
    return edits(new Code(source.get()), crash).stream()
        .limit(MOST_EDITS)
        .filter(edit -> mends(edit.applyTo(source.get().text())))
        .findFirst()
        .map(
            edit ->
                new Finding(
                    Finding.Kind.NOT_SQUARE,
                    "The table that line %d uses is made here with the sizes %s and %s. With %s and %s in their places, the program passes this input and others, so check which is the number of rows."
                        .formatted(
                            crash,
                            edit.first.text(),
                            edit.second.text(),
                            edit.newFirst,
                            edit.newSecond),
                    edit.first.line()));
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
        Token first = sizes.get(0);
        Token second = sizes.get(1);
        if (!first.text().equals(second.text())) {
          edits.add(new Edit(first, second.text(), second, first.text()));
        } else {
          partner(code, first)
              .ifPresent(
                  other ->
                      edits.addAll(
                          List.of(
                              new Edit(first, first.text(), second, other),
                              new Edit(first, other, second, second.text()))));
        }
      }
    }
    return edits;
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
    return lab.submission()
        .rebuilt(text)
        .map(lab.tester::with)
        .filter(
            edited -> lab.probes().stream().limit(TESTS).allMatch(trial -> passes(edited, trial)))
        .isPresent();
  }

  private boolean passes(Tester<C> edited, Trial<C> trial) {
    return edited.sanitize(edited.runWithin(trial.test(), lab.shortLimit()), false).passed();
  }
}
