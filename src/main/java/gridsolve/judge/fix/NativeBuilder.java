package gridsolve.judge.fix;

import gridsolve.judge.run.Executable;
import gridsolve.judge.source.CompileError;
import gridsolve.judge.source.Compilers;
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

/** Builds C and C++. The system headers take most of the time, so they are compiled only once. */
final class NativeBuilder implements QuickBuilder {
  private final NativeLanguage language;
  private final Compilers compilers;
  private final List<String> flags;
  private final Precompiled headers;
  private final Map<String, String> environment;

  /** {@code environment} is for the runs of what is built. */
  NativeBuilder(Submission original, List<String> flags, Map<String, String> environment) {
    Source source = original.source().orElseThrow();
    language = (NativeLanguage) source.language();
    compilers = original.compilers().orElseThrow();
    this.environment = environment;
    this.flags = flags;
    headers = language.precompileFor(source, compilers, flags);
  }

  /** The cheapest way of building in which the original still fails as {@code outcome} says. */
  static QuickBuilder showing(Submission original, Example failure, Outcome outcome) {
    Optional<SanitizedBuild> sanitized =
        original.sanitized().filter(build -> outcome.report() != null);
    List<String> usual = sanitized.map(SanitizedBuild::flags).orElse(List.of("-O2"));
    Map<String, String> environment =
        sanitized.isPresent() ? SanitizedBuild.environment(false) : Map.of();
    // Without optimisation, even a right program may be out of time on a large input.
    if (!failure.isLarge()) {
      List<String> flags = Stream.concat(usual.stream(), Stream.of("-O0", "-g0")).toList();
      QuickBuilder quick = new NativeBuilder(original, flags, environment);
      Function<Executable, Boolean> fails =
          built -> !failure.runOnce(original.program().with(built)).passed();
      if (outcome.verdict() == Verdict.TLE
          || quick.withBuild(original.source().orElseThrow(), fails).orElse(false)) {
        return quick;
      }
    }
    return new NativeBuilder(original, usual, environment);
  }

  @Override
  public <T> Optional<T> withBuild(Source edited, Function<Executable, T> use) {
    List<String> command;
    try {
      command = language.build(edited, compilers, flags, headers).command();
    } catch (CompileError notAProgram) {
      return Optional.empty();
    }
    try {
      return Optional.of(use.apply(Executable.built(command, environment, List.of())));
    } finally {
      Stream.of(
              Objects.requireNonNullElse(
                  new File(command.get(0)).getParentFile().listFiles(), new File[0]))
          .forEach(File::delete);
    }
  }
}
