package gridsolve.cli;

import gridsolve.cli.command.AuditCommand;
import gridsolve.cli.command.CheckCommand;
import gridsolve.cli.command.Command;
import gridsolve.cli.command.Command.Manual;
import gridsolve.cli.command.ExportCommand;
import gridsolve.cli.command.GenCommand;
import gridsolve.cli.command.GradeCommand;
import gridsolve.cli.command.ListCommand;
import gridsolve.cli.command.NewCommand;
import gridsolve.cli.command.SolveCommand;
import gridsolve.cli.command.StressCommand;
import gridsolve.cli.command.TestCommand;
import gridsolve.cli.command.ValidateCommand;
import gridsolve.cli.option.JudgingOptions;
import gridsolve.cli.option.Operand;
import gridsolve.cli.option.Problems;
import gridsolve.option.Option;
import gridsolve.problem.Problem;
import gridsolve.problems.file.FileProblem;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Model.PositionalParamSpec;

/**
 * Describes the commands to picocli. It uses the programmatic API, since annotations are slow to
 * load.
 */
public final class PicocliModel {
  private static final String DETAILS =
      """
      Examples:
        gridsolve roboti roboti.in              print the answer
        gridsolve keys --explain keys.in        draw the route
        gridsolve stress keys sol.cpp           find the bug in a program

      'gridsolve COMMAND --help' gives a command's input format and options.
      'gridsolve list' shows more problems. A .toml file can describe your own.

      Exit codes:
        0 answered    1 a test failed    2 wrong usage    3 bad input
        4 output could not be written, or an internal fault
      """;

  private PicocliModel() {}

  /** Every command, from which the build makes the man pages. */
  public static CommandLine commandLine() {
    return commandLine(commands());
  }

  /** The commands by their names, in the order of the help. */
  static Map<String, Command> commands() {
    Map<String, Command> commands = new LinkedHashMap<>();
    for (Problem problem : Problems.ALL) {
      commands.put(problem.name(), new SolveCommand(problem));
    }
    commands.put("new", new NewCommand());
    commands.put("gen", new GenCommand());
    commands.put("validate", new ValidateCommand());
    commands.put("test", new TestCommand());
    commands.put("stress", new StressCommand());
    commands.put("grade", new GradeCommand());
    commands.put("audit", new AuditCommand());
    commands.put("export", new ExportCommand());
    commands.put("check", new CheckCommand());
    commands.put("list", new ListCommand());
    return commands;
  }

  static CommandLine commandLine(Map<String, Command> commands) {
    // Every value is text to picocli, so it need not look up converters for these types.
    System.setProperty("picocli.converters.excludes", "java.sql.*,java.time.*,java.nio.*");
    System.setProperty("picocli.disable.closures", "true");
    Manual manual =
        new Manual(
            "Solve, explain and judge grid problems.",
            "COMMAND [OPTIONS] [OPERANDS]",
            List.of(),
            List.of(),
            DETAILS);
    CommandSpec top = described(CommandSpec.create(), "gridsolve", "gridsolve", manual);
    addSubcommands(top, "gridsolve", commands);
    return new CommandLine(top).setExpandAtFiles(false).setInterpolateVariables(false);
  }

  static String version() {
    String version = PicocliModel.class.getPackage().getImplementationVersion();
    return "gridsolve " + Objects.requireNonNullElse(version, "(unpackaged)");
  }

  private static void addSubcommands(
      CommandSpec parent, String parentName, Map<String, Command> commands) {
    for (Map.Entry<String, Command> named : commands.entrySet()) {
      Command command = named.getValue();
      String fullName = parentName + " " + named.getKey();
      CommandSpec spec = CommandSpec.wrapWithoutInspection(command);
      described(spec, named.getKey(), fullName, command.manual());
      if (!command.optionGroups().isEmpty()) {
        GroupedOptionList.install(spec, command.optionGroups());
      }
      addSubcommands(spec, fullName, command.subcommands());
      parent.addSubcommand(named.getKey(), spec);
    }
  }

  private static CommandSpec described(
      CommandSpec spec, String name, String fullName, Manual manual) {
    String judges =
        manual.options().contains(JudgingOptions.JUDGE) ? JudgingOptions.judgesHelp() : "";
    spec.name(name).interpolateVariables(false);
    spec.usageMessage()
        .customSynopsis(HelpText.literal(fullName + " " + manual.synopsis()))
        .description(HelpText.literal(manual.summary()))
        .parameterListHeading("%nOperands:%n")
        .optionListHeading("%nOptions:%n")
        .commandListHeading("%nCommands:%n")
        .sortOptions(false)
        .footerHeading("%n")
        .footer(HelpText.literal(manual.details() + judges).stripTrailing().split("\n", -1));
    for (Operand operand : manual.operands()) {
      spec.addPositional(positional(operand, spec.positionalParameters().size()));
    }
    for (Option<?> option : manual.options()) {
      spec.addOption(option(option));
    }
    spec.addOption(
        OptionSpec.builder("-h", "--help").usageHelp(true).description("Show this help.").build());
    spec.addOption(
        OptionSpec.builder("-V", "--version")
            .versionHelp(true)
            .description("Show the version.")
            .build());
    return spec;
  }

  private static PositionalParamSpec positional(Operand operand, int index) {
    boolean many = operand.arity().endsWith("*");
    PositionalParamSpec.Builder builder =
        PositionalParamSpec.builder()
            .index(many ? index + "..*" : Integer.toString(index))
            .arity(operand.arity())
            .required(operand.arity().startsWith("1"))
            .type(many ? String[].class : String.class)
            .paramLabel(operand.label())
            .description(operand.description());
    if (operand.label().equals(JudgingOptions.PROBLEM.label())) {
      builder.completionCandidates(Problems.judgeableNames());
    } else if (operand.label().equals("NAME")) {
      builder.completionCandidates(FileProblem.CATALOGUE);
    }
    return builder.build();
  }

  private static OptionSpec option(Option<?> option) {
    OptionSpec.Builder builder =
        OptionSpec.builder(option.names().toArray(new String[0])).description(option.description());
    if (!option.takesValue()) {
      return builder.type(boolean.class).arity("0").build();
    }
    if (!option.choices().isEmpty()) {
      builder.completionCandidates(option.choices());
    }
    return builder
        .type(option.isRepeatable() ? String[].class : String.class)
        .arity("1")
        .paramLabel(option.label())
        .build();
  }
}
