package gridsolve.judge.trace;

import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Finds the work that a slow program does again and again. It needs no true search. */
public final class Repeats {
  /** A right search comes to a state at most once from each of its neighbours. */
  private static final int LEAST_TIMES = 12;

  /** A site with fewer entries is no search, but perhaps a counter. */
  private static final int LEAST_ENTRIES = 16;

  /** The events of one site, by the entry that they push or write. */
  private record Entries(List<Event> events, Collection<List<Event>> byEntry) {
    List<Event> mostRepeated() {
      return byEntry.stream().max(Comparator.comparingInt(List::size)).orElseThrow();
    }

    Site site() {
      return events.get(0).site();
    }

    /** Clearing a table repeats too, but goes through it in order. */
    boolean isRepeatedSearch() {
      long rising =
          IntStream.range(1, events.size())
              .filter(at -> Container.isRising(events.subList(at - 1, at + 1)))
              .count();
      return byEntry.size() >= LEAST_ENTRIES
          && mostRepeated().size() >= LEAST_TIMES
          && events.size() >= 4 * byEntry.size()
          && 10 * rising < 9L * events.size();
    }
  }

  private Repeats() {}

  /** {@code size} describes the input, as in "16x16". */
  public static Optional<Observation> in(Trace trace, String size) {
    List<Entries> repeated =
        groups(trace.events().stream().filter(event -> event.site().stores()), Event::site).stream()
            .map(events -> new Entries(events, groups(events.stream(), Repeats::entry)))
            .filter(Entries::isRepeatedSearch)
            .toList();
    return repeated.stream()
        .min(
            Comparator.comparing((Entries entries) -> !isUndone(entries, repeated))
                .thenComparing(entries -> !entries.site().isPush()))
        .map(entries -> observed(entries, size, cause(entries, repeated)));
  }

  private static Observation observed(Entries entries, String size, String cause) {
    Site site = entries.site();
    String does = site.isPush() ? "puts the same entry into" : "writes the same place of";
    String text =
        "On a %s input, line %s %s '%s' at least %s times. %s"
            .formatted(size, site.line(), does, site.name(), entries.mostRepeated().size(), cause);
    return new Observation(text, site.line(), Optional.empty());
  }

  /** The loop that a program was still in when it was ended, or 0. */
  public static int spinningLine(Trace trace) {
    List<Event> loops =
        trace.events().stream()
            .filter(event -> event.site().kind() == Site.Kind.LOOP && event.fields().length == 2)
            .toList();
    // The inner loops of the one that never ends have at least as many rounds.
    return loops.stream()
        .filter(
            event ->
                event.fields()[0] == loops.get(loops.size() - 1).fields()[0]
                    && event.fields()[1] > 2)
        .min(Comparator.comparingLong(event -> event.fields()[1] / 2))
        .map(Event::line)
        .orElse(0);
  }

  private static String cause(Entries entries, List<Entries> repeated) {
    List<Event> same = entries.mostRepeated();
    boolean falls =
        IntStream.range(1, same.size())
            .allMatch(at -> Arrays.compare(same.get(at).fields(), same.get(at - 1).fields()) < 0);
    if (falls) {
      return "Its value falls each time, so the search does not take the cheapest cell first, and"
          + " tries many routes to each.";
    }
    if (isUndone(entries, repeated)) {
      return "The mark is taken back each time, so the search tries every route.";
    }
    List<Event> between =
        entries.events.subList(
            entries.events.indexOf(same.get(0)), entries.events.indexOf(same.get(1)));
    return 4 * between.stream().map(Repeats::entry).distinct().count() >= entries.byEntry.size()
            && between.size() >= LEAST_ENTRIES
        ? "Much of the grid is searched in between, so the search starts again for each source. Put"
            + " all sources into one queue."
        : "Check that a state is marked when it goes into the queue. If it is marked only when it"
            + " leaves, it gets in once for each route to it.";
  }

  /** Whether another line writes the same table as often. */
  private static boolean isUndone(Entries entries, List<Entries> repeated) {
    return !entries.site().isPush()
        && repeated.stream()
            .anyMatch(
                other ->
                    !other.site().equals(entries.site())
                        && other.site().name().equals(entries.site().name()));
  }

  private static List<Long> entry(Event event) {
    int length =
        event.site().isPush()
            ? event.fields().length
            : Math.max(event.site().indices(), event.fields().length - 1);
    return Arrays.stream(event.fields()).limit(length).boxed().toList();
  }

  /** The groups come in the order of their first events. */
  private static Collection<List<Event>> groups(Stream<Event> events, Function<Event, ?> key) {
    return events
        .collect(Collectors.groupingBy(key, LinkedHashMap::new, Collectors.toList()))
        .values();
  }
}
