package gridsolve.cli.terminal;

import gridsolve.files.FileErrors;
import gridsolve.files.Host;
import gridsolve.files.Input;
import gridsolve.message.Messages;
import gridsolve.message.Printable;
import gridsolve.output.Output;
import gridsolve.picture.text.TextStyle;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.time.InstantSource;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The standard streams, and the environment variables that describe them. */
public class Terminal implements Messages, Input.Opener {
  public static final int IN = 0;
  static final int OUT = 1;
  public static final int ERR = 2;

  /** Set by the launcher: the numbers of the streams that are terminals, such as "12". */
  static final String TERMINALS = "GRIDSOLVE_TERMINALS";

  /**
   * When the launcher changes a variable for Java, it keeps the user's own value under the same
   * name with this prefix, after an "=". That copy is empty if the user had not set the variable.
   */
  private static final String SAVED = "GRIDSOLVE_";

  private static final String LOCALE = "LC_ALL";

  /** Set by the launcher: the file that Java writes to if it crashes. */
  private static final String STAMP = "GRIDSOLVE_STAMP";

  /** The variable that asks for the stack trace of an internal fault. */
  public static final String DEBUG = "GRIDSOLVE_DEBUG";

  private final InputStream in;
  public final Output out;
  public final PrintStream err;

  /** Null stands for the environment of this process, which is read only when it is needed. */
  private final @Nullable Map<String, String> environment;

  public Terminal(
      InputStream in,
      OutputStream out,
      PrintStream err,
      @Nullable Map<String, String> environment) {
    this.in = in;
    this.out = new Output(out);
    this.err = err;
    this.environment = environment;
  }

  public static Terminal ofProcess() {
    return new Terminal(
        new FileInputStream(FileDescriptor.in),
        new FileOutputStream(FileDescriptor.out),
        System.err,
        null);
  }

  /** Writes one message on standard error. Control characters in it are escaped. */
  @Override
  public void say(String message) {
    byte[] line = ("gridsolve: " + Printable.of(message) + "\n").getBytes(StandardCharsets.UTF_8);
    err.write(line, 0, line.length);
    err.flush();
  }

  /** Gives standard input. */
  @Override
  public InputStream open() {
    if (isTerminal(IN)) {
      say(
          "reading standard input; end it with "
              + (Host.isWindows() ? "Ctrl-Z and Enter" : "Ctrl-D")
              + ", or give a file");
    }
    return in;
  }

  /** Says that output could not be written, and returns the exit code for that. */
  public int cannotWrite(UncheckedIOException failure) {
    FileErrors.reportWriteFailure(failure, this);
    return FileErrors.isClosedPipe(failure) ? ExitCode.CLOSED_PIPE : ExitCode.FAULT;
  }

  /** The clock for time budgets. Tests stop it, so that a busy machine cannot change a result. */
  public InstantSource clock() {
    return InstantSource.system();
  }

  /** Whether the user asked for the stack trace of an internal fault. */
  public boolean isDebugging() {
    return !text(DEBUG).isEmpty() && !text(DEBUG).equals("0");
  }

  /** Writes the last line of a report. Beside JSON, it goes to standard error. */
  public void summary(String line, boolean besideJson) {
    if (besideJson) {
      say(line);
    } else {
      print(line);
    }
  }

  /** Writes one line of a report on standard output. */
  public void print(String line) {
    out.text(Printable.of(line) + "\n");
  }

  @SuppressWarnings(
      "SystemConsoleNull") // The call is made only on versions where it can give null.
  public boolean isTerminal(int stream) {
    String terminals = variable(TERMINALS);
    if (terminals != null || environment != null) {
      return terminals != null && terminals.indexOf('0' + stream) >= 0;
    }
    // Without the launcher, Java can only tell whether input and output are both terminals.
    // From version 22 on, this call cannot tell even that.
    return Runtime.version().feature() < 22 && System.console() != null;
  }

  public TextStyle textStyle(ColourMode colour, boolean toStandardOutput) {
    boolean suitsColour =
        toStandardOutput
            && isTerminal(OUT)
            && text("NO_COLOR").isEmpty()
            && !text("TERM").equals("dumb");
    return new TextStyle(
        colour == ColourMode.ALWAYS || (colour == ColourMode.AUTO && suitsColour), isAscii());
  }

  boolean isAscii() {
    for (String locale : List.of(userValue(LOCALE).orElse(""), text("LC_CTYPE"), text("LANG"))) {
      if (!locale.isEmpty()) {
        return !locale.toLowerCase(Locale.ROOT).replace("-", "").contains("utf8");
      }
    }
    return true;
  }

  /** Undoes the launcher's changes, for a program under test. An absent value means unset. */
  public Map<String, Optional<String>> userEnvironment() {
    Map<String, Optional<String>> changes = new HashMap<>();
    for (String name : List.of(LOCALE, "MALLOC_ARENA_MAX")) {
      if (variable(SAVED + name) != null) {
        changes.put(name, userValue(name));
        for (String own : List.of(SAVED + name, TERMINALS, STAMP)) {
          changes.put(own, Optional.empty());
        }
      }
    }
    return changes;
  }

  private Optional<String> userValue(String name) {
    String saved = variable(SAVED + name);
    if (saved == null) {
      return Optional.ofNullable(variable(name));
    }
    return saved.isEmpty() ? Optional.empty() : Optional.of(saved.substring(1));
  }

  /** An environment variable, or an empty text if it is not set. */
  public String text(String name) {
    return Objects.requireNonNullElse(variable(name), "");
  }

  private @Nullable String variable(String name) {
    return environment == null ? System.getenv(name) : environment.get(name);
  }
}
