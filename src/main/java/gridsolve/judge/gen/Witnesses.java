package gridsolve.judge.gen;

import gridsolve.judge.model.Mistake;
import gridsolve.judge.model.Mistake.Variant;
import gridsolve.judge.model.SeededRandom;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * The mistakes that can show under a problem's limits, with a small case that exposes each form.
 * They are found by trying the same series of small cases every time.
 */
final class Witnesses<C> {
  private static final int MOST_CASES = 1000;
  private static final int FEWEST_CASES = 8;
  private static final int BUDGET = 200_000;

  /** A case for each form that can show and that a set must expose. */
  final Map<Variant<C>, Solved<C>> found = new LinkedHashMap<>();

  /** All forms of the mistakes that can show. */
  final List<Variant<C>> allForms = new ArrayList<>();

  /** Each mistake that can show, with those of its required forms that can. */
  final List<Mistake<C>> mistakes = new ArrayList<>();

  Witnesses(TestMaker<C> maker) {
    List<Mistake<C>> all = maker.judged.mistakes();
    List<Variant<C>> due = new ArrayList<>();
    all.forEach(mistake -> due.addAll(mistake.requiredVariants()));
    SeededRandom random = new SeededRandom(0);
    long spent = 0;
    for (int index = 0;
        index < MOST_CASES && !due.isEmpty() && (index < FEWEST_CASES || spent < BUDGET);
        index++) {
      Solved<C> one = maker.small(index % (TestMaker.SMALL_SPAN - 1), random);
      due.stream().filter(form -> one.exposes(form)).forEach(form -> found.put(form, one));
      due.removeIf(found::containsKey);
      spent += one.cost();
    }
    for (Mistake<C> mistake : all) {
      List<Variant<C>> forms =
          mistake.requiredVariants().stream().filter(found::containsKey).toList();
      if (!forms.isEmpty()) {
        mistakes.add(new Mistake<>(mistake.name(), mistake.explanation(), mistake.hint(), forms));
        allForms.addAll(mistake.variants());
      }
    }
  }
}
