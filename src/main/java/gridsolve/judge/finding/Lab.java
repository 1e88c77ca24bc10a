package gridsolve.judge.finding;

import gridsolve.grid.Grid;
import gridsolve.judge.Budget;
import gridsolve.judge.JudgedProblem;
import gridsolve.judge.Tester;
import gridsolve.judge.Trial;
import gridsolve.judge.gen.TestMaker;
import gridsolve.judge.model.SeededRandom;
import gridsolve.judge.model.TestModel;
import gridsolve.judge.run.Parallel;
import gridsolve.judge.run.Program;
import gridsolve.judge.source.Submission;
import gridsolve.judge.verdict.Outcome;
import gridsolve.judge.verdict.Verdict;
import gridsolve.message.Words;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One failure under study. It makes the runs for all experiments, and never repeats one. */
public final class Lab<C> {
  /** The number of small tests that were not chosen for any purpose. */
  private static final int PROBES = 30;

  /** The time for experiments is over. */
  static final class OutOfTime extends RuntimeException {
    private static final long serialVersionUID = 1;
  }

  final Tester<C> tester;
  final JudgedProblem<C> judged;
  final TestModel<C> model;
  final TestMaker<C> maker;
  final Trial<C> failure;
  final Outcome outcome;
  final SeededRandom random;
  final History history;
  final Parallel parallel;

  private final Budget budget;
  private final Map<ByteBuffer, Trial<C>> trials = Collections.synchronizedMap(new HashMap<>());
  private @Nullable List<Trial<C>> probes;
  private boolean canRun = true;

  /** {@code history} has the runs that were made before the failure was shrunk, and during that. */
  public Lab(
      Tester<C> tester,
      Trial<C> failure,
      History history,
      SeededRandom random,
      Parallel parallel,
      Budget budget) {
    this.tester = tester;
    this.judged = tester.judged();
    this.model = judged.model();
    this.maker = new TestMaker<>(judged);
    this.failure = failure;
    this.outcome = failure.outcome();
    this.history = history;
    this.random = random;
    this.parallel = parallel;
    this.budget = budget;
    trials.put(ByteBuffer.wrap(failure.input()), failure);
  }

  /** A lab with no time for a run of its own. Its probes are runs that were made before. */
  static <C> Lab<C> ofRuns(Tester<C> tester, Trial<C> failure, List<Trial<C>> runs) {
    Lab<C> lab =
        new Lab<>(
            tester,
            failure,
            new History(),
            new SeededRandom(0),
            new Parallel(1),
            new Budget(Duration.ZERO));
    lab.probes = runs;
    lab.canRun = false;
    return lab;
  }

  boolean canRun() {
    return canRun;
  }

  /** A limit for runs on small tests, so that a program that hangs does not use up all the time. */
  public static Duration shortLimit(Program program, Outcome known) {
    long limit = program.settings().limits().time().toMillis();
    long usual = known.verdict() == Verdict.TLE ? 0 : known.usedMillis();
    return Duration.ofMillis(Math.min(limit, Math.max(Math.max(700, limit / 5), 4 * usual)));
  }

  Submission submission() {
    return tester.submission();
  }

  Program program() {
    return submission().program();
  }

  Duration shortLimit() {
    return shortLimit(program(), outcome);
  }

  /** The run on a test. If a sanitizer showed the failure, the sanitizers look at this run too. */
  Trial<C> run(List<C> test) {
    ByteBuffer key = ByteBuffer.wrap(judged.input(test));
    Trial<C> trial = trials.get(key);
    if (trial == null) {
      trial = runAgain(test);
      trial = outcome.report() == null ? trial : tester.sanitize(trial, false);
      trials.put(key, trial);
      history.add(model, trial, false);
    }
    return trial;
  }

  /** A new run of the plain build, even if the test was run before. */
  Trial<C> runAgain(List<C> test) {
    checkTime();
    Trial<C> trial = tester.runWithin(test, shortLimit());
    budget.charge(trial.outcome(), outcome.report() != null);
    return trial;
  }

  /** The runs on those of some tests that are legal. */
  List<Trial<C>> runAll(Stream<List<C>> tests) {
    return parallel.map(tests.filter(this::isLegal).toList(), this::run);
  }

  /** Drawing and checking a test may run an author's programs, so that takes time too. */
  private boolean isLegal(List<C> test) {
    if (budget.refuses(judged, tester.work(test))) {
      throw new OutOfTime();
    }
    return judged.brokenLimit(test).isEmpty();
  }

  /** The failure, and the runs on small tests of every kind. */
  List<Trial<C>> probes() {
    if (probes == null) {
      probes = new ArrayList<>(List.of(failure));
      probes.addAll(
          runAll(maker.probes(random).limit(PROBES)).stream()
              .filter(trial -> !trial.equals(failure))
              .toList());
    }
    return probes;
  }

  List<Trial<C>> failingProbes() {
    return probes().stream().filter(Trial::failed).toList();
  }

  /** A test as cases with one question each. */
  List<C> parts(List<C> test) {
    return test.stream().flatMap(one -> model.parts(one).stream()).toList();
  }

  /** Whether the program ended well on the failing test, but printed wrong tokens. */
  boolean printedWrongTokens() {
    return outcome.answered() && outcome.token() >= 0;
  }

  boolean isSquare(Trial<C> trial) {
    return trial.test().stream().map(model::grid).allMatch(grid -> grid.rows() == grid.cols());
  }

  String sizeOf(List<C> test) {
    return Words.size(
        test.stream().map(model::grid).max(Comparator.comparingInt(Grid::cells)).orElseThrow());
  }

  boolean hasTime() {
    return !budget.isSpent();
  }

  void checkTime() {
    if (!hasTime()) {
      throw new OutOfTime();
    }
  }
}
