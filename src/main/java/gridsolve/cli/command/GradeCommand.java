package gridsolve.cli.command;

import gridsolve.cli.command.Command.Manual;
import gridsolve.cli.option.AuthorOptions;
import gridsolve.cli.option.JudgingOptions;
import gridsolve.cli.option.Operand;
import gridsolve.cli.option.Problems;
import gridsolve.cli.option.ProgramLoader;
import gridsolve.cli.option.RunOptions;
import gridsolve.cli.terminal.ExitCode;
import gridsolve.cli.terminal.ProgressDisplay;
import gridsolve.cli.terminal.Terminal;
import gridsolve.files.FileErrors;
import gridsolve.files.Input;
import gridsolve.judge.JudgedProblem;
import gridsolve.judge.RunRules;
import gridsolve.judge.folder.TestFolder;
import gridsolve.judge.grade.Diagnoser;
import gridsolve.judge.grade.Grade;
import gridsolve.judge.grade.Gradebook;
import gridsolve.judge.grade.GradedTests;
import gridsolve.judge.grade.Grader;
import gridsolve.judge.grade.Roster;
import gridsolve.judge.grade.Tasks;
import gridsolve.judge.model.AuthorRole;
import gridsolve.judge.run.Sandbox;
import gridsolve.judge.verdict.Spacing;
import gridsolve.message.Progress;
import gridsolve.option.Flag;
import gridsolve.option.Option;
import gridsolve.option.OptionValues;
import gridsolve.option.UsageException;
import gridsolve.problem.Problem;
import java.io.File;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** {@code gridsolve grade}. */
public final class GradeCommand implements Command {
  private static final Flag NO_FINDINGS =
      new Flag("--no-findings", "Write the pages without those experiments, which is quicker.");
  private static final Flag FINDINGS =
      new Flag("--findings", "Run the experiments of stress on each failure, as the pages do.");
  private static final Flag UNCONFINED =
      new Flag("--unconfined", "Run the submissions without a sandbox, with your own rights.");

  @Override
  public String name() {
    return "grade";
  }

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
        """
        The tests share 100 points, unless their folder gives others. Submissions are built
        and run in a sandbox, which needs bubblewrap. The exit code is 0 if everyone was
        graded, whatever the scores, and 3 if a score was left empty or has no row in the
        gradebook.

        Example:
          gridsolve grade keys tests class.zip --csv marks.csv --html marks.html

        """
            + JudgingOptions.judgesHelp());
  }

  @Override
  public List<Option<?>> options() {
    List<Option<?>> options = new ArrayList<>(GradeReports.OPTIONS);
    options.addAll(List.of(FINDINGS, NO_FINDINGS, UNCONFINED));
    options.addAll(RunOptions.LIMITS_AND_FILES);
    options.addAll(
        List.of(
            JudgingOptions.EXACT,
            JudgingOptions.JUDGE,
            AuthorOptions.REFERENCE,
            AuthorOptions.VALIDATOR,
            AuthorOptions.CHECKER,
            JudgingOptions.ZIP_ENCODING,
            QUIET));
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
    String submissions = operands.get(2);
    GradeReports reports = new GradeReports(options, terminal);
    try {
      TestFolder folder = JudgingOptions.tests(judged, operands.get(1), options, terminal);
      GradedTests tests =
          new GradedTests(
              folder,
              JudgingOptions.reader(judged, operands.get(0), folder.tests(), options),
              terminal);
      try (Roster roster = roster(tests, operands, options, reports)) {
        List<Input> read = new ArrayList<>(tests.files());
        Stream.concat(roster.sourceNames().stream(), operands.stream().skip(1))
            .forEach(name -> read.add(Input.of(new File(name))));
        return reports.write(
            judged.problem(),
            read,
            () -> grade(tests, roster, reports, operands, options, terminal));
      }

    } catch (IOException failure) {
      terminal.say(FileErrors.describe(submissions, failure));
    } catch (Sandbox.Unavailable missing) {
      throw new UsageException(
          missing.getMessage()
              + ", or pass "
              + UNCONFINED.name()
              + " to run the submissions with your own rights");
    }
    return ExitCode.BAD_INPUT;
  }

  private static Roster roster(
      GradedTests tests, List<String> operands, OptionValues options, GradeReports reports)
      throws IOException {
    Problem problem = tests.judged().problem();
    List<String> names = new ArrayList<>(problem.otherNames().keySet());
    names.add(problem.name());
    tests.all().get(0).settings().fileStem().ifPresent(names::add);
    List<String> teachers = new ArrayList<>(List.of(operands.get(1)));
    tests.files().forEach(file -> teachers.add(file.name()));
    teachers.addAll(reports.fileNames());
    return Roster.open(
        operands.get(2),
        new Tasks(names, Problems.judgeableNames(), operands.get(1)),
        teachers,
        JudgingOptions.zipEncoding(options));
  }

  private static Gradebook grade(
      GradedTests tests,
      Roster roster,
      GradeReports reports,
      List<String> operands,
      OptionValues options,
      Terminal terminal) {
    Optional<Sandbox> sandbox =
        options.has(UNCONFINED)
            ? Optional.empty()
            : Optional.of(ProgramLoader.sandbox(operands.subList(1, 3), terminal));
    try (ProgramLoader loader = new ProgramLoader(tests.judged(), options, sandbox, terminal);
        ProgressDisplay progress = new ProgressDisplay(terminal, "grade", Progress.UNKNOWN)) {
      loader.keepFlagsFromJava();
      // A class hands in to its teacher, so no judge's demands apply unless the teacher chose one.
      RunRules rules =
          JudgingOptions.isJudgeChosen(tests.judged(), operands.get(0), options)
              ? loader.rules
              : loader.rules.with(Spacing.FREE);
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
          grader.grade(
              roster,
              new Diagnoser<>(tests.judged(), tests, rules, experiments, reports.keepSecrets()));
      return new Gradebook(tests, rules.limits(), grades, roster.accounts());
    }
  }
}
