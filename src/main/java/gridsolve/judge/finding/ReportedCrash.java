package gridsolve.judge.finding;

import gridsolve.judge.source.Submission;
import gridsolve.judge.verdict.CrashReport;
import gridsolve.judge.verdict.Outcome;
import java.util.Optional;

/** A sanitizer or an uncaught exception says what went wrong, and usually where. */
record ReportedCrash<C>(Lab<C> lab) {
  Optional<Finding> observe() {
    return in(lab.submission(), lab.outcome);
  }

  static Optional<Finding> in(Submission submission, Outcome outcome) {
    return submission.crashIn(outcome).map(ReportedCrash::finding);
  }

  private static Finding finding(CrashReport report) {
    String evidence =
        (report.isFromSanitizer()
                ? "A build with extra checks stops on this input: "
                : "It stops on this input with ")
            + report.message()
            + ".";
    String advice =
        report.message().matches(".*(free|null|None|Null|empty).*")
            ? ""
            : " Check the index and the size of the array.";
    return switch (report.cause()) {
      case BAD_ACCESS -> new Finding(Finding.Kind.BAD_ACCESS, evidence + advice, report.line());
      case OVERFLOW -> new Finding(Finding.Kind.OVERFLOW, evidence, report.line());
      case RECURSION ->
          new Finding(
              Finding.Kind.CRASH,
              evidence
                  + " The recursion goes too deep, or never ends. "
                  + (report.message().startsWith("RecursionError")
                      ? "Raise Python's limit with sys.setrecursionlimit, or use a loop."
                      : "Check where it stops, or use a loop."),
              report.line());
      case OTHER -> new Finding(Finding.Kind.CRASH, evidence, report.line());
    };
  }
}
