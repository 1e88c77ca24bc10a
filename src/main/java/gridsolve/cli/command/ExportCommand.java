package gridsolve.cli.command;

import gridsolve.cli.command.Command.Manual;
import gridsolve.cli.option.AuthorOptions;
import gridsolve.cli.option.JudgingOptions;
import gridsolve.cli.option.Operand;
import gridsolve.cli.report.LimitsText;
import gridsolve.cli.terminal.ExitCode;
import gridsolve.cli.terminal.ProgressDisplay;
import gridsolve.files.InputFiles;
import gridsolve.files.NewTree;
import gridsolve.files.ZipArchive;
import gridsolve.judge.JudgedProblem;
import gridsolve.judge.LimitRules;
import gridsolve.judge.TestReader;
import gridsolve.judge.export.Attachment;
import gridsolve.judge.export.CheckedTests;
import gridsolve.judge.export.Format;
import gridsolve.judge.export.JudgePrograms;
import gridsolve.judge.export.Parcel;
import gridsolve.judge.export.Task;
import gridsolve.judge.folder.TestFolder;
import gridsolve.judge.model.AuthorRole;
import gridsolve.judge.model.StatedLimits;
import gridsolve.judge.run.Limits;
import gridsolve.judge.standalone.Standalone;
import gridsolve.message.Words;
import gridsolve.option.ChoiceOption;
import gridsolve.option.NumberOption;
import gridsolve.option.Option;
import gridsolve.option.OptionValues;
import gridsolve.option.PathOption;
import gridsolve.option.SecondsOption;
import gridsolve.option.TextOption;
import gridsolve.option.UsageException;
import gridsolve.problem.Problem;
import gridsolve.problems.file.FileProblem;
import java.io.File;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** {@code gridsolve export}. */
public final class ExportCommand extends JudgingCommand {
  private static final ChoiceOption<Format> TO =
      new ChoiceOption<>("--to", Format.values(), "The format of the package.");
  private static final SecondsOption TIME_LIMIT =
      new SecondsOption(
          "--time-limit", "The time limit (default: the package's or the problem's).");
  private static final NumberOption MEMORY_LIMIT =
      new NumberOption(
          "--memory-limit", "MB", 1, "The memory limit (default: the package's or the problem's).");
  private static final PathOption SOLUTION =
      PathOption.file(List.of("--solution"), "The source of a right solution, for kattis.");
  private static final PathOption STATEMENT =
      PathOption.file(
          List.of("--statement"), "The statement as .tex, .pdf, .md or .txt, for kattis.");

  @Override
  public Manual manual() {
    return new Manual(
        "Write tests as a package for oj, Kattis, Luogu or Hydro.",
        "PROBLEM TESTS --to FORMAT OUT [OPTIONS]",
        List.of(
            JudgingOptions.PROBLEM,
            new Operand("TESTS", "1", "The folder or zip of tests."),
            new Operand("OUT", "1", "The new folder, or the new zip if it ends in .zip.")),
        joined(
            List.of(TO, TIME_LIMIT, MEMORY_LIMIT, SOLUTION, STATEMENT),
            TEST_OPTIONS,
            List.of(QUIET)),
        """
        The tests and their answers are checked first, and nothing is overwritten.
        The package has the same points and limits as the tests, or it is refused.

        Example:
          gridsolve export keys tests --to luogu keys.zip

        """);
  }

  @Override
  Set<AuthorRole> uses(OptionValues options) {
    return options.required(TO) == Format.KATTIS
        ? Set.of(AuthorRole.VALIDATOR, AuthorRole.CHECKER)
        : Set.of(AuthorRole.CHECKER);
  }

  @Override
  int run(Call call) {
    String folder = call.operands().get(1);
    String out = call.operands().get(2);
    NewTree.requireNew(out);
    if (!ZipArchive.isZipName(out) && InputFiles.isBelow(new File(out), new File(folder))) {
      throw new UsageException(
          out + " lies in " + folder + ", which would then have each test twice");
    }
    TestFolder tests = call.tests(folder);
    TestReader<?> reader = call.reader(tests.tests());
    Task task = task(reader.judged(), call.options());
    CheckedTests checked = check(tests, reader, call);
    Parcel parcel = call.options().required(TO).pack(task, checked, out);
    NewTree.write(out, parcel.files());
    if (!call.has(QUIET)) {
      parcel.warnings().forEach(warning -> call.say("warning: " + warning));
    }
    String count = Words.count(checked.count(), "test");
    call.say("wrote " + count + " to " + out + ", with " + LimitsText.figures(checked.limits()));
    return ExitCode.ANSWERED;
  }

  private static CheckedTests check(TestFolder folder, TestReader<?> reader, Call call) {
    StatedLimits given =
        new StatedLimits(call.options().find(TIME_LIMIT), call.options().find(MEMORY_LIMIT));
    LimitRules rules =
        new LimitRules(given, reader.judged().judge().stated(), Limits.DEFAULT_STACK_MEGABYTES);
    try (ProgressDisplay progress = call.progress("export", folder.tests().size())) {
      return new CheckedTests(folder, reader, rules, progress, progress);
    }
  }

  private static Task task(JudgedProblem<?> judged, OptionValues options) {
    Problem problem = judged.problem();
    String title = problem instanceof FileProblem ? problem.help().summary() : "";
    if (!options.get(STATEMENT, ".tex").matches("(?is).*\\.(tex|pdf|md|txt)")) {
      throw STATEMENT.invalid("a .tex, .pdf, .md or .txt file", options.required(STATEMENT));
    }
    return new Task(
        title.isBlank() ? problem.name() : title,
        new JudgePrograms(
            new Standalone(judged),
            source(options, AuthorOptions.VALIDATOR),
            source(options, AuthorOptions.CHECKER),
            testlib(options)),
        attachment(options, SOLUTION),
        attachment(options, STATEMENT));
  }

  private static Optional<Attachment> source(OptionValues options, TextOption option) {
    if (options.has(option) && !JudgePrograms.canTravel(options.required(option))) {
      throw option.invalid(
          "a source in C, C++ or Python, which the judge can build", options.required(option));
    }
    return attachment(options, option);
  }

  private static Optional<Attachment> testlib(OptionValues options) {
    return AuthorOptions.files(options).stream()
        .map(source -> new File(new File(source).getParentFile(), JudgePrograms.TESTLIB))
        .filter(File::isFile)
        .findFirst()
        .map(Attachment::read);
  }

  private static Optional<Attachment> attachment(OptionValues options, Option<String> option) {
    return options.find(option).map(File::new).map(Attachment::read);
  }
}
