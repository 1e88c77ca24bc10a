package gridsolve.cli.report;

import de.siegmar.fastcsv.writer.CsvWriter;
import gridsolve.judge.grade.Grade;
import gridsolve.judge.grade.Gradebook;
import gridsolve.judge.run.Limits;
import gridsolve.judge.source.Source;
import gridsolve.judge.verdict.Verdict;
import gridsolve.message.Printable;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.regex.Pattern;

/** The grades as a CSV file for a spreadsheet. */
public final class GradeCsv {
  /** A spreadsheet may run a cell that begins so, or the part after a semicolon in some locales. */
  private static final Pattern FORMULA_START = Pattern.compile("(?:^|(?<=;))(?=\\s*[=+@-])");

  /** A spreadsheet changes a name such as 007, 1e5, 3-4 or one of twelve digits into a number. */
  private static final Pattern CHANGED_NUMBER =
      Pattern.compile("(?![1-9]\\d{0,10}$)\\d[\\d .,:/%eE+-]*");

  private GradeCsv() {}

  public static byte[] of(Gradebook book) {
    List<List<String>> rows = new ArrayList<>(List.of(asText(header(book))));
    book.grades().forEach(grade -> rows.add(asText(row(book, grade))));
    return bytes(rows, ',');
  }

  /** Without the byte-order mark, Excel would read the names in the system's old code page. */
  static byte[] bytes(List<List<String>> rows, char separator) {
    StringWriter text = new StringWriter().append('\uFEFF');
    try (CsvWriter csv = CsvWriter.builder().fieldSeparator(separator).build(text)) {
      rows.forEach(csv::writeRecord);
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
    return text.toString().getBytes(StandardCharsets.UTF_8);
  }

  private static List<String> header(Gradebook book) {
    List<String> cells =
        new ArrayList<>(List.of("student", "score", "max_score", "verdict", "file", "remarks"));
    book.scoring().subtasks().forEach(subtask -> cells.add("subtask " + subtask.name()));
    book.tests().all().forEach(test -> cells.add("test " + book.tests().label(test)));
    cells.add("limits");
    return cells;
  }

  private static List<String> row(Gradebook book, Grade grade) {
    List<String> cells =
        new ArrayList<>(
            List.of(
                (CHANGED_NUMBER.matcher(grade.student()).matches() ? "'" : "") + grade.student(),
                GradeTable.mark(book.score(grade)),
                book.scoring().maxScore().toString(),
                grade.verdict().map(Verdict::name).orElse(""),
                grade.source().map(Source::name).orElse(""),
                GradeTable.remarks(book, grade)));
    book.points(grade).forEach(points -> cells.add(GradeTable.mark(points)));
    grade.results().forEach(result -> cells.add(result.outcome().verdict().name()));
    cells.addAll(Collections.nCopies(book.tests().all().size() - grade.results().size(), ""));
    List<Limits> limits = book.limits(grade);
    cells.add(limits.isEmpty() ? "" : LimitsText.of(limits));
    return cells;
  }

  private static List<String> asText(List<String> cells) {
    return cells.stream()
        .map(cell -> FORMULA_START.matcher(Printable.keepingJoiners(cell)).replaceAll("'"))
        .toList();
  }
}
