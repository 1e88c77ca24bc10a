package gridsolve.judge.fix;

import gridsolve.files.TempFolder;
import gridsolve.judge.run.Executable;
import gridsolve.judge.source.CompileError;
import gridsolve.judge.source.Language;
import gridsolve.judge.source.NativeLanguage;
import gridsolve.judge.source.NativeLanguage.Precompiled;
import gridsolve.judge.source.SanitizedBuild;
import gridsolve.judge.source.Source;
import gridsolve.judge.source.Submission;
import gridsolve.judge.verdict.Outcome;
import gridsolve.judge.verdict.Verdict;
import java.io.File;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** Builds edits of one source as cheaply as it can. Any thread may use it. */
final class QuickBuilder {
  private final Submission original;
  private final Language language;

  /** For C and C++: the flags of a build, and the environment of its runs. */
  private final List<String> flags;

  private final Map<String, String> environment;
  private final Precompiled headers;

  private QuickBuilder(Submission original, List<String> flags, Map<String, String> environment) {
    Source source = original.source().orElseThrow();
    this.original = original;
    language = source.language();
    this.environment = environment;
    this.flags = flags;
    // The system headers take most of the time, so they are compiled only once.
    headers =
        language instanceof NativeLanguage compiled
            ? compiled.precompileFor(source, original.compilers().orElseThrow(), flags)
            : Precompiled.NONE;
  }

  /** A builder whose programs run nearly as fast as the original. */
  static QuickBuilder of(Submission original) {
    return new QuickBuilder(original, List.of("-O1"), Map.of());
  }

  /** The cheapest way of building in which the original still fails as {@code outcome} says. */
  static QuickBuilder showing(Submission original, Example failure, Outcome outcome) {
    Optional<SanitizedBuild> sanitized =
        original.sanitized().filter(build -> outcome.report() != null);
    List<String> usual = sanitized.map(SanitizedBuild::flags).orElse(List.of("-O2"));
    Map<String, String> environment =
        sanitized.isPresent() ? SanitizedBuild.environment(false) : Map.of();
    // Without optimisation, even a right program may be out of time on a large input.
    if (original.isNative() && !failure.isLarge()) {
      List<String> flags = Stream.concat(usual.stream(), Stream.of("-O0", "-g0")).toList();
      QuickBuilder quick = new QuickBuilder(original, flags, environment);
      Function<Executable, Boolean> fails =
          built -> !failure.runOnce(original.program().with(built)).passed();
      if (outcome.verdict() == Verdict.TLE
          || quick.withBuild(original.source().orElseThrow(), fails).orElse(false)) {
        return quick;
      }
    }
    return new QuickBuilder(original, usual, environment);
  }

  /** Builds a source, uses the build, and removes it. Nothing if it does not compile. */
  <T> Optional<T> withBuild(Source edited, Function<Executable, T> use) {
    if (!(language instanceof NativeLanguage compiled)) {
      try (TempFolder folder = original.program().workspace().newFolder()) {
        return language.quickBuild(edited, original, folder).map(use);
      }
    }
    List<String> command;
    try {
      command =
          compiled.build(edited, original.compilers().orElseThrow(), flags, headers).command();
    } catch (CompileError notAProgram) {
      return Optional.empty();
    }
    try {
      return Optional.of(use.apply(Executable.built(command, environment, List.of())));
    } finally {
      File[] built = new File(command.get(0)).getParentFile().listFiles();
      Stream.of(Objects.requireNonNullElse(built, new File[0])).forEach(File::delete);
    }
  }
}
