package gridsolve.cli.command;

import gridsolve.cli.command.Command.Manual;
import gridsolve.cli.option.AuthorOptions;
import gridsolve.cli.option.JudgingOptions;
import gridsolve.cli.option.Operand;
import gridsolve.cli.option.ProgramLoader;
import gridsolve.cli.option.RunOptions;
import gridsolve.cli.option.TestOperands;
import gridsolve.cli.report.TestReport;
import gridsolve.cli.terminal.ProgressDisplay;
import gridsolve.cli.terminal.Terminal;
import gridsolve.judge.JudgeHabits;
import gridsolve.judge.JudgedProblem;
import gridsolve.judge.StoredTest;
import gridsolve.judge.TestReader;
import gridsolve.judge.finding.Findings;
import gridsolve.judge.folder.TestFile;
import gridsolve.judge.model.AuthorRole;
import gridsolve.judge.run.Parallel;
import gridsolve.judge.source.CompileError;
import gridsolve.judge.source.Submission;
import gridsolve.judge.verdict.Outcome;
import gridsolve.option.Option;
import gridsolve.option.OptionValues;
import gridsolve.option.UsageException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicReference;

/** {@code gridsolve test}. */
public final class TestCommand implements Command {
  @Override
  public String name() {
    return "test";
  }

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
  public List<Option<?>> options() {
    List<Option<?>> options = new ArrayList<>(RunOptions.ALL);
    options.addAll(
        List.of(
            JudgingOptions.JUDGE,
            AuthorOptions.REFERENCE,
            AuthorOptions.VALIDATOR,
            AuthorOptions.CHECKER,
            JudgingOptions.ZIP_ENCODING,
            JudgingOptions.EXACT,
            JudgingOptions.JSON));
    return options;
  }

  @Override
  public int run(OptionValues options, List<String> operands, Terminal terminal) {
    return AuthorOptions.run(
        JudgingOptions.judgedProblem(operands.get(0), options),
        Set.of(AuthorRole.CHECKER),
        options,
        terminal,
        judged -> run(judged, options, operands, terminal));
  }

  private int run(
      JudgedProblem<?> judged, OptionValues options, List<String> operands, Terminal terminal) {
    TestOperands given =
        TestOperands.of(operands.subList(1, operands.size()), options.operandsAfterDashes());
    List<TestFile> tests = new ArrayList<>();
    for (String operand : given.tests()) {
      tests.addAll(JudgingOptions.tests(judged, operand, options, terminal).tests());
    }

    TestReport report =
        new TestReport(judged.problem().name(), options.has(JudgingOptions.JSON), terminal);
    if (given.command().isEmpty()) {
      checkAnswerFiles(new TestReader<>(judged), tests, options, report, terminal);
    } else {
      runProgram(
          JudgingOptions.reader(judged, operands.get(0), tests, options),
          tests,
          given,
          options,
          report,
          terminal);
    }
    return report.finish();
  }

  private static void checkAnswerFiles(
      TestReader<?> reader,
      List<TestFile> tests,
      OptionValues options,
      TestReport report,
      Terminal terminal) {
    for (Option<?> option : RunOptions.ALL) {
      if (options.has(option)) {
        throw new UsageException(
            option.name() + " needs a program: a source file, or a command after --");
      }
    }
    Judging judging =
        test -> {
          Outcome outcome = reader.checkAnswerFiles(test, options.has(JudgingOptions.EXACT));
          return () -> report.add(test, outcome, Optional.empty());
        };
    judgeAll(tests, judging, new Parallel(1), report, terminal);
  }

  private static void runProgram(
      TestReader<?> reader,
      List<TestFile> tests,
      TestOperands given,
      OptionValues options,
      TestReport report,
      Terminal terminal) {
    try (ProgramLoader loader =
        ProgramLoader.of(reader.judged(), options, given.tests(), terminal)) {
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
      judgeAll(
          tests,
          judging,
          RunOptions.parallel(options, built.source().isPresent()),
          report,
          terminal);
      StoredTest passed = lastPassed.get();
      if (passed != null) {
        Findings.inFiles(
                loader.rules.on(passed.file().settings(), built),
                JudgeHabits.of(reader.judged()),
                passed.input(),
                passed.expected())
            .ifPresent(finding -> terminal.say("note: " + finding.text()));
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
      List<TestFile> tests,
      Judging judging,
      Parallel parallel,
      TestReport report,
      Terminal terminal) {
    try (ProgressDisplay progress = new ProgressDisplay(terminal, "test", tests.size())) {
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
