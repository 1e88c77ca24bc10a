package gridsolve.cli;

import gridsolve.cli.option.Problems;
import gridsolve.cli.terminal.ExitCode;
import gridsolve.cli.terminal.Terminal;
import gridsolve.files.BadFileException;
import gridsolve.files.Input;
import gridsolve.message.Messages;
import gridsolve.problem.Action;
import gridsolve.problem.Problem;
import gridsolve.problem.TooLargeException;
import gridsolve.solve.Solver;
import java.io.File;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** The entry point. */
public final class Main {
  /**
   * The launcher may ask for this to be added to the codes 0 and 1, which Java also uses itself.
   */
  private static final String VERDICT_OFFSET = "gridsolve.verdictOffset";

  private Main() {}

  public static void main(String[] args) {
    List<String> words = Arrays.asList(args);
    int status =
        run(
            File.separatorChar == '/' ? words : WindowsArguments.restored(words),
            Terminal.ofProcess());
    if (status == ExitCode.ANSWERED || status == ExitCode.TEST_FAILED) {
      status += Integer.getInteger(VERDICT_OFFSET, 0);
    }
    // Everything is flushed by now. On a newer JDK, exit() would first load the logging classes.
    Runtime.getRuntime().halt(status);
  }

  /** Runs one command line and returns its exit code. */
  static int run(List<String> args, Terminal terminal) {
    try {
      int status = dispatch(args, terminal);
      terminal.out.flush();
      return status;
    } catch (UncheckedIOException failure) {
      return terminal.cannotWrite(failure);
    } catch (BadFileException | TooLargeException refusal) {
      terminal.say(String.valueOf(refusal.getMessage()));
      return ExitCode.BAD_INPUT;
    } catch (OutOfMemoryError full) {
      terminal.say(Messages.OUT_OF_MEMORY);
      return ExitCode.BAD_INPUT;
    } catch (RuntimeException | Error fault) {
      return reportFault(fault, terminal);
    }
  }

  private static int reportFault(Throwable fault, Terminal terminal) {
    if (terminal.isDebugging()) {
      terminal.say("internal fault: " + fault);
      fault.printStackTrace(terminal.err);
    } else {
      terminal.say(
          "internal fault: " + fault + "; set " + Terminal.DEBUG + "=1 to see where it happened");
    }
    return ExitCode.FAULT;
  }

  /** A plain {@code PROBLEM [FILE...]} has no options, so it skips picocli and starts sooner. */
  private static int dispatch(List<String> args, Terminal terminal) {
    Optional<Problem> problem = args.isEmpty() ? Optional.empty() : Problems.named(args.get(0));
    if (problem.isPresent()
        && problem.get().hasSolver()
        && onlyFiles(problem.get(), args.subList(1, args.size()))) {
      List<Input> inputs = Input.all(args.subList(1, args.size()), terminal);
      Solver solver = new Solver(problem.get(), Problems.ALL, Solver.Options.plain(), terminal);
      return ExitCode.of(solver.run(inputs, terminal.out));
    }
    return CommandLineParser.run(args, problem, terminal);
  }

  private static boolean onlyFiles(Problem problem, List<String> operands) {
    for (Action action : problem.actions()) {
      if (operands.contains(action.name())) {
        return false;
      }
    }
    for (String operand : operands) {
      if (operand.startsWith("-") && operand.length() > 1) {
        return false;
      }
    }
    return true;
  }
}
