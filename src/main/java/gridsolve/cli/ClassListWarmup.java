package gridsolve.cli;

import gridsolve.cli.option.Problems;
import gridsolve.cli.option.TestModels;
import gridsolve.cli.terminal.Terminal;
import gridsolve.problem.Problem;
import gridsolve.problems.file.FileProblem;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;

/** Loads the classes that commands use, so that the launcher can list them for a class archive. */
public final class ClassListWarmup {
  /** Every class but those that only draw pictures or run programs. */
  private static final String SOLVING_CLASSES =
      "gridsolve/(?!picture/|judge/(?!model/))[^-]*\\.class";

  private ClassListWarmup() {}

  /** Takes the path of the jar and a temporary folder. */
  public static void main(String[] args) throws IOException, ClassNotFoundException {
    Terminal.ofProcess().isTerminal(Terminal.IN);
    String folder = args[1];
    String file = folder + "/sample.in";
    for (Problem problem : Problems.ALL) {
      String name = problem.name();
      Files.writeString(
          Path.of(file),
          "Title \u00a0\n".repeat(TestModels.of(problem).isPresent() ? 1 : 0)
              + problem.help().input());
      run(name, folder, file);
      run(name, "--threads", "2", "-H", "-o", folder + "/answers", file);
      run(name, "--json", file);
      run(name, "--explain", "--image", folder + "/picture.svg", file);
    }
    run("gen", "roboti", "--kind", "largest", "--count", "1", "--dir", folder);
    run("roboti", folder + "/01.in", folder + "/01.in", folder + "/01.in");
    run("check", "roboti", folder + "/01.in", folder + "/01.ans");
    run("gen", "keys");
    run("validate", "keys", file);
    for (String name : FileProblem.CATALOGUE) {
      Files.writeString(Path.of(file), Problems.named(name).orElseThrow().help().input());
      run(name, file);
      run(Files.writeString(Path.of(folder, "own.toml"), FileProblem.text(name)).toString(), file);
    }
    run("--help");
    loadOwnClasses(args[0]);
  }

  private static void run(String... args) {
    PrintStream nowhere =
        new PrintStream(OutputStream.nullOutputStream(), false, StandardCharsets.UTF_8);
    Main.run(
        List.of(args),
        new Terminal(new ByteArrayInputStream(new byte[0]), nowhere, nowhere, Map.of()));
  }

  /** The samples are too small to reach the fast paths, so those classes are loaded by name. */
  private static void loadOwnClasses(String jar) throws IOException, ClassNotFoundException {
    try (JarFile file = new JarFile(jar)) {
      for (String name : file.stream().map(JarEntry::getName).toList()) {
        if (name.matches(SOLVING_CLASSES)) {
          Class.forName(
              name.replace(".class", "").replace('/', '.'),
              false,
              ClassListWarmup.class.getClassLoader());
        }
      }
    }
  }
}
