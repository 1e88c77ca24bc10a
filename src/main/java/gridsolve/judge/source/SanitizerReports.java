package gridsolve.judge.source;

import gridsolve.judge.verdict.CrashReport;
import gridsolve.judge.verdict.CrashReport.Cause;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds the one useful line in a sanitizer's report, and the source line that it names. */
final class SanitizerReports {
  private static final Pattern UNDEFINED =
      Pattern.compile("(?m)^(.*?):(\\d{1,9})(?::\\d+)?: runtime error: (.*)$");
  private static final Pattern ADDRESS = Pattern.compile("ERROR: AddressSanitizer: ([\\w-]+)");
  private static final Pattern ACCESS = Pattern.compile("(?m)^(READ|WRITE) of size");
  private static final Pattern VARIABLE =
      Pattern.compile(
          "(?:to the right of|after|to the left of|before) global variable"
              + " '([^']+)'|'([^']+)'[^'\\n"
              + "]*<== Memory access");
  private static final Pattern ASSERTION =
      Pattern.compile(
          "(?m)^.*/c\\+\\+/.*: ?(?:[aA]ssertion '?(.*?)'? failed|error: (attempt to"
              + " (?:subscript|access).*)\\.)");
  private static final Pattern THROWN =
      Pattern.compile("throwing an instance of '(.*)'(?:\\s+what\\(\\): +(.*))?");

  private SanitizerReports() {}

  /** {@code fileName} is what the report calls the user's source. */
  static Optional<CrashReport> parse(String errors, String fileName) {
    Matcher undefined = UNDEFINED.matcher(errors);
    if (undefined.find()) {
      String message = undefined.group(3).replaceAll("0x\\p{XDigit}+", "0x...");
      int line =
          undefined.group(1).endsWith(fileName)
              ? Integer.parseInt(undefined.group(2))
              : firstFrame(errors, undefined.end(), fileName);
      return report(causeOf(message), message, line);
    }
    Matcher address = ADDRESS.matcher(errors);
    if (!address.find()) {
      return failedCheck(errors, 0);
    }
    int line = firstFrame(errors, address.end(), fileName);
    return switch (address.group(1)) {
      case "ABRT" -> failedCheck(errors, line).or(() -> aborted(errors, line));
      case "stack-overflow" -> report(Cause.RECURSION, "the stack overflowed", line);
      case "FPE" -> report(Cause.OTHER, "division by zero", line);
      case "ILL" -> report(Cause.OTHER, "an illegal instruction", line);
      case "SEGV", "BUS" ->
          report(Cause.BAD_ACCESS, "an access to memory that the program does not own", line);
      // Running out of memory says nothing about the plain build, which needs much less.
      case "allocator", "out", "requested", "failed", "hard" -> Optional.empty();
      default -> report(Cause.BAD_ACCESS, badAccess(address.group(1), errors), line);
    };
  }

  private static Optional<CrashReport> report(Cause cause, String message, int line) {
    return Optional.of(new CrashReport(cause, message, line, true));
  }

  private static Cause causeOf(String message) {
    if (message.matches(
        "(?s).*(out of bounds|null pointer|insufficient space|misaligned|pointer"
            + " index|non-positive).*")) {
      return Cause.BAD_ACCESS;
    }
    return message.matches("(?s).*(overflow|shift|cannot be represented).*")
        ? Cause.OVERFLOW
        : Cause.OTHER;
  }

  /** What one of the library's own checks said. */
  private static Optional<CrashReport> failedCheck(String errors, int line) {
    Matcher assertion = ASSERTION.matcher(errors.replaceAll(" \n {4}(?=\\S)", " "));
    if (!assertion.find()) {
      return Optional.empty();
    }
    String check = Objects.requireNonNullElse(assertion.group(1), assertion.group(2));
    String what =
        check.contains("empty")
            ? "an element is taken from an empty container"
            : "an index is outside its container";
    String message =
        what
            + (assertion.group(1) == null ? ": " + check : " (the library checks '" + check + "')");
    return report(Cause.BAD_ACCESS, message, line);
  }

  private static Optional<CrashReport> aborted(String errors, int line) {
    Matcher thrown = THROWN.matcher(errors);
    if (!thrown.find()) {
      return report(Cause.OTHER, "the program aborted, as a failed assert does", line);
    }
    String message =
        "uncaught " + thrown.group(1) + (thrown.group(2) == null ? "" : ": " + thrown.group(2));
    return report(
        thrown.group(1).contains("out_of_range") ? Cause.BAD_ACCESS : Cause.OTHER, message, line);
  }

  private static String badAccess(String type, String errors) {
    Matcher access = ACCESS.matcher(errors);
    if (!type.endsWith("flow") || !access.find()) {
      return type.replace('-', ' ');
    }
    Matcher variable = VARIABLE.matcher(errors);
    String array =
        variable.find()
            ? "the array '" + Objects.requireNonNullElse(variable.group(1), variable.group(2)) + "'"
            : "an array";
    return "a %s outside %s (%s)".formatted(access.group(1).toLowerCase(Locale.ROOT), array, type);
  }

  /** The first frame of the stack trace that lies in the user's source, or 0. */
  private static int firstFrame(String errors, int from, String fileName) {
    Matcher frame =
        Pattern.compile("(?m)^ +#\\d+ .*" + Pattern.quote(fileName) + ":(\\d{1,9})")
            .matcher(errors);
    return !fileName.isEmpty() && frame.find(from) ? Integer.parseInt(frame.group(1)) : 0;
  }
}
