package gridsolve.judge.finding;

import gridsolve.judge.Trial;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** The program is right on the first case or trip of a test, and goes wrong on a later one. */
record LaterCases<C>(Lab<C> lab) {
  /** If more parts than this are needed, it is their number that matters. */
  private static final int MOST_PARTS = 4;

  private static final int FAILURES_TO_SPLIT = 3;

  /** Only the first ones are answered. */
  Optional<Finding> unanswered() {
    if (!lab.printedWrongTokens()
        || answeredParts(lab.failure) < 0
        // A program that skips one special case answers the next ones, or fails only now and then.
        || lab.failingProbes().stream().anyMatch(trial -> answeredParts(trial) < 0)) {
      return Optional.empty();
    }
    return lab.failingProbes().stream()
        .filter(trial -> answeredParts(trial) > 0)
        .max(Comparator.comparingInt(trial -> lab.parts(trial.test()).size()))
        .flatMap(
            longest ->
                Finding.of(
                    Finding.Kind.STOPS_EARLY,
                    """
                    Its answers are right, but it stops before the end: on a test with %s \
                    questions it answered only the first %s. Check the loop over the cases or \
                    trips.\
                    """
                        .formatted(lab.parts(longest.test()).size(), answeredParts(longest))));
  }

  /** Each is right alone, and wrong after another. */
  Optional<Finding> stateKept() {
    int count = lab.parts(lab.failure.test()).size();
    if (count < 2
        || count > MOST_PARTS
        || lab.judged.judge().cases().least() > 1
        || !lab.failingProbes().stream().limit(FAILURES_TO_SPLIT).allMatch(this::passesInParts)) {
      return Optional.empty();
    }
    return Finding.of(
        Finding.Kind.STATE_KEPT,
        """
        It is right on each of the %1$s %2$ss of this input alone, and fails when one follows \
        another. Reset every array, queue and counter before each %2$s.\
        """
            .formatted(count, lab.failure.test().size() > 1 ? "case" : "question"));
  }

  private boolean passesInParts(Trial<C> whole) {
    return lab.runAll(lab.parts(whole.test()).stream().map(List::of)).stream()
        .allMatch(Trial::passed);
  }

  /** How many whole answers an output has before it ends too soon, or -1 for another fault. */
  private int answeredParts(Trial<C> trial) {
    List<String> expected = OutputText.tokens(trial.expected());
    List<String> printed = OutputText.tokens(trial.outcome().output());
    if (!trial.outcome().answered()
        || printed.size() >= expected.size()
        || !expected.subList(0, printed.size()).equals(printed)) {
      return -1;
    }
    List<C> all = lab.parts(trial.test());
    int parts = 0;
    int tokens = 0;
    for (; tokens < printed.size() && parts < all.size(); parts++) {
      tokens += OutputText.tokens(lab.judged.answers(List.of(all.get(parts)))).size();
    }
    return tokens == printed.size() ? parts : -1;
  }
}
