package gridsolve.judge.finding;

import gridsolve.judge.verdict.Comparison;
import gridsolve.judge.verdict.CrashReport;
import gridsolve.judge.verdict.Execution;
import gridsolve.judge.verdict.Outcome;
import gridsolve.judge.verdict.Verdict;
import java.util.Optional;

/** Says how a run crashed. It needs no further run. */
final class Crash {
  private Crash() {}

  /** A sanitizer or an uncaught exception says what went wrong, and usually where. */
  static Finding reported(CrashReport report) {
    String evidence =
        (report.isFromSanitizer()
                ? "A build with extra checks stops on this input: "
                : "It stops on this input with ")
            + report.message()
            + ".";
    Finding.Kind kind =
        switch (report.cause()) {
          case BAD_ACCESS -> Finding.Kind.BAD_ACCESS;
          case OVERFLOW -> Finding.Kind.OVERFLOW;
          case RECURSION, OTHER -> Finding.Kind.CRASH;
        };
    return new Finding(kind, evidence + advice(report), report.line());
  }

  private static String advice(CrashReport report) {
    return switch (report.cause()) {
      case BAD_ACCESS ->
          report.message().matches(".*(free|null|None|Null|empty).*")
              ? ""
              : " Check the index and the size of the array.";
      case RECURSION ->
          " The recursion goes too deep, or never ends. "
              + (report.message().startsWith("RecursionError")
                  ? "Raise Python's limit with sys.setrecursionlimit, or use a loop."
                  : "Check where it stops, or use a loop.");
      case OVERFLOW, OTHER -> "";
    };
  }

  /** The program ends with a signal or an exit status, and nothing says where. */
  static Optional<Finding> plain(byte[] expected, Outcome outcome) {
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
