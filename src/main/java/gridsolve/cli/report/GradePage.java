package gridsolve.cli.report;

import gridsolve.judge.folder.Subtask;
import gridsolve.judge.folder.TestFile;
import gridsolve.judge.grade.Grade;
import gridsolve.judge.grade.Gradebook;
import gridsolve.judge.verdict.Verdict;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** The grades as one HTML page. */
public final class GradePage {
  private final Gradebook book;
  private final StudentView students;

  private GradePage(Gradebook book) {
    this.book = book;
    students = new StudentView(book, true);
  }

  public static byte[] of(Gradebook book) {
    GradePage page = new GradePage(book);
    return Page.of(
        "grades",
        "Marks for " + book.problem().name(),
        Map.of(
            "summary", GradeTable.summary(book),
            "limits", LimitsText.of(book),
            "subtasks", book.scoring().subtasks().stream().map(GradePage::subtask).toList(),
            "tests", page.tests(),
            "faults", book.commonFaults().stream().map(page::fault).toList(),
            "students", book.grades().stream().map(page::student).toList()));
  }

  private static Map<String, Object> subtask(Subtask subtask) {
    return Map.of(
        "name", subtask.name(),
        "points", subtask.roundedPoints().toPlainString());
  }

  private List<Map<String, Object>> tests() {
    List<Set<TestFile>> passed = book.grades().stream().map(Grade::passed).toList();
    return book.tests().all().stream()
        .map(
            test ->
                Map.<String, Object>of(
                    "label", book.tests().label(test),
                    "passed", passed.stream().filter(tests -> tests.contains(test)).count()))
        .toList();
  }

  private Map<String, Object> fault(Gradebook.CommonFault fault) {
    return Map.of(
        "name",
        fault.fault().name(),
        "meaning",
        fault.fault().meaning(),
        "count",
        fault.grades().size(),
        "total",
        book.grades().size(),
        "who",
        fault.grades().stream().map(this::link).toList());
  }

  private Map<String, Object> link(Grade grade) {
    return Map.of("student", grade.student(), "id", id(grade));
  }

  private Map<String, Object> student(Grade grade) {
    Map<String, Object> values = students.of(grade, id(grade));
    values.put("points", book.points(grade).stream().map(GradeTable::mark).toList());
    values.put("failed", failed(grade));
    return values;
  }

  /** As in "WA: 03, 07; TLE: 25". */
  private String failed(Grade grade) {
    Map<Verdict, StringJoiner> labels = new TreeMap<>();
    for (Grade.Result result : grade.failures()) {
      labels
          .computeIfAbsent(
              result.outcome().verdict(), verdict -> new StringJoiner(", ", verdict + ": ", ""))
          .add(book.tests().label(result.test()));
    }
    labels.remove(Verdict.CE);
    return labels.values().stream().map(StringJoiner::toString).collect(Collectors.joining("; "));
  }

  private String id(Grade grade) {
    return "student-" + (book.grades().indexOf(grade) + 1);
  }
}
