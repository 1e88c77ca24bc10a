package gridsolve.judge.trace;

import gridsolve.judge.trace.Watched.Sample;
import gridsolve.judge.trace.Watched.Visit;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A table or a queue that holds a search, with the reading under which most of its events are right
 * steps. One run is too few to tell rows from columns, so several are read together.
 *
 * @param runs the failing run first
 * @param score how many of its steps are right
 */
record Container(Key key, Reading reading, List<Watched> runs, int score) {
  private static final int MOST_FIELDS = 8;
  private static final int LEAST_STEPS = 8;
  private static final double LEAST_FITTING = 0.6;

  /** The events that belong together. */
  record Key(String name, boolean isQueue, int width) {
    static Key of(Event event) {
      return new Key(event.site().name(), event.site().isPush(), event.fields().length);
    }

    List<Event> eventsIn(Trace trace) {
      return trace.events().stream().filter(event -> of(event).equals(this)).toList();
    }
  }

  /** The containers that follow the searches of some samples. Those with costs come first. */
  static List<Container> in(List<Sample> samples) {
    List<Container> all =
        samples.stream()
            .flatMap(sample -> sample.trace().events().stream())
            .filter(event -> event.site().stores() && event.fields().length <= MOST_FIELDS)
            .map(Key::of)
            .distinct()
            .flatMap(key -> read(key, samples).stream())
            .filter(Container::holdsOneSearch)
            .toList();
    // A table of the input may look like a short search by chance.
    int most = all.stream().mapToInt(Container::score).max().orElse(0);
    return all.stream()
        .filter(one -> 8 * one.score >= most)
        .sorted(
            Comparator.comparing((Container one) -> !one.hasCost())
                .thenComparing(Container::isQueue)
                .thenComparing(one -> -one.score))
        .toList();
  }

  String name() {
    return key.name;
  }

  boolean isQueue() {
    return key.isQueue;
  }

  boolean hasCost() {
    return reading.hasCost();
  }

  Watched failing() {
    return runs.get(0);
  }

  Stream<Visit> visits() {
    return runs.stream().flatMap(run -> run.visits.stream());
  }

  List<Watched> passing() {
    return runs.stream().filter(Watched::hasPassed).toList();
  }

  /**
   * Right programs also search from the goal, or twice through one function. Then the steps cannot
   * be laid beside those of one true search.
   */
  private boolean holdsOneSearch() {
    return failing().countsRegions()
        || (3 * passing().stream().filter(Watched::beginsAstray).count() <= passing().size()
            && 3 * runs.stream().filter(Watched::beginsAgain).count() <= runs.size());
  }

  /** Whether it seems to hold the danger and the walker together. */
  boolean hasOtherSources() {
    return runs.stream().anyMatch(Watched::hasOtherSource);
  }

  /** Whether an entry has nothing but its cell and its cost that ever changes. */
  boolean holdsOnlyCells() {
    List<long[]> entries = visits().map(visit -> visit.event().fields()).toList();
    return IntStream.range(0, key.width)
        .filter(field -> field != reading.costField() && !reading.cells().fields().contains(field))
        .allMatch(
            field -> entries.stream().allMatch(entry -> entry[field] == entries.get(0)[field]));
  }

  /** Whether two entries differ only in their cost. */
  boolean isSameState(Visit one, Visit other) {
    return IntStream.range(0, key.width)
        .filter(field -> field != reading.costField())
        .allMatch(field -> one.event().fields()[field] == other.event().fields()[field]);
  }

  /** The sentence that says what a visit did, without its end. */
  String tell(Visit visit) {
    return "Line %s puts %s into '%s'%s"
        .formatted(visit.line(), failing().name(visit.cell()), key.name, atDistance(visit.cost()));
  }

  /** The words that give a true cost, or nothing if the program keeps none. */
  String atDistance(long cost) {
    return hasCost() ? " at distance " + shown(cost) : "";
  }

  /** A true cost as the program counts it. */
  long shown(long cost) {
    return cost + reading.offset();
  }

  /** Leaves out the sites that only fill the table row by row before the search begins. */
  private static List<List<Event>> searchEvents(Key key, List<Sample> samples) {
    List<List<Event>> runs = samples.stream().map(sample -> key.eventsIn(sample.trace())).toList();
    Set<Site> searching =
        runs.stream()
            .flatMap(
                run -> run.stream().collect(Collectors.groupingBy(Event::site)).values().stream())
            .filter(own -> !isRising(own))
            .map(own -> own.get(0).site())
            .collect(Collectors.toSet());
    Set<Site> later =
        runs.stream()
            .flatMap(run -> run.stream().dropWhile(event -> !searching.contains(event.site())))
            .map(Event::site)
            .collect(Collectors.toSet());
    return runs.stream()
        .map(run -> run.stream().filter(event -> later.contains(event.site())).toList())
        .toList();
  }

  static boolean isRising(List<Event> events) {
    return IntStream.range(1, events.size())
        .allMatch(at -> Arrays.compare(events.get(at - 1).fields(), events.get(at).fields()) < 0);
  }

  private static Optional<Container> read(Key key, List<Sample> samples) {
    List<List<Event>> events = searchEvents(key, samples);
    Function<Reading, List<Watched>> watch =
        reading ->
            IntStream.range(0, samples.size())
                .mapToObj(at -> new Watched(samples.get(at), events.get(at), reading))
                .toList();
    boolean hasLayers = samples.stream().anyMatch(sample -> sample.truth().cells().layers() > 1);
    return CellReading.all(key.width, hasLayers).stream()
        .map(Reading::withoutCost)
        .map(guess -> of(key, guess, watch.apply(guess), run -> steps(run) - strays(run)))
        .max(Comparator.comparingInt(Container::score))
        .filter(best -> best.score >= Math.max(LEAST_STEPS, 2 * sum(best.runs, Container::strays)))
        .map(best -> best.withCosts(watch).orElse(best));
  }

  /** A field is the cost if most visits cost one move more than a neighbour did. */
  private Optional<Container> withCosts(Function<Reading, List<Watched>> watch) {
    return reading.withCosts(key.width).stream()
        .filter(any -> !failing().countsRegions())
        .map(guess -> of(key, guess, watch.apply(guess), run -> steps(run) + exactCosts(run)))
        .filter(Container::hasSeveralCosts)
        .max(Comparator.comparingInt(Container::score))
        .filter(Container::hasLineThatFits);
  }

  /** A mark that is set and taken back has two values, and is no cost. */
  private boolean hasSeveralCosts() {
    return visits().map(Visit::cost).distinct().count() > 2;
  }

  /** One line is enough, since the fault may be that another computes its cost wrongly. */
  private boolean hasLineThatFits() {
    Map<Integer, IntSummaryStatistics> byLine = new HashMap<>();
    for (Watched run : runs) {
      for (Visit visit : run.visits) {
        byLine
            .computeIfAbsent(visit.line(), line -> new IntSummaryStatistics())
            .accept(run.parent(visit).isPresent() ? 1 : 0);
      }
    }
    return byLine.values().stream()
        .anyMatch(fits -> fits.getCount() >= LEAST_STEPS && fits.getAverage() >= LEAST_FITTING);
  }

  private static Container of(
      Key key, Reading reading, List<Watched> runs, ToIntFunction<Watched> score) {
    return new Container(key, reading, runs, sum(runs, score));
  }

  private static int steps(Watched run) {
    return firstVisits(run, visit -> isStep(run, visit));
  }

  private static int strays(Watched run) {
    return run.outside + firstVisits(run, visit -> !isStep(run, visit));
  }

  /** Only a run that passes shows what the program adds to its costs. */
  private static int exactCosts(Watched run) {
    return run.hasPassed()
        ? firstVisits(run, visit -> visit.cost() == run.truth.distances()[visit.cell()])
        : 0;
  }

  /** A new region may begin on any open cell. */
  private static boolean isStep(Watched run, Visit visit) {
    return run.countsRegions() ? !run.isTooGood(visit) : run.parent(visit).isPresent();
  }

  private static int firstVisits(Watched run, Predicate<Visit> counts) {
    return (int)
        run.visits.stream()
            .filter(visit -> run.at(visit.cell()).get(0).equals(visit))
            .filter(counts)
            .count();
  }

  private static int sum(List<Watched> runs, ToIntFunction<Watched> count) {
    return runs.stream().mapToInt(count).sum();
  }
}
