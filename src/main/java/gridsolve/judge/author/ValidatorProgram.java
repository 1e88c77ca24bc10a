package gridsolve.judge.author;

import gridsolve.judge.run.Program;
import gridsolve.judge.verdict.Execution;
import gridsolve.judge.verdict.Outcome;
import java.util.Optional;

/** The author's validator. Exit code 0 or 42 means legal, as in testlib and on Kattis. */
public final class ValidatorProgram {
  private static final int KATTIS_LEGAL = 42;
  private static final int SIGNAL_BASE = 128;

  private final Program program;
  private final Remembered<Optional<String>> refusals = new Remembered<>(this::run);

  public ValidatorProgram(Program program) {
    this.program = program;
  }

  /** Why the test is not legal, or nothing if it is. */
  public Optional<String> refusal(byte[] input) {
    return refusals.of(input);
  }

  private Optional<String> run(byte[] input) {
    Outcome outcome = program.run(input, new byte[0]);
    Execution run = outcome.execution();
    if (hasFailed(run)) {
      throw new AuthorFailure(
          "the validator failed: " + AuthorFailure.inWords(outcome),
          input,
          other -> hasFailed(program.run(other, new byte[0]).execution()));
    }
    return run.exitStatus() == 0 || run.exitStatus() == KATTIS_LEGAL
        ? Optional.empty()
        : Optional.of(AuthorFailure.withLastLine("the validator refuses it", run.errors()));
  }

  /** A failed assert is how many validators in C and C++ refuse a test. */
  private static boolean hasFailed(Execution run) {
    return AuthorFailure.hasCrashed(run)
        || (run.exitStatus() > SIGNAL_BASE
            && run.exitStatus() < 2 * SIGNAL_BASE - 1
            && !run.errors().contains("Assertion"));
  }
}
