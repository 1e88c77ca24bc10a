package gridsolve.judge.finding;

import gridsolve.judge.Trial;
import java.util.List;
import java.util.Optional;

/** Each case or trip is right alone, and wrong after another. */
record StateKept<C>(Lab<C> lab) {
  /** If more parts than this are needed, it is their number that matters. */
  private static final int MOST_PARTS = 4;

  private static final int MORE_FAILURES = 2;

  Optional<Finding> observe() {
    int count = lab.parts(lab.failure.test()).size();
    if (count < 2 || count > MOST_PARTS || lab.judged.judge().cases().least() > 1) {
      return Optional.empty();
    }
    for (Trial<C> failing : lab.failingProbes().stream().limit(1 + MORE_FAILURES).toList()) {
      if (!lab.runAll(lab.parts(failing.test()).stream().map(List::of)).stream()
          .allMatch(Trial::passed)) {
        return Optional.empty();
      }
    }
    String part = lab.failure.test().size() > 1 ? "case" : "question";
    return Finding.of(
        Finding.Kind.STATE_KEPT,
        "It is right on each of the "
            + count
            + " "
            + part
            + "s of this input alone, and fails when one follows another. Reset every array, queue"
            + " and counter before each "
            + part
            + ".");
  }
}
