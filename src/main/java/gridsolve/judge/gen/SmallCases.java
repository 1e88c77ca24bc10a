package gridsolve.judge.gen;

import gridsolve.judge.model.Generator;
import gridsolve.judge.model.Mistake.Variant;
import gridsolve.judge.model.SeededRandom;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import java.util.function.ToLongFunction;

/**
 * Chooses small cases one after the other. A case is better the more it exposes of the mistakes
 * that are still wanted, and then if its answer is new and cannot be guessed.
 */
final class SmallCases<C> {
  /** A real program differs a little from its model, so one test for a mistake is too few. */
  private static final int EXPOSURES = 3;

  /** Rare forms of a mistake are given up after this many cases, in case they never show. */
  private static final int MOST_CHOSEN = 60;

  /** Where each draw runs a program, a long set gains more from more tests than from choosing. */
  private static final int MOST_CHOSEN_BY_RUNS = 20;

  private static final int DRAWS = 24;
  private static final int FEW_DRAWS = 3;
  private static final int BUDGET = 30_000;

  private static final int FIRST_EXPOSURE = 10_000;
  private static final int EXPOSURE = 20;
  private static final long NEWS = 40;

  private final TestMaker<C> maker;
  private final Search<C> search;

  /** How many more cases should expose each form. */
  private final Map<Variant<C>, Integer> wanted = new LinkedHashMap<>();

  /** The forms that no case has exposed yet, each with a case that would. */
  private final Map<Variant<C>, Solved<C>> unexposed = new LinkedHashMap<>();

  private final Set<Integer> answers = new HashSet<>();
  private final Set<String> taken = new HashSet<>();
  private int made;

  SmallCases(TestMaker<C> maker, Search<C> search) {
    this.maker = maker;
    this.search = search;
  }

  /** Asks for cases that expose every form of every mistake that can show. */
  void want(Witnesses<C> witnesses) {
    witnesses.allForms.forEach(
        form -> wanted.put(form, witnesses.found.containsKey(form) ? EXPOSURES : 1));
    unexposed.putAll(witnesses.found);
  }

  /** Takes note of a case that the set has. */
  void note(Solved<C> one) {
    for (Variant<C> form : exposed(one)) {
      unexposed.remove(form);
      wanted.computeIfPresent(form, (same, left) -> left == 1 ? null : left - 1);
    }
    answers.add(one.printed());
    taken.add(text(one));
  }

  /** The next case, with up to {@code span} rows and columns more than the least. */
  Solved<C> next(int span, SeededRandom random) {
    if (++made > MOST_CHOSEN) {
      wanted.keySet().retainAll(unexposed.keySet());
    }
    // Faults hide in trivial cases too, so one case in four may have any answer.
    boolean wantsNews = made % 4 != 0;
    ToLongFunction<Solved<C>> rank = one -> worth(one) + (wantsNews ? news(one) : 0);
    Generator<C> inTurn = maker.generators.get(made % maker.generators.size());
    Supplier<Solved<C>> draw =
        () ->
            wanted.isEmpty()
                ? maker.near(inTurn, maker.smallGrid(span, random), random)
                : maker.small(span, random);
    if (maker.judged.costOfRuns() > 0 && wanted.isEmpty() && made > MOST_CHOSEN_BY_RUNS) {
      return draw.get();
    }
    int draws = wanted.isEmpty() ? FEW_DRAWS : DRAWS;
    Solved<C> drawn = search.best(draw, rank, draws, BUDGET);
    Solved<C> known = unexposed.values().stream().findFirst().orElse(drawn);
    Solved<C> best = rank.applyAsLong(known) > rank.applyAsLong(drawn) ? known : drawn;
    return search.improved(best, rank, draws, BUDGET, random);
  }

  private long worth(Solved<C> one) {
    return taken.contains(text(one))
        ? -FIRST_EXPOSURE
        : exposed(one).stream()
            .mapToLong(form -> unexposed.containsKey(form) ? FIRST_EXPOSURE : EXPOSURE)
            .sum();
  }

  private long news(Solved<C> one) {
    return (one.solution().isTrivial() ? 0 : NEWS) + (answers.contains(one.printed()) ? 0 : NEWS);
  }

  private List<Variant<C>> exposed(Solved<C> one) {
    return wanted.keySet().stream().filter(form -> one.exposes(form)).toList();
  }

  private String text(Solved<C> one) {
    return maker.judged.model().write(one.one(), maker.judge);
  }
}
