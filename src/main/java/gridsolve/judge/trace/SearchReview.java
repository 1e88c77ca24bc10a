package gridsolve.judge.trace;

import gridsolve.judge.model.TrueSearch;
import gridsolve.judge.trace.Watched.Sample;
import gridsolve.judge.trace.Watched.Visit;
import gridsolve.text.Text;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Compares the searches of a program with the true ones, and tells where they first part. */
public final class SearchReview {
  /** A run, and the searches that a right program makes on its input. The route comes first. */
  public record Run(Trace trace, List<TrueSearch> searches) {
    private Sample sample(int role) {
      return new Sample(trace, searches.get(role));
    }
  }

  private SearchReview() {}

  /** The first run is the one that fails. The others show how the program works. */
  public static Optional<Observation> of(List<Run> runs) {
    List<List<Container>> byRole =
        IntStream.range(0, runs.get(0).searches.size())
            .mapToObj(role -> runs.stream().map(run -> run.sample(role)).toList())
            .map(Container::in)
            .toList();
    // A danger spreads before the walker moves, so its faults come first.
    List<List<Container>> searches = new ArrayList<>();
    for (List<Container> role : byRole) {
      List<Container> own = role.stream().filter(one -> fitsBestHere(one, byRole)).toList();
      if (byRole.size() > 1 && own.stream().anyMatch(Container::hasOtherSources)) {
        return Optional.empty();
      }
      if (!own.isEmpty()) {
        searches.add(0, own);
      }
    }
    for (List<Container> own : searches) {
      if (own.get(0).hasCost() && own.get(0).failing().hasRightGoal()) {
        return dearerGoal(own.get(0));
      }
    }
    return searches.stream().map(SearchReview::firstFault).flatMap(Optional::stream).findFirst();
  }

  /** The search finds the right cost, but the program prints one that the goal gets later. */
  private static Optional<Observation> dearerGoal(Container container) {
    Watched run = container.failing();
    List<String> printed = List.of(Text.of(run.trace.outcome().output()).split("\\D+"));
    for (Visit visit : run.visits) {
      boolean isPrinted =
          run.truth.goals().get(visit.cell()) && printed.contains(Long.toString(visit.cost()));
      if (isPrinted
          && run.at(visit.cell()).stream()
              .takeWhile(earlier -> !earlier.equals(visit))
              .anyMatch(
                  earlier ->
                      earlier.cost() < visit.cost() && container.isSameState(earlier, visit))) {
        long best = container.shown(run.best(visit.cell()).orElseThrow());
        String text =
            container.tell(visit)
                + ", although it had the distance "
                + best
                + " before, and the larger one is printed. Check the order in which cells are"
                + " taken.";
        return Optional.of(new Observation(text, visit.line(), Optional.empty()));
      }
    }
    return Optional.empty();
  }

  /** A table of the danger looks somewhat like one of the walker, and the reverse. */
  private static boolean fitsBestHere(Container one, List<List<Container>> byRole) {
    return byRole.stream()
        .flatMap(List::stream)
        .filter(other -> other.name().equals(one.name()) && other.isQueue() == one.isQueue())
        .max(Comparator.comparing(Container::hasCost).thenComparingInt(Container::score))
        .filter(one::equals)
        .isPresent();
  }

  private static Optional<Observation> firstFault(List<Container> containers) {
    Container best = containers.get(0);
    MissingStep missing = new MissingStep(best, containers);
    return missing
        .withoutDistance()
        .filter(seen -> WrongStep.hasGap(best))
        .or(() -> WrongStep.in(best))
        .or(missing::find);
  }
}
