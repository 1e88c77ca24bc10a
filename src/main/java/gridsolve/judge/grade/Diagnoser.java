package gridsolve.judge.grade;

import gridsolve.judge.JudgeHabits;
import gridsolve.judge.JudgedProblem;
import gridsolve.judge.RunRules;
import gridsolve.judge.StoredTest;
import gridsolve.judge.Tester;
import gridsolve.judge.Trial;
import gridsolve.judge.finding.Finding;
import gridsolve.judge.finding.Findings;
import gridsolve.judge.folder.TestFile;
import gridsolve.judge.folder.TestSettings;
import gridsolve.judge.run.Parallel;
import gridsolve.judge.source.CompileError;
import gridsolve.judge.source.Submission;
import gridsolve.judge.stress.Stress;
import gridsolve.message.Progress;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/**
 * Says what is wrong with a submission that has been tested. Any thread may use it.
 *
 * @param <C> one case
 */
public final class Diagnoser<C> {
  /** The experiments draw their tests from one seed, so that a second grading says the same. */
  private static final long SEED = 1;

  /** A teacher may have made the secret tests with any usual seed. */
  private static final long SEED_OF_FEEDBACK = 0x5EED_F0E5_7D3E_A715L;

  private static final int RUNS_OF_FEEDBACK = 100;

  private final JudgedProblem<C> judged;
  private final GradedTests tests;
  private final RunRules rules;

  /** Builds for the experiments. Without it, only the runs on the class's tests are studied. */
  private final Optional<Grader.Builder> experiments;

  /** The cases of each studied test, if it is legal for the judge. */
  private final Map<TestFile, Optional<List<C>>> studied = new HashMap<>();

  public Diagnoser(
      JudgedProblem<C> judged,
      GradedTests tests,
      RunRules rules,
      Optional<Grader.Builder> experiments) {
    this.judged = judged;
    this.tests = tests;
    this.rules = rules;
    this.experiments = experiments;
    tests.all().stream()
        .filter(tests::isStudied)
        .forEach(test -> studied.put(test, legalCases(tests.read(test))));
  }

  Grade.Diagnosis diagnose(Submission built, Grade grade) {
    List<Grade.Result> results = grade.results();
    Optional<Grade.Result> failure = grade.firstFailure();
    if (failure.isEmpty()) {
      List<Grade.Result> small =
          results.stream().filter(result -> tests.isStudied(result.test())).toList();
      return small.stream()
          .reduce((earlier, later) -> later)
          .flatMap(result -> inFiles(built, tests.read(result.test())))
          .map(finding -> Grade.Diagnosis.of(List.of(finding)))
          .orElseGet(() -> inRuns(built, small));
    }
    TestSettings settings = failure.get().test().settings();
    Submission submission = rules.on(settings, built);
    Tester<C> tester = new Tester<>(judged, submission);
    Optional<Trial<C>> failed =
        judged.canAnswer() ? trial(tester, failure.get()) : Optional.empty();
    if (failed.isEmpty()) {
      return inRuns(submission, List.of(failure.get()));
    }
    Trial<C> first = failed.get();
    List<Trial<C>> trials = new ArrayList<>();
    for (Grade.Result result : results) {
      if (result.equals(failure.get())) {
        trials.add(first);
      } else if (tests.isStudied(result.test())) {
        trial(tester, result).ifPresent(trials::add);
      }
    }
    if (experiments.isEmpty()) {
      Findings.Result found = Findings.inRuns(tester, first, trials);
      return new Grade.Diagnosis(found.findings(), found.mistake(), Optional.empty(), false);
    }
    Tester<C> sanitizing =
        tester.with(rules.on(settings, sanitized(submission, experiments.get())));
    return (tests.keepsSecrets ? inPublic(sanitizing) : Optional.<Grade.Diagnosis>empty())
        .orElseGet(() -> fromTest(sanitizing, first, trials));
  }

  private Grade.Diagnosis fromTest(Tester<C> tester, Trial<C> failure, List<Trial<C>> trials) {
    Stress<C> stress = new Stress<>(tester, SEED, new Parallel(1));
    trials.forEach(stress::remember);
    Stress.Explanation<C> found = stress.explain(tester.sanitize(failure, false), Progress.SILENT);
    boolean isSmaller = !Arrays.equals(found.shrunk().input(), failure.input());
    return new Grade.Diagnosis(
        found.findings(),
        found.mistake(),
        isSmaller ? Optional.of(found.shrunk()) : Optional.empty(),
        false);
  }

  /** The program never gets a secret test here, so nothing that it prints can give one away. */
  private Optional<Grade.Diagnosis> inPublic(Tester<C> tester) {
    Stress<C> stress = new Stress<>(tester, SEED_OF_FEEDBACK, new Parallel(1));
    stress.avoid(tests::isSecret);
    return stress
        .search(RUNS_OF_FEEDBACK, Progress.SILENT)
        .failure()
        .map(failure -> stress.explain(failure, Progress.SILENT))
        .map(
            found ->
                new Grade.Diagnosis(
                    found.findings(), found.mistake(), Optional.of(found.shrunk()), true));
  }

  private Optional<Finding> inFiles(Submission built, StoredTest test) {
    return Findings.inFiles(
        rules.on(test.file().settings(), built),
        JudgeHabits.of(judged),
        test.input(),
        test.expected());
  }

  /** The first finding that one of some runs shows by itself. */
  private Grade.Diagnosis inRuns(Submission submission, List<Grade.Result> results) {
    JudgeHabits judge = JudgeHabits.of(judged);
    return Grade.Diagnosis.of(
        results.stream()
            .flatMap(
                result ->
                    Findings.inRun(
                        submission, tests.read(result.test()).expected(), result.outcome(), judge)
                        .stream())
            .limit(1)
            .toList());
  }

  private Optional<Trial<C>> trial(Tester<C> tester, Grade.Result result) {
    StoredTest test = tests.read(result.test());
    return Objects.requireNonNullElseGet(studied.get(result.test()), () -> legalCases(test))
        .map(cases -> tester.trial(cases, test.input(), test.expected(), result.outcome()));
  }

  private Optional<List<C>> legalCases(StoredTest test) {
    return Optional.of(judged.cases(test.input()))
        .filter(cases -> !cases.isEmpty() && judged.brokenLimit(cases).isEmpty());
  }

  private static Submission sanitized(Submission plain, Grader.Builder builder) {
    try {
      return plain.lacksSanitizers() ? builder.build(plain.source().orElseThrow(), true) : plain;
    } catch (CompileError onlyThisTime) {
      return plain;
    }
  }
}
