package gridsolve.cli.command;

import gridsolve.cli.option.AuthorOptions;
import gridsolve.cli.option.JudgingOptions;
import gridsolve.cli.option.Operand;
import gridsolve.cli.option.Problems;
import gridsolve.cli.option.ProgramLoader;
import gridsolve.cli.option.RunOptions;
import gridsolve.cli.report.StressJson;
import gridsolve.cli.report.StressReport;
import gridsolve.cli.report.StressRun;
import gridsolve.cli.report.StressText;
import gridsolve.cli.terminal.ExitCode;
import gridsolve.cli.terminal.ProgressDisplay;
import gridsolve.files.OutputFile;
import gridsolve.files.OverwriteGuard;
import gridsolve.files.WriteFailure;
import gridsolve.judge.JudgedProblem;
import gridsolve.judge.Tester;
import gridsolve.judge.Trial;
import gridsolve.judge.code.Dialect;
import gridsolve.judge.fix.FixSearch;
import gridsolve.judge.model.AuthorRole;
import gridsolve.judge.model.JudgeLimits;
import gridsolve.judge.run.Parallel;
import gridsolve.judge.source.CompileError;
import gridsolve.judge.source.Language;
import gridsolve.judge.source.Languages;
import gridsolve.judge.source.Source;
import gridsolve.judge.source.Submission;
import gridsolve.judge.stress.Stress;
import gridsolve.message.Progress;
import gridsolve.message.ShellQuoting;
import gridsolve.option.Flag;
import gridsolve.option.NumberOption;
import gridsolve.option.Option;
import gridsolve.option.OptionValues;
import gridsolve.option.PathOption;
import gridsolve.option.SecondsOption;
import gridsolve.option.UsageException;
import gridsolve.problems.file.FileProblem;
import java.time.Duration;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** {@code gridsolve stress}. */
public final class StressCommand extends JudgingCommand {
  private static final int DEFAULT_RUNS = 200;
  private static final int EARLY_RUNS = 10;
  private static final Duration DEFAULT_FIX_TIME = Duration.ofSeconds(60);

  private static final NumberOption RUNS =
      new NumberOption("--runs", "N", 1, "The number of tests (default: " + DEFAULT_RUNS + ").");
  private static final PathOption SAVE =
      PathOption.file(
          List.of("--save"), "Where to save a failing input (default: a new PROBLEM-fail.in).");
  private static final Flag NO_SANITIZE =
      new Flag("--no-sanitize", "Do not also build C and C++ with the checks for bad accesses.");
  private static final Flag SUGGEST_FIX =
      new Flag("--suggest-fix", "Search for a small edit that mends a failing source.");
  private static final SecondsOption FIX_TIME =
      new SecondsOption("--fix-time", "The time for that search (default: 60).");

  @Override
  public Manual manual() {
    return new Manual(
        "Find a small input that a program fails, and say what is wrong.",
        "PROBLEM [OPTIONS] (SOURCE | -- COMMAND...)",
        List.of(
            JudgingOptions.PROBLEM,
            new Operand("PROGRAM", "1..*", "A source file, or a command with its arguments.")),
        joined(
            List.of(RUNS, JudgingOptions.SEED, SAVE, JudgingOptions.JUDGE, NO_SANITIZE),
            AuthorOptions.ALL,
            List.of(SUGGEST_FIX, FIX_TIME),
            RunOptions.ALL,
            List.of(JudgingOptions.EXACT, JudgingOptions.JSON)),
        "The tests grow from tiny to the judge's limits. A failing test is shrunk, and\n"
            + "experiments on it show what is wrong.\n"
            + RunOptions.PROGRAM_HELP
            + """

            Examples:
              gridsolve stress keys sol.cpp
              gridsolve stress keys -- ./a.out

            """);
  }

  @Override
  Set<AuthorRole> uses(OptionValues options) {
    return EnumSet.allOf(AuthorRole.class);
  }

  @Override
  int run(Call call) {
    if (call.has(SAVE)) {
      OverwriteGuard guard = call.guard(List.of());
      guard.protectProgram(call.afterProblem());
      guard.protectStandardOutput();
      guard.claim(call.options().required(SAVE), SAVE.name());
    }
    try (ProgramLoader loader =
        ProgramLoader.of(call.judged(), call.options(), List.of(), call.terminal())) {
      refuseUselessOptions(loader, call.afterProblem(), call.options());
      return stress(call.judged(), loader, call);
    }
  }

  private static void refuseUselessOptions(
      ProgramLoader loader, List<String> words, OptionValues options) {
    loader.requireSourceFor(words, SUGGEST_FIX, NO_SANITIZE);
    Optional<Language> language = Source.nameIn(words).flatMap(Languages::of);
    if (options.has(SUGGEST_FIX) && language.flatMap(Dialect::of).isEmpty()) {
      throw new UsageException(
          SUGGEST_FIX.name() + " cannot edit " + language.orElseThrow().title());
    }
    if (AuthorOptions.files(options).stream()
        .allMatch(name -> Source.nameIn(List.of(name)).isEmpty())) {
      loader.requireSourceFor(words, RunOptions.COMPILE_FLAGS);
    }
    options.refuseWithout(FIX_TIME, SUGGEST_FIX);
  }

  private <C> int stress(JudgedProblem<C> judged, ProgramLoader loader, Call call) {
    List<String> words = call.afterProblem();
    int runs = call.find(RUNS).orElse(DEFAULT_RUNS);
    Duration fixTime = call.find(FIX_TIME).orElse(DEFAULT_FIX_TIME);
    Parallel parallel = RunOptions.parallel(call.options(), Source.nameIn(words).isPresent());
    long seed = call.seed();
    StressReport report = report(seed, call);
    Submission submission;
    try {
      submission = load(loader, call);
    } catch (CompileError error) {
      report.notCompiled(error.outcome());
      return ExitCode.TEST_FAILED;
    }
    Tester<C> tester = new Tester<>(judged, submission);
    Stress<C> stress = new Stress<>(tester, seed, parallel);
    Stress.Search<C> search;
    Optional<Stress.Explanation<C>> explanation;
    try (ProgressDisplay progress = call.progress("testing", runs)) {
      search = stress.search(runs, progress);
      explanation = search.failure().map(failure -> stress.explain(failure, progress));
    }
    if (explanation.isEmpty()) {
      report.passed(submission, search, stress.findingsOfAPass());
      return ExitCode.ANSWERED;
    }
    offerOtherJudges(search, call);
    Trial<C> shrunk = explanation.get().shrunk();
    Optional<String> saved = save(shrunk.input(), call);
    Optional<FixSearch.Result> fix = Optional.empty();
    if (call.has(SUGGEST_FIX)) {
      FixSearch.Settings settings =
          new FixSearch.Settings(parallel, runs, seed, fixTime, call.terminal().clock());
      try (ProgressDisplay progress = call.progress("trying edits", Progress.UNKNOWN)) {
        fix = Optional.of(FixSearch.run(tester, search, explanation.get(), settings, progress));
      }
    }
    List<String> guesses = judged.model().guesses(shrunk.test());
    report.failed(
        new StressReport.Failure(
            search.runs(),
            explanation.get(),
            submission,
            stress.scene(shrunk),
            guesses,
            saved,
            fix));
    return saved.isPresent() ? ExitCode.TEST_FAILED : ExitCode.FAULT;
  }

  private static Submission load(ProgramLoader loader, Call call) throws CompileError {
    Submission submission = loader.load(call.afterProblem(), !call.has(NO_SANITIZE));
    if (!call.has(NO_SANITIZE) && submission.lacksSanitizers()) {
      call.say(
          "note: this compiler has no sanitizers that work here, so a bad array access may go"
              + " unnoticed");
    }
    return submission;
  }

  /** A program that was written for another layout fails at once. */
  private static void offerOtherJudges(Stress.Search<?> search, Call call) {
    List<String> others =
        call.judged().problem() instanceof FileProblem file
            ? file.judgesWithOtherInput()
            : List.of();
    if (!others.isEmpty() && search.runs() <= EARLY_RUNS) {
      call.say(
          "note: other judges lay out this input in another way; for them, add --judge "
              + String.join(" or --judge ", others));
    }
  }

  private StressReport report(long seed, Call call) {
    String problem = Problems.operand(call.judged().problem());
    String repeat = repeatCommand(problem, seed, call);
    StressRun run = new StressRun(call.judged(), problem, seed, repeat, call.has(SUGGEST_FIX));
    return call.has(JudgingOptions.JSON)
        ? new StressJson(run, call.terminal().out)
        : new StressText(run, call.terminal());
  }

  /** Returns the name of the file, or nothing if it could not be written. */
  private static Optional<String> save(byte[] input, Call call) {
    String stem = call.judged().problem().name() + "-fail";
    String file = call.find(SAVE).orElseGet(() -> OutputFile.freeStem(stem, ".in") + ".in");
    try {
      OutputFile.replace(file, input);
      return Optional.of(file);
    } catch (WriteFailure unsaved) {
      call.terminal().cannotWrite(unsaved);
      return Optional.empty();
    }
  }

  /** The command line that runs the same tests again, quoted for the shell. */
  private String repeatCommand(String problem, long seed, Call call) {
    List<String> words =
        new ArrayList<>(List.of("gridsolve", "stress", problem, "--seed", Long.toString(seed)));
    JudgeLimits judge = call.judged().judge();
    if (!call.has(JudgingOptions.JUDGE) && !judge.equals(call.judged().model().judges().get(0))) {
      words.addAll(List.of(JudgingOptions.JUDGE.name(), judge.name()));
    }
    for (Option<?> option : manual().options()) {
      if (call.has(option)
          && !List.of(JudgingOptions.SEED, SAVE, JudgingOptions.JSON).contains(option)) {
        words.add(option.name());
        words.addAll(call.options().texts(option));
      }
    }
    List<String> program = call.afterProblem();
    if (Source.nameIn(program).isEmpty() || program.get(0).startsWith("-")) {
      words.add("--");
    }
    words.addAll(program);
    return String.join(" ", words.stream().map(ShellQuoting::quote).toList());
  }
}
