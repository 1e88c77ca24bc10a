package gridsolve.cli.command;

import gridsolve.cli.option.AuthorOptions;
import gridsolve.cli.option.JudgingOptions;
import gridsolve.cli.terminal.Terminal;
import gridsolve.judge.model.AuthorRole;
import gridsolve.option.Option;
import gridsolve.option.OptionValues;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** A command whose first operand is a problem with a judge, and perhaps its author's programs. */
abstract class JudgingCommand implements Command {
  /** The options of every command that reads tests and their answers. */
  static final List<Option<?>> TEST_OPTIONS =
      joined(
          List.of(JudgingOptions.JUDGE), AuthorOptions.ALL, List.of(JudgingOptions.ZIP_ENCODING));

  /** Returns the exit code. */
  abstract int run(Call call);

  /** The author's programs that it cannot do without, if the problem file needs them. */
  Set<AuthorRole> uses(OptionValues options) {
    return Set.of(AuthorRole.CHECKER);
  }

  @Override
  public final int run(OptionValues options, List<String> operands, Terminal terminal) {
    return AuthorOptions.run(
        JudgingOptions.judgedProblem(operands.get(0), options),
        uses(options),
        options,
        terminal,
        judged -> run(new Call(judged, options, operands, terminal)));
  }

  @SafeVarargs
  static List<Option<?>> joined(List<Option<?>>... groups) {
    List<Option<?>> all = new ArrayList<>();
    for (List<Option<?>> group : groups) {
      all.addAll(group);
    }
    return all;
  }
}
