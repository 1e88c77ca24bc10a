package gridsolve.cli.command;

import static gridsolve.files.BadFileException.blaming;

import gridsolve.cli.command.Command.Manual;
import gridsolve.cli.option.JudgingOptions;
import gridsolve.cli.option.Operand;
import gridsolve.cli.option.Problems;
import gridsolve.cli.option.ProgramLoader;
import gridsolve.cli.option.RunOptions;
import gridsolve.cli.terminal.ExitCode;
import gridsolve.cli.terminal.ProgressDisplay;
import gridsolve.files.Input;
import gridsolve.judge.RunRules;
import gridsolve.judge.folder.TestFolder;
import gridsolve.judge.grade.Diagnoser;
import gridsolve.judge.grade.Grade;
import gridsolve.judge.grade.Gradebook;
import gridsolve.judge.grade.GradedTests;
import gridsolve.judge.grade.Grader;
import gridsolve.judge.grade.Roster;
import gridsolve.judge.grade.Tasks;
import gridsolve.judge.run.Sandbox;
import gridsolve.judge.verdict.Spacing;
import gridsolve.message.Progress;
import gridsolve.option.Flag;
import gridsolve.option.OptionValues;
import gridsolve.option.UsageException;
import gridsolve.problem.Problem;
import java.io.File;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** {@code gridsolve grade}. */
public final class GradeCommand extends JudgingCommand {
  private static final Flag NO_FINDINGS =
      new Flag("--no-findings", "Write the pages without those experiments, which is quicker.");
  private static final Flag FINDINGS =
      new Flag("--findings", "Run the experiments of stress on each failure, as the pages do.");
  private static final Flag UNCONFINED =
      new Flag("--unconfined", "Run the submissions without a sandbox, with your own rights.");

  @Override
  public Manual manual() {
    return new Manual(
        "Give marks to a folder or a zip of submissions.",
        "PROBLEM TESTS SUBMISSIONS [OPTIONS]",
        List.of(
            JudgingOptions.PROBLEM,
            new Operand("TESTS", "1", "The folder or zip of tests, perhaps with a subtasks.toml."),
            new Operand(
                "SUBMISSIONS",
                "1",
                "A folder or a zip, with STUDENT.cpp files or a folder for each student.")),
        joined(
            GradeReports.OPTIONS,
            List.of(FINDINGS, NO_FINDINGS, UNCONFINED),
            RunOptions.LIMITS_AND_FILES,
            List.of(JudgingOptions.EXACT),
            TEST_OPTIONS,
            List.of(QUIET)),
        """
        The tests share 100 points, unless their folder gives others. Submissions are built
        and run in a sandbox, which needs bubblewrap. The exit code is 0 if everyone was
        graded, whatever the scores, and 3 if a score was left empty or has no row in the
        gradebook.

        Example:
          gridsolve grade keys tests class.zip --csv marks.csv --html marks.html

        """);
  }

  @Override
  int run(Call call) {
    GradeReports reports = new GradeReports(call);
    TestFolder folder = call.tests(call.operands().get(1));
    GradedTests tests =
        new GradedTests(
            folder, call.reader(folder.tests()), reports.keepSecrets(), call.terminal());
    Roster roster = roster(tests, reports, call);
    List<Input> read = new ArrayList<>(tests.files());
    Stream.concat(roster.sourceNames().stream(), call.afterProblem().stream())
        .forEach(name -> read.add(Input.of(new File(name))));
    try {
      boolean isComplete = reports.write(read, () -> grade(tests, roster, reports, call));
      return isComplete ? ExitCode.ANSWERED : ExitCode.BAD_INPUT;
    } catch (Sandbox.Unavailable missing) {
      throw new UsageException(
          missing.getMessage()
              + ", or pass --unconfined to run the submissions with your own rights");
    }
  }

  private static Roster roster(GradedTests tests, GradeReports reports, Call call) {
    String folder = call.operands().get(1);
    String submissions = call.operands().get(2);
    Problem problem = tests.judged().problem();
    List<String> names = new ArrayList<>(problem.otherNames().keySet());
    names.add(problem.name());
    tests.all().get(0).settings().fileStem().ifPresent(names::add);
    List<String> teachers = new ArrayList<>(List.of(folder));
    tests.files().forEach(file -> teachers.add(file.name()));
    teachers.addAll(reports.fileNames());
    Tasks tasks = new Tasks(names, Problems.judgeableNames(), folder);
    Charset zipNames = JudgingOptions.zipEncoding(call.options());
    return blaming(submissions, () -> Roster.open(submissions, tasks, teachers, zipNames));
  }

  private static Gradebook grade(
      GradedTests tests, Roster roster, GradeReports reports, Call call) {
    OptionValues options = call.options();
    Optional<Sandbox> sandbox =
        options.has(UNCONFINED)
            ? Optional.empty()
            : Optional.of(ProgramLoader.sandbox(call.afterProblem(), call.terminal()));
    try (ProgramLoader loader =
            new ProgramLoader(tests.judged(), options, sandbox, call.terminal());
        ProgressDisplay progress = call.progress("grade", Progress.UNKNOWN)) {
      loader.keepFlagsForNative();
      // A class hands in to its teacher, so no judge's demands apply unless the teacher chose one.
      RunRules rules = call.choosesJudge() ? loader.rules : loader.rules.with(Spacing.FREE);
      boolean explains =
          (options.has(FINDINGS) || reports.havePages()) && !options.has(NO_FINDINGS);
      Optional<Grader.Builder> experiments =
          explains ? Optional.of(loader::build) : Optional.empty();
      Grader grader =
          new Grader(
              tests,
              rules,
              loader.workspace,
              loader::build,
              RunOptions.parallel(options, true),
              progress);
      List<Grade> grades =
          grader.grade(roster, new Diagnoser<>(tests.judged(), tests, rules, experiments));
      return new Gradebook(tests, rules.limits(), grades, roster.accounts());
    }
  }
}
