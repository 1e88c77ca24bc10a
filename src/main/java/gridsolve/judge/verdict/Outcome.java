package gridsolve.judge.verdict;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The verdict on one run of a program.
 *
 * @param detail what was wrong, or a remark; it may be empty
 * @param token the number of the first wrong token, from 0, or -1
 * @param report what a sanitizer said about the same input, if anything
 * @param needsLargeStack whether it passed, but failed with the stack that its language usually
 *     gets
 */
public record Outcome(
    Verdict verdict,
    String detail,
    int token,
    Execution execution,
    @Nullable CrashReport report,
    boolean needsLargeStack) {
  private static final int ERROR_TAIL = 2048;
  private static final int SPARE_KEPT = 1 << 14;

  /** The outcome of a run that ended well, or of an answer file. */
  public static Outcome of(Comparison comparison, Execution execution) {
    Verdict verdict = comparison.isRight() ? Verdict.AC : Verdict.WA;
    return new Outcome(verdict, comparison.detail(), comparison.token(), execution, null, false);
  }

  /** A failure that has nothing to do with the tokens of the output. */
  public static Outcome failure(Verdict verdict, String detail, Execution execution) {
    return new Outcome(verdict, detail, -1, execution, null, false);
  }

  public Outcome needingLargeStack() {
    return new Outcome(verdict, detail, token, execution, report, true);
  }

  /** Adds a sanitizer's report, which fails even a run whose output was right. */
  public Outcome withReport(CrashReport added) {
    String byLuck = "the output is right, but only by luck: " + added.message();
    return passed()
        ? new Outcome(Verdict.RE, byLuck, -1, execution, added, false)
        : new Outcome(verdict, detail, token, execution, added, false);
  }

  /**
   * The same outcome with only as much of the output as a report needs, so that many can be kept.
   */
  public Outcome trimmed(byte[] expected) {
    byte[] output =
        Arrays.copyOf(output(), (int) Math.min(output().length, 2L * expected.length + SPARE_KEPT));
    String errors = execution.errors();
    return withTexts(
        Arrays.equals(output, expected) ? expected : output,
        errors.substring(Math.max(0, errors.length() - SPARE_KEPT)));
  }

  /** The same verdict without the texts of the run. */
  public Outcome withoutOutput() {
    return withTexts(new byte[0], "");
  }

  private Outcome withTexts(byte[] output, String errors) {
    return new Outcome(verdict, detail, token, execution.with(output, errors), report, false);
  }

  public boolean passed() {
    return verdict == Verdict.AC;
  }

  /** Whether the program ended well, and so its output was compared. */
  public boolean answered() {
    return execution.succeeded() && (passed() || verdict == Verdict.WA);
  }

  public long millis() {
    return execution.millis();
  }

  /** The processor time, or that of the wall clock where the system does not tell it. */
  public long usedMillis() {
    Execution.Usage usage = execution.usage();
    return usage == null ? millis() : usage.cpuMillis();
  }

  public byte[] output() {
    return execution.output();
  }

  /** After a failure, the end of the program's standard error. */
  public String errorTail() {
    String errors = passed() ? "" : execution.errors();
    return errors.substring(Math.max(0, errors.length() - ERROR_TAIL));
  }

  /** Whether two runs went wrong in the same way, so that one input can stand for the other. */
  public boolean failsLike(Outcome other) {
    return verdict == other.verdict
        && execution.ending() == other.execution.ending()
        && execution.exitStatus() == other.execution.exitStatus()
        && (token < 0) == (other.token < 0);
  }
}
