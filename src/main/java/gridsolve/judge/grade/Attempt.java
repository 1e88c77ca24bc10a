package gridsolve.judge.grade;

import gridsolve.judge.RunRules;
import gridsolve.judge.folder.TestFile;
import gridsolve.judge.folder.TestSettings;
import gridsolve.judge.source.Source;
import gridsolve.judge.source.Submission;
import gridsolve.judge.verdict.Outcome;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;

/**
 * One program's results while the runs come in, in any order and from any thread. It keeps the
 * output only of the first failure and of the studied tests, so that many large tests fit.
 */
final class Attempt {
  final String student;
  final List<HandIn.Rival> rivals = new ArrayList<>();
  Optional<Source> source = Optional.empty();

  /** A file of the hand-in that the program names, and may not find when it is graded. */
  Optional<String> dataFile = Optional.empty();

  /** It stays empty if there is nothing to run. */
  Optional<Submission> submission = Optional.empty();

  private final GradedTests tests;
  private final SortedMap<Integer, Grade.Result> results = new TreeMap<>();
  private final Map<TestSettings, Submission> ready = new HashMap<>();
  private Optional<String> doubt = Optional.empty();
  private int firstFailure = Integer.MAX_VALUE;

  Attempt(String student, GradedTests tests) {
    this.student = student;
    this.tests = tests;
  }

  synchronized void add(int index, Grade.Result result) {
    boolean failsFirst = !result.outcome().passed() && index < firstFailure;
    results.put(index, failsFirst ? result : shortened(result));
    if (failsFirst) {
      results.computeIfPresent(firstFailure, (later, old) -> shortened(old));
      firstFailure = index;
    }
  }

  /** The source does not compile. */
  synchronized void failAll(Outcome outcome) {
    for (TestFile test : tests.all()) {
      results.put(results.size(), new Grade.Result(test, outcome, outcome.errorTail()));
    }
  }

  /** Finding a source's files takes as long as a short run, so it is done once for each setting. */
  synchronized Submission on(TestSettings settings, RunRules rules) {
    return ready.computeIfAbsent(settings, first -> rules.on(settings, submission.orElseThrow()));
  }

  /** No mark can be given, because it could be wrong. */
  synchronized void withhold(String reason) {
    doubt = Optional.of(reason);
  }

  synchronized Optional<String> doubt() {
    return doubt;
  }

  synchronized Grade grade() {
    return new Grade(
        student,
        source,
        doubt.isPresent() ? List.of() : List.copyOf(results.values()),
        Grade.Diagnosis.of(List.of()),
        doubt
            .map(reason -> "not graded: " + reason)
            .orElse(source.isPresent() ? "" : "nothing was handed in for this task"),
        doubt.isEmpty());
  }

  private Grade.Result shortened(Grade.Result result) {
    return tests.isStudied(result.test())
        ? result
        : new Grade.Result(result.test(), result.outcome().withoutOutput(), result.errors());
  }
}
