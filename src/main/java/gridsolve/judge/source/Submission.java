package gridsolve.judge.source;

import gridsolve.judge.run.Executable;
import gridsolve.judge.run.Limits;
import gridsolve.judge.run.Program;
import gridsolve.judge.verdict.CrashReport;
import gridsolve.judge.verdict.Execution;
import gridsolve.judge.verdict.Outcome;
import java.io.File;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Function;

/**
 * What a user gave to be judged, built and ready to run.
 *
 * @param program the plain build, from which the verdict comes
 * @param source its source, unless the user gave a command
 * @param compilers those that built it
 */
public record Submission(
    Program program,
    Optional<Source> source,
    Optional<SanitizedBuild> sanitized,
    Optional<Compilers> compilers) {
  public static Submission of(Program command) {
    return new Submission(command, Optional.empty(), Optional.empty(), Optional.empty());
  }

  /**
   * Builds a source, and at the same time its sanitized build if that is wanted and possible.
   *
   * @param ready gives the plain build its limits and its check
   */
  public static Submission build(
      Source source, Compilers compilers, boolean sanitizes, Function<Executable, Program> ready)
      throws CompileError {
    ExecutorService beside = Executors.newSingleThreadExecutor();
    try {
      CompletableFuture<Optional<SanitizedBuild>> second =
          sanitizes
              ? CompletableFuture.supplyAsync(
                  () -> source.language().sanitizedBuild(source, compilers), beside)
              : CompletableFuture.completedFuture(Optional.empty());
      Program program = ready.apply(compilers.build(source));
      return new Submission(
          program,
          Optional.of(source),
          second.join().filter(build -> build.starts(program)),
          Optional.of(compilers));
    } finally {
      beside.shutdownNow();
    }
  }

  public Submission with(Program other) {
    return new Submission(other, source, sanitized, compilers);
  }

  /** The plain build of its source with another text, or nothing if that does not compile. */
  public Optional<Program> edited(String text) {
    return rebuilt(text, false).map(Submission::program);
  }

  /** The same, with a sanitized build if this one has one. */
  public Optional<Submission> rebuilt(String text) {
    return rebuilt(text, sanitized.isPresent())
        // An edit could pass merely because it is too large for the sanitizers to build or start.
        .filter(built -> built.sanitized.isPresent() == sanitized.isPresent());
  }

  private Optional<Submission> rebuilt(String text, boolean sanitizes) {
    try {
      Source edited = source.orElseThrow().withText(text);
      return Optional.of(build(edited, compilers.orElseThrow(), sanitizes, program::with));
    } catch (CompileError notAProgram) {
      return Optional.empty();
    }
  }

  /**
   * Runs a test. The stack is first the usual one of the language, which costs nothing for a
   * program that passes with it.
   */
  public Outcome run(byte[] input, byte[] expected) {
    Limits limits = program.settings().limits();
    int usual = source.map(file -> file.language().usualStackMegabytes()).orElse(Integer.MAX_VALUE);
    if (usual >= limits.stackMegabytes()) {
      return program.run(input, expected);
    }
    Program narrow = program.with(program.settings().withLimits(limits.withStack(usual)));
    Outcome first = narrow.run(input, expected);
    if (first.passed() || first.execution().ending() != Execution.Ending.EXITED) {
      return first;
    }
    Outcome roomy = program.run(input, expected);
    if (!roomy.passed()) {
      return roomy;
    }
    // A program that answers wrongly only now and then must not pass for one that lacks stack.
    boolean isUnstable =
        first.answered() && crashIn(first).isEmpty() && narrow.run(input, expected).passed();
    return isUnstable ? first : roomy.needingLargeStack();
  }

  /** Whether this is a source in C or C++. */
  public boolean isNative() {
    return source.filter(file -> file.language() instanceof NativeLanguage).isPresent();
  }

  /** Whether this is C or C++ with no sanitized build, or one that checks only indexes. */
  public boolean lacksSanitizers() {
    return isNative() && sanitized.filter(SanitizedBuild::hasSanitizers).isEmpty();
  }

  /** Adds what the sanitizers say about an input to the outcome of the plain build. */
  public Outcome sanitize(byte[] input, Outcome plain, boolean findsLine) {
    return sanitized
        .flatMap(build -> build.check(program, input, plain, findsLine))
        // Their frames are larger, so a recursion that fits in the plain build may not fit there.
        .filter(
            report ->
                report.cause() != CrashReport.Cause.RECURSION || !plain.execution().succeeded())
        .map(plain::withReport)
        .orElse(plain);
  }

  /** Why a failure may be no fault of the program. */
  public Optional<String> doubtAbout(Outcome outcome) {
    // A program that went on to print an answer could do without what it missed.
    String errors = outcome.answered() && outcome.output().length > 0 ? "" : outcome.errorTail();
    return program
        .doubtAbout(outcome)
        .or(() -> source.flatMap(own -> own.language().doubtAbout(own, errors)));
  }

  /** What a sanitizer or an uncaught exception says about a run that failed. */
  public Optional<CrashReport> crashIn(Outcome outcome) {
    if (outcome.report() != null || outcome.passed()) {
      return Optional.ofNullable(outcome.report());
    }
    String errors = outcome.execution().errors();
    if (source.isEmpty()) {
      return Languages.ALL.stream()
          .flatMap(language -> language.crashes.read(errors, "").stream())
          .findFirst()
          .map(report -> report.withoutLine(""));
    }
    Source own = source.get();
    return own.language()
        .crashes
        .read(errors, own.copyName())
        .map(report -> report.withMessage(withUserNames(report.message())))
        .map(
            report ->
                placeInOtherFile(own, errors)
                    .map(place -> report.withoutLine(", by way of " + place))
                    .orElse(report));
  }

  /** If the trace goes on into another file of the program, the source's line is only a call. */
  private static Optional<String> placeInOtherFile(Source source, String errors) {
    return source.neighbours().stream()
        .map(File::getName)
        .filter(name -> errors.contains(name) && !name.equals(source.copyName()))
        .flatMap(
            name ->
                source
                    .language()
                    .crashes
                    .read(errors, name)
                    .filter(other -> other.line() > 0)
                    .stream()
                    .map(other -> name + ":" + other.line()))
        .findFirst();
  }

  /** A program's messages, with the user's own file name in place of that of the copy. */
  public String withUserNames(String messages) {
    return source
        .map(file -> file.withOwnName(messages, program.workspace().root()))
        .orElse(messages);
  }
}
