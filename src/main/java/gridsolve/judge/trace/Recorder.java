package gridsolve.judge.trace;

import gridsolve.judge.code.Code;
import gridsolve.judge.code.Dialect;
import gridsolve.judge.run.Program;
import gridsolve.judge.run.RunSettings;
import gridsolve.judge.source.Source;
import gridsolve.judge.source.Submission;
import gridsolve.judge.trace.RecordingSource.Probe;
import gridsolve.judge.verdict.Outcome;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/** The recording build of a source. Any thread may run it. */
public final class Recorder {
  private static final int MOST_PROBES = 2000;
  private static final int MOST_BYTES = 16 << 20;
  private static final Pattern RECORD =
      Pattern.compile("(?m)^@gridsolve ([0-9]{1,4})((?: -?[0-9]{1,18}+){0,64}+)$");
  private static final Pattern HEAP = Pattern.compile("(?i)priority_?queue|heap");

  private final Program program;
  private final List<Site> sites;
  private final List<Probe> probes;
  private final boolean hasHeap;

  private Recorder(Program program, List<Site> sites, List<Probe> probes, boolean hasHeap) {
    RunSettings usual = program.settings();
    this.program = program.with(new RunSettings(usual.limits(), usual.fileIo(), MOST_BYTES));
    this.sites = sites;
    this.probes = probes;
    this.hasHeap = hasHeap;
  }

  /** Nothing for a command, for another language, or if the recording source does not compile. */
  public static Optional<Recorder> of(Submission submission) {
    if (!Dialect.canEdit(submission)) {
      return Optional.empty();
    }
    Source source = submission.source().orElseThrow();
    String text = source.text();
    Code code = new Code(source);
    List<Site> sites = Sites.in(code);
    List<Probe> probes =
        sites.stream()
            .flatMap(site -> watched(site).mapToObj(slot -> new Probe(site, slot)))
            .toList();
    return probes.isEmpty() || probes.size() > MOST_PROBES
        ? Optional.empty()
        : submission
            .edited(RecordingSource.of(text, code, probes))
            .map(built -> new Recorder(built, sites, probes, HEAP.matcher(text).find()));
  }

  /** A run that is out of time still has its events so far. */
  public Trace run(byte[] input, byte[] expected, Duration time) {
    Outcome outcome = program.withTime(time).runOnce(input, expected);
    // The languages evaluate the slots in different orders, and a slot may recurse.
    Map<Probe, Deque<long[]>> waiting = new HashMap<>();
    List<Event> events = new ArrayList<>();
    Matcher found = RECORD.matcher(outcome.execution().errors());
    while (found.find()) {
      int id = Integer.parseInt(found.group(1));
      if (id < probes.size()) {
        Site site = probes.get(id).site();
        long[] values =
            Arrays.stream(found.group(2).split(" ", -1))
                .skip(1)
                .mapToLong(Long::parseLong)
                .toArray();
        waiting.computeIfAbsent(probes.get(id), first -> new ArrayDeque<>()).push(values);
        take(site, waiting).ifPresent(fields -> events.add(event(site, fields, events)));
      }
    }
    return new Trace(sites, events, hasHeap, outcome);
  }

  private static IntStream watched(Site site) {
    return IntStream.range(0, site.slots().size())
        .filter(slot -> site.slots().get(slot).literal().isEmpty());
  }

  /** The fields of a site, once each of its slots has a value. */
  private static Optional<long[]> take(Site site, Map<Probe, Deque<long[]>> waiting) {
    if (watched(site)
        .mapToObj(slot -> waiting.get(new Probe(site, slot)))
        .anyMatch(values -> values == null || values.isEmpty())) {
      return Optional.empty();
    }
    LongStream.Builder fields = LongStream.builder();
    for (int slot = 0; slot < site.slots().size(); slot++) {
      OptionalLong literal = site.slots().get(slot).literal();
      if (literal.isPresent()) {
        fields.add(literal.getAsLong());
      } else {
        LongStream.of(Objects.requireNonNull(waiting.get(new Probe(site, slot))).pop())
            .forEach(fields);
      }
    }
    return Optional.of(fields.build().toArray());
  }

  /** A function that writes at the place that it was given takes its steps for its caller. */
  private static Event event(Site site, long[] fields, List<Event> before) {
    int time = before.size();
    boolean isForCaller =
        time > 0
            && site.kind() == Site.Kind.WRITE
            && before.get(time - 1).hands(site, Arrays.stream(fields).limit(site.indices()));
    return new Event(site, fields, isForCaller ? before.get(time - 1).line() : site.line(), time);
  }
}
