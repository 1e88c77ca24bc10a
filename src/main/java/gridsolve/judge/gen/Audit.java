package gridsolve.judge.gen;

import gridsolve.files.Input;
import gridsolve.files.tests.FolderStyle;
import gridsolve.judge.JudgedProblem;
import gridsolve.judge.model.Draw.Amount;
import gridsolve.judge.model.Mistake;
import gridsolve.judge.model.Mistake.Variant;
import gridsolve.judge.model.SeededRandom;
import gridsolve.message.Progress;
import gridsolve.message.Words;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;
import java.util.function.ToLongFunction;

/**
 * Finds out what a set of tests lacks: the known mistakes that it would let pass, and the
 * properties of a good set. It asks only for what the search itself can find.
 */
public final class Audit<C> {
  private static final String VARIED = "varied-answers";
  private static final int MOST_DIFFERENT_WANTED = 8;
  private static final int MOST_SAMPLES = 4;
  private static final int YARDSTICK_TESTS = 20;

  /** Filling gives up on varied answers after this many more tests. */
  private static final int MOST_ADDED = 100;

  /**
   * A property of a good set that the tests lack.
   *
   * @param added the files that were written to mend it
   */
  public record Lack(String name, String explanation, List<String> added) {}

  private final JudgedProblem<C> judged;
  private final TestMaker<C> maker;
  private final Search<C> search;
  private final Witnesses<C> witnesses;
  private final SmallCases<C> smallCases;
  private final List<Goal> goals;
  private final SeededRandom random = new SeededRandom(0);

  private final Map<String, String> catcherOfMistake = new HashMap<>();

  /** The forms of the mistakes that no test has exposed yet. */
  private final Set<Variant<C>> unexposed;

  private final Map<Goal, Long> reached = new HashMap<>();
  private final Map<ByteBuffer, List<Solved<C>>> missingSamples = new LinkedHashMap<>();
  private final Map<String, List<C>> stored = new LinkedHashMap<>();
  private final Spread spread = new Spread();

  public Audit(JudgedProblem<C> judged) {
    this.judged = judged;
    maker = new TestMaker<>(judged);
    search = new Search<>(maker);
    witnesses = new Witnesses<>(maker);
    smallCases = new SmallCases<>(maker, search);
    goals = Goal.all(judged);
    unexposed = new HashSet<>(witnesses.found.keySet());
    maker
        .samples()
        .limit(MOST_SAMPLES)
        .forEach(sample -> missingSamples.put(bytes(sample), sample));
  }

  /**
   * Takes a stored test into account.
   *
   * @return the judge's limit that the test breaks, in which case it is left out
   */
  public Optional<String> add(Input file) throws IOException {
    List<C> cases = judged.read(file.readAll());
    Optional<String> broken =
        judged.author().validator().flatMap(given -> judged.brokenLimit(cases));
    if (broken.isPresent()) {
      return broken;
    }
    List<Solved<C>> test = solved(cases);
    if (test.size() < cases.size() || !judged.judge().cases().contains(cases.size())) {
      return judged.brokenLimit(cases);
    }
    judged.author().reference().ifPresent(given -> stored.put(file.name(), cases));
    note(test);
    unexposed.removeIf(form -> test.stream().anyMatch(one -> one.exposes(form)));
    mistakes().stream()
        .filter(mistake -> Collections.disjoint(unexposed, mistake.variants()))
        .forEach(mistake -> catcherOfMistake.putIfAbsent(mistake.name(), file.name()));
    return Optional.empty();
  }

  /** The legal tests by name, if there is a reference whose edits can be tried on them. */
  public Map<String, List<C>> stored() {
    return stored;
  }

  /** Writes a test for an edit of the reference, and returns its name. */
  public String fill(FolderStyle folder, List<C> witness) {
    return write(folder, "edited-reference", solved(witness));
  }

  /** The mistakes that some legal test can expose. */
  public List<Mistake<C>> mistakes() {
    return witnesses.mistakes;
  }

  /** The name of the test that catches a mistake, or the last of the forms that count. */
  public Optional<String> catcher(Mistake<C> mistake) {
    return Optional.ofNullable(catcherOfMistake.get(mistake.name()));
  }

  /** The spread of the tests so far. */
  public Spread spread() {
    return spread;
  }

  /**
   * Writes small tests that catch a mistake, the same every time, and returns their names. There is
   * only one, unless the search finds no case that exposes all the forms that are left.
   */
  public List<String> fill(FolderStyle folder, Mistake<C> mistake) {
    List<Variant<C>> left = new ArrayList<>(mistake.variants());
    left.retainAll(unexposed);
    List<String> names = new ArrayList<>();
    while (!left.isEmpty()) {
      ToLongFunction<Solved<C>> rank =
          one -> left.stream().filter(form -> one.exposes(form)).count();
      Solved<C> drawn = search.small(Amount.SOME, rank, random);
      Solved<C> first =
          rank.applyAsLong(drawn) > 0
              ? drawn
              : Objects.requireNonNull(witnesses.found.get(left.get(0)));
      Solved<C> best = search.improved(first, rank, random);
      List<Variant<C>> exposed = left.stream().filter(form -> best.exposes(form)).toList();
      List<Solved<C>> test = maker.test(List.of(shrunk(best, exposed)), 1, random);
      names.add(write(folder, mistake.name(), test));
      left.removeAll(exposed);
    }
    return names;
  }

  /** The properties that the stored tests lack. With a folder, it adds tests that have them. */
  public List<Lack> lacks(Optional<FolderStyle> folder, Progress progress) {
    List<Lack> lacks = new ArrayList<>();
    for (List<Solved<C>> sample : List.copyOf(missingSamples.values())) {
      lacks.add(mended("statement-sample", "a sample of the problem file", folder, sample));
    }
    progress.begin("searching", goals.size());
    for (Goal goal : goals) {
      long best = reached.getOrDefault(goal, Long.MIN_VALUE);
      // Each goal has the same seed, so that what one asks for does not depend on the others.
      Optional<List<Solved<C>>> found =
          best >= goal.enough() ? Optional.empty() : search.reach(goal, new SeededRandom(0));
      found
          .filter(test -> !goal.isMet(best, goal.scoreOf(test)))
          .ifPresent(test -> lacks.add(mended(goal.name(), goal.explanation(), folder, test)));
      progress.step();
    }
    addVariety(lacks, folder);
    return lacks;
  }

  private void addVariety(List<Lack> lacks, Optional<FolderStyle> folder) {
    Spread usual = new Spread();
    SmallCases<C> yardstick = new SmallCases<>(maker, search);
    SeededRandom own = new SeededRandom(0);
    for (int left = maker.isSmall() ? YARDSTICK_TESTS : 2; left > 0; left--) {
      Solved<C> one = yardstick.next(TestMaker.SMALL_SPAN, own);
      yardstick.note(one);
      usual.add(List.of(one));
    }
    int wanted = Math.min(MOST_DIFFERENT_WANTED, (usual.different() + 1) / 2);
    BooleanSupplier isDull =
        () -> spread.different() < wanted || (spread.isMostlyTrivial() && !usual.isMostlyTrivial());
    if (isDull.getAsBoolean()) {
      List<String> added = new ArrayList<>();
      while (folder.isPresent() && isDull.getAsBoolean() && added.size() < MOST_ADDED) {
        Solved<C> one = smallCases.next(TestMaker.SMALL_SPAN, random);
        added.add(write(folder.get(), VARIED, maker.test(List.of(one), 1, random)));
      }
      String answers = Words.count(wanted, "different answer");
      lacks.add(
          new Lack(
              VARIED, answers + ", with 0, 1 or no route in at most half of the tests", added));
    }
  }

  /** Those of some cases that are legal. */
  private List<Solved<C>> solved(List<C> cases) {
    return cases.stream().flatMap(one -> maker.solve(one).stream()).toList();
  }

  private Lack mended(
      String name, String explanation, Optional<FolderStyle> folder, List<Solved<C>> test) {
    return new Lack(name, explanation, folder.map(to -> write(to, name, test)).stream().toList());
  }

  private Solved<C> shrunk(Solved<C> one, List<Variant<C>> exposed) {
    Predicate<Solved<C>> exposesAll =
        smaller -> exposed.stream().allMatch(form -> smaller.exposes(form));
    if (!maker.isSmall() || judged.judge().cases().least() > 1) {
      return one;
    }
    List<C> test =
        Shrinker.shrink(
            judged,
            List.of(one.one()),
            () -> false,
            smaller -> maker.accept(smaller.get(0)).filter(exposesAll).isPresent());
    return maker.solve(test.get(0)).orElseThrow();
  }

  private String write(FolderStyle folder, String name, List<Solved<C>> test) {
    note(test);
    byte[] input = judged.input(Solved.test(test));
    return folder.add(name, input, judged.confirmedAnswers(input));
  }

  private void note(List<Solved<C>> test) {
    spread.add(test);
    test.forEach(smallCases::note);
    goals.forEach(goal -> reached.merge(goal, goal.scoreOf(test), Math::max));
    missingSamples.remove(bytes(test));
  }

  private ByteBuffer bytes(List<Solved<C>> test) {
    return ByteBuffer.wrap(judged.input(Solved.test(test)));
  }
}
