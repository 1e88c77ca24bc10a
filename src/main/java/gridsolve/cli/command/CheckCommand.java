package gridsolve.cli.command;

import gridsolve.cli.option.AuthorOptions;
import gridsolve.cli.option.JudgingOptions;
import gridsolve.cli.option.Operand;
import gridsolve.cli.option.Problems;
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
import gridsolve.judge.JudgedProblem;
import gridsolve.judge.model.AuthorRole;
import gridsolve.option.Option;
import gridsolve.option.OptionValues;
import gridsolve.option.UsageException;
import gridsolve.problem.Problem;
import java.io.File;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * {@code gridsolve check}. Every failure of its own exits with 3, so that no judge takes it for a
 * verdict.
 */
public final class CheckCommand implements Command {
  private static final int OWN_FAILURE = 3;

  /** The files that one check reads. */
  private record Inputs(Input test, Input output, Optional<Input> answer) {
    /** Refuses a file to write that is one of these, or the problem's own file. */
    void refuseToReplace(String target, String writer, Problem problem) {
      List<Input> all = new ArrayList<>(List.of(test, output));
      answer.ifPresent(all::add);
      Problems.guard(problem, all).claim(target, writer);
    }

    CheckResult check(JudgedProblem<?> judged, OptionValues options) {
      try {
        return CheckResult.of(
            Checker.check(judged, test, output, answer, options.has(JudgingOptions.EXACT)));
      } catch (BadFileException failure) {
        return new CheckResult(Outcome.FAILURE, String.valueOf(failure.getMessage()));
      }
    }
  }

  @Override
  public String name() {
    return "check";
  }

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
  public List<Option<?>> options() {
    return List.of(
        JudgingOptions.EXACT,
        JudgingOptions.PROTOCOL,
        AuthorOptions.REFERENCE,
        AuthorOptions.CHECKER,
        TestlibOptions.XML,
        TestlibOptions.TESTSET,
        TestlibOptions.GROUP);
  }

  @Override
  public List<String> ownArguments(List<String> args, Terminal terminal) {
    return KattisArguments.forCheck(args, options());
  }

  @Override
  public int usageStatus() {
    return OWN_FAILURE;
  }

  @Override
  public int run(OptionValues options, List<String> operands, Terminal terminal) {
    return AuthorOptions.run(
        JudgingOptions.judgedProblem(operands.get(0), options),
        Set.of(AuthorRole.CHECKER),
        options,
        terminal,
        judged -> check(judged, operands.subList(1, operands.size()), options, terminal));
  }

  private static int check(
      JudgedProblem<?> judged, List<String> files, OptionValues options, Terminal terminal) {
    try {
      return JudgingOptions.isKattis(options)
          ? checkForKattis(judged, files, options, terminal)
          : checkForTestlib(judged, files, options, terminal);
    } catch (UncheckedIOException failure) {
      terminal.cannotWrite(failure);
      return OWN_FAILURE;
    }
  }

  private static int checkForKattis(
      JudgedProblem<?> judged, List<String> files, OptionValues options, Terminal terminal) {
    if (files.size() != 3) {
      throw new UsageException("--protocol kattis takes INPUT ANSWER FEEDBACK_DIR");
    }
    if (files.get(2).isEmpty()) {
      throw new UsageException("FEEDBACK_DIR is empty; give the name of a folder");
    }
    Inputs inputs =
        new Inputs(
            Input.of(files.get(0), terminal),
            Input.of("-", terminal),
            Optional.of(Input.of(files.get(1), terminal)));
    String feedback = new File(files.get(2), "judgemessage.txt").getPath();
    inputs.refuseToReplace(feedback, "the feedback", judged.problem());
    CheckResult result = inputs.check(judged, options);
    if (result.outcome() == Outcome.FAILURE) {
      terminal.say(result.detail());
      return OWN_FAILURE;
    }
    OutputFile.replace(feedback, result.line());
    return result.outcome() == Outcome.RIGHT ? ExitCode.KATTIS_ACCEPTED : ExitCode.KATTIS_REJECTED;
  }

  private static int checkForTestlib(
      JudgedProblem<?> judged, List<String> files, OptionValues options, Terminal terminal) {
    Inputs inputs =
        new Inputs(
            Input.of(files.get(0), terminal),
            Input.of(files.get(1), terminal),
            files.size() > 2 ? Optional.of(Input.of(files.get(2), terminal)) : Optional.empty());
    Optional<String> report = reportFile(files, options);
    report.ifPresent(name -> inputs.refuseToReplace(name, "the report", judged.problem()));
    CheckResult result = inputs.check(judged, options);
    if (result.outcome() == Outcome.FAILURE) {
      // Scripts rely on the form of an error, so testlib's word FAIL is not put before it.
      terminal.say(result.detail());
    }
    // The report is written before the verdict, so that no "ok" stands before a failure to write.
    if (report.isPresent()) {
      OutputFile.replace(
          report.get(),
          options.has(TestlibOptions.XML) ? result.xmlReport() : result.plainReport());
    }
    if (result.outcome() == Outcome.FAILURE) {
      return OWN_FAILURE;
    }
    terminal.err.writeBytes(result.line());
    terminal.err.flush();
    return result.outcome() == Outcome.RIGHT ? ExitCode.ANSWERED : ExitCode.TEST_FAILED;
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
