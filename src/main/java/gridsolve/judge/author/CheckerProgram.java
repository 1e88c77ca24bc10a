package gridsolve.judge.author;

import gridsolve.files.TempFolder;
import gridsolve.judge.run.Program;
import gridsolve.judge.verdict.Comparison;
import gridsolve.judge.verdict.Execution;
import gridsolve.judge.verdict.Outcome;
import gridsolve.judge.verdict.OutputCheck;
import gridsolve.text.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/**
 * The author's checker. It gets the files of the input, the output and the answer, as in testlib.
 */
public record CheckerProgram(Program program) implements OutputCheck {
  /** The exit codes for right, wrong and badly laid out. */
  private static final Set<Integer> VERDICTS = Set.of(0, 1, 2);

  @Override
  public Comparison compare(byte[] input, byte[] expected, byte[] output) {
    Outcome outcome = run(input, expected, output);
    Execution run = outcome.execution();
    if (AuthorFailure.hasCrashed(run) || !VERDICTS.contains(run.exitStatus())) {
      throw new AuthorFailure("the checker failed: " + AuthorFailure.inWords(outcome));
    }
    if (run.exitStatus() == 0) {
      return new Comparison(true, "", -1);
    }
    String said = run.errors().isBlank() ? Text.of(run.output()) : run.errors();
    return new Comparison(
        false,
        AuthorFailure.withLastLine("the checker refuses the output", said),
        Math.max(0, Comparison.of(expected, output, false).token()));
  }

  /** Whether it accepts the answer itself with the word that testlib prints. */
  public boolean saysOk(byte[] input, byte[] answer) {
    return run(input, answer, answer).execution().errors().startsWith("ok ");
  }

  private Outcome run(byte[] input, byte[] expected, byte[] output) {
    try (TempFolder folder = program.workspace().newFolder()) {
      List<String> command = new ArrayList<>(program.executable().command());
      command.add(folder.write("input", input).toString());
      command.add(folder.write("output", output).toString());
      command.add(folder.write("answer", expected).toString());
      return program.with(program.executable().withCommand(command)).run(new byte[0], new byte[0]);
    }
  }
}
