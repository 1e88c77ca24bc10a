package gridsolve.cli.report;

import gridsolve.cli.terminal.Terminal;
import gridsolve.judge.grade.Grade;
import gridsolve.judge.grade.Gradebook;
import gridsolve.judge.verdict.Verdict;
import gridsolve.message.Printable;
import gridsolve.message.Words;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jline.utils.WCWidth;

/** The grades as a table for the terminal. */
public final class GradeTable {
  private static final int WIDEST_NAME = 40;

  private GradeTable() {}

  public static void print(Gradebook book, Terminal terminal) {
    List<List<String>> rows = new ArrayList<>();
    rows.add(List.of("Student", "Score", "Passed", "Verdict", "Remarks"));
    book.grades().forEach(grade -> rows.add(row(book, grade)));
    int[] widths =
        IntStream.range(0, 4)
            .map(column -> rows.stream().mapToInt(row -> width(row.get(column))).max().orElse(0))
            .map(widest -> Math.min(widest, WIDEST_NAME))
            .toArray();
    for (List<String> row : rows) {
      terminal.print(
          String.join(
                  "  ",
                  row.get(0) + padding(row.get(0), widths[0]),
                  padding(row.get(1), widths[1]) + row.get(1),
                  padding(row.get(2), widths[2]) + row.get(2),
                  row.get(3) + padding(row.get(3), widths[3]),
                  row.get(4))
              .stripTrailing());
    }
  }

  /** One line about the whole class. */
  public static String summary(Gradebook book) {
    long accepted = book.grades().stream().filter(grade -> grade.hasVerdict(Verdict.AC)).count();
    long withheld = book.grades().stream().filter(grade -> !grade.isComplete()).count();
    String passed =
        accepted + " of " + Words.count(book.grades().size(), "student") + " passed every test";
    String mean =
        "; the mean score is "
            + book.meanScore().toPlainString()
            + " of "
            + book.scoring().maxScore();
    return passed
        + (withheld < book.grades().size() ? mean : "")
        + (withheld > 0 ? "; " + withheld + " not graded" : "");
  }

  static String mark(Optional<BigDecimal> points) {
    return points.map(BigDecimal::toPlainString).orElse("");
  }

  /** Where a student first failed and what was found, or why there was nothing to run. */
  static String remarks(Gradebook book, Grade grade) {
    Stream<String> failure =
        grade.firstFailure().stream()
            .filter(result -> result.outcome().verdict() != Verdict.CE)
            .map(result -> "first fails " + book.tests().label(result.test()));
    return Stream.of(Stream.of(grade.note()), failure, grade.faults().stream())
        .flatMap(Function.identity())
        .filter(remark -> !remark.isEmpty())
        .collect(Collectors.joining("; "));
  }

  private static List<String> row(Gradebook book, Grade grade) {
    return List.of(
        Printable.of(grade.student()),
        mark(book.score(grade)),
        grade.isComplete() ? grade.passed().size() + "/" + book.tests().all().size() : "-",
        grade.verdict().map(Verdict::name).orElse("-"),
        remarks(book, grade));
  }

  private static String padding(String text, int width) {
    return " ".repeat(Math.max(0, width - width(text)));
  }

  /** In a terminal, an East Asian character takes two columns, and a combining mark takes none. */
  private static int width(String text) {
    return text.codePoints().map(WCWidth::wcwidth).sum();
  }
}
