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
import gridsolve.cli.terminal.Terminal;
import gridsolve.files.OutputFile;
import gridsolve.files.OverwriteGuard;
import gridsolve.files.WriteFailure;
import gridsolve.judge.JudgedProblem;
import gridsolve.judge.Tester;
import gridsolve.judge.Trial;
import gridsolve.judge.code.Dialect;
import gridsolve.judge.fix.FixSearch;
import gridsolve.judge.model.AuthorRole;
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
import gridsolve.problem.Problem;
import gridsolve.problems.file.FileProblem;
import java.time.Duration;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;

/** {@code gridsolve stress}. */
public final class StressCommand implements Command {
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
  public String name() {
    return "stress";
  }

  @Override
  public Manual manual() {
    return new Manual(
        "Find a small input that a program fails, and say what is wrong.",
        "PROBLEM [OPTIONS] (SOURCE | -- COMMAND...)",
        List.of(
            JudgingOptions.PROBLEM,
            new Operand("PROGRAM", "1..*", "A source file, or a command with its arguments.")),
        "The tests grow from tiny to the judge's limits. A failing test is shrunk, and\n"
            + "experiments on it show what is wrong.\n"
            + RunOptions.PROGRAM_HELP
            + """

            Examples:
              gridsolve stress keys sol.cpp
              gridsolve stress keys -- ./a.out

            """
            + JudgingOptions.judgesHelp());
  }

  @Override
  public List<Option<?>> options() {
    List<Option<?>> options =
        new ArrayList<>(
            List.of(RUNS, JudgingOptions.SEED, SAVE, JudgingOptions.JUDGE, NO_SANITIZE));
    options.addAll(AuthorOptions.ALL);
    options.addAll(List.of(SUGGEST_FIX, FIX_TIME));
    options.addAll(RunOptions.ALL);
    options.addAll(List.of(JudgingOptions.EXACT, JudgingOptions.JSON));
    return options;
  }

  @Override
  public int run(OptionValues options, List<String> operands, Terminal terminal) {
    return AuthorOptions.run(
        JudgingOptions.judgedProblem(operands.get(0), options),
        EnumSet.allOf(AuthorRole.class),
        options,
        terminal,
        judged -> run(judged, options, operands, terminal));
  }

  private int run(
      JudgedProblem<?> judged, OptionValues options, List<String> operands, Terminal terminal) {
    List<String> words = operands.subList(1, operands.size());
    if (options.has(SAVE)) {
      OverwriteGuard guard = Problems.guard(judged.problem(), List.of());
      guard.protectProgram(words);
      AuthorOptions.files(options).forEach(file -> guard.protectProgram(List.of(file)));
      guard.protectStandardOutput();
      guard.claim(options.required(SAVE), SAVE.name());
    }
    try (ProgramLoader loader = ProgramLoader.of(judged, options, List.of(), terminal)) {
      refuseUselessOptions(loader, words, options);
      return stress(judged, loader, words, options, terminal);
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
    if (options.has(FIX_TIME) && !options.has(SUGGEST_FIX)) {
      throw new UsageException(FIX_TIME.name() + " needs " + SUGGEST_FIX.name());
    }
  }

  private <C> int stress(
      JudgedProblem<C> judged,
      ProgramLoader loader,
      List<String> words,
      OptionValues options,
      Terminal terminal) {
    int runs = options.get(RUNS, DEFAULT_RUNS);
    Parallel parallel = RunOptions.parallel(options, Source.nameIn(words).isPresent());
    long seed = JudgingOptions.SEED.givenOrFresh(options, terminal);
    StressReport report = report(judged, seed, words, options, terminal);
    Submission submission;
    try {
      submission = loader.load(words, !options.has(NO_SANITIZE));
    } catch (CompileError error) {
      report.notCompiled(error.outcome());
      return ExitCode.TEST_FAILED;
    }
    if (!options.has(NO_SANITIZE) && submission.lacksSanitizers()) {
      terminal.say(
          "note: this compiler has no sanitizers that work here, so a bad array access may go"
              + " unnoticed");
    }
    Tester<C> tester = new Tester<>(judged, submission);
    Stress<C> stress = new Stress<>(tester, seed, parallel);
    Stress.Search<C> search;
    Optional<Stress.Explanation<C>> explanation;
    try (ProgressDisplay progress = new ProgressDisplay(terminal, "testing", runs)) {
      search = stress.search(runs, progress);
      explanation = search.failure().map(failure -> stress.explain(failure, progress));
    }
    if (explanation.isEmpty()) {
      report.passed(submission, search, stress.findingsOfAPass());
      return ExitCode.ANSWERED;
    }
    offerOtherJudges(judged.problem(), search, terminal);
    Trial<C> shrunk = explanation.get().shrunk();
    Optional<String> saved = save(judged.problem(), shrunk.input(), options, terminal);
    FixSearch.Settings settings =
        new FixSearch.Settings(
            parallel, runs, seed, options.get(FIX_TIME, DEFAULT_FIX_TIME), terminal.clock());
    Optional<FixSearch.Result> fix =
        options.has(SUGGEST_FIX)
            ? Optional.of(seekFix(tester, search, explanation.get(), settings, terminal))
            : Optional.empty();
    report.failed(
        new StressReport.Failure(
            search.runs(),
            explanation.get(),
            submission,
            stress.scene(shrunk),
            judged.model().guesses(shrunk.test()),
            saved,
            fix));
    return saved.isPresent() ? ExitCode.TEST_FAILED : ExitCode.FAULT;
  }

  /** A program that was written for another layout fails at once. */
  private static void offerOtherJudges(
      Problem problem, Stress.Search<?> search, Terminal terminal) {
    List<String> others =
        problem instanceof FileProblem file ? file.judgesWithOtherInput() : List.of();
    if (!others.isEmpty() && search.runs() <= EARLY_RUNS) {
      terminal.say(
          "note: other judges lay out this input in another way; for them, add --judge "
              + String.join(" or --judge ", others));
    }
  }

  private StressReport report(
      JudgedProblem<?> judged,
      long seed,
      List<String> words,
      OptionValues options,
      Terminal terminal) {
    String repeat = repeatCommand(judged, seed, words, options);
    String problem = Problems.operand(judged.problem());
    StressRun run = new StressRun(judged, problem, seed, repeat, options.has(SUGGEST_FIX));
    return options.has(JudgingOptions.JSON)
        ? new StressJson(run, terminal.out)
        : new StressText(run, terminal);
  }

  private static <C> FixSearch.Result seekFix(
      Tester<C> tester,
      Stress.Search<C> search,
      Stress.Explanation<C> explanation,
      FixSearch.Settings settings,
      Terminal terminal) {
    try (ProgressDisplay progress =
        new ProgressDisplay(terminal, "trying edits", Progress.UNKNOWN)) {
      return FixSearch.run(tester, search, explanation, settings, progress);
    }
  }

  /** Returns the name of the file, or nothing if it could not be written. */
  private static Optional<String> save(
      Problem problem, byte[] input, OptionValues options, Terminal terminal) {
    String file =
        options
            .find(SAVE)
            .orElseGet(() -> OutputFile.freeStem(problem.name() + "-fail", ".in") + ".in");
    try {
      OutputFile.replace(file, input);
      return Optional.of(file);
    } catch (WriteFailure unsaved) {
      terminal.cannotWrite(unsaved);
      return Optional.empty();
    }
  }

  /** The command line that runs the same tests again, quoted for the shell. */
  private String repeatCommand(
      JudgedProblem<?> judged, long seed, List<String> program, OptionValues options) {
    String problem = Problems.operand(judged.problem());
    List<String> words =
        new ArrayList<>(List.of("gridsolve", name(), problem, "--seed", Long.toString(seed)));
    if (!options.has(JudgingOptions.JUDGE)
        && !judged.judge().equals(judged.model().judges().get(0))) {
      words.addAll(List.of(JudgingOptions.JUDGE.name(), judged.judge().name()));
    }
    for (Option<?> option : options()) {
      if (options.has(option)
          && !List.of(JudgingOptions.SEED, SAVE, JudgingOptions.JSON).contains(option)) {
        words.add(option.name());
        words.addAll(options.texts(option));
      }
    }
    if (Source.nameIn(program).isEmpty() || program.get(0).startsWith("-")) {
      words.add("--");
    }
    words.addAll(program);
    return String.join(" ", words.stream().map(ShellQuoting::quote).toList());
  }
}
