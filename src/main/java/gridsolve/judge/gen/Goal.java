package gridsolve.judge.gen;

import gridsolve.grid.Grid;
import gridsolve.judge.JudgedProblem;
import gridsolve.judge.model.Count;
import gridsolve.judge.model.Draw.Amount;
import gridsolve.judge.model.JudgeLimits;
import gridsolve.judge.model.Solution;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import java.util.function.ToLongFunction;

/**
 * A property of a good set of tests, as a score that some case of the set should reach. {@code gen}
 * searches for each goal, and {@code audit} compares a set with what that search finds.
 *
 * @param explanation what a set that misses the goal lacks
 * @param size the size to search at, or nothing for any small one
 * @param amounts what the generators are asked for
 * @param enough the score that no case needs to beat
 */
record Goal(
    String name,
    String explanation,
    Optional<Grid> size,
    Set<Amount> amounts,
    long enough,
    ToLongFunction<Solved<?>> score) {
  /** The score to beat where more is always better. */
  static final long ENDLESS = Long.MAX_VALUE;

  private static final Set<Amount> ANY = Set.of(Amount.SOME, Amount.MOST);
  private static final Set<Amount> SOME = Set.of(Amount.SOME);
  private static final Set<Amount> MOST = Set.of(Amount.MOST);

  /** What a good set has. The most telling goals come first, for the sake of short sets. */
  static List<Goal> all(JudgedProblem<?> judged) {
    JudgeLimits judge = judged.judge();
    List<Goal> goals = new ArrayList<>();
    goals.add(least("smallest", "cells", judge.smallest().cells(), one -> one.grid().cells()));
    goals.add(greatest(judge, "largest-answer", "an answer", SOME, Solution::answer));
    goals.addAll(outcome(judge, false));
    goals.add(together(judge));
    if (judged.problem().hasSolver()) {
      goals.add(greatest(judge, "longest-search", "a number of states", ANY, Solution::work));
      goals.add(greatest(judge, "widest-search", "a queue", SOME, Solution::width));
    } else {
      // Of a reference, only what it prints is known.
      goals.add(
          new Goal(
              "zero-answer",
              "a small case whose answer is 0",
              Optional.empty(),
              SOME,
              1,
              one -> one.solution().answer() == 0 ? 1 : 0));
      goals.add(
          greatest(
              judge, "largest-first-number", "a first number", SOME, found -> found.values()[0]));
      goals.add(
          greatest(judge, "longest-output", "an output", ANY, found -> found.values().length - 1));
    }
    goals.addAll(outcome(judge, true));
    judge.limits().forEach(limit -> goals.addAll(extremes(judge, limit)));
    return goals;
  }

  /** The number of cases for the test that is made. */
  int cases(JudgeLimits judge) {
    return amounts.equals(MOST) ? judge.mostCasesMade() : judge.cases().clamp(1);
  }

  long scoreOf(List<? extends Solved<?>> test) {
    return test.stream()
        .mapToLong(one -> score.applyAsLong(one.with(one.grid(), test.size())))
        .max()
        .orElse(Long.MIN_VALUE);
  }

  /**
   * Whether a score is good beside the best that the search found. Where the search itself did not
   * get enough, its result is partly luck, so a factor of two is forgiven. A goal that wants little
   * of something has negative scores.
   */
  boolean isMet(long reached, long found) {
    long wanted = found >= enough ? enough : found < 0 ? 2 * found : (found + 1) / 2;
    return reached >= wanted;
  }

  /** A large case must also take work, or a program could guess its outcome after a few steps. */
  private static List<Goal> outcome(JudgeLimits judge, boolean hasRoute) {
    String name = hasRoute ? "answer" : "no-route";
    String has = hasRoute ? " that has an answer" : " that has no route";
    int span = TestMaker.SMALL_SPAN;
    int small = judge.nearest(judge.rows().least() + span, judge.cols().least() + span).cells();
    Grid full = judge.largest();
    Predicate<Solved<?>> fits = one -> one.solution().hasRoute() == hasRoute;
    return List.of(
        new Goal(
            "small-" + name,
            "a small case" + has,
            Optional.empty(),
            SOME,
            1,
            one -> fits.test(one) && one.grid().cells() <= small ? 1 : 0),
        new Goal(
            "large-" + name,
            "a large case" + has + " and takes a long search",
            Optional.of(full),
            SOME,
            1 + full.cells() / 4,
            one ->
                fits.test(one) && 2L * one.grid().cells() >= full.cells()
                    ? 1 + one.solution().work()
                    : 0));
  }

  private static List<Goal> extremes(JudgeLimits judge, Count limit) {
    String noun = limit.noun();
    String name = limit.key().isEmpty() ? noun.replace(' ', '-') : limit.key();
    Grid size =
        switch (name) {
          case JudgeLimits.ROWS -> judge.nearest(judge.rows().most(), 1);
          case JudgeLimits.COLS -> judge.nearest(1, judge.cols().most());
          default -> judge.largest();
        };
    int most = name.equals(JudgeLimits.CASES) ? judge.mostCasesMade() : limit.bounds().most();
    return List.of(
        least("least-" + name, noun, limit.bounds().least(), one -> one.count(noun)),
        new Goal(
            "most-" + name,
            "a test with the most " + noun,
            Optional.of(size),
            MOST,
            most,
            one -> one.count(noun)));
  }

  private static Goal least(String name, String noun, int least, ToIntFunction<Solved<?>> count) {
    String what = "a test with the fewest " + noun;
    Set<Amount> amount = Set.of(Amount.LEAST);
    return new Goal(name, what, Optional.empty(), amount, -least, one -> -count.applyAsInt(one));
  }

  private static Goal greatest(
      JudgeLimits judge,
      String name,
      String what,
      Set<Amount> amounts,
      ToLongFunction<Solution> of) {
    ToLongFunction<Solved<?>> score = one -> Math.max(0, of.applyAsLong(one.solution()));
    String explanation = what + " near the largest possible";
    return new Goal(name, explanation, Optional.of(judge.largest()), amounts, ENDLESS, score);
  }

  private static Goal together(JudgeLimits judge) {
    Grid full = judge.largest();
    ToLongFunction<Solved<?>> atMost =
        one ->
            judge.counts().stream()
                .filter(count -> one.count(count.noun()) >= count.bounds().most())
                .count();
    return new Goal(
        "largest-together",
        "a test with all its numbers at their most",
        Optional.of(full),
        MOST,
        1 + judge.counts().size(),
        one -> one.grid().equals(full) ? 1 + atMost.applyAsLong(one) : 0);
  }
}
