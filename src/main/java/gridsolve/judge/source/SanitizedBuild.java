package gridsolve.judge.source;

import gridsolve.files.Host;
import gridsolve.judge.run.Executable;
import gridsolve.judge.run.Limits;
import gridsolve.judge.run.Program;
import gridsolve.judge.source.NativeLanguage.Precompiled;
import gridsolve.judge.verdict.CrashReport;
import gridsolve.judge.verdict.Execution;
import gridsolve.judge.verdict.Outcome;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Stream;

/**
 * A second build of a C or C++ source, which reports bad accesses and undefined behaviour.
 *
 * @param flags those with which it was built
 */
public record SanitizedBuild(Source source, List<String> flags, Executable executable) {
  private static final List<String> BASIC_FLAGS =
      List.of(
          "-O1",
          "-g1",
          "-fno-omit-frame-pointer",
          "-fsanitize=address,undefined",
          "-fno-sanitize-recover=all",
          "-D_GLIBCXX_ASSERTIONS");

  /** Newer compilers can fill uninitialised locals with a value that is no good as an index. */
  private static final String FILL_LOCALS = "-ftrivial-auto-var-init=pattern";

  /** These builds are several times slower than the plain one. Their time gives no verdict. */
  private static final int SLOWDOWN = 30;

  private static final Duration LEAST_TIME = Duration.ofSeconds(10);
  private static final Duration TIME_AFTER_A_HANG = Duration.ofSeconds(1);

  private static final Duration TIME_TO_START = Duration.ofMillis(100);

  /** A program could switch off the limit that the sanitizers apply themselves. */
  private static final int CONFINED_MEGABYTES = 4096;

  /** The build with the most checks that the compiler has. */
  static Optional<SanitizedBuild> of(NativeLanguage language, Source source, Compilers compilers) {
    Path own = compilers.ownFiles.folder();
    List<String> library = List.of("-O1", "-include", own.resolve("checks.h").toString());
    List<String> bounds =
        plus(
            library, "-fsanitize=bounds", "-L", own.toString(), own.resolve("bounds.c").toString());
    // MinGW has no sanitizers, and would tell so only after a whole compilation.
    List<List<String>> choices =
        Host.isWindows()
            ? List.of(bounds, library)
            : List.of(plus(BASIC_FLAGS, FILL_LOCALS), BASIC_FLAGS, bounds, library);
    for (List<String> flags : choices) {
      try {
        return Optional.of(
            new SanitizedBuild(
                source, flags, language.build(source, compilers, flags, Precompiled.NONE)));
      } catch (CompileError failed) {
        if (!failed.isFinal()) {
          break;
        }
      }
    }
    return Optional.empty();
  }

  private static List<String> plus(List<String> flags, String... more) {
    return Stream.concat(flags.stream(), Stream.of(more)).toList();
  }

  /** Whether it has the sanitizers, and not only checks of indexes. */
  boolean hasSanitizers() {
    return flags.containsAll(BASIC_FLAGS);
  }

  /** Whether the build starts at all. It cannot under a limit on address space, for example. */
  boolean starts(Program plain) {
    Execution run = run(plain, new byte[0], TIME_TO_START, false);
    return !run.errors().contains("ReserveShadowMemoryRange failed")
        && !run.errors().contains("ASan runtime does not come first")
        && !run.errors().contains("Shadow memory range interleaves");
  }

  /**
   * What the sanitizers say about an input on which the plain build went as {@code outcome} says.
   *
   * @param findsLine whether to look up the source line, which takes a tenth of a second
   */
  Optional<CrashReport> check(Program plain, byte[] input, Outcome outcome, boolean findsLine) {
    boolean ended = outcome.execution().ending() == Execution.Ending.EXITED;
    Duration time =
        ended
            ? Duration.ofMillis(Math.max(LEAST_TIME.toMillis(), SLOWDOWN * outcome.millis()))
            : TIME_AFTER_A_HANG;
    Execution run = run(plain, input, time, findsLine);
    return run.succeeded()
        ? Optional.empty()
        : SanitizerReports.parse(run.errors(), source.copyName());
  }

  /** The variables with which such a build is run. */
  public static Map<String, String> environment(boolean findsLine) {
    String symbols = findsLine ? "1" : "0";
    return Map.of(
        "ASAN_OPTIONS",
            "detect_leaks=0:handle_abort=1:handle_sigill=1:alloc_dealloc_mismatch=0:allocator_may_return_null=1:hard_rss_limit_mb=4096:color=never:symbolize="
                + symbols,
        "UBSAN_OPTIONS", "color=never:print_stacktrace=" + symbols);
  }

  private Execution run(Program plain, byte[] input, Duration time, boolean findsLine) {
    OptionalInt memory =
        plain.workspace().isConfined() ? OptionalInt.of(CONFINED_MEGABYTES) : OptionalInt.empty();
    Limits limits = plain.settings().limits().withTime(time).withMemory(memory);
    return plain
        .with(executable.withEnvironment(environment(findsLine)))
        .with(plain.settings().withLimits(limits))
        .runOnce(input, input)
        .execution();
  }
}
