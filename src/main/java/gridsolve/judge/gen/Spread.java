package gridsolve.judge.gen;

import java.util.HashSet;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Set;
import java.util.stream.LongStream;

/** How the answers of a set of tests are spread. */
public final class Spread {
  private final Set<Integer> printed = new HashSet<>();
  private final LongSummaryStatistics answers = new LongSummaryStatistics();
  private int cases;
  private int withoutRoute;
  private int tests;
  private int trivialTests;

  void add(List<? extends Solved<?>> test) {
    tests++;
    trivialTests += test.stream().allMatch(one -> one.solution().isTrivial()) ? 1 : 0;
    for (Solved<?> one : test) {
      printed.add(one.printed());
      cases++;
      long answer = one.solution().answer();
      if (!one.solution().hasRoute()) {
        withoutRoute++;
      } else if (LongStream.of(one.solution().values()).anyMatch(value -> value == answer)) {
        answers.accept(answer);
      }
    }
  }

  /** The number of different outputs among the cases. */
  public int different() {
    return printed.size();
  }

  public int cases() {
    return cases;
  }

  public int withoutRoute() {
    return withoutRoute;
  }

  /** The answers of the other cases, where those are numbers and not words. */
  public LongSummaryStatistics answers() {
    return answers;
  }

  boolean isMostlyTrivial() {
    return tests == 0 || 2 * trivialTests > tests;
  }
}
