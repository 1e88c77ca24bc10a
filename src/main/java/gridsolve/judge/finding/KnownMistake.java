package gridsolve.judge.finding;

import gridsolve.judge.Trial;
import gridsolve.judge.model.Mistake;
import gridsolve.judge.model.Mistake.Variant;
import gridsolve.judge.verdict.Outcome;
import gridsolve.judge.verdict.Verdict;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * Names a known mistake. It fits only if one of its variants predicts what the program prints on
 * every test tried, right or wrong, and several of those outputs are wrong.
 */
final class KnownMistake<C> {
  private static final int WRONG_OUTPUTS_NEEDED = 5;

  /**
   * A different fault can look like a known one on a few tests, so more are tried if they exist.
   */
  private static final int WRONG_OUTPUTS_WANTED = 24;

  /** The models are slow, so they are not asked about a test with more work than this. */
  private static final long MOST_WORK = 20_000;

  private final Lab<C> lab;
  private Optional<Mistake<?>> named = Optional.empty();

  KnownMistake(Lab<C> lab) {
    this.lab = lab;
  }

  Optional<Mistake<?>> named() {
    return named;
  }

  Optional<Finding> observe() {
    Outcome outcome = lab.outcome;
    boolean crashed = outcome.verdict() == Verdict.RE && !outcome.execution().succeeded();
    if ((!lab.printedWrongTokens() && !crashed)
        || lab.tester.work(lab.failure.test()) > MOST_WORK) {
      return Optional.empty();
    }
    List<Trial<C>> trials = new ArrayList<>(List.of(lab.failure));
    for (Mistake<C> mistake : lab.judged.mistakes()) {
      for (Variant<C> variant : mistake.variants()) {
        if (fits(variant, trials)) {
          named = Optional.of(mistake);
          return finding(mistake, variant, trials.size() + probes().size() - 1);
        }
      }
    }
    return Optional.empty();
  }

  private static Optional<Finding> finding(Mistake<?> mistake, Variant<?> variant, int tests) {
    String like = "On all " + tests + " tests tried, it behaves like a program";
    if (mistake.name().equals(Mistake.MISSING_MOVE)) {
      return Finding.of(
          Finding.Kind.MISSING_MOVE,
          """
          %s that never looks %s, on the way from the start. Check the table of directions and \
          the loop over it.\
          """
              .formatted(like, variant.label()));
    }
    return Finding.of(
        Finding.Kind.MISTAKE,
        "%s with the known mistake %s: %s. Hint: %s."
            .formatted(like, mistake.name(), mistake.explanation(), mistake.hint()));
  }

  /** Adds the runs that it makes to {@code trials}, since they count against other variants too. */
  private boolean fits(Variant<C> variant, List<Trial<C>> trials) {
    if (lab.canRun()) {
      lab.checkTime();
    }
    Predicate<Trial<C>> agrees = trial -> agrees(variant, trial);
    if (!trials.stream().allMatch(agrees) || !probes().stream().allMatch(agrees)) {
      return false;
    }
    long wrong =
        Stream.concat(trials.stream(), probes().stream())
            .distinct()
            .filter(trial -> trial.failed() && lab.judged.exposes(trial.test(), variant))
            .count();
    Iterator<List<C>> witnesses = lab.maker.witnesses(variant, lab.random).iterator();
    while (lab.canRun() && wrong < WRONG_OUTPUTS_WANTED && witnesses.hasNext()) {
      Trial<C> trial = lab.run(witnesses.next());
      if (!trials.contains(trial)) {
        trials.add(trial);
        wrong++;
      }
      if (!agrees.test(trial)) {
        return false;
      }
    }
    return wrong >= WRONG_OUTPUTS_NEEDED;
  }

  private List<Trial<C>> probes() {
    return lab.probes().stream()
        .filter(trial -> lab.tester.work(trial.test()) <= MOST_WORK)
        .toList();
  }

  private boolean agrees(Variant<C> variant, Trial<C> trial) {
    Outcome outcome = trial.outcome();
    return lab.judged
        .prediction(variant, trial.test())
        .map(
            predicted ->
                outcome.execution().succeeded() && lab.judged.agree(predicted, outcome.output()))
        .orElse(true);
  }
}
