package gridsolve.cli.command;

import gridsolve.cli.option.JudgingOptions;
import gridsolve.cli.option.Operand;
import gridsolve.cli.option.Problems;
import gridsolve.cli.terminal.ExitCode;
import gridsolve.cli.terminal.Terminal;
import gridsolve.message.Printable;
import gridsolve.option.OptionValues;
import gridsolve.option.UsageException;
import gridsolve.output.JsonLine;
import gridsolve.problem.Problem;
import gridsolve.problems.file.FileProblem;
import java.util.List;

/** {@code gridsolve list}. */
public final class ListCommand implements Command {
  @Override
  public Manual manual() {
    return new Manual(
        "List every problem, or print the file of one.",
        "[OPTIONS] [NAME]",
        List.of(new Operand("NAME", "0..1", "A problem of the catalogue, such as fire.")),
        List.of(JudgingOptions.JSON),
        """
        A problem of the catalogue is a TOML file. The path of such a file may stand
        wherever a problem's name does.

        Example:
          gridsolve list fire > mine.toml
          gridsolve mine.toml test.in
        """);
  }

  @Override
  public int run(OptionValues options, List<String> operands, Terminal terminal) {
    List<Problem> problems =
        operands.isEmpty() ? Problems.withCatalogue() : List.of(Problems.required(operands.get(0)));
    for (Problem problem : problems) {
      if (options.has(JudgingOptions.JSON)) {
        printJson(problem, terminal);
      } else if (operands.isEmpty()) {
        printRow(problem, terminal);
      } else if (problem instanceof FileProblem file) {
        terminal.out.text(Printable.lines(file.source()));
      } else {
        throw new UsageException(problem.name() + " is built in, and has no problem file");
      }
    }
    return ExitCode.ANSWERED;
  }

  private static void printRow(Problem problem, Terminal terminal) {
    List<String> judges = Problems.judgeNames(problem);
    terminal.print(
        String.format(
            "%-16s%-17s%s",
            problem.name(),
            (judges.isEmpty() ? "-" : String.join(",", judges)) + " ",
            problem.help().summary()));
  }

  private static void printJson(Problem problem, Terminal terminal) {
    JsonLine.write(
        terminal.out,
        line ->
            line.text("name", problem.name())
                .text("title", problem.help().summary())
                .texts("judges", Problems.judgeNames(problem))
                .texts("aliases", problem.otherNames().keySet().stream().sorted().toList()));
  }
}
