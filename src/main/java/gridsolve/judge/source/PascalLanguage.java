package gridsolve.judge.source;

import gridsolve.judge.run.Executable;
import java.util.List;

/** Pascal, built by Free Pascal. */
final class PascalLanguage extends Language {
  private static final Tool FPC =
      new Tool("fpc", "apt install fp-compiler", "brew install fpc", "Free Pascal");
  private static final List<String> MODES = List.of("-Mfpc", "-Mobjfpc", "-Mdelphi");
  private static final StackTraces TRACES =
      new StackTraces(
          "^(Runtime error \\d+|E[A-Z]\\w+: .*)",
          "line (\\d{1,9}) of .*%s",
          "error 2(01|16)|ERange|EAccess");

  PascalLanguage() {
    super("Pascal", ".pas .pp .dpr", Allowance.NONE, "begin end.", TRACES);
  }

  @Override
  Executable build(Source source, Compilers compilers) throws CompileError {
    String fpc = FPC.find();
    // A mode turns off goto, inline and operators such as +=, and -Sgic brings them back.
    return compilers.toBinary(
        source,
        MODES,
        List.of(),
        program ->
            List.of(fpc, "-O2", "-gl", "-l-", "-v0", "-dONLINE_JUDGE", "-Sgic", "-o" + program));
  }

  @Override
  public String silenced(String line) {
    return line.replaceAll("(?i)\\bwrite(ln)?\\s*\\(", "$0stderr, ");
  }
}
