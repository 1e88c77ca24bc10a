package gridsolve.judge.source;

import gridsolve.files.Host;
import gridsolve.files.TempFolder;
import gridsolve.judge.run.Executable;
import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Python 3. Building a source only checks its syntax. */
final class PythonLanguage extends Language {
  private static final String SYNTAX_CHECK =
      "import sys; sys.tracebacklimit = 0; compile(open(sys.argv[1], 'rb').read(), sys.argv[1],"
          + " 'exec')";
  private static final StackTraces TRACES =
      new StackTraces(
          "^ +File \".*\", line \\d+.*\\n(?: .*\\n)*+(\\w[\\w.]*(?:: .*)?)$",
          "^ +File \"(?:.*[/\\\\])?%s\", line (\\d{1,9})",
          "^IndexError|'NoneType'");
  private static final Tool PYTHON =
      new Tool(
          Host.isWindows() ? "py python python3" : "python3",
          "apt install python3",
          "xcode-select --install",
          "Python from python.org");

  PythonLanguage() {
    super("Python", ".py", Allowance.INTERPRETER, "pass", TRACES);
  }

  @Override
  Executable build(Source source, Compilers compilers) throws CompileError {
    String python =
        compilers.askPath(PYTHON, "-I", "-X", "utf8", "-c", "import sys; print(sys.executable)");
    TempFolder folder = compilers.workspace.newFolder();
    Path copy = source.copyTo(folder);
    compilers.compile(List.of(python, "-c", SYNTAX_CHECK, copy.toString()), source, folder);
    List<Path> own = new ArrayList<>(source.folder().stream().toList());
    // An editor also lets a project import from its top, as in "from src.grid import steps".
    source
        .project()
        .filter(top -> !own.contains(top) && source.text().contains(" src"))
        .ifPresent(own::add);
    Stream<String> inherited =
        Stream.ofNullable(compilers.workspace.isConfined() ? null : System.getenv("PYTHONPATH"));
    String modules =
        Stream.concat(own.stream().map(Path::toString), inherited)
            .collect(Collectors.joining(File.pathSeparator));
    return Executable.built(
            List.of(python, "-B", copy.toString()), Map.of("PYTHONPATH", modules), own)
        .withScript(copy);
  }

  /** An edit is started as the original is. A syntax error shows when it runs. */
  @Override
  public Optional<Executable> quickBuild(Source edited, Submission original, TempFolder folder) {
    return Optional.of(original.program().executable().withScript(edited.copyTo(folder)));
  }

  @Override
  Optional<String> doubtAbout(Source source, String errors) {
    return errors.contains("attempted relative import")
        ? Optional.of("it is a package of Python, which cannot be run as one script")
        : missingModule("ModuleNotFoundError: No module named ('[\\w.]{1,60}')", errors);
  }

  @Override
  public String silenced(String line) {
    return line.replaceAll("\\b(?:p?print|sys\\.stdout\\.write)\\s*\\(", "(lambda *a, **b: 0)(");
  }
}
