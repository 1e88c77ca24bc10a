package gridsolve.solve;

import gridsolve.input.CharReader;
import gridsolve.input.InputException;
import gridsolve.input.Lines;
import gridsolve.input.TokenReader;
import gridsolve.input.WarningListener;
import gridsolve.problem.Problem;
import gridsolve.problem.Question;
import gridsolve.problem.QuestionReader;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;

/** The first lines of an input. Readers can be tried on them, or on a part of them. */
final class InputStart {
  private final List<String> lines;
  private final boolean isCut;

  InputStart(byte[] bytes, boolean isCut) {
    this(decoded(bytes), isCut);
  }

  private InputStart(List<String> lines, boolean isCut) {
    this.lines = lines;
    this.isCut = isCut;
  }

  private static List<String> decoded(byte[] bytes) {
    List<String> lines = new ArrayList<>();
    CharReader text =
        new CharReader(new ByteArrayInputStream(bytes), (line, column, warning) -> {});
    try {
      while (text.peek() != CharReader.END) {
        StringBuilder line = new StringBuilder();
        for (int c = text.peek(); c != '\n' && c != CharReader.END; c = text.peek()) {
          line.appendCodePoint(c);
          text.skip();
        }
        lines.add(line.toString());
        text.skipLine();
      }
      return lines;
    } catch (IOException binary) {
      return List.of();
    }
  }

  int size() {
    return lines.size();
  }

  /** The values on a line. Lines count from 0, and those past the end are empty. */
  List<String> values(int line) {
    return line < lines.size() ? Lines.values(lines.get(line)) : List.of();
  }

  InputStart before(int line) {
    return new InputStart(lines.subList(0, line), false);
  }

  InputStart after(int line) {
    return new InputStart(lines.subList(line + 1, lines.size()), isCut);
  }

  /**
   * Whether a problem's reader accepts the lines with no warning, apart from their being cut off.
   */
  boolean isTakenBy(Problem problem) {
    Trial trial = tryOn(problem);
    return trial.cutOff || (trial.accepted && !trial.warned);
  }

  /** What a problem's reader makes of the lines. */
  Trial tryOn(Problem problem) {
    List<String> warnings = new ArrayList<>();
    byte[] bytes = (String.join("\n", lines) + "\n").getBytes(StandardCharsets.UTF_8);
    WarningListener listener = (line, column, message) -> warnings.add(message);
    QuestionReader reader =
        problem.open(new TokenReader(new ByteArrayInputStream(bytes), listener));
    List<Question> questions = new ArrayList<>();
    try {
      for (Question question; (question = reader.next()) != null; ) {
        questions.add(question);
      }
      return new Trial(
          !questions.isEmpty(), false, !warnings.isEmpty(), reader.caseNumber(), questions);
    } catch (IOException refused) {
      boolean cutOff =
          isCut
              && size() > 1
              && refused instanceof InputException located
              && located.line() > size();
      return new Trial(cutOff, cutOff, !warnings.isEmpty(), reader.caseNumber(), questions);
    }
  }

  /** The result of a reader. {@code cutOff} tells that it wanted more than the kept lines. */
  record Trial(
      boolean accepted, boolean cutOff, boolean warned, int cases, List<Question> questions) {}
}
