package gridsolve.cli.report;

import gridsolve.judge.Trial;
import gridsolve.judge.finding.Finding;
import gridsolve.judge.fix.Fix;
import gridsolve.judge.fix.FixSearch;
import gridsolve.judge.model.Mistake;
import gridsolve.judge.source.Submission;
import gridsolve.judge.stress.Stress;
import gridsolve.judge.verdict.Outcome;
import gridsolve.judge.verdict.Verdict;
import gridsolve.output.JsonLine;
import gridsolve.output.Output;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The result of {@code stress} as one JSON object. */
public record StressJson(StressRun run, Output out) implements StressReport {
  private static final int LONGEST_TEXT = 4096;

  @Override
  public void notCompiled(Outcome outcome) {
    JsonLine.write(
        out,
        line -> {
          begin(line, 0, Optional.empty());
          OutcomeText.facts(outcome, outcome.errorTail(), line);
          OutcomeText.findings(line, List.of(), Optional.empty());
          fix(line, Optional.empty());
        });
  }

  @Override
  public void passed(Submission submission, Stress.Search<?> search, List<Finding> findings) {
    String remark =
        search.oddSpacing().isPresent()
            ? "only white space differs on some tests; --exact shows where"
            : null;
    JsonLine.write(
        out,
        line -> {
          begin(line, search.runs(), Optional.of(submission))
              .text("verdict", Verdict.AC.name())
              .number("millis", search.slowest().map(Outcome::millis).orElse(0L))
              .text("detail", remark);
          OutcomeText.findings(line, findings, submission.source());
          fix(line, Optional.empty());
        });
  }

  @Override
  public void failed(Failure failure) {
    Trial<?> trial = failure.trial();
    Optional<Mistake<?>> mistake = failure.explanation().mistake();
    String errors = failure.submission().withUserNames(trial.outcome().errorTail());
    JsonLine.write(
        out,
        line -> {
          begin(line, failure.run(), Optional.of(failure.submission()));
          OutcomeText.facts(trial.outcome(), errors, line)
              .text("file", failure.saved().orElse(null))
              .text("input", ifShort(trial.input()))
              .text("expected", ifShort(trial.expected()))
              .text("output", ifShort(trial.outcome().output()))
              .text("mistake", mistake.map(Mistake::name).orElse(null))
              .text("explanation", mistake.map(Mistake::explanation).orElse(null))
              .text("hint", mistake.map(Mistake::hint).orElse(null));
          if (!failure.guesses().isEmpty()) {
            line.texts("guesses", failure.guesses());
          }
          OutcomeText.findings(
              line, failure.explanation().findings(), failure.submission().source());
          fix(line, failure.fix());
        });
  }

  private void fix(JsonLine line, Optional<FixSearch.Result> search) {
    Optional<Fix> fix = search.flatMap(FixSearch.Result::fix);
    if (fix.isPresent()) {
      line.object(
          "fix",
          fields ->
              fields
                  .text("file", fix.get().file())
                  .number("line", fix.get().line())
                  .text("before", fix.get().before())
                  .text("after", fix.get().after())
                  .flag("stillSlow", search.orElseThrow().isStillSlow()));
    } else if (run.seeksFix()) {
      line.nothing("fix");
    }
  }

  private JsonLine begin(JsonLine line, int runs, Optional<Submission> built) {
    line.text("problem", run.judged().problem().name())
        .text("judge", run.judged().judge().name())
        .number("seed", run.seed())
        .text("repeat", run.repeat())
        .number("runs", runs);
    return LimitsText.json(built.map(one -> one.program().settings().limits()), line);
  }

  private static @Nullable String ifShort(byte[] bytes) {
    return bytes.length > LONGEST_TEXT ? null : new String(bytes, StandardCharsets.UTF_8);
  }
}
