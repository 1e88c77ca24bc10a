package gridsolve.judge.finding;

import gridsolve.judge.Trial;
import gridsolve.message.Printable;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The search is right, but the numbers that the program prints are wrong in one regular way. */
record WrongNumbers<C>(Lab<C> lab) {
  private static final int DIFFERENT_ANSWERS_NEEDED = 3;
  private static final int TESTS_WITHOUT_ROUTE = 6;
  private static final int MOST_DRAWS = 2000;

  /** A right token and the token that the program printed in its place. */
  private record Pair(long expected, long printed) {
    long error() {
      return printed - expected;
    }

    /** An answer that is kept one too high, or that is -1 in an unsigned type, wraps too. */
    boolean wrapsAt(int bits) {
      long range = 1L << bits;
      return error() % range == 0
          && Math.abs(printed) <= range
          && (expected >= range / 2 - 1 || expected < 0);
    }
  }

  /** The outputs are the right answers, wrapped around at 8, 16 or 32 bits. */
  Optional<Finding> wrapped() {
    List<Pair> wrong =
        pairs(lab.failure).orElse(List.of()).stream().filter(pair -> pair.error() != 0).toList();
    for (int bits : List.of(32, 16, 8)) {
      if (!wrong.isEmpty() && wrong.stream().allMatch(pair -> pair.wrapsAt(bits))) {
        return Finding.of(
            Finding.Kind.OVERFLOW,
            """
            It prints %s for %s, which is the right answer wrapped around at %s bits. Keep the \
            distances in a wider, signed type.\
            """
                .formatted(wrong.get(0).printed, wrong.get(0).expected, bits));
      }
    }
    return Optional.empty();
  }

  /** Every answer is off by the same amount, apart from those that say that there is no route. */
  Optional<Finding> offByConstant() {
    if (!lab.printedWrongTokens()
        || pairs(lab.failure).isEmpty()
        || lab.probes().stream().anyMatch(trial -> pairs(trial).isEmpty())) {
      return Optional.empty();
    }
    List<Pair> pairs =
        lab.probes().stream()
            .flatMap(trial -> pairs(trial).orElseThrow().stream())
            // A start that is the goal is often handled apart, and so are inputs without a route.
            .filter(pair -> pair.expected > 0 || (pair.expected == 0 && pair.printed != 0))
            .toList();
    List<Long> errors = pairs.stream().map(Pair::error).distinct().toList();
    long answers = pairs.stream().map(Pair::expected).distinct().count();
    if (errors.size() != 1 || errors.contains(0L) || answers < DIFFERENT_ANSWERS_NEEDED) {
      return Optional.empty();
    }
    long error = errors.get(0);
    return Finding.of(
        Finding.Kind.OFF_BY_CONSTANT,
        """
        All %s answers tried are too %s by %s. Check the distance that the start gets, and what \
        is printed at the end.\
        """
            .formatted(pairs.size(), error > 0 ? "high" : "low", Math.abs(error)));
  }

  /** Only the inputs that have no route fail. */
  Optional<Finding> withoutRoute() {
    if (!lab.canRun()
        || !lacksRoute(lab.failure)
        || !lab.failingProbes().stream().allMatch(this::lacksRoute)) {
      return Optional.empty();
    }
    long passed = lab.probes().stream().filter(Trial::passed).count();
    List<Trial<C>> without =
        lab.runAll(
            lab.maker
                .probes(lab.random)
                .limit(MOST_DRAWS)
                .map(test -> List.of(test.get(0)))
                .filter(test -> lab.judged.hasNoRoute(test.get(0)))
                .limit(TESTS_WITHOUT_ROUTE));
    // Different numbers mean that it finds routes where there are none, which is another fault.
    long outputs =
        without.stream()
            .map(trial -> trial.outcome().answered() ? OutputText.printed(trial) : "")
            .distinct()
            .count();
    long failed = without.stream().filter(Trial::failed).count();
    if (passed < TESTS_WITHOUT_ROUTE || failed < TESTS_WITHOUT_ROUTE || outputs > 1) {
      return Optional.empty();
    }
    Trial<C> sample = without.get(0);
    String does =
        sample.outcome().answered()
            ? "it prints "
                + Printable.quote(OutputText.printed(sample).strip())
                + " in place of "
                + Printable.quote(OutputText.expected(sample).strip())
            : "it gets " + sample.outcome().verdict();
    return Finding.of(
        Finding.Kind.NO_ROUTE_VALUE,
        "It passes %s tests that have a route, and fails all %s that have none: %s."
            .formatted(passed, failed, does));
  }

  private boolean lacksRoute(Trial<C> trial) {
    return trial.test().stream().anyMatch(lab.judged::hasNoRoute);
  }

  /** The numbers of an output beside the right ones, or nothing if anything else differs. */
  private static Optional<List<Pair>> pairs(Trial<?> trial) {
    List<String> expected = OutputText.tokens(trial.expected());
    List<String> printed = OutputText.tokens(trial.outcome().output());
    if (!trial.outcome().answered() || expected.size() != printed.size()) {
      return Optional.empty();
    }
    List<Pair> pairs = new ArrayList<>();
    for (int i = 0; i < expected.size(); i++) {
      Optional<Long> right = OutputText.number(expected.get(i));
      Optional<Long> given = OutputText.number(printed.get(i));
      if (right.isPresent() && given.isPresent()) {
        pairs.add(new Pair(right.get(), given.get()));
      } else if (!expected.get(i).equals(printed.get(i))) {
        return Optional.empty();
      }
    }
    return Optional.of(pairs);
  }
}
