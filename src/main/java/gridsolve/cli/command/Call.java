package gridsolve.cli.command;

import gridsolve.cli.option.AuthorOptions;
import gridsolve.cli.option.JudgingOptions;
import gridsolve.cli.option.Problems;
import gridsolve.cli.terminal.ProgressDisplay;
import gridsolve.cli.terminal.Terminal;
import gridsolve.files.Input;
import gridsolve.files.OverwriteGuard;
import gridsolve.judge.JudgedProblem;
import gridsolve.judge.LostTests;
import gridsolve.judge.TestReader;
import gridsolve.judge.folder.TestFile;
import gridsolve.judge.folder.TestFolder;
import gridsolve.option.Option;
import gridsolve.option.OptionValues;
import java.nio.charset.Charset;
import java.util.List;
import java.util.Optional;

/** One call of a judging command. The first of its operands names the problem. */
record Call(
    JudgedProblem<?> judged, OptionValues options, List<String> operands, Terminal terminal) {
  boolean has(Option<?> option) {
    return options.has(option);
  }

  <T> Optional<T> find(Option<T> option) {
    return options.find(option);
  }

  List<String> afterProblem() {
    return operands.subList(1, operands.size());
  }

  /** The tests that an operand stands for. */
  TestFolder tests(String operand) {
    Charset zipNames = JudgingOptions.zipEncoding(options);
    TestFolder folder = TestFolder.read(operand, terminal, zipNames, judged);
    new LostTests<>(judged, folder).refuse(zipNames, operands);
    return folder;
  }

  /** Whether the user chose a judge, by the option or by the name of the problem. */
  boolean choosesJudge() {
    return has(JudgingOptions.JUDGE)
        || Problems.impliedJudge(judged.problem(), operands.get(0)).isPresent();
  }

  /** Reads tests for the judge that the user chose, or else for the one that they were made for. */
  TestReader<?> reader(List<TestFile> tests) {
    TestReader<?> reader = new TestReader<>(judged);
    return choosesJudge() ? reader : reader.suiting(tests);
  }

  ProgressDisplay progress(String phase, int total) {
    return new ProgressDisplay(terminal, phase, total);
  }

  /** A guard for some inputs, for the problem's own file and for its author's programs. */
  OverwriteGuard guard(List<Input> inputs) {
    OverwriteGuard guard = Problems.guard(judged.problem(), inputs);
    AuthorOptions.files(options).forEach(file -> guard.protectProgram(List.of(file)));
    return guard;
  }

  long seed() {
    return JudgingOptions.SEED.givenOrFresh(options, terminal);
  }

  void say(String message) {
    terminal.say(message);
  }
}
