package gridsolve.cli.command;

import gridsolve.cli.command.Command.Manual;
import gridsolve.cli.option.JudgingOptions;
import gridsolve.cli.option.Operand;
import gridsolve.cli.report.AuditReport;
import gridsolve.cli.terminal.ExitCode;
import gridsolve.cli.terminal.ProgressDisplay;
import gridsolve.files.BadFileException;
import gridsolve.files.FileErrors;
import gridsolve.files.Input;
import gridsolve.files.tests.FolderLock;
import gridsolve.files.tests.FolderStyle;
import gridsolve.judge.JudgedProblem;
import gridsolve.judge.fix.Mutants;
import gridsolve.judge.folder.Scoring;
import gridsolve.judge.folder.TestFile;
import gridsolve.judge.folder.TestFolder;
import gridsolve.judge.gen.Audit;
import gridsolve.judge.model.AuthorRole;
import gridsolve.judge.model.Mistake;
import gridsolve.message.Progress;
import gridsolve.option.Flag;
import gridsolve.option.OptionValues;
import gridsolve.option.UsageException;
import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** {@code gridsolve audit}. */
public final class AuditCommand extends JudgingCommand {
  private static final Flag FILL = new Flag("--fill", "Add tests for all that the set lacks.");

  @Override
  public Manual manual() {
    return new Manual(
        "List what a set of tests lacks, and the mistakes that it lets pass.",
        "PROBLEM DIR [OPTIONS]",
        List.of(
            JudgingOptions.PROBLEM,
            new Operand("DIR", "1", "The folder or zip of tests. Every *.in in it is a test.")),
        joined(List.of(FILL), TEST_OPTIONS, List.of(JudgingOptions.JSON, QUIET)),
        """
        The exit code is 0 if the tests catch every known mistake and have every
        property of a good set, and 1 if not.

        Example:
          gridsolve audit keys tests --fill

        """);
  }

  @Override
  Set<AuthorRole> uses(OptionValues options) {
    return EnumSet.allOf(AuthorRole.class);
  }

  @Override
  int run(Call call) {
    File folder = new File(call.operands().get(1));
    if (call.has(FILL) && (folder.isFile() || folder.getPath().equals("-"))) {
      throw new UsageException("--fill needs a folder to add tests to");
    }
    return call.has(FILL) && folder.isDirectory()
        ? FolderLock.holding(folder, () -> audit(call.judged(), folder, call))
        : audit(call.judged(), folder, call);
  }

  private static <C> int audit(JudgedProblem<C> judged, File folder, Call call) {
    boolean fills = call.has(FILL);
    boolean startsEmpty = fills && folder.isDirectory() && !TestFolder.hasTests(folder.getPath());
    List<TestFile> files = startsEmpty ? List.of() : call.tests(folder.getPath()).tests();

    List<Input> tests = files.stream().map(TestFile::input).distinct().toList();
    Audit<C> audit = new Audit<>(judged);
    if (!addAll(audit, tests, call)) {
      return ExitCode.BAD_INPUT;
    }

    List<Input> answers = files.stream().flatMap(test -> test.answers().stream()).toList();
    Optional<FolderStyle> target =
        fills ? Optional.of(new FolderStyle(folder, tests, answers)) : Optional.empty();
    boolean isGood = report(judged, audit, target, call);
    if (fills && !isGood && !call.has(QUIET)) {
      warnIfUnscored(folder.getPath(), tests, call);
    }
    return isGood || fills ? ExitCode.ANSWERED : ExitCode.TEST_FAILED;
  }

  /** Adds what is missing if there is a target, and returns whether nothing was. */
  private static <C> boolean report(
      JudgedProblem<C> judged, Audit<C> audit, Optional<FolderStyle> target, Call call) {
    AuditReport report =
        new AuditReport(judged.problem().name(), call.has(JudgingOptions.JSON), call.terminal());
    report.spread(audit.spread());
    for (Mistake<C> mistake : audit.mistakes()) {
      Optional<String> catcher = audit.catcher(mistake);
      if (catcher.isPresent() || target.isEmpty()) {
        report.mistake(mistake, catcher, Optional.empty());
        continue;
      }
      for (String added : audit.fill(target.get(), mistake)) {
        report.mistake(mistake, catcher, Optional.of(added));
      }
    }
    List<Mutants.Mutant<C>> mutants;
    try (ProgressDisplay progress = call.progress("audit", Progress.UNKNOWN)) {
      mutants = Mutants.of(judged, audit.stored(), progress);
    }
    Map<List<C>, String> added = new HashMap<>();
    for (Mutants.Mutant<C> mutant : mutants) {
      report.edit(
          mutant.edit(),
          mutant.catcher(),
          target
              .filter(to -> mutant.catcher().isEmpty())
              .map(to -> added.computeIfAbsent(mutant.witness(), test -> audit.fill(to, test))));
    }
    List<Audit.Lack> lacks;
    try (ProgressDisplay progress = call.progress("audit", Progress.UNKNOWN)) {
      lacks = audit.lacks(target, progress);
    }
    lacks.forEach(report::lack);
    long missed =
        audit.mistakes().stream().filter(one -> audit.catcher(one).isEmpty()).count()
            + mutants.stream().filter(one -> one.catcher().isEmpty()).count();
    report.summary(
        audit.mistakes().size() + mutants.size(), missed, lacks.size(), target.isPresent());
    return missed == 0 && lacks.isEmpty();
  }

  /** Only the author can say which subtask a new test belongs to, so no such file is changed. */
  private static void warnIfUnscored(String folder, List<Input> old, Call call) {
    String warning = "warning: the added tests still need their points";
    try {
      Scoring scoring =
          TestFolder.read(folder, call.terminal(), StandardCharsets.UTF_8, call.judged()).scoring();
      Set<String> oldNames = old.stream().map(Input::name).collect(Collectors.toSet());
      if (scoring.score(test -> oldNames.contains(test.name())).compareTo(scoring.maxScore())
          == 0) {
        call.say(warning);
      }
    } catch (BadFileException uncovered) {
      call.say(warning + ": " + uncovered.getMessage());
    }
  }

  /** Returns whether every test could be read. */
  private static boolean addAll(Audit<?> audit, List<Input> tests, Call call) {
    boolean readable = true;
    try (ProgressDisplay progress = call.progress("audit", tests.size())) {
      // The smallest come first, so that each mistake is credited to a small test.
      for (Input test : tests.stream().sorted(Comparator.comparingLong(Input::size)).toList()) {
        try {
          Optional<String> brokenLimit = audit.add(test);
          if (brokenLimit.isPresent() && !call.has(QUIET)) {
            progress.say(
                test.name()
                    + ": warning: left out, since it is not legal for "
                    + call.judged().judge().name()
                    + ": "
                    + brokenLimit.get());
          }
        } catch (IOException failure) {
          readable = false;
          progress.say(FileErrors.describe(test.name(), failure));
        }
        progress.step();
      }
    }
    return readable;
  }
}
