package gridsolve.cli.report;

import gridsolve.judge.Trial;
import gridsolve.judge.finding.Finding;
import gridsolve.judge.grade.Grade;
import gridsolve.judge.grade.Gradebook;
import gridsolve.judge.source.Source;
import gridsolve.judge.verdict.Verdict;
import gridsolve.message.Printable;
import java.io.File;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/** What one page shows of each student: the failures, the findings and the source. */
final class StudentView {
  private static final int MOST_SOURCE_LINES = 1000;
  private static final int LONGEST_SOURCE_LINE = 400;

  private final Gradebook book;
  private final FailureView failures;

  /** Whether the reader may see the secret tests, and all that a program did with them. */
  private final boolean showsTests;

  StudentView(Gradebook book, boolean showsTests) {
    this.book = book;
    this.showsTests = showsTests;
    failures = new FailureView(book);
  }

  /** {@code id} begins the id of each of its parts on the page. */
  Map<String, Object> of(Grade grade, String id) {
    Map<String, Object> values = new HashMap<>();
    values.put("id", id);
    values.put("student", grade.student());
    values.put("score", GradeTable.mark(book.score(grade)));
    values.put("maxScore", book.scoring().maxScore().toString());
    values.put("verdict", grade.verdict().map(Verdict::name).orElse(""));
    values.put("note", grade.note());
    values.put(
        "file",
        grade
            .source()
            .map(Source::name)
            .map(name -> showsTests ? name : new File(name).getName())
            .orElse(""));
    values.put(
        "cells",
        IntStream.range(0, book.tests().all().size())
            .mapToObj(test -> cell(grade, test, id))
            .toList());
    values.put("example", example(grade));
    values.put("failures", failures(grade, id));
    values.put(
        "findings",
        grade.diagnosis().findings().stream().map(finding -> finding(grade, finding)).toList());
    values.put("lines", grade.source().map(source -> listing(grade, source)).orElse(List.of()));
    values.put("isClean", grade.hasVerdict(Verdict.AC));
    return values;
  }

  private Map<String, Object> cell(Grade grade, int test, String id) {
    Optional<Grade.Result> result = grade.results().stream().skip(test).findFirst();
    return Map.of(
        "label", book.tests().label(book.tests().all().get(test)),
        "result", result.map(run -> run.outcome().verdict().name()).orElse(""),
        "target", result.filter(this::canOpen).map(run -> id + "-test-" + (test + 1)).orElse(""));
  }

  private boolean canOpen(Grade.Result result) {
    return !result.outcome().passed()
        && result.outcome().verdict() != Verdict.CE
        && (showsTests || book.tests().isShown(result.test()));
  }

  private boolean showsDiagnosis(Grade grade) {
    return showsTests || grade.diagnosis().isPublic();
  }

  private Optional<Trial<?>> shownInput(Grade grade) {
    return grade.diagnosis().shrunk().filter(trial -> showsDiagnosis(grade));
  }

  /** The compiler's messages, or the input that the findings speak of. */
  private List<Map<String, Object>> example(Grade grade) {
    return grade.hasVerdict(Verdict.CE)
        ? List.of(FailureView.ofCompiler(grade.results().get(0)))
        : shownInput(grade).map(failures::of).stream().toList();
  }

  private List<Map<String, Object>> failures(Grade grade, String id) {
    List<Map<String, Object>> all = new ArrayList<>();
    for (int test = 0; test < grade.results().size(); test++) {
      Grade.Result result = grade.results().get(test);
      if (canOpen(result)) {
        Map<String, Object> values =
            new HashMap<>(failures.of(result, grade.firstFailure().equals(Optional.of(result))));
        values.put("target", id + "-test-" + (test + 1));
        values.put("isOpen", all.isEmpty() && shownInput(grade).isEmpty());
        all.add(values);
      }
    }
    return all;
  }

  /** The words of a finding can quote a test, or what the program printed for it. */
  private Map<String, Object> finding(Grade grade, Finding finding) {
    String code = grade.source().map(source -> source.line(finding.line())).orElse("");
    return Map.of(
        "kind", grade.fault(finding),
        "text", showsDiagnosis(grade) ? finding.text() : finding.kind().meaning,
        "distances",
            finding
                .distances()
                .filter(both -> showsDiagnosis(grade))
                .map(both -> Page.preformatted(new DistanceTables(both).lines()))
                .orElse(""),
        "line", finding.line() > 0 ? Integer.toString(finding.line()) : "",
        "code", OutcomeText.shortened(code.replace('\t', ' ').strip()));
  }

  private static List<Map<String, Object>> listing(Grade grade, Source source) {
    List<Integer> marked = grade.diagnosis().findings().stream().map(Finding::line).toList();
    List<Map<String, Object>> lines = new ArrayList<>();
    for (String line : source.text().lines().limit(MOST_SOURCE_LINES + 1).toList()) {
      String text =
          lines.size() == MOST_SOURCE_LINES
              ? "... and more lines"
              : Printable.cut(line, LONGEST_SOURCE_LINE);
      lines.add(
          Map.of(
              "text", text.replace("\t", "    "), "isMarked", marked.contains(lines.size() + 1)));
    }
    return lines;
  }
}
