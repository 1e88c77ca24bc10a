package gridsolve.judge.finding;

import gridsolve.grid.Grid;
import gridsolve.judge.Trial;
import gridsolve.judge.model.Crop;
import gridsolve.judge.model.Span;
import gridsolve.judge.verdict.Outcome;
import gridsolve.judge.verdict.Verdict;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** The program is right on small inputs and too slow on large ones. */
record Slow<C>(Lab<C> lab) {
  private static final int SIZES_SHOWN = 3;

  /** Doubling both sides makes even a quadratic search only 16 times as slow. */
  private static final int SUDDEN = 32;

  private static final String SUDDEN_ADVICE =
      "So sudden a jump suggests a loop that never ends at that size, or a search that tries every"
          + " route.";
  private static final String GRADUAL_ADVICE =
      "Check that no cell or state is searched many times, and that no large array is cleared or"
          + " copied in a loop.";

  Optional<Finding> observe() {
    if (lab.outcome.verdict() != Verdict.TLE) {
      return Optional.empty();
    }
    if (!lab.canRun()) {
      return inRuns();
    }
    List<String> times = new ArrayList<>();
    List<C> test = lab.failure.test();
    boolean passedOne = false;
    long longest = 0;
    // It halves the failing test, so the times belong to one shape of input.
    for (Optional<List<C>> smaller = halved(test);
        smaller.isPresent() && (times.size() < SIZES_SHOWN || !passedOne);
        smaller = halved(test)) {
      test = smaller.get();
      Outcome outcome = lab.runAgain(test).outcome();
      if (!outcome.passed() && outcome.verdict() != Verdict.TLE) {
        return Optional.empty();
      }
      passedOne |= outcome.passed();
      longest = Math.max(longest, outcome.usedMillis());
      String time =
          outcome.passed()
              ? " in " + outcome.usedMillis()
              : " in over " + lab.shortLimit().toMillis();
      times.add(0, lab.sizeOf(test) + time + " ms");
    }
    long limit = lab.program().settings().limits().time().toMillis();
    String shown = String.join(", ", times.subList(0, Math.min(times.size(), SIZES_SHOWN)));
    String advice = longest * SUDDEN < limit ? SUDDEN_ADVICE : GRADUAL_ADVICE;
    return !passedOne
        ? Optional.empty()
        : Finding.of(
            Finding.Kind.SLOW,
            """
            It is right on small inputs, but does not end in time on larger ones: %s, and %s not \
            within %s ms. %s\
            """
                .formatted(shown, lab.sizeOf(lab.failure.test()), limit, advice));
  }

  /** Every failure is late, and is larger than the small tests that pass. */
  private Optional<Finding> inRuns() {
    Comparator<Trial<C>> bySize = Comparator.comparingLong(trial -> lab.tester.work(trial.test()));
    Trial<C> late = lab.failingProbes().stream().min(bySize).orElseThrow();
    List<Trial<C>> smaller =
        lab.probes().stream()
            .filter(trial -> bySize.compare(trial, late) < 0)
            .sorted(bySize)
            .toList();
    if (smaller.size() < SIZES_SHOWN
        || lab.failingProbes().stream()
            .anyMatch(trial -> trial.outcome().verdict() != Verdict.TLE)) {
      return Optional.empty();
    }
    Trial<C> largest = smaller.get(smaller.size() - 1);
    String reached = lab.sizeOf(largest.test()) + " in " + largest.outcome().usedMillis() + " ms";
    return Finding.of(
        Finding.Kind.SLOW,
        "It is right on the %s smallest tests, up to %s, but does not end in time on %s. %s"
            .formatted(smaller.size(), reached, lab.sizeOf(late.test()), GRADUAL_ADVICE));
  }

  /** The test with half of each case's rows and columns. */
  private Optional<List<C>> halved(List<C> test) {
    List<C> smaller = test.stream().map(this::halvedCase).toList();
    return lab.tester.work(smaller) < lab.tester.work(test)
            && lab.judged.brokenLimit(smaller).isEmpty()
        ? Optional.of(smaller)
        : Optional.empty();
  }

  private C halvedCase(C one) {
    Grid grid = lab.model.grid(one);
    Crop crop = new Crop(grid, secondHalf(grid.rows()), secondHalf(grid.cols()));
    return lab.judged.judge().allows(crop.after()) ? lab.model.cropped(one, crop) : one;
  }

  private static Span secondHalf(int count) {
    return new Span(count - count / 2, count);
  }
}
