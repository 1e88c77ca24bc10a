package gridsolve.cli.command;

import gridsolve.cli.command.Command.Manual;
import gridsolve.cli.option.JudgingOptions;
import gridsolve.cli.option.Operand;
import gridsolve.cli.option.ProgramLoader;
import gridsolve.cli.option.RunOptions;
import gridsolve.cli.option.TestOperands;
import gridsolve.cli.report.TestReport;
import gridsolve.cli.terminal.ProgressDisplay;
import gridsolve.judge.JudgeHabits;
import gridsolve.judge.StoredTest;
import gridsolve.judge.TestReader;
import gridsolve.judge.finding.Findings;
import gridsolve.judge.folder.TestFile;
import gridsolve.judge.run.Parallel;
import gridsolve.judge.source.CompileError;
import gridsolve.judge.source.Submission;
import gridsolve.judge.verdict.Outcome;
import gridsolve.option.Option;
import gridsolve.option.UsageException;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;

/** {@code gridsolve test}. */
public final class TestCommand extends JudgingCommand {
  @Override
  public Manual manual() {
    return new Manual(
        "Run a program on a folder of tests.",
        "PROBLEM FILE|DIR... [OPTIONS] [SOURCE | -- COMMAND...]",
        List.of(
            JudgingOptions.PROBLEM,
            new Operand(
                "FILE|DIR", "1", "One or more tests. A folder or zip stands for every *.in in it."),
            new Operand(
                "PROGRAM",
                "0..*",
                "A source file or a command. Without one, the answer files are checked.")),
        joined(RunOptions.ALL, TEST_OPTIONS, List.of(JudgingOptions.EXACT, JudgingOptions.JSON)),
        """
        gridsolve solves each test itself. An answer file beside it, such as NAME.ans,
        NAME.out or NAME.ok, must agree.
        Each test gets AC, WA, TLE, MLE, RE or CE, and its time.
        """
            + RunOptions.PROGRAM_HELP
            + """

            Examples:
              gridsolve test ship tests ship.cpp
              gridsolve test ship tests/*.in -- ./a.out
            """);
  }

  @Override
  int run(Call call) {
    TestOperands given = TestOperands.of(call.afterProblem(), call.options().operandsAfterDashes());
    List<TestFile> tests =
        given.tests().stream().flatMap(operand -> call.tests(operand).tests().stream()).toList();
    TestReport report =
        new TestReport(
            call.judged().problem().name(), call.has(JudgingOptions.JSON), call.terminal());
    if (given.command().isEmpty()) {
      checkAnswerFiles(tests, report, call);
    } else {
      runProgram(tests, given, report, call);
    }
    return report.finish();
  }

  private static void checkAnswerFiles(List<TestFile> tests, TestReport report, Call call) {
    for (Option<?> option : RunOptions.ALL) {
      if (call.has(option)) {
        throw new UsageException(
            option.name() + " needs a program: a source file, or a command after --");
      }
    }
    TestReader<?> reader = new TestReader<>(call.judged());
    Judging judging =
        test -> {
          Outcome outcome = reader.checkAnswerFiles(test, call.has(JudgingOptions.EXACT));
          return () -> report.add(test, outcome, Optional.empty());
        };
    judgeAll(tests, judging, new Parallel(1), report, call);
  }

  private static void runProgram(
      List<TestFile> tests, TestOperands given, TestReport report, Call call) {
    TestReader<?> reader = call.reader(tests);
    try (ProgramLoader loader =
        ProgramLoader.of(reader.judged(), call.options(), given.tests(), call.terminal())) {
      loader.requireSourceFor(given.command(), RunOptions.COMPILE_FLAGS);
      Submission built = loader.load(given.command(), false);
      AtomicReference<StoredTest> lastPassed = new AtomicReference<>();
      Judging judging =
          test -> {
            StoredTest read = reader.read(test);
            Submission submission = loader.rules.on(test.settings(), built);
            Outcome outcome = submission.run(read.input(), read.expected());
            return () -> {
              report.add(test, outcome, Optional.of(submission));
              lastPassed.updateAndGet(earlier -> outcome.passed() ? read : earlier);
            };
          };
      Parallel parallel = RunOptions.parallel(call.options(), built.source().isPresent());
      judgeAll(tests, judging, parallel, report, call);
      StoredTest passed = lastPassed.get();
      if (passed != null) {
        Findings.inFiles(
                loader.rules.on(passed.file().settings(), built),
                JudgeHabits.of(reader.judged()),
                passed.input(),
                passed.expected())
            .ifPresent(finding -> call.say("note: " + finding.text()));
      }
    } catch (CompileError error) {
      report.addCompileError(tests, error.outcome());
    }
  }

  /** Judges a test, and returns the step that reports it. */
  private interface Judging {
    Runnable judge(TestFile test) throws IOException;
  }

  /** The tests are judged on any thread, and reported on this one, in order. */
  private static void judgeAll(
      List<TestFile> tests, Judging judging, Parallel parallel, TestReport report, Call call) {
    try (ProgressDisplay progress = call.progress("test", tests.size())) {
      parallel.<TestFile, Runnable>forEach(
          tests.iterator(),
          test -> {
            try {
              return judging.judge(test);
            } catch (IOException failure) {
              return () -> report.addUnusable(test, failure);
            }
          },
          reporting -> {
            progress.around(reporting);
            progress.step();
            return true;
          });
    }
  }
}
