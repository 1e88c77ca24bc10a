package gridsolve.cli.command;

import gridsolve.cli.option.AuthorOptions;
import gridsolve.cli.option.JudgingOptions;
import gridsolve.cli.option.Operand;
import gridsolve.cli.protocol.CheckResult;
import gridsolve.cli.protocol.CheckResult.Outcome;
import gridsolve.cli.protocol.KattisArguments;
import gridsolve.cli.protocol.TestlibOptions;
import gridsolve.cli.terminal.ExitCode;
import gridsolve.cli.terminal.Terminal;
import gridsolve.files.BadFileException;
import gridsolve.files.Input;
import gridsolve.files.OutputFile;
import gridsolve.judge.Checker;
import gridsolve.option.OptionValues;
import gridsolve.option.UsageException;
import java.io.File;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Optional;

/**
 * {@code gridsolve check}. Every failure of its own exits with 3, so that no judge takes it for a
 * verdict.
 */
public final class CheckCommand extends JudgingCommand {
  private static final int OWN_FAILURE = 3;

  @Override
  public Manual manual() {
    return new Manual(
        "Check one output, as a checker for oj, testlib or Kattis.",
        "PROBLEM [OPTIONS] INPUT OUTPUT [ANSWER [REPORT]]",
        List.of(
            JudgingOptions.PROBLEM,
            new Operand("INPUT", "1", "The test."),
            new Operand("OUTPUT", "1", "What the program printed."),
            new Operand("ANSWER", "0..1", "The jury's answer, which must agree with gridsolve's."),
            new Operand("REPORT", "0..1", "A file for the message, as in testlib.")),
        List.of(
            JudgingOptions.EXACT,
            JudgingOptions.PROTOCOL,
            AuthorOptions.REFERENCE,
            AuthorOptions.CHECKER,
            TestlibOptions.XML,
            TestlibOptions.TESTSET,
            TestlibOptions.GROUP),
        """
        The exit code is 0 for a right output, 1 for a wrong one, and 3 for a failure.
        With --protocol kattis the operands are PROBLEM INPUT ANSWER FEEDBACK_DIR, the
        output comes on standard input, and the exit code is 42 or 43. Of any further
        arguments, space_change_sensitive means --exact, and the rest are passed over.

        Example:
          oj test --judge-command 'gridsolve check ship'
        """);
  }

  @Override
  public List<String> ownArguments(List<String> args, Terminal terminal) {
    return KattisArguments.forCheck(args, manual().options());
  }

  @Override
  public int usageStatus() {
    return OWN_FAILURE;
  }

  @Override
  int run(Call call) {
    try {
      return JudgingOptions.isKattis(call.options())
          ? checkForKattis(call.afterProblem(), call)
          : checkForTestlib(call.afterProblem(), call);
    } catch (UncheckedIOException failure) {
      call.terminal().cannotWrite(failure);
      return OWN_FAILURE;
    }
  }

  private static int checkForKattis(List<String> files, Call call) {
    if (files.size() != 3) {
      throw new UsageException("--protocol kattis takes INPUT ANSWER FEEDBACK_DIR");
    }
    if (files.get(2).isEmpty()) {
      throw new UsageException("FEEDBACK_DIR is empty; give the name of a folder");
    }
    List<Input> inputs = inputs(List.of(files.get(0), "-", files.get(1)), call);
    String feedback = new File(files.get(2), "judgemessage.txt").getPath();
    call.guard(inputs).claim(feedback, "the feedback");
    CheckResult result = check(inputs, call);
    if (result.outcome() == Outcome.FAILURE) {
      return OWN_FAILURE;
    }
    OutputFile.replace(feedback, result.line());
    return result.outcome() == Outcome.RIGHT ? ExitCode.KATTIS_ACCEPTED : ExitCode.KATTIS_REJECTED;
  }

  private static int checkForTestlib(List<String> files, Call call) {
    List<Input> inputs = inputs(files, call);
    Optional<String> report = reportFile(files, call.options());
    report.ifPresent(name -> call.guard(inputs).claim(name, "the report"));
    CheckResult result = check(inputs, call);
    // The report is written before the verdict, so that no "ok" stands before a failure to write.
    byte[] text = call.has(TestlibOptions.XML) ? result.xmlReport() : result.plainReport();
    report.ifPresent(name -> OutputFile.replace(name, text));
    if (result.outcome() == Outcome.FAILURE) {
      return OWN_FAILURE;
    }
    call.terminal().err.writeBytes(result.line());
    call.terminal().err.flush();
    return result.outcome() == Outcome.RIGHT ? ExitCode.ANSWERED : ExitCode.TEST_FAILED;
  }

  /** The test, the output and perhaps the jury's answer. */
  private static List<Input> inputs(List<String> files, Call call) {
    return files.stream().limit(3).map(name -> Input.of(name, call.terminal())).toList();
  }

  private static CheckResult check(List<Input> inputs, Call call) {
    Optional<Input> answer = inputs.stream().skip(2).findFirst();
    boolean exact = call.has(JudgingOptions.EXACT);
    try {
      return CheckResult.of(
          Checker.check(call.judged(), inputs.get(0), inputs.get(1), answer, exact));
    } catch (BadFileException failure) {
      // Scripts rely on the form of an error, so testlib's word FAIL is not put before it.
      call.say(String.valueOf(failure.getMessage()));
      return new CheckResult(Outcome.FAILURE, String.valueOf(failure.getMessage()));
    }
  }

  private static Optional<String> reportFile(List<String> files, OptionValues options) {
    if (files.size() < 4) {
      if (options.has(TestlibOptions.XML)) {
        throw new UsageException("-appes needs INPUT OUTPUT ANSWER REPORT");
      }
      return Optional.empty();
    }
    String name = files.get(3);
    if (name.isEmpty() || name.endsWith("/")) {
      throw new UsageException("REPORT must be the name of a file");
    }
    return Optional.of(name);
  }
}
