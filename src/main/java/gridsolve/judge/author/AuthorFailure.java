package gridsolve.judge.author;

import gridsolve.judge.verdict.Execution;
import gridsolve.judge.verdict.Outcome;
import java.util.Optional;
import java.util.function.Predicate;

/** One of the author's programs failed, so nothing can be judged. */
public final class AuthorFailure extends RuntimeException {
  private static final long serialVersionUID = 1;

  private final transient Optional<Repeatable> repeatable;

  /** The input on which it failed, and a test of whether it fails on another. */
  public record Repeatable(byte[] input, Predicate<byte[]> failsOn) {}

  public AuthorFailure(String message) {
    super(message);
    repeatable = Optional.empty();
  }

  AuthorFailure(String message, byte[] input, Predicate<byte[]> failsOn) {
    super(message);
    repeatable = Optional.of(new Repeatable(input, failsOn));
  }

  public Optional<Repeatable> repeatable() {
    return repeatable;
  }

  /** How a run ended badly, with the last line that it printed on standard error. */
  static String inWords(Outcome outcome) {
    return withLastLine(
        outcome.verdict().meaning() + ", " + outcome.detail(), outcome.execution().errors());
  }

  /** Adds the last line that a program printed, if there is one, to a message about it. */
  static String withLastLine(String message, String printed) {
    String line = printed.strip().lines().reduce("", (earlier, later) -> later);
    return line.isEmpty()
        ? message
        : message + ": " + line.substring(0, Math.min(line.length(), 200));
  }

  /** Python ends with 1 after an uncaught exception, and so does Java. That is no verdict. */
  static boolean hasCrashed(Execution run) {
    return run.ending() != Execution.Ending.EXITED
        || run.errors().contains("Traceback (most recent call last)")
        || run.errors().contains("Exception in thread \"main\"");
  }
}
