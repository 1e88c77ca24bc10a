package gridsolve.judge.run;

import gridsolve.files.Executables;
import gridsolve.files.Host;
import gridsolve.judge.verdict.Execution;
import gridsolve.option.UsageException;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Wraps a command in what Java cannot do itself: a shell that raises the stack limit, and GNU time,
 * which measures the run. Each is left out where the system lacks it.
 */
final class CommandWrapper {
  private static final String SHELL = "/bin/sh";
  private static final String TIME = "/usr/bin/time";

  /** The shell's own name, with which its error messages begin. */
  private static final String SHELL_NAME = "gridsolve-start";

  private static final String RAISE_STACK =
      "ulimit -S -s \"$1\" 2>/dev/null || ulimit -S -s \"$(ulimit -H -s)\"; shift; ";

  private static final boolean HAS_SHELL = new File(SHELL).canExecute();

  /** The time of macOS and the BSDs takes other options. */
  private static final boolean HAS_GNU_TIME =
      new File(TIME).canExecute() && System.getProperty("os.name").equals("Linux");

  private CommandWrapper() {}

  static List<String> withStack(List<String> command, Limits limits) throws IOException {
    List<String> words = new ArrayList<>(command);
    if (Host.isWindows()) {
      words.set(0, onWindows(command.get(0), limits));
    } else if (HAS_SHELL) {
      words.addAll(0, shell(limits, "exec \"$@\""));
    }
    return words;
  }

  /** A shell that raises the stack limit, and then runs a script on the words that follow. */
  static List<String> shell(Limits limits, String script) {
    String kilobytes = Long.toString(1024L * limits.stackMegabytes());
    return List.of(SHELL, "-c", RAISE_STACK + script, SHELL_NAME, kilobytes);
  }

  /** {@link #usage} can read the {@code usageFile} after the run. */
  static List<String> measured(List<String> command, Path usageFile) {
    List<String> words = new ArrayList<>(command);
    if (HAS_GNU_TIME) {
      words.addAll(0, List.of(TIME, "-o", usageFile.toString(), "-f", "%U %S %M", "--"));
    }
    return words;
  }

  /** Windows itself would find no script such as gridsolve.cmd by its bare name. */
  private static String onWindows(String program, Limits limits) throws IOException {
    return program.endsWith(Executable.BINARY)
        ? WindowsStack.copyWith(Path.of(program), limits.stackMegabytes()).toString()
        : Executables.find(program).map(File::getAbsolutePath).orElse(program);
  }

  static Optional<Execution.Usage> usage(Path usageFile) {
    try {
      Matcher figures =
          Pattern.compile("(\\d{1,9})[.,](\\d\\d) (\\d{1,9})[.,](\\d\\d) (\\d{1,12})\\s*$")
              .matcher(Files.readString(usageFile));
      if (!figures.find()) {
        return Optional.empty();
      }
      long hundredths =
          Long.parseLong(figures.group(1) + figures.group(2))
              + Long.parseLong(figures.group(3) + figures.group(4));
      return Optional.of(new Execution.Usage(10 * hundredths, Long.parseLong(figures.group(5))));
    } catch (IOException notMeasured) {
      return Optional.empty();
    }
  }

  /** Whether it was the wrapper that failed, because it could not start the command. */
  static boolean couldNotStart(int status, String errors) {
    return (status == 126 || status == 127)
        && (errors.startsWith(SHELL_NAME + ":") || errors.startsWith(TIME + ":"));
  }

  static UsageException cannotStart(String name) {
    boolean isPath = name.contains("/") || name.contains(File.separator);
    File file = new File(name);
    String reason = "No such file or directory";
    if (isPath && file.exists()) {
      reason =
          file.isFile() && file.canExecute()
              ? "its interpreter is missing, or it is not a program for this system"
              : "Permission denied";
    }
    return new UsageException(
        "cannot start '"
            + name
            + "': "
            + reason
            + (!isPath && file.isFile() ? "; did you mean ./" + name + "?" : ""));
  }
}
