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
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** The result of {@code stress} for a person. The findings come last, where the eye ends up. */
public record StressText(StressRun run, Terminal terminal) implements StressReport {
  private static final int WIDTH = 92;

  @Override
  public void notCompiled(Outcome outcome) {
    OutcomeText.printCompileError(outcome, terminal);
  }

  @Override
  public void passed(Submission submission, Stress.Search<?> search, List<Finding> findings) {
    String judge = run.judged().judge().name();
    String target = judge.equals(JudgeLimits.DEFAULT) ? run.judged().problem().name() : judge;
    long slowest = search.slowest().map(Outcome::usedMillis).orElse(0L);
    terminal.print(
        "AC: passed %s for %s; the slowest took %s ms"
            .formatted(Words.count(search.runs(), "test"), target, slowest));
    findings.forEach(finding -> print(finding, submission.source()));
    finish(submission);
  }

  @Override
  public void failed(Failure failure) {
    Trial<?> trial = failure.trial();
    Outcome outcome = trial.outcome();
    boolean showsSpaces = outcome.answered() && outcome.token() < 0;
    Stress.Explanation<?> found = failure.explanation();
    String size = Arrays.equals(trial.input(), found.first().input()) ? "of size" : "shrunk to";
    terminal.print(
        "%s on test %s, %s %s"
            .formatted(OutcomeText.verdict(outcome), failure.run(), size, found.sizes()));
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
    found.findings().forEach(finding -> print(finding, failure.submission().source()));
    terminal.print("");
    if (found.findings().isEmpty()) {
      paragraph(
          List.of(
              "The experiments showed no cause. Follow your program by hand on the input above."));
    }
    if (found.isCutShort()) {
      paragraph(
          List.of("The runs took so long that the shrinking or the experiments were cut short."));
    }
    if (!failure.guesses().isEmpty()) {
      terminal.print("The problem file is a draft. Check that the statement allows this input:");
      paragraph(failure.guesses().stream().map(guess -> "  - " + guess).toList());
    }
    if (failure.fix().isPresent()) {
      paragraph(FixText.lines(failure.fix().get()));
    } else if (Dialect.canEdit(failure.submission())) {
      terminal.print("Add --suggest-fix to search for a small edit that mends the program.");
    }
    finish(failure.submission());
  }

  private void finish(Submission submission) {
    terminal.print(LimitsText.line(submission, List.of(submission.program().settings().limits())));
    terminal.print("Repeat: " + run.repeat());
  }

  private String pictureAdvice(Optional<String> saved) {
    String image = ShellQuoting.quote(run.judged().problem().name() + "-fail.png");
    if (!run.judged().problem().hasSolver()) {
      return "the saved input has all of it.";
    }
    return saved
        .filter(file -> new File(file).isFile() && !file.startsWith("/dev/"))
        .map(file -> ShellQuoting.quote(file.startsWith("-") ? "./" + file : file))
        .map(
            file ->
                "this draws it: gridsolve %s --image %s %s"
                    .formatted(ShellQuoting.quote(run.operand()), image, file))
        .orElse("save the input in a file to draw it.");
  }

  private void print(Finding finding, Optional<Source> source) {
    String heading = "Finding (" + finding.kind().label() + ")";
    List<String> lines = new ArrayList<>();
    if (source.isPresent() && finding.line() > 0) {
      heading += " at " + source.get().name() + ":" + finding.line();
      String code = source.get().line(finding.line()).replace('\t', ' ').strip();
      lines.add(finding.line() + " | " + OutcomeText.shortened(code));
    }
    lines.addAll(WordWrap.lines(finding.text(), WIDTH, String::length));
    section(heading, lines);
    if (finding.distances().isPresent()) {
      terminal.print("");
      indent(new DistanceTables(finding.distances().get()).lines());
    }
  }

  private void section(String heading, List<String> lines) {
    terminal.print("");
    terminal.print(heading + ":");
    indent(lines);
  }

  private void indent(List<String> lines) {
    lines.forEach(line -> terminal.print("    " + line));
  }

  private void paragraph(List<String> lines) {
    lines.forEach(terminal::print);
    terminal.print("");
  }
}
