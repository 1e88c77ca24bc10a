package gridsolve.judge.trace;

import gridsolve.judge.model.TrueSearch;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** What one table or queue got in one run, read as a search and laid beside the true one. */
final class Watched {
  /** The cost of a visit where the program keeps none. */
  static final long NO_COST = Long.MIN_VALUE;

  /** The program came to a cell. Its cost is counted as the true search counts. */
  record Visit(int cell, long cost, Event event) {
    int line() {
      return event.line();
    }

    int time() {
      return event.time();
    }
  }

  final Sample sample;
  final Trace trace;
  final TrueSearch truth;
  final List<Visit> visits = new ArrayList<>();

  /** The events that name no cell of the grid. */
  int outside;

  private final List<List<Visit>> byCell;

  /** A run, and one of the searches that a right program makes on its input. */
  record Sample(Trace trace, TrueSearch truth, int[][] before) {
    Sample(Trace trace, TrueSearch truth) {
      this(
          trace,
          truth,
          IntStream.range(0, truth.distances().length)
              .mapToObj(truth::before)
              .toArray(int[][]::new));
    }
  }

  Watched(Sample sample, List<Event> events, Reading reading) {
    this.sample = sample;
    trace = sample.trace;
    truth = sample.truth;
    byCell = Stream.<List<Visit>>generate(ArrayList::new).limit(truth.distances().length).toList();
    for (Event event : events) {
      int cell = reading.cells().cell(event.fields(), truth.cells());
      if (cell < 0) {
        outside++;
      } else {
        visits.add(new Visit(cell, reading.cost(event.fields()), event));
        byCell.get(cell).add(visits.get(visits.size() - 1));
      }
    }
  }

  boolean hasPassed() {
    return trace.outcome().passed();
  }

  List<Visit> at(int cell) {
    return byCell.get(cell);
  }

  /** The costs at which the program had a cell before some time. It always has the starts. */
  Stream<Long> costsBefore(int cell, int time) {
    Stream<Long> own = at(cell).stream().takeWhile(visit -> visit.time() < time).map(Visit::cost);
    return truth.starts().get(cell) ? Stream.concat(Stream.of(truth.distances()[cell]), own) : own;
  }

  /** The cells that the program had before a visit, and from which a move leads there. */
  IntStream reachedNeighbours(Visit visit) {
    return IntStream.of(sample.before[visit.cell])
        .filter(
            from ->
                truth.starts().get(from)
                    || (!at(from).isEmpty() && at(from).get(0).time() < visit.time()));
  }

  /** A cell from which a right move gives a visit its cost, or the start itself. */
  Optional<Integer> parent(Visit visit) {
    if (truth.starts().get(visit.cell)
        && (visit.cost == NO_COST || visit.cost == truth.distances()[visit.cell])) {
      return Optional.of(visit.cell);
    }
    return reachedNeighbours(visit)
        .filter(
            from -> {
              long needed = visit.cost - truth.moves().price(from, visit.cell);
              return visit.cost == NO_COST
                  || costsBefore(from, visit.time()).anyMatch(cost -> cost == needed);
            })
        .boxed()
        .findFirst();
  }

  /** Whether no right search gets to its cell, or at so low a cost. */
  boolean isTooGood(Visit visit) {
    long least = truth.distances()[visit.cell];
    return least < 0 || (visit.cost != NO_COST && visit.cost < least);
  }

  /** Whether a visit begins the search, or one of its regions, and so takes no step. */
  boolean isBeginning(Visit visit) {
    return countsRegions() ? isSeed(visit) : truth.starts().get(visit.cell);
  }

  boolean countsRegions() {
    return truth.role() == TrueSearch.Role.REGIONS;
  }

  /** Whether a visit begins a region. The line of the very first visit does that. */
  boolean isSeed(Visit visit) {
    return visit.line() == visits.get(0).line();
  }

  /** Whether the first visit is neither a start nor one move from a start. */
  boolean beginsAstray() {
    return visits.stream().limit(1).anyMatch(this::isAstray);
  }

  /** Whether the line that began the search later begins another one, away from the starts. */
  boolean beginsAgain() {
    return visits.stream()
        .skip(1)
        .anyMatch(
            visit ->
                truth.starts().get(visits.get(0).cell)
                    && isSeed(visit)
                    && visit.cost == visits.get(0).cost
                    && visit.cost != NO_COST
                    && parent(visit).isEmpty());
  }

  /** Whether one of its cheapest visits is far from every start, as one of another search is. */
  boolean hasOtherSource() {
    long first =
        truth.starts().stream().mapToLong(start -> truth.distances()[start]).min().orElse(0);
    return visits.stream()
        .anyMatch(visit -> visit.cost != NO_COST && visit.cost <= first + 1 && isAstray(visit));
  }

  private boolean isAstray(Visit visit) {
    return !truth.starts().get(visit.cell) && reachedNeighbours(visit).findAny().isEmpty();
  }

  boolean visitsGoal() {
    return visits.stream().anyMatch(visit -> truth.goals().get(visit.cell));
  }

  /** The least cost that the program gave a cell. */
  Optional<Long> best(int cell) {
    return costsBefore(cell, Integer.MAX_VALUE).min(Long::compare);
  }

  /** Whether the program gives the goals the least cost of a right search, or just reaches one. */
  boolean hasRightGoal() {
    Optional<Long> least =
        truth.goals().stream()
            .mapToObj(goal -> truth.distances()[goal])
            .filter(cost -> cost >= 0)
            .min(Long::compare);
    Optional<Long> own =
        truth.goals().stream().mapToObj(this::best).flatMap(Optional::stream).min(Long::compare);
    return least.isPresent() && (own.equals(least) || own.equals(Optional.of(NO_COST)));
  }

  String name(int cell) {
    return truth.cells().describe(cell);
  }
}
