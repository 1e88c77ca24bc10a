package gridsolve.cli.report;

import gridsolve.cli.terminal.ExitCode;
import gridsolve.cli.terminal.Terminal;
import gridsolve.files.FileErrors;
import gridsolve.judge.finding.Findings;
import gridsolve.judge.folder.TestFile;
import gridsolve.judge.run.Limits;
import gridsolve.judge.source.Submission;
import gridsolve.judge.verdict.Outcome;
import gridsolve.judge.verdict.Verdict;
import gridsolve.message.Words;
import gridsolve.output.JsonLine;
import java.io.IOException;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;

/** Prints the result of {@code test}: a line for each test, and then a summary. */
public final class TestReport {
  private final String problem;
  private final boolean json;
  private final Terminal terminal;
  private final Map<Verdict, Integer> counts = new EnumMap<>(Verdict.class);
  private final List<Limits> applied = new ArrayList<>();
  private Optional<Submission> submission = Optional.empty();
  private int unusable;
  private boolean needsLargeStack;

  public TestReport(String problem, boolean json, Terminal terminal) {
    this.problem = problem;
    this.json = json;
    this.terminal = terminal;
  }

  /** Fails every test, because the source does not compile. */
  public void addCompileError(List<TestFile> tests, Outcome outcome) {
    if (json) {
      tests.forEach(test -> add(test, outcome, Optional.empty()));
      return;
    }
    counts.put(outcome.verdict(), tests.size());
    OutcomeText.printCompileError(outcome, terminal);
  }

  /** {@code run} is the submission as it ran on this test, if one did. */
  public void add(TestFile test, Outcome outcome, Optional<Submission> run) {
    String errors =
        run.map(one -> one.withUserNames(outcome.errorTail())).orElse(outcome.errorTail());
    Optional<Limits> limits = run.map(one -> one.program().settings().limits());
    limits.ifPresent(applied::add);
    submission = run;
    needsLargeStack |= outcome.needsLargeStack();
    counts.merge(outcome.verdict(), 1, Integer::sum);
    if (json) {
      JsonLine.write(
          terminal.out,
          line -> LimitsText.json(limits, fields(problem, test, outcome, errors, line)));
      return;
    }
    String detail = outcome.detail().isEmpty() ? "" : ": " + outcome.detail();
    terminal.print(
        String.format(
            Locale.ROOT,
            "%-3s %5d ms  %s%s",
            outcome.verdict(),
            outcome.usedMillis(),
            test.name(),
            detail));
    OutcomeText.errorLines(errors).forEach(line -> terminal.print("    " + line));
  }

  static JsonLine fields(
      String problem, TestFile test, Outcome outcome, String errors, JsonLine line) {
    line.text("problem", problem).text("file", test.name());
    return OutcomeText.usage(outcome, OutcomeText.facts(outcome, errors, line));
  }

  /** Reports a test that could not be used, which is not the program's fault. */
  public void addUnusable(TestFile test, IOException failure) {
    unusable++;
    terminal.say(FileErrors.describe(test.name(), failure));
  }

  /** Prints the summary, and returns the exit code. */
  public int finish() {
    int passed = counts.getOrDefault(Verdict.AC, 0);
    int total = unusable + counts.values().stream().mapToInt(Integer::intValue).sum();
    StringJoiner summary =
        new StringJoiner(", ").add(passed + " of " + Words.count(total, "test") + " passed");
    counts.entrySet().stream()
        .filter(count -> count.getKey() != Verdict.AC)
        .forEach(count -> summary.add(count.getValue() + " " + count.getKey()));
    if (unusable > 0) {
      summary.add(unusable + " unusable");
    }
    if (needsLargeStack) {
      terminal.say("note: " + Findings.ofLargeStack(submission.orElseThrow()).text());
    }
    if (!json) {
      submission.ifPresent(one -> terminal.print(LimitsText.line(one, applied)));
    }
    terminal.summary(summary.toString(), json);
    if (unusable > 0) {
      return ExitCode.BAD_INPUT;
    }
    return passed < total ? ExitCode.TEST_FAILED : ExitCode.ANSWERED;
  }
}
