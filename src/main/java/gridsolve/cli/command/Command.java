package gridsolve.cli.command;

import gridsolve.cli.option.Operand;
import gridsolve.cli.terminal.ExitCode;
import gridsolve.cli.terminal.Terminal;
import gridsolve.option.Flag;
import gridsolve.option.Option;
import gridsolve.option.OptionGroup;
import gridsolve.option.OptionValues;
import java.util.List;
import java.util.Map;

/** A command of the command line: what picocli must know of it, and what it does. */
public interface Command {
  Flag QUIET = new Flag(List.of("-q", "--quiet"), "Do not print warnings.");

  Manual manual();

  /** Those of its options that the help lists under headings of their own. */
  default List<OptionGroup> optionGroups() {
    return List.of();
  }

  default Map<String, Command> subcommands() {
    return Map.of();
  }

  /** The words after the command's name, without those that a judge meant for other programs. */
  default List<String> ownArguments(List<String> args, Terminal terminal) {
    return args;
  }

  /** Returns the exit code. */
  int run(OptionValues options, List<String> operands, Terminal terminal);

  /** The exit code for a wrong command line. */
  default int usageStatus() {
    return ExitCode.USAGE;
  }

  /**
   * What the command takes, with the words of its help.
   *
   * @param synopsis what follows the command's name
   * @param details preformatted lines below the options
   */
  public record Manual(
      String summary,
      String synopsis,
      List<Operand> operands,
      List<Option<?>> options,
      String details) {}
}
