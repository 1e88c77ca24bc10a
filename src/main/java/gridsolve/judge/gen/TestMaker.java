package gridsolve.judge.gen;

import gridsolve.files.BadFileException;
import gridsolve.grid.Grid;
import gridsolve.input.Bounds;
import gridsolve.judge.JudgedProblem;
import gridsolve.judge.model.Draw;
import gridsolve.judge.model.Draw.Amount;
import gridsolve.judge.model.Generator;
import gridsolve.judge.model.JudgeLimits;
import gridsolve.judge.model.Mistake.Variant;
import gridsolve.judge.model.SeededRandom;
import gridsolve.judge.model.Solution;
import gridsolve.message.Printable;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Draws legal cases and puts them together as tests. It is for one thread at a time. */
public final class TestMaker<C> {
  /** A small case has at most so many rows and columns more than the smallest legal one. */
  static final int SMALL_SPAN = 11;

  private static final int MOST_SMALL_CELLS = 2500;
  private static final int PROBE_SPAN = 6;
  private static final int MOST_PROBE_CASES = 3;
  private static final int WITNESS_TRIES = 3000;
  private static final int WITNESS_CELLS = 3_000_000;

  /** The draws after which a size is taken to have no legal case, and the cells they may have. */
  private static final Bounds TRIES = new Bounds(9, 150);

  private static final int TRIED_CELLS = 60_000;

  /** After a validator has refused so many draws, a known case of that size is changed instead. */
  private static final int PATIENCE = 2;

  private static final int CHANGES = 4;

  /** The other cases of a test may have so many cells together, or as many as the largest. */
  private static final int LEAST_ROOM = 20_000;

  final JudgedProblem<C> judged;
  final JudgeLimits judge;
  final List<Generator<C>> generators;

  private final Set<Grid> barren = new HashSet<>();

  /** Small cases that a validator has accepted. Their neighbours are likely to be legal too. */
  private final Map<Grid, List<Solved<C>>> legal = new HashMap<>();

  public TestMaker(JudgedProblem<C> judged) {
    this.judged = judged;
    judge = judged.judge();
    generators = judged.model().generators();
  }

  /** A test around one case of this size, or else of a nearby one. */
  public List<C> sized(Kind<C> kind, SeededRandom random, Grid grid) {
    return Solved.test(test(List.of(near(kind.generator(), grid, random)), 1, random));
  }

  /** Small tests of every kind, without end. */
  public Stream<List<C>> probes(SeededRandom random) {
    return Stream.generate(
        () ->
            Stream.generate(() -> small(random.between(1, PROBE_SPAN), random).one())
                .limit(judge.cases().clamp(random.between(1, MOST_PROBE_CASES)))
                .toList());
  }

  /** Small cases of every kind in some of the sizes. Only the sizes are drawn in vain. */
  public Stream<C> probes(Predicate<Grid> isWanted, SeededRandom random) {
    return Stream.generate(() -> smallGrid(random.between(1, PROBE_SPAN), random))
        .limit(WITNESS_TRIES)
        .filter(isWanted)
        .map(size -> near(random.pick(generators), size, random))
        .filter(one -> isWanted.test(one.grid()))
        .map(Solved::one);
  }

  /** Small tests that a faulty program fails, as many as a bounded search finds. */
  public Stream<List<C>> witnesses(Variant<C> variant, SeededRandom random) {
    int tries =
        new Bounds(TRIES.least(), WITNESS_TRIES).clamp(WITNESS_CELLS / judge.smallest().cells());
    return probes(random).limit(tries).filter(test -> judged.exposes(test, variant));
  }

  /** Whether the limits allow cases that are small enough to try many. */
  boolean isSmall() {
    return judge.smallest().cells() <= MOST_SMALL_CELLS;
  }

  /** The samples that keep to the limits. */
  Stream<List<Solved<C>>> samples() {
    return judged.samples().keySet().stream()
        .map(test -> test.stream().map(this::accept).toList())
        .filter(test -> test.stream().allMatch(Optional::isPresent))
        .map(test -> test.stream().map(Optional::orElseThrow).toList());
  }

  /** The case with its solution, or nothing if it is not legal. */
  Optional<Solved<C>> solve(C one) {
    Grid grid = judged.model().grid(one);
    Optional<Solution> solution = judge.allows(grid) ? judged.solve(one) : Optional.empty();
    return solution.map(
        found -> new Solved<>(judged, one, grid, 1, judged.model().counts(one), found));
  }

  /** Like {@link #solve}, for a new case, which must also keep to the limits of a subtask. */
  Optional<Solved<C>> accept(C one) {
    Optional<Solved<C>> found = solve(one).filter(solved -> solved.keepsTo(judge.counts()));
    if (found.isPresent()
        && judged.author().validator().isPresent()
        && found.get().cells() <= MOST_SMALL_CELLS) {
      legal.computeIfAbsent(found.get().grid(), size -> new ArrayList<>()).add(found.get());
    }
    return found;
  }

  /** A case of any kind, with up to {@code span} rows and columns more than the least. */
  Solved<C> small(int span, SeededRandom random) {
    return near(random.pick(generators), smallGrid(span, random), random);
  }

  Grid smallGrid(int span, SeededRandom random) {
    return judge.nearest(
        judge.rows().least() + random.between(0, span),
        judge.cols().least() + random.between(0, span));
  }

  Solved<C> near(Generator<C> generator, Grid wanted, SeededRandom random) {
    return near(generator, wanted, Amount.SOME, random);
  }

  /**
   * A case as it is asked for. Failing that it has another kind or amount, and then another size.
   *
   * @throws BadFileException if no size seems to have a legal case
   */
  Solved<C> near(Generator<C> generator, Grid wanted, Amount amount, SeededRandom random) {
    Optional<C> refused = Optional.empty();
    for (Grid size : sizesNear(wanted)) {
      int tries =
          barren.contains(size)
              ? 0
              : TRIES.clamp(TRIED_CELLS / (size.cells() + judged.costOfRuns() / 8));
      for (int tried = 0; tried < tries; tried++) {
        boolean insists = tried <= tries / 3;
        Amount now = insists ? amount : random.pick(List.of(Amount.values()));
        Draw draw = new Draw(size, judge, now, random.fork(), random);
        C drawn = (insists ? generator : random.pick(generators)).make().apply(draw);
        Optional<Solved<C>> found = accept(drawn);
        if (found.isPresent()) {
          return found.get();
        }
        refused = refused.or(() -> Optional.of(drawn));
        if (tried >= PATIENCE && legal.containsKey(size)) {
          return varied(legal.get(size), random);
        }
      }
      barren.add(size);
    }
    throw new BadFileException(
        Printable.of(judged.problem().name())
            + ": found no legal test of any size"
            + refused
                .flatMap(this::brokenLimit)
                .map(why -> " (in the first try: " + why + ")")
                .orElse("")
            + "; check that the limits, the rules and the keys of input can all hold at once");
  }

  private Optional<String> brokenLimit(C one) {
    return judged.brokenLimit(Collections.nCopies(judge.cases().clamp(1), one));
  }

  /** One of some cases, with a telling answer if there is one, after a few legal changes. */
  private Solved<C> varied(List<Solved<C>> known, SeededRandom random) {
    List<Solved<C>> telling = known.stream().filter(one -> !one.solution().isTrivial()).toList();
    Solved<C> one = random.pick(telling.isEmpty() ? known : telling);
    for (int left = CHANGES; left > 0; left--) {
      one = accept(judged.model().changed(one.one(), random)).orElse(one);
    }
    return one;
  }

  /**
   * The chosen cases among tiny ones, up to the wanted number of cases. The tiny ones stop where
   * they would double the cells, because no time limit is meant for many cases of the full size.
   */
  List<Solved<C>> test(List<Solved<C>> chosen, int wanted, SeededRandom random) {
    List<Solved<C>> test = new ArrayList<>(chosen);
    long room = Math.max(LEAST_ROOM, chosen.stream().mapToInt(Solved::cells).max().orElse(0));
    while (test.size() < judge.cases().clamp(wanted)) {
      Solved<C> tiny = small(3, random);
      room -= tiny.cells();
      if (room < 0 && test.size() >= judge.cases().least()) {
        break;
      }
      // Both ends get some, since what one case leaves behind shows in the next.
      test.add(test.size() % 2 == 0 ? 0 : test.size(), tiny);
    }
    return accepted(test);
  }

  /** As many copies of a case as fit beside it, since some faults need several large cases. */
  List<Solved<C>> copies(Solved<C> one, int most) {
    long spare = LEAST_ROOM / 2 / (one.cost() - judged.costOfRuns());
    return Collections.nCopies((int) Math.min(most, 1 + spare), one);
  }

  /** A validator may also limit the cases together. Then the smaller ones are dropped. */
  private List<Solved<C>> accepted(List<Solved<C>> all) {
    List<Solved<C>> test = new ArrayList<>(all);
    while (test.size() > 1 && judged.refusal(Solved.test(test)).isPresent()) {
      if (test.size() <= judge.cases().least()) {
        return Collections.nCopies(test.size(), test.get(0));
      }
      int kept = judge.cases().clamp(test.size() / 2);
      test.sort(Comparator.comparingInt(one -> -one.cells()));
      test.subList(kept, test.size()).clear();
    }
    return test;
  }

  private Set<Grid> sizesNear(Grid wanted) {
    Set<Grid> sizes = new LinkedHashSet<>(List.of(wanted));
    for (int more = 1; more <= judge.maxSide(); more += 1 + more / 3) {
      sizes.add(judge.nearest(wanted.rows() + more, wanted.cols()));
      sizes.add(judge.nearest(wanted.rows(), wanted.cols() + more));
      sizes.add(judge.nearest(wanted.rows() + more, wanted.cols() + more));
    }
    for (int part = 2; part <= 2 * judge.maxSide(); part *= 2) {
      sizes.add(judge.nearest(wanted.rows() / part, wanted.cols() / part));
    }
    sizes.add(judge.nearest(judge.maxSide(), judge.maxSide()));
    sizes.removeIf(size -> !judge.allows(size));
    return sizes;
  }
}
