package gridsolve.judge.finding;

import gridsolve.judge.verdict.Comparison;
import gridsolve.judge.verdict.Execution;
import gridsolve.judge.verdict.Outcome;
import gridsolve.judge.verdict.Verdict;
import java.util.Optional;

/** The program ends with a signal or an exit status, and nothing says where. */
record PlainCrash<C>(Lab<C> lab) {
  Optional<Finding> observe() {
    Outcome outcome = lab.outcome;
    return lab.submission().crashIn(outcome).isPresent()
        ? Optional.empty()
        : in(lab.failure.expected(), outcome);
  }

  static Optional<Finding> in(byte[] expected, Outcome outcome) {
    if (outcome.verdict() != Verdict.RE) {
      return Optional.empty();
    }
    if (outcome.execution().ending() == Execution.Ending.TOO_MANY_PROCESSES) {
      return Finding.of(Finding.Kind.CRASH, "It is stopped because " + outcome.detail() + ".");
    }
    return Finding.of(
        Finding.Kind.CRASH,
        Comparison.sameTokens(expected, outcome.output())
            ? "It prints the right answer, but then ends with "
                + outcome.detail()
                + ". A judge accepts only exit status 0."
            : "It ends with " + outcome.detail() + " on this input.");
  }
}
