package gridsolve.judge.source;

import gridsolve.files.TempFolder;
import gridsolve.judge.run.Executable;
import gridsolve.judge.run.Program;
import gridsolve.judge.verdict.CrashReport;
import gridsolve.judge.verdict.CrashReport.Cause;
import gridsolve.text.Text;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** All that gridsolve must know to judge the sources of one language. */
public abstract class Language {
  private final String title;
  private final Allowance allowance;
  private final String emptyProgram;
  final List<String> suffixes;
  final CrashReader crashes;

  /**
   * Declares a language.
   *
   * @param suffixes the endings of its files' names, with spaces between; the usual one comes first
   * @param emptyProgram a program that any working compiler of this language builds
   */
  Language(
      String title,
      String suffixes,
      Allowance allowance,
      String emptyProgram,
      CrashReader crashes) {
    this.title = title;
    this.suffixes = List.of(suffixes.split(" "));
    this.allowance = allowance;
    this.emptyProgram = emptyProgram;
    this.crashes = crashes;
  }

  public String title() {
    return title;
  }

  public Allowance allowance() {
    return allowance;
  }

  Source emptyProgram() {
    return Source.of("empty" + suffixes.get(0), emptyProgram);
  }

  /** The stack that its programs get unless someone raises it. Most get that of Linux. */
  public int usualStackMegabytes() {
    return 8;
  }

  /** A line of code, with its calls that print on standard output made harmless. */
  public abstract String silenced(String line);

  /** Whether a program starts at a function {@code main}, so that a file without one is a part. */
  public boolean hasMainFunction() {
    return false;
  }

  /** The name of the copy that is built. Compilers and stack traces use this name. */
  String copyName(Source source) {
    return "gridsolve_source" + suffixes.get(0);
  }

  /** A file of a program as its compiler gets it: its own bytes, unless they are UTF-16. */
  public byte[] forCompiler(byte[] file) {
    return Text.isUtf16(file) ? Text.of(file).getBytes(StandardCharsets.UTF_8) : file;
  }

  /** Builds a source as a judge would, and gives the command that runs it. */
  abstract Executable build(Source source, Compilers compilers) throws CompileError;

  /**
   * Builds an edit of a source that was built. A language that has a cheaper way than a whole build
   * takes it, in {@code folder}. Nothing if the edit does not compile.
   */
  public Optional<Executable> quickBuild(Source edited, Submission original, TempFolder folder) {
    return original.edited(edited.text()).map(Program::executable);
  }

  /** A second build that reports bad accesses, where the plain build lets them pass. */
  Optional<SanitizedBuild> sanitizedBuild(Source source, Compilers compilers) {
    return Optional.empty();
  }

  /** Why the errors that a crashed run printed may be no fault of the program. */
  Optional<String> doubtAbout(Source source, String errors) {
    return Optional.empty();
  }

  /** The first group of {@code regex} finds the name of a module that is not installed. */
  static Optional<String> missingModule(String regex, String errors) {
    return last(regex, errors).map(missing -> "this machine lacks the module " + missing.group(1));
  }

  private static Optional<MatchResult> last(String regex, String text) {
    return Pattern.compile(regex, Pattern.MULTILINE)
        .matcher(text)
        .results()
        .reduce((earlier, later) -> later);
  }

  /** Finds a crash in what a program printed on standard error. */
  interface CrashReader {
    /** {@code fileName} is what the text calls the user's source. It is empty for a command. */
    Optional<CrashReport> read(String errors, String fileName);
  }

  /**
   * How one language reports an uncaught exception. All three are regular expressions.
   *
   * @param thrown finds the message, in its first group; the last one counts
   * @param frame finds the line of the user's source, whose name stands in place of {@code %s}
   * @param badAccess is found in the message of a wrong index or a null
   */
  record StackTraces(String thrown, String frame, String badAccess) implements CrashReader {
    private static final Pattern TOO_DEEP =
        Pattern.compile("(?i)RecursionError|stack ?overflow|call stack size|overflowed its stack");
    private static final int LONGEST_MESSAGE = 200;

    @Override
    public Optional<CrashReport> read(String errors, String fileName) {
      return last(thrown, errors)
          .map(
              found -> {
                String message = found.group(1);
                String shown = message.substring(0, Math.min(message.length(), LONGEST_MESSAGE));
                return new CrashReport(
                    causeOf(message), shown, line(errors, found.start(1), fileName), false);
              });
    }

    /** The line is the first after the start of the message, or else the last before it. */
    private int line(String errors, int message, String fileName) {
      String place = frame.formatted(Pattern.quote(fileName));
      Matcher after = Pattern.compile(place, Pattern.MULTILINE).matcher(errors);
      Optional<MatchResult> found = after.find(message) ? Optional.of(after) : last(place, errors);
      return found.map(match -> Integer.parseInt(match.group(1))).orElse(0);
    }

    private Cause causeOf(String message) {
      if (Pattern.compile(badAccess).matcher(message).find()) {
        return Cause.BAD_ACCESS;
      }
      return TOO_DEEP.matcher(message).find() ? Cause.RECURSION : Cause.OTHER;
    }
  }
}
