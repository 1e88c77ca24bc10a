package gridsolve.cli;

import gridsolve.cli.command.Command;
import gridsolve.cli.command.SolveCommand;
import gridsolve.cli.option.Problems;
import gridsolve.cli.terminal.ExitCode;
import gridsolve.cli.terminal.Terminal;
import gridsolve.message.ShellQuoting;
import gridsolve.message.Spelling;
import gridsolve.option.OptionValues;
import gridsolve.option.UsageException;
import gridsolve.problem.Problem;
import gridsolve.problems.file.Catalogue;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Model.PositionalParamSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.UnmatchedArgumentException;

/**
 * Parses a command line with picocli. Then it runs the command, shows help, or reports an error.
 */
final class CommandLineParser {
  private CommandLineParser() {}

  /** {@code known} is the problem that the first word names, so that no file is parsed twice. */
  static int run(List<String> given, Optional<Problem> known, Terminal terminal) {
    List<String> args = helpAsOption(given);
    Optional<Problem> problem =
        known.isPresent() || args.isEmpty() ? known : Problems.named(args.get(0));
    String name = args.isEmpty() ? "" : args.get(0);
    Map<String, Command> commands;
    if (problem.isPresent()) {
      // Picocli knows only a problem's main name, which keeps the others out of the help.
      name = ShellQuoting.quote(Problems.operand(problem.get()));
      commands = Map.of(name, new SolveCommand(problem.get()));
    } else {
      commands = PicocliModel.commands();
    }
    Command named = commands.get(name);
    if (named != null) {
      // Describing only the command that is named saves picocli most of its start-up time.
      commands = Map.of(name, named);
      args = new ArrayList<>(named.ownArguments(args.subList(1, args.size()), terminal));
      args.add(0, name);
    }
    CommandLine top = PicocliModel.commandLine(commands);
    int usageStatus = named == null ? ExitCode.USAGE : named.usageStatus();
    CommandLine blamed = top;
    try {
      ParseResult result = top.parseArgs(args.toArray(new String[0]));
      List<CommandLine> chain = result.asCommandLineList();
      blamed = chain.get(chain.size() - 1);
      return execute(chain, args, terminal);
    } catch (ParameterException wrong) {
      return refuse(reword(wrong), wrong.getCommandLine(), usageStatus, terminal);
    } catch (UsageException wrong) {
      return refuse(String.valueOf(wrong.getMessage()), blamed, usageStatus, terminal);
    }
  }

  /** {@code help COMMAND} means {@code COMMAND --help}. */
  private static List<String> helpAsOption(List<String> args) {
    if (args.isEmpty() || !args.get(0).equals("help")) {
      return args;
    }
    List<String> moved = new ArrayList<>(args.subList(1, args.size()));
    moved.add("--help");
    return moved;
  }

  private static int execute(List<CommandLine> chain, List<String> args, Terminal terminal) {
    CommandLine last = chain.get(chain.size() - 1);
    for (CommandLine line : chain) {
      if (line.isUsageHelpRequested()
          && (chain.size() > 1 || line.getUnmatchedArguments().isEmpty())) {
        terminal.out.text(HelpText.of(last));
        return ExitCode.ANSWERED;
      }
      if (line.isVersionHelpRequested()) {
        terminal.print(PicocliModel.version());
        return ExitCode.ANSWERED;
      }
    }
    if (!last.getUnmatchedArguments().isEmpty()) {
      throw new UnmatchedArgumentException(last, last.getUnmatchedArguments());
    }
    if (!(last.getCommandSpec().userObject() instanceof Command command)) {
      terminal.err.print(HelpText.of(last));
      return ExitCode.USAGE;
    }
    if (!last.getParent().getParseResult().matchedArgs().isEmpty()) {
      throw new UsageException(
          "nothing may stand between the command and '" + last.getCommandName() + "'");
    }
    ParseResult result = last.getParseResult();
    Map<String, List<String>> values = new HashMap<>();
    for (OptionSpec option : result.matchedOptionsSet()) {
      values.put(option.names()[0], option.originalStringValues());
    }
    List<String> operands = new ArrayList<>();
    for (PositionalParamSpec operand : last.getCommandSpec().positionalParameters()) {
      operands.addAll(operand.originalStringValues());
    }
    return command.run(new OptionValues(values, afterDashes(args)), operands, terminal);
  }

  /** No option takes {@code --} for its value, so the first one ends the options. */
  private static OptionalInt afterDashes(List<String> args) {
    int dashes = args.indexOf("--");
    return dashes < 0 ? OptionalInt.empty() : OptionalInt.of(args.size() - dashes - 1);
  }

  private static String reword(ParameterException wrong) {
    if (!(wrong instanceof UnmatchedArgumentException unmatched)) {
      String message = String.valueOf(wrong.getMessage());
      return Character.toLowerCase(message.charAt(0)) + message.substring(1);
    }
    String word = unmatched.getUnmatched().get(0);
    CommandSpec spec = wrong.getCommandLine().getCommandSpec();
    if (word.startsWith("-")) {
      return "unknown option '" + word + "'" + Spelling.hint(word, spec.optionsMap().keySet());
    }
    List<String> names = new ArrayList<>(spec.subcommands().keySet());
    names.addAll(Problems.names());
    return spec.parent() == null
        ? Catalogue.ambiguity(word)
            .orElse("unknown command '" + word + "'" + Spelling.hint(word, names))
        : "unexpected argument '" + word + "'";
  }

  private static int refuse(String message, CommandLine command, int status, Terminal terminal) {
    terminal.say(message);
    terminal.err.println("Try '" + command.getCommandSpec().qualifiedName() + " --help'.");
    return status;
  }
}
