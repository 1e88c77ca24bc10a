package gridsolve.judge.source;

import gridsolve.files.Host;
import gridsolve.files.TempFolder;
import gridsolve.judge.run.Executable;
import gridsolve.text.Text;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** JavaScript, run by Node.js. Building a source only checks its syntax. */
final class JavaScriptLanguage extends Language {
  private static final Tool NODE =
      new Tool("node", "apt install nodejs", "brew install node", "Node.js");
  private static final Pattern MODULE = Pattern.compile("(?m)^(?:import|export)[ {*]");
  private static final Pattern LOCAL = Pattern.compile("(require\\(|from )['\"]\\./");
  private static final Pattern MISSING_JSON =
      Pattern.compile("Cannot find module '[^'\\n]*\\.json'");
  private static final int MOST_MODULES = 200;
  private static final StackTraces TRACES =
      new StackTraces(
          "^(\\w*Error\\b.*)\\n +at ", "^ +at .*%s:(\\d{1,9}):", "propert.* of (undefined|null)");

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
    String copy = source.copyTo(folder).toString();
    boolean hasModules = LOCAL.matcher(source.text()).find();
    if (hasModules) {
      source.folder().ifPresent(own -> copyModules(own, folder, copy, source.text()));
    }
    compilers.compile(List.of(node, "--check", copy), source, folder);
    // A tenth of the stack is left for Node.js itself.
    Executable built =
        Executable.built(List.of(node, copy), Map.of(), List.of(folder.path()))
            .withLimitFlags(limits -> List.of("--stack-size=" + 920L * limits.stackMegabytes()));
    return hasModules ? built : built.withScript(Path.of(copy));
  }

  /** Node.js looks for a module such as ./grid only beside the file that asks for it. */
  private void copyModules(Path from, TempFolder to, String main, String text) {
    to.write(
        "package.json",
        (main.endsWith(".mjs") ? "{\"type\": \"module\"}" : "{}").getBytes(StandardCharsets.UTF_8));
    try (Stream<Path> files =
        Files.find(
            from, 2, (file, kind) -> kind.isRegularFile() && kind.size() <= Source.MOST_BYTES)) {
      Stream<Path> modules = files.filter(file -> isModule(file.toFile().getName(), text));
      for (Path file : modules.limit(MOST_MODULES).toList()) {
        String name = from.relativize(file).toString().replace('\\', '/');
        if (!Files.exists(to.path().resolve(name))) {
          to.write(name, forCompiler(Files.readAllBytes(file)));
        }
      }
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
  }

  private static boolean isModule(String name, String text) {
    return name.matches("(?s).*\\.[cm]?js") || (name.endsWith(".json") && text.contains(name));
  }

  /** A name that begins with a dot or a slash is no package, but a file that the student forgot. */
  @Override
  Optional<String> doubtAbout(String errors) {
    if (MISSING_JSON.matcher(errors).find()) {
      return Optional.of("it loads a JSON file, and a graded program gets only its code");
    }
    return missingModule("Cannot find (?:module|package) ('[@\\w][\\w./-]{0,60}')", errors);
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
