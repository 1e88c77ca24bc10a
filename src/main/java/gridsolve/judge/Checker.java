package gridsolve.judge;

import static gridsolve.files.BadFileException.blaming;

import gridsolve.files.BadFileException;
import gridsolve.files.Input;
import gridsolve.judge.verdict.Comparison;
import gridsolve.option.UsageException;
import gridsolve.text.Text;
import java.util.Optional;

/** Checks one output against gridsolve's own answer, as a judge's checker does. */
public final class Checker {
  private Checker() {}

  /**
   * The jury's answer, if there is one, must agree with gridsolve's. Without a solver and a
   * reference, it is believed.
   *
   * @throws BadFileException if a file cannot be used, so that there is no verdict
   */
  public static Comparison check(
      JudgedProblem<?> judged, Input test, Input output, Optional<Input> jury, boolean exact) {
    byte[] input = blaming(test.name(), test::readAll);
    // Judges pass an empty answer file when they have no answer, so that is no error.
    byte[] answer = jury.map(file -> blaming(file.name(), file::readText)).orElse(new byte[0]);
    if (!judged.canAnswer() && answer.length == 0) {
      throw new UsageException("this problem has no solver; give an ANSWER or --reference");
    }
    byte[] expected =
        judged.canAnswer() ? blaming(test.name(), () -> judged.answersToGiven(input)) : answer;
    if (answer.length > 0) {
      Comparison comparison = judged.check(false).compare(input, expected, answer);
      if (!comparison.isRight()) {
        throw new BadFileException(
            jury.orElseThrow(), "the answer file itself is wrong: " + comparison.detail());
      }
    }
    byte[] printed = Text.withoutMark(blaming(output.name(), output::readAll));
    return judged.check(exact).compare(input, expected, printed);
  }
}
