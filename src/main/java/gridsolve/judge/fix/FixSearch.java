package gridsolve.judge.fix;

import gridsolve.judge.Deadline;
import gridsolve.judge.Tester;
import gridsolve.judge.Trial;
import gridsolve.judge.gen.TestSet;
import gridsolve.judge.model.SeededRandom;
import gridsolve.judge.run.Parallel;
import gridsolve.judge.source.Source;
import gridsolve.judge.source.Submission;
import gridsolve.judge.stress.Stress;
import gridsolve.message.Progress;
import java.time.Duration;
import java.time.InstantSource;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;

/** Tries edits of a failing source, the likeliest first, until one passes a full stress run. */
public final class FixSearch<C> {
  /** A final check that is under way when the time ends may go on for this long. */
  private static final Duration GRACE = Duration.ofSeconds(60);

  /** A native program starts so quickly that it can be given many more small tests. */
  private static final int NATIVE_SMALL_TESTS = 150;

  private static final int OTHER_SMALL_TESTS = 24;

  /**
   * How to search.
   *
   * @param runs the number of tests in the stress run that failed
   * @param seed the seed of that run, from which the fresh ones are drawn
   */
  public record Settings(
      Parallel parallel, int runs, long seed, Duration time, InstantSource clock) {}

  /**
   * How a search ended.
   *
   * @param isStillSlow whether the fix mends the failure, but leaves the program too slow
   * @param tried the number of edits that were tried to the end
   * @param edits the number of edits that there are
   */
  public record Result(Optional<Fix> fix, boolean isStillSlow, int tried, int edits) {}

  private final Tester<C> tester;
  private final Settings settings;
  private final Source source;
  private final Deadline deadline;
  private final SeededRandom random;

  /**
   * Jobs read this list. It grows only in the order of the edits, so that timing picks no winner.
   */
  private final List<Example> failures = new CopyOnWriteArrayList<>();

  private Optional<Fix> fix = Optional.empty();
  private int tried;

  private FixSearch(Tester<C> tester, Settings settings) {
    this.settings = settings;
    deadline = Deadline.after(settings.time, settings.clock);
    source = tester.submission().source().orElseThrow();
    this.tester = tester;
    // The complement gives other tests than the seed itself, and yet the search can be repeated.
    random = new SeededRandom(~settings.seed);
  }

  /** The submission of {@code tester} must have a source. That file is never changed. */
  public static <C> Result run(
      Tester<C> tester,
      Stress.Search<C> search,
      Stress.Explanation<C> explanation,
      Settings settings,
      Progress progress) {
    return new FixSearch<>(tester, settings).search(search, explanation, progress);
  }

  private Result search(
      Stress.Search<C> search, Stress.Explanation<C> explanation, Progress progress) {
    List<Edit> edits = Edits.of(source, explanation.findings());
    progress.begin("trying edits", edits.size());
    Screening screening = screening(explanation);
    FinalCheck<C> finalCheck = new FinalCheck<>(tester, settings, search);
    Deadline lastMoment = new Deadline(settings.clock, deadline.end().plus(GRACE));
    settings.parallel.forEach(
        edits.iterator(),
        edit -> Map.entry(edit, screening.check(edit.applyTo(source), failures, deadline)),
        screened -> {
          Edit edit = screened.getKey();
          Screening.Result result = screened.getValue();
          if (result.passed()) {
            result =
                finalCheck.check(
                    edit.applyTo(source), failures, random.fork(), lastMoment, progress);
            progress.begin("trying edits", edits.size() - tried);
          }
          note(edit, result);
          progress.step();
          return fix.isEmpty() && !deadline.hasPassed();
        });
    return new Result(fix, finalCheck.isStillSlow(), tried, edits.size());
  }

  private void note(Edit edit, Screening.Result result) {
    if (result.passed()) {
      fix = Optional.of(Fix.of(source, edit));
    }
    if (result.passed() || result.counterExample().isPresent() || !deadline.hasPassed()) {
      tried++;
    }
    result.counterExample().filter(example -> !failures.contains(example)).ifPresent(failures::add);
  }

  private Screening screening(Stress.Explanation<C> explanation) {
    Trial<C> shrunk = explanation.shrunk();
    failures.add(Example.of(tester, shrunk));
    if (!Arrays.equals(shrunk.input(), explanation.first().input())) {
      failures.add(Example.of(tester, explanation.first()));
    }
    Submission original = tester.submission();
    int count = original.isNative() ? NATIVE_SMALL_TESTS : OTHER_SMALL_TESTS;
    TestSet<C> set = TestSet.ofSmall(tester.judged(), count, random.fork());
    List<Example> smallTests =
        Stream.generate(set::next).limit(count).map(test -> Example.of(tester, test)).toList();
    QuickBuilder builder = QuickBuilder.showing(original, failures.get(0), shrunk.outcome());
    return new Screening(original.program(), builder, source, smallTests);
  }
}
