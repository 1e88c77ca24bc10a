package gridsolve.judge.finding;

import gridsolve.judge.Trial;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** Every answer is off by the same amount, apart from those that say that there is no route. */
record OffByConstant<C>(Lab<C> lab) {
  private static final int DIFFERENT_ANSWERS_NEEDED = 3;

  Optional<Finding> observe() {
    if (!lab.printedWrongTokens() || OutputText.pairs(lab.failure).isEmpty()) {
      return Optional.empty();
    }
    List<OutputText.Pair> pairs = new ArrayList<>();
    for (Trial<C> trial : lab.probes()) {
      Optional<List<OutputText.Pair>> found = OutputText.pairs(trial);
      if (found.isEmpty()) {
        return Optional.empty();
      }
      // A start that is the goal is often handled apart, and so are inputs without a route.
      found.get().stream()
          .filter(pair -> pair.expected() > 0 || (pair.expected() == 0 && pair.printed() != 0))
          .forEach(pairs::add);
    }
    Set<Long> differences =
        pairs.stream().map(pair -> pair.printed() - pair.expected()).collect(Collectors.toSet());
    long answers = pairs.stream().map(OutputText.Pair::expected).distinct().count();
    if (differences.size() != 1 || differences.contains(0L) || answers < DIFFERENT_ANSWERS_NEEDED) {
      return Optional.empty();
    }
    long difference = differences.iterator().next();
    return Finding.of(
        Finding.Kind.OFF_BY_CONSTANT,
        "All "
            + pairs.size()
            + " answers tried are too "
            + (difference > 0 ? "high" : "low")
            + " by "
            + Math.abs(difference)
            + ". Check the distance that the start gets, and what is printed at the end.");
  }
}
