package gridsolve.judge.fix;

import gridsolve.judge.code.Code;
import gridsolve.judge.code.Token;
import gridsolve.judge.run.Executable;
import gridsolve.judge.source.CompileError;
import gridsolve.judge.source.Compilers;
import gridsolve.judge.source.NativeLanguage;
import gridsolve.judge.source.SanitizedBuild;
import gridsolve.judge.source.Source;
import gridsolve.judge.source.Submission;
import gridsolve.judge.verdict.Outcome;
import gridsolve.judge.verdict.Verdict;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Builds C and C++. The system headers take most of the time, so they are compiled only once. */
final class NativeBuilder implements QuickBuilder {
  private static final String HEADER = "leading.h";

  private final NativeLanguage language;
  private final Compilers compilers;
  private final List<String> flags;
  private final Map<String, String> environment;
  private final List<Token> precompiled;

  /** {@code environment} is for the runs of what is built. */
  NativeBuilder(Submission original, List<String> flags, Map<String, String> environment) {
    Source source = original.source().orElseThrow();
    language = (NativeLanguage) source.language();
    compilers = original.compilers().orElseThrow();
    this.environment = environment;
    List<Token> includes = leadingIncludes(source);
    Optional<Path> header = precompile(source, includes, flags);
    List<String> all = new ArrayList<>(flags);
    // Naming the folder lets a confined compiler see the precompiled file beside the header.
    header.ifPresent(
        file ->
            all.addAll(
                List.of("-include", file.toString(), "-iquote", String.valueOf(file.getParent()))));
    this.flags = all;
    precompiled = header.isPresent() ? includes : List.of();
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

  /** The system includes that come before any code or macro, which could change their meaning. */
  static List<Token> leadingIncludes(Source source) {
    return new Code(source)
        .tokens()
        .filter(token -> !token.text().matches("#\\s*pragma.*"))
        .takeWhile(token -> token.text().matches("#\\s*include\\s*<.*"))
        .toList();
  }

  @Override
  public <T> Optional<T> withBuild(Source edited, Function<Executable, T> use) {
    // No edit comes before these includes, so they are still where they were.
    StringBuilder text = new StringBuilder(edited.text());
    precompiled.forEach(
        include ->
            text.replace(include.start(), include.end(), " ".repeat(include.text().length())));
    List<String> command;
    try {
      command = language.build(edited.withText(text.toString()), compilers, flags).command();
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

  private Optional<Path> precompile(Source source, List<Token> includes, List<String> flags) {
    if (includes.isEmpty()) {
      return Optional.empty();
    }
    String text = includes.stream().map(line -> line.text() + "\n").collect(Collectors.joining());
    try {
      Path folder = language.precompile(source.withText(text), compilers, flags, HEADER);
      // A compiler that cannot use the precompiled file reads this one.
      return Optional.of(Files.writeString(folder.resolve(HEADER), text));
    } catch (CompileError | IOException notPrecompiled) {
      return Optional.empty();
    }
  }
}
