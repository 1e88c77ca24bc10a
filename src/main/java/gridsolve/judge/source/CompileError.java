package gridsolve.judge.source;

import gridsolve.judge.verdict.Execution;
import gridsolve.judge.verdict.Outcome;
import gridsolve.judge.verdict.Verdict;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** A source does not compile. */
public final class CompileError extends Exception {
  private static final long serialVersionUID = 1;
  private static final int SHOWN_LINES = 12;
  private static final int LONGEST_LINE = 300;

  static final String TOO_COSTLY = "the compiler needs too much time or memory";

  private static final Pattern ERROR =
      Pattern.compile("[eE]rror(\\[\\w+])?:|Fatal:|[uU]ndefined (reference|symbols)|\\.go:\\d+");

  /** A compiler ends with such a line, after the linker has given the cause in words of its own. */
  private static final Pattern LINKER_FAILED = Pattern.compile("ld returned|linker command failed");

  /** Such a line says where the next one belongs, or is only a warning. */
  private static final Pattern NO_REASON = Pattern.compile("# .*|.*:|.*warning:.*");

  private static final Pattern MISSES_CODE =
      Pattern.compile(
          "[uU]ndefined (reference|symbols)|No such file|cannot find symbol|does not exist|cannot"
              + " access");

  private static final Pattern NOT_OF_A_STANDARD =
      Pattern.compile(LINKER_FAILED + "|-fsanitize|-ftrivial|" + TOO_COSTLY);

  private static final Pattern SHORTAGE =
      Pattern.compile(
          "No space left on device|Disk quota exceeded|Cannot allocate memory|Killed signal");

  private final String firstLines;
  private final int line;
  private final boolean isFinal;

  /** {@code messages} is what the compiler printed. What comes before the first error is cut. */
  CompileError(Source source, String messages) {
    super(shortened(firstError(messages)));
    // An interpreter shows the place first, and then names an exception.
    boolean isCut =
        messages.lines().anyMatch(CompileError::isError)
            && !String.valueOf(getMessage()).matches("\\w+Error:.*");
    firstLines =
        messages
            .lines()
            .dropWhile(text -> isCut && !isError(text))
            .limit(SHOWN_LINES)
            .map(text -> shortened(text) + "\n")
            .collect(Collectors.joining());
    isFinal = NOT_OF_A_STANDARD.matcher(messages).find() || shortage().isPresent();
    Matcher place =
        Pattern.compile(Pattern.quote(source.name()) + "[:(](\\d{1,9})").matcher(messages);
    line = !isFinal && place.find() ? Integer.parseInt(place.group(1)) : 0;
  }

  /** The first line of the source that the compiler names, or 0. */
  int line() {
    return line;
  }

  /** Whether the linker, a flag or the machine failed, so that another standard would not help. */
  boolean isFinal() {
    return isFinal;
  }

  /** The verdict that a judge gives. Its standard error holds the compiler's first errors. */
  public Outcome outcome() {
    return Outcome.failure(
        Verdict.CE, String.valueOf(getMessage()), Execution.without(new byte[0], firstLines));
  }

  /** Whether it names something that another file could have defined. */
  public boolean missesCode() {
    return MISSES_CODE.matcher(firstLines).find();
  }

  /** Whether two of the files that were linked define the same thing. */
  public boolean hasCodeTwice() {
    return firstLines.contains("multiple definition") || firstLines.contains("duplicate symbol");
  }

  /** Whether it is about bytes that are no UTF-8, which the author's own compiler may take. */
  public boolean blamesEncoding() {
    return firstLines.contains("illegal character: '\\ufffd'");
  }

  /** What the machine lacked for this source, though it may have enough for a smaller one. */
  Optional<String> shortage() {
    return SHORTAGE.matcher(firstLines).results().map(MatchResult::group).findFirst();
  }

  private static String firstError(String messages) {
    return messages
        .lines()
        .filter(CompileError::isError)
        .findFirst()
        .or(() -> messages.lines().filter(NO_REASON.asMatchPredicate().negate()).findFirst())
        .orElse("the compiler failed");
  }

  private static boolean isError(String line) {
    return ERROR.matcher(line).find() && !LINKER_FAILED.matcher(line).find();
  }

  private static String shortened(String line) {
    return line.length() > LONGEST_LINE ? line.substring(0, LONGEST_LINE) + "..." : line;
  }
}
