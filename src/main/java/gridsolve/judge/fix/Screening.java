package gridsolve.judge.fix;

import gridsolve.judge.Deadline;
import gridsolve.judge.run.Executable;
import gridsolve.judge.run.Program;
import gridsolve.judge.source.Source;
import gridsolve.judge.verdict.Outcome;
import gridsolve.judge.verdict.Verdict;
import java.time.Duration;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Rejects most edits cheaply: with a quick build, on a few inputs. Any thread may use it. */
final class Screening {
  /** On a small input an edit gets this share of the time limit, since many edits never end. */
  private static final int SMALL_SHARE = 8;

  /** It also gets this many times what the unedited program took, for a slow start or machine. */
  private static final int SLOWDOWN = 4;

  /** This many small tests come before a large failure, which costs much more to run. */
  private static final int BEFORE_LARGE = 8;

  /** What became of an edit. It may have failed a small test that is worth trying sooner. */
  record Result(boolean passed, Optional<Example> counterExample) {
    static final Result PASSED = new Result(true, Optional.empty());
    static final Result REJECTED = new Result(false, Optional.empty());
  }

  private final Program program;
  private final QuickBuilder builder;
  private final List<Example> smallTests;
  private final Duration smallLimit;

  /** {@code program} gives the limits and the check. */
  Screening(Program program, QuickBuilder builder, Source source, List<Example> smallTests) {
    this.program = program;
    this.builder = builder;
    this.smallTests = smallTests;
    Duration limit = program.settings().limits().time();
    long usual =
        builder
            .withBuild(source, built -> run(built, smallTests.get(0), limit))
            .filter(outcome -> outcome.verdict() != Verdict.TLE)
            .map(Outcome::millis)
            .orElse(0L);
    smallLimit =
        Duration.ofMillis(
            Math.min(limit.toMillis(), limit.toMillis() / SMALL_SHARE + SLOWDOWN * usual));
  }

  Result check(Source edited, List<Example> failures, Deadline deadline) {
    if (deadline.hasPassed()) {
      return Result.REJECTED;
    }
    Set<Example> examples = new LinkedHashSet<>();
    failures.stream().filter(failure -> !failure.isLarge()).forEach(examples::add);
    smallTests.stream().limit(BEFORE_LARGE).forEach(examples::add);
    examples.addAll(failures);
    examples.addAll(smallTests);
    return builder
        .withBuild(edited, built -> check(built, examples, deadline))
        .orElse(Result.REJECTED);
  }

  private Result check(Executable built, Set<Example> examples, Deadline deadline) {
    for (Example example : examples) {
      if (deadline.hasPassed()) {
        return Result.REJECTED;
      }
      Duration limit = example.isLarge() ? largeLimit(built) : smallLimit;
      if (!run(built, example, limit).passed()) {
        return new Result(false, Optional.of(example));
      }
    }
    return Result.PASSED;
  }

  private Duration largeLimit(Executable built) {
    boolean isSanitized = built.environment().containsKey("ASAN_OPTIONS");
    return program.settings().limits().time().multipliedBy(isSanitized ? SLOWDOWN : 1);
  }

  private Outcome run(Executable built, Example example, Duration limit) {
    return example.runOnce(program.with(built).withTime(limit));
  }
}
