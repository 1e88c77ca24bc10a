package gridsolve.judge.fix;

import gridsolve.judge.Tester;
import gridsolve.judge.Trial;
import gridsolve.judge.run.Program;
import gridsolve.judge.verdict.Outcome;
import java.util.List;

/**
 * An input with its right answer.
 *
 * @param isLarge whether it takes a right program a noticeable time
 */
record Example(byte[] input, byte[] expected, boolean isLarge) {
  private static final long MOST_SMALL_WORK = 20_000;

  static <C> Example of(Tester<C> tester, Trial<C> trial) {
    return new Example(
        trial.input(), trial.expected(), tester.work(trial.test()) > MOST_SMALL_WORK);
  }

  static <C> Example of(Tester<C> tester, List<C> test) {
    byte[] input = tester.judged().input(test);
    return new Example(input, tester.judged().answers(input), tester.work(test) > MOST_SMALL_WORK);
  }

  Outcome runOnce(Program program) {
    return program.runOnce(input, expected);
  }
}
