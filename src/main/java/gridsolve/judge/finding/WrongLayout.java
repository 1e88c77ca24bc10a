package gridsolve.judge.finding;

import gridsolve.judge.JudgeHabits;
import gridsolve.judge.Trial;
import gridsolve.judge.verdict.Comparison;
import gridsolve.judge.verdict.Outcome;
import gridsolve.judge.verdict.Spacing;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** The right answers are there, with other spaces, blank lines, letter case or case numbers. */
record WrongLayout<C>(Lab<C> lab) {
  /** Three letters that are not part of a route. */
  private static final Pattern WORD = Pattern.compile("(?![UDLR]{3})\\p{L}{3}");

  Optional<Finding> observe() {
    if (!lab.printedWrongTokens()) {
      return inWhiteSpace(lab.failure.expected(), lab.outcome, JudgeHabits.of(lab.judged));
    }
    if (!hasRightContent(lab.failure)
        || !lab.failingProbes().stream().allMatch(WrongLayout::hasRightContent)) {
      return Optional.empty();
    }
    return Finding.of(
        Finding.Kind.LAYOUT,
        """
        On all %s tests tried, the answers are right once spaces, letter case and headings \
        are ignored. The first difference is at %s.\
        """
            .formatted(lab.probes().size(), lab.outcome.detail()));
  }

  /** The finding for an output that differs from the right one only in white space. */
  static Optional<Finding> inWhiteSpace(byte[] expected, Outcome outcome, JudgeHabits judge) {
    Comparison bytes = Comparison.of(expected, outcome.output(), true);
    if (!outcome.answered() || bytes.isRight() || bytes.token() >= 0) {
      return Optional.empty();
    }
    boolean isStrict = judge.spacing() == Spacing.EXACT;
    // Half of all accepted solutions leave out the last line end, where the judge allows that.
    if (outcome.passed()
        && !isStrict
        && OutputText.text(expected).equals(OutputText.text(outcome.output()) + "\n")) {
      return Optional.empty();
    }
    String yours = isStrict ? "; your judge, " + judge.name() + ", is one of them." : ".";
    return Finding.of(
        Finding.Kind.LAYOUT,
        "The answers are right, but "
            + bytes.detail()
            + ". Kattis accepts that, and Luogu and LOJ do at the end of a line or of the output,"
            + " but UVa and HDU refuse it"
            + yours);
  }

  private static boolean hasRightContent(Trial<?> trial) {
    String expected = OutputText.expected(trial);
    String printed = OutputText.printed(trial);
    boolean hasHeadings =
        expected.lines().anyMatch(WrongLayout::isHeading)
            && expected.lines().allMatch(line -> isHeading(line) || !WORD.matcher(line).find())
            && expected.lines().anyMatch(line -> !line.isBlank() && !WORD.matcher(line).find());
    return trial.outcome().answered()
        && content(expected, hasHeadings).equalsIgnoreCase(content(printed, hasHeadings));
  }

  private static boolean isHeading(String line) {
    return WORD.matcher(line).find() && line.strip().endsWith(":");
  }

  private static String content(String output, boolean hasHeadings) {
    return output
        .lines()
        .filter(line -> !hasHeadings || !WORD.matcher(line).find())
        .collect(Collectors.joining())
        .replaceAll("(?i)(case|field|test)\\s*#?\\s*\\d+\\s*:", "$1")
        .replaceAll("\\s", "");
  }
}
