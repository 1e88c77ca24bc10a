package gridsolve.judge.finding;

import gridsolve.judge.Trial;
import gridsolve.judge.verdict.Comparison;
import gridsolve.judge.verdict.Outcome;
import java.util.Arrays;
import java.util.Optional;

/** One input gives different outputs. */
record Unstable<C>(Lab<C> lab) {
  private static final int REPEATS = 3;

  Optional<Finding> observe() {
    Outcome first = lab.outcome;
    for (int repeat = 0; repeat < REPEATS && lab.printedWrongTokens(); repeat++) {
      Trial<C> trial = lab.runAgain(lab.failure.test());
      Outcome again = trial.outcome();
      // A program may choose among the right routes at random, and still fail in one steady way.
      if (again.token() == first.token()
          && !Arrays.equals(trial.expected(), lab.failure.expected())) {
        continue;
      }
      Comparison comparison = Comparison.of(first.output(), again.output(), false);
      // A debug print of a time or an address differs too, but there the answer is not at fault.
      if (again.answered() && !comparison.isRight() && !ExtraOutput.holdsAnswers(lab.failure)) {
        return Finding.of(
            Finding.Kind.UNSTABLE,
            "Two runs on this same input gave different outputs ("
                + comparison.detail().replace("expected", "first").replace("found", "then")
                + "). Look for a variable that is never set, or an address that is printed in place"
                + " of a value.");
      }
    }
    return Optional.empty();
  }
}
