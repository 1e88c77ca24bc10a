package gridsolve.judge.source;

import gridsolve.files.Host;
import gridsolve.judge.run.Executable;
import java.nio.file.Path;
import java.util.List;

/** Rust, with no crate but the standard library. */
final class RustLanguage extends Language {
  private static final Tool RUSTC =
      new Tool("rustc", "apt install rustc", "brew install rust", "Rust with rustup");
  private static final List<String> EDITIONS =
      List.of("--edition=2021", "--edition=2024", "--edition=2015");
  private static final String MAC_STACK = "-Clink-arg=" + NativeLanguage.MAC_STACK;
  private static final StackTraces TRACES =
      new StackTraces(
          "^thread .*? (?:panicked at (?:.*:\\n)?|has (?=overflowed))(.*)",
          "%s:(\\d{1,9}):",
          "out of (bounds|range)|`None`");

  RustLanguage() {
    super("Rust", ".rs", Allowance.NONE, "fn main() {}", TRACES);
  }

  @Override
  Executable build(Source source, Compilers compilers) throws CompileError {
    String rustc = RUSTC.in(Path.of(compilers.askPath(RUSTC, "--print", "sysroot"), "bin"));
    return compilers.toBinary(
        source,
        EDITIONS,
        List.of(),
        program ->
            Host.THIS == Host.MAC
                ? List.of(rustc, "-O", "-Awarnings", "-o", program, MAC_STACK)
                : List.of(rustc, "-O", "-Awarnings", "-o", program));
  }

  @Override
  public String silenced(String line) {
    return line.replaceAll("\\bprint(ln)?!", "e$0");
  }
}
