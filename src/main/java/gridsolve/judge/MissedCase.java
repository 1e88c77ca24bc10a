package gridsolve.judge;

import gridsolve.judge.verdict.Comparison;
import gridsolve.judge.verdict.Outcome;
import gridsolve.picture.Scene;
import gridsolve.problem.Question;
import java.io.IOException;
import java.util.List;
import java.util.Optional;

/**
 * The case that a program first answered wrongly, cut out of its test. If the run points at no
 * case, as after a crash, it is the whole test.
 *
 * @param number its place among the {@code count} cases, from 1, or 0 if no case is known
 */
public record MissedCase(int number, int count, byte[] input, byte[] expected, byte[] output) {
  /** Each part repeats the grid of its case, so only a small case is split into its questions. */
  private static final int MOST_SPLIT_BYTES = 1 << 16;

  public static <C> MissedCase of(
      JudgedProblem<C> judged, byte[] input, byte[] expected, Outcome outcome) {
    List<C> cases = judged.cases(input);
    if (input.length <= MOST_SPLIT_BYTES) {
      cases = cases.stream().flatMap(one -> judged.model().parts(one).stream()).toList();
    }
    if (cases.size() < 2 || !judged.canAnswer() || outcome.token() < 0) {
      return new MissedCase(
          cases.size() == 1 ? 1 : 0, cases.size(), input, expected, outcome.output());
    }
    for (int number = 1, first = 0; ; number++) {
      List<C> alone = cases.subList(number - 1, number);
      // Whatever is printed after the last answer belongs to the last case.
      int end =
          number == cases.size()
              ? Integer.MAX_VALUE
              : first + Comparison.count(judged.answers(alone));
      if (outcome.token() < end) {
        return new MissedCase(
            number,
            cases.size(),
            judged.input(alone),
            Comparison.tokensBetween(expected, first, end),
            Comparison.tokensBetween(outcome.output(), first, end));
      }
      first = end;
    }
  }

  /** The drawing of the question that was missed, or else of the first. */
  public <C> Optional<Scene> scene(JudgedProblem<C> judged) throws IOException {
    return judged.problem().hasSolver()
        ? Reference.questionAt(
                judged.problem(), input, Comparison.of(expected, output, false).token())
            .map(Question::scene)
        : judged.read(input).stream().findFirst().flatMap(judged.model()::plainScene);
  }
}
