package gridsolve.judge.gen.file;

import gridsolve.grid.Grid;
import gridsolve.judge.model.Draw;
import gridsolve.judge.model.Draw.Amount;
import gridsolve.judge.model.JudgeLimits;
import gridsolve.judge.model.SeededRandom;
import gridsolve.problems.file.ProblemSpec;
import gridsolve.problems.file.layout.FileCase;
import gridsolve.problems.file.layout.InputFormat;
import gridsolve.problems.file.layout.Interval;
import gridsolve.problems.file.layout.Names;
import gridsolve.problems.file.layout.Part;
import java.nio.LongBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.ToLongFunction;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/** Draws the numbers and the lists of a case, each within the limits that those before it set. */
final class NumberDrawer {
  /** A list is made no longer than this, whatever its limits allow. */
  private static final int MOST_LINES = 500_000;

  private static final int RETRIES = 20;

  /** Where in its range a number lies. */
  private enum Mood {
    ANY,
    LOW,
    LEAST,
    MOST,
    EXTREMES
  }

  private static final List<Mood> MOODS =
      List.of(Mood.ANY, Mood.ANY, Mood.ANY, Mood.LOW, Mood.LOW, Mood.MOST, Mood.EXTREMES);

  private final ProblemSpec spec;
  private final InputFormat format;
  private final Draw draw;
  private final SeededRandom random;
  private final Map<String, Mood> moods = new HashMap<>();

  /** The numbers outside the lists that are no cells, with the sizes. */
  private final Map<String, Long> numbers = new HashMap<>();

  /** Draws the numbers that the grid may depend on, and fits the size that is asked for to them. */
  NumberDrawer(ProblemSpec spec, Draw draw) {
    this.spec = spec;
    this.draw = draw;
    format = spec.input();
    random = draw.random();
    Grid size = draw.grid();
    long depth =
        Math.min(
            draw.isFull() ? Integer.MAX_VALUE : 1 + random.below(2 + size.rows() / 3),
            JudgeLimits.MOST_CELLS_MADE / size.cells());
    numbers.put(Names.ROWS, (long) size.rows());
    numbers.put(Names.SIDE, (long) size.rows());
    numbers.put(Names.COLS, (long) size.cols());
    numbers.put(Names.LAYERS, draw.amount() == Amount.LEAST ? 1 : depth);
    for (String name : format.numbers()) {
      if (!Names.isOfCell(name)) {
        numbers.put(
            name,
            Names.isSize(name) ? allowed(name).clamp(number(name)) : pick(name, allowed(name)));
      }
    }
    for (String name : List.of(Names.LAYERS, Names.ROWS, Names.COLS)) {
      boolean isSide = format.has(Names.SIDE) && !name.equals(Names.LAYERS);
      numbers.put(name, Math.max(1, allowed(name).clamp(number(isSide ? Names.SIDE : name))));
    }
  }

  Board board() {
    return new Board(
        new Grid((int) number(Names.ROWS), (int) number(Names.COLS)), (int) number(Names.LAYERS));
  }

  long number(String name) {
    return numbers.getOrDefault(name, 0L);
  }

  /**
   * Adds to a case all that it lacks.
   *
   * @param marks the cells that a list of single cells takes first
   * @param ends the cells that a start and a goal take if they are to be far apart
   */
  FileCase complete(FileCase drawn, BitSet marks, int[] ends) {
    FileCase one = drawn;
    int[] usable =
        IntStream.range(0, one.layer().cells())
            .filter(
                cell -> format.ends().isEmpty() || format.ends().indexOf(drawn.cells()[cell]) >= 0)
            .toArray();
    Places places = new Places(drawn.layer(), usable, ends, draw.style().percent(50));
    List<String> names = format.numbers();
    long[] values = line(names, drawn, name -> number(name) + format.shift(name), places);
    for (int at = 0; at < values.length; at++) {
      String name = names.get(at);
      if (!Names.isSize(name) && !drawn.numbers().containsKey(name)) {
        one = one.withNumber(name, Names.isOfCell(name) ? values[at] : number(name));
      }
    }
    for (Part.Listing list : format.lists()) {
      if (!drawn.lists().containsKey(list.name())) {
        one = one.withList(list.name(), lines(list, one, marks, places));
      }
    }
    return new ListEdits(spec).fitted(one);
  }

  private record Places(Grid layer, int[] usable, int[] ends, boolean areFar) {}

  private long[] lines(Part.Listing list, FileCase one, BitSet marks, Places places) {
    List<String> names = list.line().names();
    Interval counts = spec.limits().range(list.name()).at(format.written(one));
    long count =
        list.count().isPresent() ? counts.least() : pick(list.name(), limited(list.name(), counts));
    List<String> rows = names.stream().filter(Names::isRow).toList();
    Iterator<Integer> inTurn = Collections.emptyIterator();
    if (rows.size() == 1 && (list.isDistinct() || !format.hasGrid())) {
      inTurn = marksFirst(one.layer(), marks).iterator();
      boolean isFree = list.count().isEmpty() || list.counter().isPresent();
      if (isFree && !format.hasGrid() && draw.amount() == Amount.SOME) {
        count =
            list.counter()
                .map(this::allowed)
                .orElse(limited(list.name(), counts))
                .clamp(marks.cardinality());
      }
    }
    Set<LongBuffer> seen = new HashSet<>();
    LongStream.Builder all = LongStream.builder();
    for (int made = 0, misses = 0;
        made < Math.min(count, MOST_LINES) && misses < RETRIES + count; ) {
      long[] values = line(names, one, format.written(one), places);
      if (inTurn.hasNext()) {
        int cell = inTurn.next();
        values[names.indexOf(rows.get(0))] = cell / one.grid().cols();
        values[names.indexOf(Names.partner(rows.get(0)))] = cell % one.grid().cols();
        new ListEdits(spec).clamp(list, values, one);
      }
      if (!list.isDistinct() || seen.add(LongBuffer.wrap(values))) {
        Arrays.stream(values).forEach(all::add);
        made++;
      } else {
        misses++;
      }
    }
    return all.build().toArray();
  }

  private List<Integer> marksFirst(Grid layer, BitSet marks) {
    List<Integer> cells = new ArrayList<>(IntStream.range(0, layer.cells()).boxed().toList());
    random.shuffle(cells);
    cells.sort(Comparator.comparing(cell -> !marks.get(cell)));
    return cells;
  }

  /** One value for each name, with rows and columns from 0. */
  private long[] line(
      List<String> names, FileCase one, ToLongFunction<String> outside, Places places) {
    long[] values = new long[names.size()];
    Map<String, Integer> cells = new HashMap<>();
    ToLongFunction<String> written =
        name ->
            names.contains(name) && !numbers.containsKey(name)
                ? values[names.indexOf(name)] + format.shift(name)
                : outside.applyAsLong(name);
    for (int at = 0; at < values.length; at++) {
      String name = names.get(at);
      Interval allowed = spec.limits().range(name).at(written);
      if (Names.isOfCell(name) && !reachesOutside(name, allowed, one)) {
        String row = Names.isRow(name) ? name : Names.partner(name);
        int cell = cells.containsKey(row) ? cells.get(row) : place(row, places, cells.values());
        cells.put(row, cell);
        int along = Names.isRow(name) ? cell / one.grid().cols() : cell % one.grid().cols();
        values[at] = allowed.clamp(along + format.origin()) - format.origin();
      } else if (!numbers.containsKey(name)) {
        values[at] = pick(name, allowed) - format.shift(name);
      }
    }
    return values;
  }

  private boolean reachesOutside(String name, Interval allowed, FileCase one) {
    long size = one.number(Names.isRow(name) ? Names.ROWS : Names.COLS);
    return allowed.least() < format.origin() || allowed.most() >= size + format.origin();
  }

  private int place(String row, Places places, Collection<Integer> taken) {
    int end = List.of(Names.START, Names.GOAL).indexOf(row);
    if (end < 0 || places.usable.length == 0) {
      return random.below(places.layer.cells());
    }
    int cell = places.areFar && random.percent(60) ? places.ends[end] % places.layer.cells() : -1;
    for (int tries = 0;
        tries < RETRIES
            && (Arrays.binarySearch(places.usable, cell) < 0
                || (format.hasDistinctEnds() && taken.contains(cell)));
        tries++) {
      cell = places.usable[random.below(places.usable.length)];
    }
    return cell;
  }

  private Interval allowed(String name) {
    return limited(
        name, spec.limits().range(name).at(other -> number(other) + format.shift(other)));
  }

  /** A subtask may set narrower limits than the file. */
  private Interval limited(String key, Interval allowed) {
    return draw.judge().counts().stream()
        .filter(
            count -> count.key().equals(key) && !count.bounds().equals(spec.limits().widest(key)))
        .findFirst()
        .map(
            count ->
                new Interval(
                    allowed.clamp(count.bounds().least()), allowed.clamp(count.bounds().most())))
        .orElse(allowed);
  }

  /** The length of a list follows the size of the grid, so that a small case stays small. */
  private long pick(String name, Interval range) {
    boolean isCount =
        format.lists().stream().anyMatch(list -> list.counter().orElse(list.name()).equals(name));
    boolean isLong =
        draw.isFull()
            && (draw.amount() == Amount.MOST || !draw.judge().smallest().equals(draw.grid()));
    long most =
        !isCount
            ? range.most()
            : range.clamp(isLong ? MOST_LINES : range.least() + 2 + draw.grid().cells() / 2);
    Mood mood =
        draw.amount() == Amount.LEAST
            ? Mood.LEAST
            : draw.amount() == Amount.MOST && (isCount || format.numbers().contains(name))
                ? Mood.MOST
                : moods.computeIfAbsent(name, first -> draw.style().pick(MOODS));
    long least = range.least();
    return switch (mood) {
      case ANY -> random.between(least, most);
      case LOW ->
          random.between(
              range.clamp(-2), Math.min(most, range.clamp(0) + 2 + draw.grid().rows() / 4));
      case LEAST -> least;
      case MOST -> most;
      case EXTREMES -> random.percent(50) ? least : most;
    };
  }
}
