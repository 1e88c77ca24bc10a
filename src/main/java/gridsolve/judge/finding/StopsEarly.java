package gridsolve.judge.finding;

import gridsolve.judge.Trial;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** Only the first cases or trips are answered. */
record StopsEarly<C>(Lab<C> lab) {
  Optional<Finding> observe() {
    if (!lab.printedWrongTokens() || answeredParts(lab.failure) < 0) {
      return Optional.empty();
    }
    List<Trial<C>> failing = lab.failingProbes();
    if (failing.stream().anyMatch(trial -> answeredParts(trial) < 0)) {
      return Optional.empty();
    }
    // A program that skips one special case answers the next ones, or fails only now and then.
    Optional<Trial<C>> longest =
        failing.stream()
            .filter(trial -> answeredParts(trial) > 0)
            .max(Comparator.comparingInt(trial -> lab.parts(trial.test()).size()));
    return longest.flatMap(
        trial ->
            Finding.of(
                Finding.Kind.STOPS_EARLY,
                "Its answers are right, but it stops before the end: on a test with "
                    + lab.parts(trial.test()).size()
                    + " questions it answered only the first "
                    + answeredParts(trial)
                    + ". Check the loop over the cases or trips."));
  }

  /**
   * How many whole answers an output has before it ends too soon, or -1 if it has another fault.
   */
  private int answeredParts(Trial<C> trial) {
    List<String> expected = OutputText.tokens(trial.expected());
    List<String> printed = OutputText.tokens(trial.outcome().output());
    if (!trial.outcome().answered()
        || printed.size() >= expected.size()
        || !expected.subList(0, printed.size()).equals(printed)) {
      return -1;
    }
    int parts = 0;
    int tokens = 0;
    for (List<C> all = lab.parts(trial.test());
        tokens < printed.size() && parts < all.size();
        parts++) {
      tokens += OutputText.tokens(lab.judged.answers(List.of(all.get(parts)))).size();
    }
    return tokens == printed.size() ? parts : -1;
  }
}
