package gridsolve.judge.finding;

import gridsolve.judge.Trial;
import gridsolve.judge.run.Program;
import gridsolve.judge.source.Source;
import gridsolve.judge.verdict.Comparison;
import gridsolve.judge.verdict.Outcome;
import gridsolve.message.Printable;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The right answers are there, among prompts or debug prints. */
record ExtraOutput<C>(Lab<C> lab) {
  /**
   * Splits "n=4," and "answer:4" too, but keeps a row such as "*21" or a number such as -1 whole.
   */
  private static final Pattern PIECE = Pattern.compile("[\\p{L}]+|-?[\\d*]+(?:\\.\\d+)?");

  private static final Pattern WORD = Pattern.compile("\\p{L}{2,}");
  private static final int MOST_BUILDS = 8;
  private static final int MOST_CHECKS = 8;

  Optional<Finding> observe() {
    if (!lab.printedWrongTokens() || !holdsAnswers(lab.failure)) {
      return Optional.empty();
    }
    long holding =
        lab.probes().stream().filter(trial -> trial.passed() || holdsAnswers(trial)).count();
    int tests = lab.probes().size();
    String extra = firstExtraLine();
    // Among many numbers the right one may stand by chance. Words are extra output in any case.
    boolean hasWords = extra.chars().anyMatch(Character::isLetter);
    if (holding < (hasWords ? tests / 2 : tests)) {
      return Optional.empty();
    }
    String share = holding == tests ? "all" : holding + " of the";
    return Optional.of(
        new Finding(
            Finding.Kind.EXTRA_OUTPUT,
            """
            On %s %s tests tried, the right answers are in its output, but it also prints other \
            text, such as %s. A judge wants only the answers.\
            """
                .formatted(share, tests, Printable.quote(extra)),
            lab.submission().source().map(this::lineOfPrint).orElse(0)));
  }

  /**
   * The only line that quotes a word of the extra text. Failing that, one print after another is
   * silenced, until some text goes and the answers stay.
   */
  private int lineOfPrint(Source source) {
    List<String> lines = source.text().lines().toList();
    List<Integer> code =
        IntStream.range(0, lines.size())
            .filter(i -> !lines.get(i).matches("\\s*(//|# ).*"))
            .boxed()
            .toList();
    List<Integer> quoting =
        WORD.matcher(firstExtraLine())
            .results()
            .map(MatchResult::group)
            .filter(word -> !OutputText.expected(lab.failure).contains(word))
            .limit(1)
            .flatMap(
                word ->
                    code.stream()
                        .filter(i -> lines.get(i).matches("[^\"']*[\"'].*" + word + ".*[\"'].*")))
            .toList();
    Stream<Integer> found =
        quoting.size() == 1
            ? quoting.stream()
            : Stream.concat(quoting.stream(), code.stream())
                .distinct()
                .filter(i -> !source.language().silenced(lines.get(i)).equals(lines.get(i)))
                .limit(MOST_BUILDS)
                .filter(i -> lab.hasTime() && isExtra(source, i));
    return found.findFirst().orElse(-1) + 1;
  }

  private boolean isExtra(Source source, int index) {
    List<String> lines = new ArrayList<>(source.text().lines().toList());
    lines.set(index, source.language().silenced(lines.get(index)));
    Optional<Program> quiet = lab.submission().edited(String.join("\n", lines) + "\n");
    // On one test, the extra text may stand in for a silenced answer by chance.
    return quiet.isPresent()
        && lab.failingProbes().stream()
            .filter(ExtraOutput::holdsAnswers)
            .limit(MOST_CHECKS)
            .allMatch(before -> printsLess(quiet.get(), before));
  }

  private boolean printsLess(Program quiet, Trial<C> before) {
    Outcome after = quiet.withTime(lab.shortLimit()).runOnce(before.input(), before.expected());
    return after.passed()
        || (holdsAnswers(before.with(after))
            && Comparison.count(after.output()) < Comparison.count(before.outcome().output()));
  }

  /** Whether the output has the pieces of the right answer in order, and more. */
  static boolean holdsAnswers(Trial<?> trial) {
    List<String> expected = pieces(trial.expected());
    List<String> printed = pieces(trial.outcome().output());
    int found = 0;
    for (String piece : printed) {
      found += found < expected.size() && piece.equals(expected.get(found)) ? 1 : 0;
    }
    boolean hasMoreTokens =
        Comparison.count(trial.outcome().output()) > Comparison.count(trial.expected());
    return trial.outcome().answered()
        && found == expected.size()
        && (printed.size() > found || hasMoreTokens);
  }

  private static List<String> pieces(byte[] output) {
    return PIECE.matcher(OutputText.text(output)).results().map(MatchResult::group).toList();
  }

  private String firstExtraLine() {
    List<String> expected = new ArrayList<>(OutputText.expected(lab.failure).lines().toList());
    return OutputText.printed(lab.failure)
        .lines()
        .map(String::strip)
        .filter(line -> !line.isEmpty() && !expected.remove(line))
        .findFirst()
        .orElse("");
  }
}
