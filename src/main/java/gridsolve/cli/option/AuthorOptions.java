package gridsolve.cli.option;

import gridsolve.cli.terminal.ExitCode;
import gridsolve.cli.terminal.Terminal;
import gridsolve.judge.Deadline;
import gridsolve.judge.JudgedProblem;
import gridsolve.judge.author.Author;
import gridsolve.judge.author.AuthorFailure;
import gridsolve.judge.author.CheckerProgram;
import gridsolve.judge.author.ReferenceProgram;
import gridsolve.judge.author.ValidatorProgram;
import gridsolve.judge.gen.Shrinker;
import gridsolve.judge.model.AuthorRole;
import gridsolve.judge.run.FileIo;
import gridsolve.judge.run.Program;
import gridsolve.judge.source.CompileError;
import gridsolve.judge.source.Languages;
import gridsolve.judge.source.Submission;
import gridsolve.judge.verdict.Comparison;
import gridsolve.message.Printable;
import gridsolve.option.Option;
import gridsolve.option.OptionValues;
import gridsolve.option.TextOption;
import gridsolve.option.UsageException;
import gridsolve.problems.file.FileProblem;
import gridsolve.text.Text;
import java.io.File;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;

/** The options that name the programs of a problem's author, and the work that depends on them. */
public final class AuthorOptions {
  public static final TextOption REFERENCE =
      new TextOption(
          "--reference", "PROGRAM", "Take the right answers from this source or executable.");
  public static final TextOption VALIDATOR =
      new TextOption(
          "--validator", "PROGRAM", "It reads a test, and exits with 0 or 42 if that is legal.");
  public static final TextOption CHECKER =
      new TextOption(
          "--checker", "PROGRAM", "It judges the files INPUT OUTPUT ANSWER, as in testlib.");

  public static final List<Option<?>> ALL = List.of(REFERENCE, VALIDATOR, CHECKER);

  private static final Duration SHRINK_TIME = Duration.ofSeconds(10);
  private static final int SHOWN_LINES = 40;
  private static final int SHOWN_COLUMNS = 200;

  private AuthorOptions() {}

  /**
   * Builds the programs that the options name, and does a command's work with them.
   *
   * @param used the programs that this command cannot do without, if the problem file needs them
   * @return the exit code
   */
  public static int run(
      JudgedProblem<?> plain,
      Set<AuthorRole> used,
      OptionValues options,
      Terminal terminal,
      ToIntFunction<JudgedProblem<?>> work) {
    Set<AuthorRole> needs =
        plain.problem() instanceof FileProblem file ? file.spec().needs() : Set.of();
    // Only the checker can tell whether the reference is right on a sample.
    boolean checksSamples =
        options.has(REFERENCE)
            && plain.problem() instanceof FileProblem own
            && !own.spec().samples().isEmpty();
    for (AuthorRole role : needs) {
      if ((used.contains(role) || (role == AuthorRole.CHECKER && checksSamples))
          && !options.has(ALL.get(role.ordinal()))) {
        throw new UsageException(
            "%1$s needs a %2$s; give its source with --%2$s"
                .formatted(plain.problem().name(), role.key()));
      }
    }
    if (ALL.stream().noneMatch(options::has)) {
      return work.applyAsInt(plain);
    }
    try (ProgramLoader loader = new ProgramLoader(plain, options, Optional.empty(), terminal)) {
      JudgedProblem<?> judged = plain;
      try {
        judged = plain.with(load(loader, options));
        if (!needs.contains(AuthorRole.CHECKER) || options.has(CHECKER)) {
          checkSamples(judged);
        }
        return work.applyAsInt(judged);
      } catch (AuthorFailure failure) {
        report(judged, failure, terminal);
        return ExitCode.BAD_INPUT;
      }
    }
  }

  /** The files of the programs, which no command may overwrite. */
  public static List<String> files(OptionValues options) {
    return Stream.of(REFERENCE, VALIDATOR, CHECKER)
        .flatMap(option -> options.find(option).stream())
        .toList();
  }

  private static Author load(ProgramLoader loader, OptionValues options) {
    return new Author(
        build(loader, REFERENCE, options).map(ReferenceProgram::new),
        build(loader, VALIDATOR, options).map(built -> new ValidatorProgram(onStreams(built))),
        build(loader, CHECKER, options).map(built -> new CheckerProgram(onStreams(built))));
  }

  private static Optional<Submission> build(
      ProgramLoader loader, TextOption option, OptionValues options) {
    if (!options.has(option)) {
      return Optional.empty();
    }
    String name = options.required(option);
    boolean liesHere =
        !name.contains("/") && new File(name).canExecute() && Languages.of(name).isEmpty();
    try {
      return Optional.of(loader.ofAuthor(liesHere ? "./" + name : name, option.equals(REFERENCE)));
    } catch (CompileError error) {
      throw new AuthorFailure(
          "the " + option.name().substring(2) + " does not compile: " + error.getMessage());
    }
  }

  private static Program onStreams(Submission built) {
    return built.program().with(built.program().settings().withFileIo(FileIo.NONE));
  }

  /** The samples are all that is known to be right, so they test the author's programs. */
  private static <C> void checkSamples(JudgedProblem<C> judged) {
    judged.with(Author.NONE).samples().forEach((test, output) -> checkSample(judged, test, output));
  }

  private static <C> void checkSample(JudgedProblem<C> judged, List<C> test, byte[] output) {
    byte[] input = judged.input(test);
    String which =
        "the sample that begins with "
            + Printable.quote(Text.of(input).lines().findFirst().orElse(""));
    Optional<String> refusal = judged.refusal(test);
    if (refusal.isPresent()) {
      throw new AuthorFailure(which + " is not legal: " + refusal.get());
    }
    if (judged.author().reference().isPresent()) {
      Comparison comparison = judged.check(false).compare(input, output, judged.answers(input));
      if (!comparison.isRight()) {
        throw new AuthorFailure("the reference is wrong on " + which + ": " + comparison.detail());
      }
    }
  }

  private static <C> void report(
      JudgedProblem<C> judged, AuthorFailure failure, Terminal terminal) {
    terminal.say(String.valueOf(failure.getMessage()));
    if (failure.repeatable().isEmpty()) {
      return;
    }
    AuthorFailure.Repeatable fault = failure.repeatable().get();
    byte[] input = fault.input();
    // A validator that fails cannot say which smaller tests are legal.
    JudgedProblem<C> legal =
        String.valueOf(failure.getMessage()).startsWith("the validator")
            ? judged.with(Author.NONE)
            : judged;
    try {
      Deadline deadline = Deadline.after(SHRINK_TIME, terminal.clock());
      Predicate<List<C>> fails = test -> fault.failsOn().test(judged.input(test));
      input = judged.input(Shrinker.shrink(legal, judged.read(input), deadline::hasPassed, fails));
    } catch (IOException | AuthorFailure notShrunk) {
      terminal.say("this input could not be made smaller");
    }
    List<String> lines = Text.of(input).lines().toList();
    terminal.say(
        "it does so on this input"
            + (lines.size() > SHOWN_LINES ? " of " + lines.size() + " lines:" : ":"));
    lines.stream()
        .limit(SHOWN_LINES)
        .forEach(line -> terminal.err.println(Printable.of(Printable.cut(line, SHOWN_COLUMNS))));
  }
}
