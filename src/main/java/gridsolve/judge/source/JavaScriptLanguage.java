package gridsolve.judge.source;

import gridsolve.files.Host;
import gridsolve.files.TempFolder;
import gridsolve.judge.run.Executable;
import gridsolve.text.Text;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** JavaScript, run by Node.js. Building a source only checks its syntax. */
final class JavaScriptLanguage extends Language {
  private static final Tool NODE =
      new Tool("node", "apt install nodejs", "brew install node", "Node.js");
  private static final Pattern MODULE = Pattern.compile("(?m)^(?:import|export)[ {*]");
  private static final Pattern IMPORT =
      Pattern.compile(
          "\\b(?:require|import|from)\\b[^'\"`\\n]{0,40}['\"`]([^'\"`\\n]{1,200})['\"`]");
  private static final Pattern COMPUTED_IMPORT =
      Pattern.compile("\\brequire\\((?!\\s*['\"][^'\"]*['\"]\\s*\\))");
  private static final List<String> ENDINGS = List.of("", ".js", ".json", "/index.js");
  private static final StackTraces TRACES =
      new StackTraces(
          "^(\\w*Error\\b.*)\\n(?:Require stack:\\n(?:- .*\\n)++)? +at ",
          "^ +at .*%s:(\\d{1,9}):",
          "propert.* of (undefined|null)");

  JavaScriptLanguage() {
    super("JavaScript", ".js .mjs .cjs", Allowance.INTERPRETER, "", TRACES);
  }

  /** Node.js tells a module from a script by the suffix. */
  @Override
  String copyName(Source source) {
    boolean isModule = source.name().endsWith(".mjs") || MODULE.matcher(source.text()).find();
    return "gridsolve_source" + (isModule ? ".mjs" : ".cjs");
  }

  /**
   * Judges run Linux, where most solutions read /dev/stdin. Its descriptor works on Windows too.
   */
  @Override
  public byte[] forCompiler(byte[] file) {
    return Text.of(file)
        .replaceAll("(['\"`])/dev/stdin\\1", Host.isWindows() ? "0" : "$0")
        .getBytes(StandardCharsets.UTF_8);
  }

  @Override
  Executable build(Source source, Compilers compilers) throws CompileError {
    String node = compilers.askPath(NODE, "-p", "process.execPath");
    TempFolder folder = compilers.workspace.newFolder();
    Set<Path> modules = LocalFiles.of(source, JavaScriptLanguage::imports);
    String copy =
        (modules.isEmpty() ? source.copyTo(folder) : copyProject(source, modules, folder))
            .toString();
    compilers.compile(List.of(node, "--check", copy), source, folder);
    // A tenth of the stack is left for Node.js itself.
    Executable built =
        Executable.built(List.of(node, copy), Map.of(), List.of(folder.path()))
            .withLimitFlags(limits -> List.of("--stack-size=" + 920L * limits.stackMegabytes()));
    return modules.isEmpty() ? built.withScript(Path.of(copy)) : built;
  }

  private static Stream<List<String>> imports(String text) {
    return IMPORT
        .matcher(text)
        .results()
        .map(
            name ->
                ENDINGS.stream()
                    .map(ending -> name.group(1) + ending)
                    .filter(path -> path.matches(".*\\.([cm]?js|json)"))
                    .toList());
  }

  /** Node.js looks for a module from the file that asks for it. Gives the copy of the source. */
  private Path copyProject(Source source, Set<Path> modules, TempFolder to) {
    Path top = source.project().orElseThrow();
    Path copy = source.copyTo(top.equals(source.folder().orElseThrow()) ? to : to.child("src"));
    Stream<Path> unmarked = modules.stream().filter(file -> file.toString().endsWith(".js"));
    String settings = anyHas(unmarked, MODULE) ? "{\"type\": \"module\"}" : "{}";
    to.write("package.json", settings.getBytes(StandardCharsets.UTF_8));
    for (Path file : modules) {
      String name = top.relativize(file).toString().replace('\\', '/');
      if (!Files.exists(to.path().resolve(name))) {
        to.write(name, forCompiler(LocalFiles.read(file)));
      }
    }
    return copy;
  }

  /** A name that begins with a dot or a slash is no package, but a file that the student forgot. */
  @Override
  Optional<String> doubtAbout(Source source, String errors) {
    if (errors.contains("Cannot find module") && computesAnImport(source)) {
      return Optional.of("it computes the name of a module, so it may lack one of its files");
    }
    return missingModule("Cannot find (?:module|package) ('[@\\w][\\w./-]{0,60}')", errors);
  }

  private static boolean computesAnImport(Source source) {
    return COMPUTED_IMPORT.matcher(source.text()).find()
        || anyHas(LocalFiles.of(source, JavaScriptLanguage::imports).stream(), COMPUTED_IMPORT);
  }

  private static boolean anyHas(Stream<Path> files, Pattern pattern) {
    return files.map(LocalFiles::read).map(Text::of).anyMatch(pattern.asPredicate());
  }

  @Override
  public int usualStackMegabytes() {
    return 1;
  }

  @Override
  public String silenced(String line) {
    return line.replace("console.log", "console.error").replace("stdout.write", "stderr.write");
  }
}
