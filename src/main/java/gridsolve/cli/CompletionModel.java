package gridsolve.cli;

import gridsolve.cli.command.Command;
import gridsolve.cli.command.SolveCommand;
import gridsolve.cli.option.Problems;
import gridsolve.problem.Problem;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;

/**
 * The commands as the shell completion knows them. It reads the whole catalogue, which is too slow
 * for an ordinary call, so only the build uses it.
 */
public final class CompletionModel {
  private CompletionModel() {}

  public static CommandLine commandLine() {
    List<Problem> problems = Problems.withCatalogue();
    Map<String, Command> commands = PicocliModel.commands();
    problems.forEach(problem -> commands.putIfAbsent(problem.name(), new SolveCommand(problem)));
    CommandLine top = PicocliModel.commandLine(commands);
    for (CommandLine command : top.getSubcommands().values()) {
      CommandSpec spec = command.getCommandSpec();
      offer(spec, "--kind", problems.stream().flatMap(one -> Problems.kindNames(one).stream()));
      offer(spec, "--judge", problems.stream().flatMap(one -> Problems.judgeNames(one).stream()));
    }
    return top;
  }

  private static void offer(CommandSpec command, String name, Stream<String> values) {
    OptionSpec option = command.optionsMap().get(name);
    if (option != null) {
      command.remove(option);
      command.addOption(
          option.toBuilder().completionCandidates(values.distinct().toList()).build());
    }
  }
}
