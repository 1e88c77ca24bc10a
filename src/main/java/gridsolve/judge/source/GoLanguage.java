package gridsolve.judge.source;

import gridsolve.judge.run.Executable;
import java.nio.file.Path;
import java.util.List;

/** Go, with no package but the standard library. */
final class GoLanguage extends Language {
  private static final Tool GO = new Tool("go", "apt install golang-go", "brew install go", "Go");
  private static final StackTraces TRACES =
      new StackTraces(
          "^(?:panic|fatal error): (.*)", "^\\t.*%s:(\\d{1,9})", "out of range|nil pointer");

  GoLanguage() {
    super("Go", ".go", Allowance.VIRTUAL_MACHINE, "package main\nfunc main() {}", TRACES);
  }

  @Override
  Executable build(Source source, Compilers compilers) throws CompileError {
    Path root = Path.of(compilers.askPath(GO, "env", "GOROOT"));
    String go = GO.in(root.resolve("bin"));
    return compilers.toBinary(
        source, List.of(), List.of(root), program -> List.of(go, "build", "-o", program));
  }

  @Override
  public String silenced(String line) {
    return line.replace("fmt.Print", "fmt.Sprint");
  }
}
