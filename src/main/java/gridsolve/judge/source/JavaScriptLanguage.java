package gridsolve.judge.source;

import gridsolve.files.Host;
import gridsolve.files.TempFolder;
import gridsolve.judge.run.Executable;
import gridsolve.text.Text;
import java.io.File;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/** JavaScript, run by Node.js. Building a source only checks its syntax. */
final class JavaScriptLanguage extends Language {
  private static final Tool NODE =
      new Tool("node", "apt install nodejs", "brew install node", "Node.js");
  private static final Pattern MODULE = Pattern.compile("(?m)^(?:import|export)[ {*]");

  /** An import of a relative path, or of a name that is computed. */
  private static final Pattern LOCAL_IMPORT =
      Pattern.compile(
          "\\b(require|import|from)[\\s(]*+['\"]\\.\\.?/|\\b(require|import)\\(\\s*+[^'\"]");

  private static final Pattern MISSING_FILE =
      Pattern.compile("Cannot find module|ERR_PACKAGE_IMPORT");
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
    List<Path> modules = LOCAL_IMPORT.matcher(source.text()).find() ? modules(source) : List.of();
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

  /** Names can be computed, so only a run could tell which of these files are used. */
  private static List<Path> modules(Source source) {
    return LocalFiles.ofProject(source).stream()
        .filter(file -> file.toString().matches("(?s).*\\.([cm]?js|json)"))
        .toList();
  }

  /** Node.js looks for a module from the file that asks for it. Gives the copy of the source. */
  private Path copyProject(Source source, List<Path> modules, TempFolder to) {
    Path top = source.project().orElseThrow();
    Path copy = source.copyTo(top.equals(source.folder().orElseThrow()) ? to : to.child("src"));
    // This setting says what the suffix .js means. A module may also import the older kind of
    // script.
    boolean areModules =
        copyName(source).endsWith(".mjs")
            && modules.stream()
                .filter(file -> file.toString().endsWith(".js"))
                .anyMatch(file -> MODULE.matcher(Text.of(LocalFiles.read(file))).find());
    String settings = areModules ? "{\"type\": \"module\"}" : "{}";
    to.write("package.json", settings.getBytes(StandardCharsets.UTF_8));
    for (Path file : modules) {
      String name = top.relativize(file).toString().replace(File.separatorChar, '/');
      if (!Files.exists(to.path().resolve(name))) {
        to.write(name, forCompiler(LocalFiles.read(file)));
      }
    }
    return copy;
  }

  /** A name that begins with a dot or a slash is no package, but a file of the student's. */
  @Override
  Optional<String> doubtAbout(Source source, String errors) {
    return missingModule("Cannot find (?:module|package) ('[@\\w][\\w./-]{0,60}')", errors)
        .or(
            () ->
                MISSING_FILE.matcher(errors).find() && !modules(source).isEmpty()
                    ? Optional.of("it may need a file that was not copied with it")
                    : Optional.empty());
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
