package gridsolve.cli.command;

import gridsolve.cli.terminal.ExitCode;
import gridsolve.cli.terminal.Terminal;
import gridsolve.option.OptionValues;
import gridsolve.problem.Action;
import java.util.List;

/** A problem's own subcommand, such as {@code buscaminas create}. */
record ActionCommand(Action action) implements Command {
  @Override
  public Manual manual() {
    return new Manual(
        action.summary(),
        "OPTIONS",
        List.of(),
        action.options(),
        "Example:\n  " + action.example());
  }

  @Override
  public int run(OptionValues options, List<String> operands, Terminal terminal) {
    action.run(options, terminal.out, terminal);
    return ExitCode.ANSWERED;
  }
}
