package gridsolve.judge.finding;

import gridsolve.grid.Grid;
import gridsolve.judge.gen.Kind;
import gridsolve.judge.trace.Observation;
import gridsolve.judge.trace.Recorder;
import gridsolve.judge.trace.Repeats;
import gridsolve.judge.trace.SearchReview;
import gridsolve.judge.trace.Trace;
import gridsolve.judge.verdict.Execution;
import gridsolve.judge.verdict.Verdict;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Watches the program's own search, for its first wrong step or for the work that it repeats. */
record TracedSearch<C>(Lab<C> lab) {
  private static final int MOST_CELLS = 900;

  /** The runs beside the failing one, which show how the program keeps its cells and costs. */
  private static final int OTHER_RUNS = 8;

  /** A grid of this side is large enough to show repeats, and small enough to record whole. */
  private static final int MIDDLE_SIDE = 16;

  Optional<Finding> observe() {
    Verdict verdict = lab.outcome.verdict();
    if (verdict == Verdict.TLE || verdict == Verdict.MLE) {
      return recorder()
          .flatMap(this::repeats)
          .map(seen -> new Finding(Finding.Kind.REPEATED_WORK, seen));
    }
    List<C> test = lab.failure.test();
    boolean canCompare =
        lab.printedWrongTokens()
            && lab.parts(test).size() == 1
            && lab.tester.work(test) <= MOST_CELLS
            && !lab.model.searches(test.get(0)).isEmpty();
    return canCompare
        ? recorder()
            .flatMap(this::firstFault)
            .map(seen -> new Finding(Finding.Kind.WRONG_STEP, seen))
        : Optional.empty();
  }

  /** The line of the loop in which a program hangs on the failing input, or 0. */
  int spinningLine() {
    return recorder()
        .map(recorder -> trace(recorder, lab.failure.test()))
        .filter(trace -> trace.outcome().execution().ending() != Execution.Ending.EXITED)
        .map(Repeats::spinningLine)
        .orElse(0);
  }

  private Optional<Recorder> recorder() {
    return lab.canRun() ? Recorder.of(lab.submission()) : Optional.empty();
  }

  private Optional<Observation> firstFault(Recorder recorder) {
    Stream<C> others =
        lab.maker
            .probes(
                size -> Math.min(size.rows(), size.cols()) > 2 && size.cells() <= MOST_CELLS,
                lab.random)
            .limit(OTHER_RUNS)
            .map(one -> lab.model.parts(one).get(0));

    List<SearchReview.Run> runs =
        lab.parallel.map(
            Stream.concat(lab.failure.test().stream(), others).toList(),
            one -> new SearchReview.Run(trace(recorder, List.of(one)), lab.model.searches(one)));
    // A recording build that behaves differently says nothing about the real one.
    return Arrays.equals(runs.get(0).trace().outcome().output(), lab.outcome.output())
        ? SearchReview.of(runs)
        : Optional.empty();
  }

  private Optional<Observation> repeats(Recorder recorder) {
    Grid size = lab.judged.judge().nearest(MIDDLE_SIDE, MIDDLE_SIDE);
    return Kind.of(lab.judged).stream()
        .filter(kind -> kind.suits(lab.judged.judge(), size))
        .map(kind -> lab.parts(lab.maker.sized(kind, lab.random, size)).subList(0, 1))
        .flatMap(test -> Repeats.in(trace(recorder, test), lab.sizeOf(test)).stream())
        .findFirst();
  }

  private Trace trace(Recorder recorder, List<C> test) {
    byte[] input = lab.judged.input(test);
    return recorder.run(input, lab.judged.answers(input), lab.shortLimit().multipliedBy(2));
  }
}
