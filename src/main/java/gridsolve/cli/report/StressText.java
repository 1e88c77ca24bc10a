package gridsolve.cli.report;

import gridsolve.cli.terminal.ColourMode;
import gridsolve.cli.terminal.Terminal;
import gridsolve.judge.Trial;
import gridsolve.judge.code.Dialect;
import gridsolve.judge.finding.Finding;
import gridsolve.judge.model.JudgeLimits;
import gridsolve.judge.source.Source;
import gridsolve.judge.source.Submission;
import gridsolve.judge.stress.Stress;
import gridsolve.judge.verdict.Outcome;
import gridsolve.message.ShellQuoting;
import gridsolve.message.Words;
import gridsolve.picture.WordWrap;
import gridsolve.picture.text.TextPicture;
import java.io.File;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** The result of {@code stress} for a person. The findings come last, where the eye ends up. */
public record StressText(StressRun run, Terminal terminal) implements StressReport {
  private static final int WIDTH = 92;

  @Override
  public void notCompiled(Outcome outcome) {
    terminal.print(outcome.verdict() + ": " + outcome.verdict().meaning());
    outcome.errorTail().replace('\t', ' ').lines().forEach(line -> terminal.print("    " + line));
  }

  @Override
  public void passed(Submission submission, Stress.Search<?> search, List<Finding> findings) {
    String judge = run.judged().judge().name();
    terminal.print(
        "AC: passed "
            + Words.count(search.runs(), "test")
            + " for "
            + (judge.equals(JudgeLimits.DEFAULT) ? run.judged().problem().name() : judge)
            + "; the slowest took "
            + search.slowest().map(Outcome::usedMillis).orElse(0L)
            + " ms");
    findings.forEach(finding -> print(finding, submission.source()));
    finish(submission);
  }

  @Override
  public void failed(Failure failure) {
    Trial<?> trial = failure.trial();
    Outcome outcome = trial.outcome();
    boolean showsSpaces = outcome.answered() && outcome.token() < 0;
    boolean wasShrunk = !Arrays.equals(trial.input(), failure.explanation().first().input());
    terminal.print(
        outcome.verdict()
            + ": "
            + outcome.verdict().meaning()
            + " on test "
            + failure.run()
            + (wasShrunk ? ", shrunk to " : ", of size ")
            + failure.explanation().sizes());
    terminal.print(outcome.detail());
    section(
        "Input" + failure.saved().map(file -> " (saved as " + file + ")").orElse(""),
        OutcomeText.excerpt(trial.input(), 0, false));
    int focus = OutcomeText.firstDifferentLine(trial.expected(), outcome.output());
    section("Right answer", OutcomeText.excerpt(trial.expected(), focus, showsSpaces));
    section("The program's output", OutcomeText.excerpt(outcome.output(), focus, showsSpaces));
    if (!outcome.errorTail().isBlank()) {
      section(
          "The end of its standard error",
          OutcomeText.errorLines(failure.submission().withUserNames(outcome.errorTail())));
    }
    String picture =
        TextPicture.of(
            failure.scene(),
            terminal.textStyle(ColourMode.AUTO, true),
            pictureAdvice(failure.saved()));
    terminal.out.text("\n" + picture.stripTrailing() + "\n");
    failure
        .explanation()
        .findings()
        .forEach(finding -> print(finding, failure.submission().source()));
    terminal.print("");
    if (failure.explanation().findings().isEmpty()) {
      terminal.print(
          "The experiments showed no cause. Follow your program by hand on the input above.");
      terminal.print("");
    }
    if (failure.explanation().isCutShort()) {
      terminal.print("The runs took so long that some experiments were left out.");
      terminal.print("");
    }
    printGuesses(failure.guesses());
    printFix(failure);
    finish(failure.submission());
  }

  private void printFix(Failure failure) {
    if (failure.fix().isPresent()) {
      FixText.lines(failure.fix().get()).forEach(terminal::print);
      terminal.print("");
    } else if (Dialect.canEdit(failure.submission())) {
      terminal.print("Add --suggest-fix to search for a small edit that mends the program.");
    }
  }

  private void printGuesses(List<String> guesses) {
    if (!guesses.isEmpty()) {
      terminal.print("The problem file is a draft. Check that the statement allows this input:");
      guesses.forEach(guess -> terminal.print("  - " + guess));
      terminal.print("");
    }
  }

  private void finish(Submission submission) {
    terminal.print(LimitsText.line(submission, List.of(submission.program().settings().limits())));
    terminal.print("Repeat: " + run.repeat());
  }

  private String pictureAdvice(Optional<String> saved) {
    String problem = run.judged().problem().name();
    if (!run.judged().problem().hasSolver()) {
      return "the saved input has all of it.";
    }
    return saved
        .filter(file -> new File(file).isFile() && !file.startsWith("/dev/"))
        .map(
            file ->
                "this draws it: gridsolve "
                    + ShellQuoting.quote(run.operand())
                    + " --image "
                    + ShellQuoting.quote(problem + "-fail.png")
                    + " "
                    + ShellQuoting.quote(file.startsWith("-") ? "./" + file : file))
        .orElse("save the input in a file to draw it.");
  }

  private void print(Finding finding, Optional<Source> source) {
    Optional<Source> pointed = source.filter(file -> finding.line() > 0);
    terminal.print("");
    terminal.print(
        "Finding ("
            + finding.kind().label()
            + ")"
            + pointed.map(file -> " at " + file.name() + ":" + finding.line()).orElse("")
            + ":");
    pointed.ifPresent(
        file ->
            terminal.print(
                "    "
                    + finding.line()
                    + " | "
                    + OutcomeText.shortened(file.line(finding.line()).replace('\t', ' ').strip())));
    WordWrap.lines(finding.text(), WIDTH, String::length)
        .forEach(line -> terminal.print("    " + line));
    finding
        .distances()
        .ifPresent(
            distances -> {
              terminal.print("");
              new DistanceTables(distances).lines().forEach(line -> terminal.print("    " + line));
            });
  }

  private void section(String heading, List<String> lines) {
    terminal.print("");
    terminal.print(heading + ":");
    lines.forEach(line -> terminal.print("    " + line));
  }
}
