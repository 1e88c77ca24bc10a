package gridsolve.judge.grade;

import gridsolve.judge.Trial;
import gridsolve.judge.finding.Finding;
import gridsolve.judge.folder.TestFile;
import gridsolve.judge.model.Mistake;
import gridsolve.judge.source.Source;
import gridsolve.judge.verdict.Outcome;
import gridsolve.judge.verdict.Verdict;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * The result of one student.
 *
 * @param results one for each test, or none if there was nothing to run
 * @param note why there was nothing to run or to find; otherwise it is empty
 * @param isComplete false if the mark is withheld, because it could be wrong
 */
public record Grade(
    String student,
    Optional<Source> source,
    List<Result> results,
    Diagnosis diagnosis,
    String note,
    boolean isComplete) {
  /** The outcome on one test. {@code errors} is the end of the standard error. */
  public record Result(TestFile test, Outcome outcome, String errors) {}

  /**
   * What the runs showed about a failure.
   *
   * @param mistake the known mistake that fits
   * @param shrunk the input that the findings speak of, if it is none of the class's tests
   * @param isPublic whether all this comes from samples or from tests that were made for the
   *     student
   */
  public record Diagnosis(
      List<Finding> findings,
      Optional<Mistake<?>> mistake,
      Optional<Trial<?>> shrunk,
      boolean isPublic) {
    static Diagnosis of(List<Finding> findings) {
      return new Diagnosis(findings, Optional.empty(), Optional.empty(), false);
    }
  }

  Grade withNote(String other) {
    return new Grade(student, source, results, diagnosis, other, isComplete);
  }

  Grade with(Diagnosis other) {
    return new Grade(student, source, results, other, note, isComplete);
  }

  public List<Result> failures() {
    return results.stream().filter(result -> !result.outcome.passed()).toList();
  }

  public Optional<Result> firstFailure() {
    return results.stream().filter(result -> !result.outcome.passed()).findFirst();
  }

  /** The verdict of the first failure. It is empty if there was nothing to run. */
  public Optional<Verdict> verdict() {
    return firstFailure()
        .or(() -> results.stream().findFirst())
        .map(result -> result.outcome.verdict());
  }

  public boolean hasVerdict(Verdict verdict) {
    return verdict().equals(Optional.of(verdict));
  }

  public Set<TestFile> passed() {
    return results.stream()
        .filter(result -> result.outcome.passed())
        .map(Result::test)
        .collect(Collectors.toSet());
  }

  /** The name of each finding: its kind, or the known mistake's own name. */
  public List<String> faults() {
    return diagnosis.findings.stream().map(this::fault).toList();
  }

  public String fault(Finding finding) {
    return diagnosis
        .mistake
        .map(Mistake::name)
        .filter(name -> finding.kind() == Finding.Kind.MISTAKE)
        .orElse(finding.kind().label());
  }
}
