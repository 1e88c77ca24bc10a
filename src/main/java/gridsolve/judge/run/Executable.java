package gridsolve.judge.run;

import gridsolve.files.Host;
import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/**
 * A command that can be run.
 *
 * @param needsOwnFolder whether it runs in a fresh folder, and not where the user stands
 * @param environment variables to add for it
 * @param reads what it must see in a sandbox, besides the files that the command names
 * @param writes the folder that it may write to in a sandbox
 * @param script the file that its last word names, which each run finds in its own folder
 * @param limitFlags the flags that tell a virtual machine the limits of a run
 */
public record Executable(
    List<String> command,
    boolean needsOwnFolder,
    Map<String, String> environment,
    List<Path> reads,
    Optional<Path> writes,
    Optional<Path> script,
    Function<Limits, List<String>> limitFlags) {
  /** The name of a program that a compiler makes. */
  public static final String BINARY = Host.isWindows() ? "gridsolve_program.exe" : "program";

  /** A command as the user typed it. */
  public static Executable of(List<String> command) {
    return new Executable(
        command,
        false,
        Map.of(),
        List.of(),
        Optional.empty(),
        Optional.empty(),
        limits -> List.of());
  }

  /** A compiler, which writes only to one folder. */
  public static Executable compiler(List<String> command, Path folder, List<Path> reads) {
    return new Executable(
        command,
        false,
        Map.of("TMPDIR", folder.toString()),
        reads,
        Optional.of(folder),
        Optional.empty(),
        limits -> List.of());
  }

  /** A program that was built from a source. */
  public static Executable built(
      List<String> command, Map<String, String> environment, List<Path> reads) {
    return new Executable(
        command, true, environment, reads, Optional.empty(), Optional.empty(), limits -> List.of());
  }

  public Executable withCommand(List<String> other) {
    return new Executable(other, needsOwnFolder, environment, reads, writes, script, limitFlags);
  }

  /** Runs a script in place of its last word. As on a judge, the test's files lie beside that. */
  public Executable withScript(Path file) {
    List<String> words = new ArrayList<>(command);
    words.set(words.size() - 1, file.toFile().getName());
    return new Executable(words, true, environment, reads, writes, Optional.of(file), limitFlags);
  }

  public Executable withEnvironment(Map<String, String> other) {
    return new Executable(command, needsOwnFolder, other, reads, writes, script, limitFlags);
  }

  public Executable withLimitFlags(Function<Limits, List<String>> flags) {
    return new Executable(command, needsOwnFolder, environment, reads, writes, script, flags);
  }

  /** The same program, with the flags for these limits in its command. */
  Executable within(Limits limits) {
    List<String> words = new ArrayList<>(command);
    words.addAll(1, limitFlags.apply(limits));
    return withCommand(words);
  }

  /** The same command for a fresh folder. Its relative paths are made absolute. */
  public Executable inOwnFolder(FileIo fileIo) {
    if (needsOwnFolder) {
      return this;
    }
    List<String> anchored = new ArrayList<>();
    for (String word : command) {
      // A bare first word is looked up on the path, whatever lies in this folder.
      boolean isPath =
          anchored.isEmpty()
              ? word.contains("/") || word.contains(File.separator)
              : !fileIo.names().contains(word) && new File(word).exists();
      anchored.add(isPath ? new File(word).getAbsolutePath() : word);
    }
    return new Executable(anchored, true, environment, reads, writes, script, limitFlags);
  }
}
