package gridsolve.judge.fix;

import gridsolve.judge.Deadline;
import gridsolve.judge.Tester;
import gridsolve.judge.Trial;
import gridsolve.judge.gen.TestSet;
import gridsolve.judge.model.SeededRandom;
import gridsolve.judge.run.Parallel;
import gridsolve.judge.run.Program;
import gridsolve.judge.source.Source;
import gridsolve.judge.source.Submission;
import gridsolve.judge.stress.Stress;
import gridsolve.judge.verdict.Outcome;
import gridsolve.judge.verdict.Verdict;
import gridsolve.message.Progress;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;

/**
 * Decides whether an edit is a fix: it is built as the original was, and gets a full stress run.
 */
final class FinalCheck<C> {
  /** A run with few tests proves little, so the check has at least this many. */
  private static final int FEWEST_RUNS = 200;

  /** The small tests come first, so an edit has passed them all before one of this size. */
  private static final int LEAST_CELLS_TO_BE_SLOW = 100;

  private final Tester<C> tester;
  private final FixSearch.Settings settings;
  private final boolean wasOutOfTime;
  private boolean ignoresSpacing;
  private boolean isStillSlow;

  /** {@code tester} holds the unedited source, under the limits that edits get. */
  FinalCheck(Tester<C> tester, FixSearch.Settings settings, Stress.Search<C> original) {
    this.tester = tester;
    this.settings = settings;
    wasOutOfTime = original.failure().orElseThrow().outcome().verdict() == Verdict.TLE;
    ignoresSpacing = original.oddSpacing().isPresent();
  }

  /** An edit whose check is not over by the deadline has not passed. */
  Screening.Result check(
      Source edited,
      List<Example> failures,
      SeededRandom random,
      Deadline deadline,
      Progress progress) {
    int runs = Math.max(FEWEST_RUNS, settings.runs());
    progress.begin("checking an edit", runs);
    Optional<Submission> built = tester.submission().rebuilt(edited.text());
    if (built.isEmpty()
        || !failures.stream()
            .allMatch(failure -> !deadline.hasPassed() && mends(built.get(), failure))) {
      return Screening.Result.REJECTED;
    }
    Tester<C> fresh = tester.with(built.get());
    Parallel parallel = settings.parallel();
    AtomicInteger passed = new AtomicInteger();
    List<Trial<C>> failed = new ArrayList<>();
    parallel.forEach(
        new TestSet<>(tester.judged(), runs, random),
        test -> fresh.sanitize(fresh.run(test), false),
        trial -> {
          progress.step();
          if (trial.failed() || spoilsSpacing(trial)) {
            failed.add(trial);
            return false;
          }
          passed.incrementAndGet();
          return !deadline.hasPassed();
        });
    isStillSlow = failed.stream().anyMatch(this::isAsSlowAsBefore);
    return isStillSlow || passed.get() == runs
        ? Screening.Result.PASSED
        : new Screening.Result(
            false, failed.stream().findFirst().map(trial -> Example.of(tester, trial)));
  }

  /** Whether the edit that passed did so only up to a test on which it is too slow. */
  boolean isStillSlow() {
    return isStillSlow;
  }

  /** A second fault that makes the program slow is no reason to hide the fix of the first. */
  private boolean isAsSlowAsBefore(Trial<C> edited) {
    return !wasOutOfTime
        && edited.outcome().verdict() == Verdict.TLE
        && edited.test().stream()
            .anyMatch(one -> tester.judged().model().cells(one) >= LEAST_CELLS_TO_BE_SLOW)
        && tester.run(edited.test()).outcome().verdict() == Verdict.TLE;
  }

  private boolean mends(Submission edited, Example failure) {
    Program program = edited.program();
    if (wasOutOfTime) {
      // A program that is just too slow sometimes gets through by luck, whatever the edit.
      program = program.withTime(program.settings().limits().time().multipliedBy(2).dividedBy(3));
    }
    Outcome plain = program.run(failure.input(), failure.expected());
    return plain.passed() && edited.sanitize(failure.input(), plain, false).passed();
  }

  /** Whether only the edit makes the white space wrong. A pass has a detail only in that case. */
  private boolean spoilsSpacing(Trial<C> edited) {
    if (ignoresSpacing || edited.outcome().detail().isEmpty()) {
      return false;
    }
    Outcome before = tester.run(edited.test()).outcome();
    // Asking again would take long if the unedited program hangs, and would tell nothing new.
    ignoresSpacing = !before.passed() || !before.detail().isEmpty();
    return !ignoresSpacing;
  }
}
