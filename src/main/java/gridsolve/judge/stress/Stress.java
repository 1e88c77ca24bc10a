package gridsolve.judge.stress;

import gridsolve.judge.Budget;
import gridsolve.judge.JudgeHabits;
import gridsolve.judge.JudgedProblem;
import gridsolve.judge.MissedCase;
import gridsolve.judge.Reference;
import gridsolve.judge.Tester;
import gridsolve.judge.Trial;
import gridsolve.judge.finding.Finding;
import gridsolve.judge.finding.Findings;
import gridsolve.judge.finding.History;
import gridsolve.judge.finding.Lab;
import gridsolve.judge.gen.Shrinker;
import gridsolve.judge.gen.TestSet;
import gridsolve.judge.model.Mistake;
import gridsolve.judge.model.SeededRandom;
import gridsolve.judge.run.Parallel;
import gridsolve.judge.source.Submission;
import gridsolve.judge.verdict.CrashReport;
import gridsolve.judge.verdict.Outcome;
import gridsolve.judge.verdict.Verdict;
import gridsolve.message.Progress;
import gridsolve.message.Words;
import gridsolve.picture.Scene;
import gridsolve.problem.Question;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Looks for a legal test that a program fails, shrinks it, and runs experiments on it. */
public final class Stress<C> {
  private static final Duration SHRINK_TIME = Duration.ofSeconds(10);
  private static final Duration EXPERIMENT_TIME = Duration.ofSeconds(25);

  /** A test that is out of time is shrunk only up to this work. Above it, the program is slow. */
  private static final long MOST_WORK_OF_A_HANG = 1000;

  /**
   * How a search for a failing test ended.
   *
   * @param runs the number of tests that were run, up to and including the failure
   * @param slowest the run that passed in the most processor time
   * @param oddSpacing the first test that passed with other white space
   */
  public record Search<C>(
      int runs,
      Optional<Outcome> slowest,
      Optional<Trial<C>> oddSpacing,
      Optional<Trial<C>> failure) {
    private Search<C> after(Trial<C> trial) {
      Outcome outcome = trial.outcome();
      if (trial.failed()) {
        return new Search<>(runs + 1, slowest, oddSpacing, Optional.of(trial));
      }
      return new Search<>(
          runs + 1,
          Optional.of(
              slowest.filter(old -> old.usedMillis() > outcome.usedMillis()).orElse(outcome)),
          oddSpacing.isPresent() || outcome.detail().isEmpty() ? oddSpacing : Optional.of(trial),
          Optional.empty());
    }
  }

  private final Tester<C> tester;
  private final long seed;
  private final Parallel parallel;
  private final History history = new History();
  private Predicate<byte[]> isSecret = input -> false;
  private Search<C> search = new Search<>(0, Optional.empty(), Optional.empty(), Optional.empty());
  private @Nullable Trial<C> last;
  private boolean needsLargeStack;

  public Stress(Tester<C> tester, long seed, Parallel parallel) {
    this.tester = tester;
    this.seed = seed;
    this.parallel = parallel;
  }

  /** Keeps some inputs out of the result, even if a test is drawn or shrunk to one by chance. */
  public void avoid(Predicate<byte[]> secret) {
    isSecret = secret;
  }

  /** Runs tests from tiny to the judge's limits until one fails. */
  public Search<C> search(int runs, Progress progress) {
    progress.begin("testing", runs);
    parallel.forEach(
        new TestSet<>(tester.judged(), runs, new SeededRandom(seed)),
        this::run,
        trial -> {
          if (isSecret.test(trial.input())) {
            return true;
          }
          count(trial);
          progress.step();
          return trial.passed();
        });
    return search;
  }

  private Trial<C> run(List<C> test) {
    JudgedProblem<C> judged = tester.judged();
    judged.author().reference().ifPresent(it -> it.confirmedAnswers(judged.input(test)));
    return tester.sanitize(tester.run(test), false);
  }

  private void count(Trial<C> trial) {
    remember(trial);
    last = trial;
    needsLargeStack |= trial.outcome().needsLargeStack();
    search = search.after(trial);
  }

  /** Lets the experiments count a run as evidence. */
  public void remember(Trial<C> trial) {
    history.add(tester.judged().model(), trial, false);
  }

  /**
   * A shrunk failure, and what the experiments showed about it.
   *
   * @param first the failure before it was shrunk
   * @param sizes the sizes of the shrunk cases, in words
   * @param isCutShort whether the shrinking or the experiments used up their time
   */
  public record Explanation<C>(
      Trial<C> first,
      Trial<C> shrunk,
      String sizes,
      List<Finding> findings,
      Optional<Mistake<?>> mistake,
      boolean isCutShort) {}

  public Explanation<C> explain(Trial<C> failure, Progress progress) {
    Budget budget = new Budget(EXPERIMENT_TIME);
    progress.begin("shrinking", Progress.UNKNOWN);
    Budget forShrinking = new Budget(SHRINK_TIME);
    Trial<C> shrunk = withLine(shrink(failure, forShrinking, progress));

    Lab<C> lab =
        new Lab<>(tester, shrunk, history, new SeededRandom(seed).fork(), parallel, budget);
    Findings.Result result = Findings.of(lab, progress);
    return new Explanation<>(
        failure,
        shrunk,
        sizes(shrunk.test()),
        result.findings(),
        result.mistake(),
        forShrinking.isSpent() || budget.isSpent());
  }

  /** What a judge may still refuse in a program that passed: its files, stack or white space. */
  public List<Finding> findingsOfAPass() {
    Submission submission = tester.submission();
    JudgeHabits judge = JudgeHabits.of(tester.judged());
    List<Finding> findings = new ArrayList<>();
    if (last != null) {
      Findings.inFiles(submission, judge, last.input(), last.expected()).ifPresent(findings::add);
    }
    if (needsLargeStack) {
      findings.add(Findings.ofLargeStack(submission));
    }
    search.oddSpacing.ifPresent(
        trial ->
            findings.addAll(Findings.inRun(submission, trial.expected(), trial.outcome(), judge)));
    return findings;
  }

  /** The drawing of the question that the program first answered wrongly, or else of the first. */
  public Scene scene(Trial<C> failure) {
    JudgedProblem<C> judged = tester.judged();
    try {
      return (judged.problem().hasSolver()
              ? Reference.questionAt(judged.problem(), failure.input(), failure.outcome().token())
                  .map(Question::scene)
              : MissedCase.of(judged, failure.input(), failure.expected(), failure.outcome())
                  .scene(judged))
          .orElseThrow();
    } catch (IOException unreadable) {
      throw new IllegalStateException("cannot read back a test", unreadable);
    }
  }

  private String sizes(List<C> test) {
    List<String> sizes =
        test.stream().map(one -> Words.size(tester.judged().model().grid(one))).toList();
    return sizes.size() > 3 ? Words.count(sizes.size(), "case") : String.join(" and ", sizes);
  }

  /** The smallest test found that fails in the same way. */
  private Trial<C> shrink(Trial<C> failure, Budget budget, Progress progress) {
    Outcome first = failure.outcome();
    boolean isLate = first.verdict() == Verdict.TLE;
    if (isLate && first.report() == null && tester.work(failure.test()) > MOST_WORK_OF_A_HANG) {
      return failure;
    }
    Duration limit = Lab.shortLimit(tester.submission().program(), first);
    AtomicReference<Trial<C>> smallest = new AtomicReference<>(failure);
    Shrinker.shrink(
        tester.judged(),
        failure.test(),
        () ->
            budget.refuses(
                tester.judged(), tester.work(Objects.requireNonNull(smallest.get()).test())),
        test -> {
          Trial<C> plain = tester.runWithin(test, limit);
          Trial<C> trial = first.report() == null ? plain : tester.sanitize(plain, false);
          history.add(tester.judged().model(), trial, true);
          budget.charge(plain.outcome(), first.report() != null);
          progress.step();
          boolean failsAlike = failsAlike(trial.outcome(), first) && !isSecret.test(trial.input());
          smallest.updateAndGet(before -> failsAlike ? trial : before);
          return failsAlike;
        });
    Trial<C> found = Objects.requireNonNull(smallest.get());
    if (found.equals(failure) || found.outcome().verdict() != Verdict.TLE) {
      return found;
    }
    // The short limit gives no verdict, so the real one must confirm it.
    Trial<C> confirmed = tester.sanitize(tester.run(found.test()), false);
    return confirmed.failed() ? confirmed : failure;
  }

  /** A sanitizer's report is a steadier sign than what a broken program happens to print. */
  private static boolean failsAlike(Outcome outcome, Outcome first) {
    CrashReport report = first.report();
    return report == null
        ? outcome.failsLike(first)
        : outcome.report() != null && outcome.report().cause() == report.cause();
  }

  /** Asks the sanitizers again, this time for the source line. */
  private Trial<C> withLine(Trial<C> trial) {
    boolean isSlow = trial.outcome().verdict() == Verdict.TLE && trial.outcome().report() == null;
    return isSlow ? trial : tester.sanitize(trial, true);
  }
}
