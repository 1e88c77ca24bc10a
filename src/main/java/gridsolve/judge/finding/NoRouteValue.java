package gridsolve.judge.finding;

import gridsolve.judge.Trial;
import gridsolve.message.Printable;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** Only the inputs that have no route fail. */
record NoRouteValue<C>(Lab<C> lab) {
  private static final int TESTS = 6;
  private static final int MOST_DRAWS = 2000;

  Optional<Finding> observe() {
    Predicate<Trial<C>> lacksRoute =
        trial -> trial.test().stream().anyMatch(lab.judged::hasNoRoute);
    if (!lab.canRun()
        || !lacksRoute.test(lab.failure)
        || !lab.failingProbes().stream().allMatch(lacksRoute)) {
      return Optional.empty();
    }
    long passed = lab.probes().stream().filter(Trial::passed).count();
    List<Trial<C>> without =
        lab.runAll(
            lab.maker
                .probes(lab.random)
                .map(test -> test.get(0))
                .limit(MOST_DRAWS)
                .filter(lab.judged::hasNoRoute)
                .limit(TESTS)
                .map(List::of));
    // Different numbers would mean that it finds routes where there are none, which is another
    // fault.
    boolean failsAlike =
        without.stream().allMatch(Trial::failed)
            && without.stream()
                    .map(trial -> trial.outcome().answered() ? OutputText.printed(trial) : "")
                    .distinct()
                    .count()
                == 1;
    if (passed < TESTS || without.size() < TESTS || !failsAlike) {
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
        "It passes "
            + passed
            + " tests that have a route, and fails all "
            + TESTS
            + " that have none: "
            + does
            + ".");
  }
}
