package gridsolve.cli.report;

import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import gridsolve.files.Input;
import gridsolve.judge.grade.Grade;
import gridsolve.judge.grade.Gradebook;
import gridsolve.text.Text;
import java.io.File;
import java.io.IOException;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** The CSV file that Moodle or Canvas exported. Only the marks of one column are ever changed. */
public final class Worksheet {
  private final List<List<String>> rows = new ArrayList<>();
  private final char separator;
  private final WorksheetLayout layout;
  private final List<String> unmatched = new ArrayList<>();
  private int filled;

  /** {@code column} names the assignment, for a gradebook that has several. */
  public Worksheet(String name, Optional<String> column) throws IOException {
    String text = Text.of(Input.of(new File(name)).readAll());
    if (text.contains("\uFFFD")) {
      throw new IOException("expected a CSV file in UTF-8; give it as it was exported");
    }
    String heading = text.lines().findFirst().orElse("");
    separator =
        Stream.of(',', ';', '\t')
            .max(Comparator.comparingLong(mark -> heading.chars().filter(c -> c == mark).count()))
            .orElseThrow();
    try {
      CsvReader.builder()
          .fieldSeparator(separator)
          .ofCsvRecord(text)
          .forEach(row -> rows.add(new ArrayList<>(row.getFields())));
    } catch (CsvParseException damaged) {
      throw new IOException(
          "row " + (rows.size() + 1) + " does not have the columns of the first row", damaged);
    }
    layout = WorksheetLayout.of(rows, column);
  }

  /** The name of the copy with the marks. */
  public static String copyOf(String name) {
    return name.replaceFirst("(?i)(\\.csv)?$", "-marked.csv");
  }

  /** Fills in the marks. A row that two hand-ins claim gets neither. */
  public byte[] with(Gradebook book) {
    Map<Grade, List<Integer>> claims = new LinkedHashMap<>();
    book.grades().forEach(grade -> claims.put(grade, layout.rowsOf(book.account(grade))));
    List<Integer> all = claims.values().stream().flatMap(List::stream).toList();
    claims.forEach(
        (grade, own) -> {
          if (own.isEmpty() || own.stream().anyMatch(row -> Collections.frequency(all, row) > 1)) {
            unmatched.add(grade.student());
          } else {
            book.score(grade)
                .ifPresent(
                    score -> own.forEach(row -> fill(row, score, book.scoring().maxScore())));
          }
        });
    return GradeCsv.bytes(rows, separator);
  }

  /** The students who have no row of their own. */
  public List<String> unmatched() {
    return List.copyOf(unmatched);
  }

  public String summary() {
    return filled
        + " of "
        + layout.students().size()
        + " rows got a mark, out of "
        + layout.maximum();
  }

  /** It rounds down, as the score does. Canvas writes EX for a student who is excused. */
  private void fill(int row, BigDecimal score, BigDecimal most) {
    BigDecimal maximum = new BigDecimal(layout.maximum().replace(',', '.'));
    String mark =
        score
            .multiply(maximum)
            .divide(most.signum() > 0 ? most : BigDecimal.ONE, 2, RoundingMode.DOWN)
            .toPlainString();
    if (!rows.get(row).get(layout.column()).strip().equalsIgnoreCase("EX")) {
      rows.get(row)
          .set(
              layout.column(),
              layout.maximum().contains(",")
                      || (separator == ';' && !layout.maximum().contains("."))
                  ? mark.replace('.', ',')
                  : mark);
      filled++;
    }
  }
}
