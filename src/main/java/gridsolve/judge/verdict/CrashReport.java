package gridsolve.judge.verdict;

/**
 * The useful part of a sanitizer's report or of an uncaught exception.
 *
 * @param line the line of the user's source, or 0 if it is not known
 */
public record CrashReport(Cause cause, String message, int line, boolean isFromSanitizer) {
  /** The kinds of fault that reports tell apart. */
  public enum Cause {
    BAD_ACCESS,
    OVERFLOW,
    RECURSION,
    OTHER
  }

  public CrashReport withMessage(String other) {
    return new CrashReport(cause, other, line, isFromSanitizer);
  }

  /** The same report for a fault that lies outside the user's source, with more to say. */
  public CrashReport withoutLine(String remark) {
    return new CrashReport(cause, message + remark, 0, isFromSanitizer);
  }
}
