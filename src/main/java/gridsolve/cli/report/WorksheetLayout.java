package gridsolve.cli.report;

import gridsolve.judge.grade.Account;
import gridsolve.judge.grade.Account.Site;
import gridsolve.message.Printable;
import java.io.IOException;
import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Where a worksheet has its students and its marks.
 *
 * @param students the indices of their rows
 * @param names how many columns at the start of a row may tell whose it is
 * @param column that of the marks
 */
record WorksheetLayout(
    Site site,
    List<List<String>> rows,
    List<Integer> students,
    int names,
    int column,
    String maximum) {
  private static final String POINTS = "\\d{1,9}([.,]\\d{1,9})?";

  static WorksheetLayout of(List<List<String>> rows, Optional<String> wanted) throws IOException {
    List<String> heading = rows.isEmpty() ? List.of() : rows.get(0);
    WorksheetLayout layout =
        heading.contains("ID") && heading.contains("Section")
            ? ofCanvas(rows, wanted)
            : ofMoodle(rows);
    if (!layout.maximum.matches(".*[1-9].*")) {
      throw new IOException("the assignment is worth 0 points, so every mark would be 0");
    }
    return layout;
  }

  /** The headings are in the teacher's language, so the maximum is known by its values too. */
  private static WorksheetLayout ofMoodle(List<List<String>> rows) throws IOException {
    List<Integer> students =
        IntStream.range(1, rows.size())
            .filter(row -> !String.join("", rows.get(row)).isBlank())
            .boxed()
            .toList();
    if (students.isEmpty()
        || !students.stream().allMatch(row -> rows.get(row).get(0).matches("\\D+\\d+"))) {
      throw new IOException(
          "expected Moodle's grading worksheet of one assignment, or the gradebook that Canvas"
              + " exports");
    }
    List<List<String>> filled = students.stream().map(rows::get).toList();
    int named = rows.get(0).indexOf("Grade");
    int grade =
        IntStream.range(2, rows.get(0).size() - 1)
            .filter(column -> (named < 0 || column == named) && isGrade(filled, column))
            .max()
            .orElseThrow(
                () ->
                    new IOException(
                        "expected a grade and the same maximum in every row; the assignment must be"
                            + " graded in points, and not on a scale"));
    return new WorksheetLayout(
        Site.MOODLE, rows, students, grade, grade, filled.get(0).get(grade + 1));
  }

  /** A grade is a number or empty. The maximum follows it, and is the same in every row. */
  private static boolean isGrade(List<List<String>> rows, int column) {
    String maximum = rows.get(0).get(column + 1);
    return maximum.matches(POINTS)
        && rows.stream()
            .allMatch(
                row ->
                    row.get(column).matches("-?|" + POINTS) && row.get(column + 1).equals(maximum));
  }

  /** An assignment's heading ends in its number, and the row "Points Possible" has its maximum. */
  private static WorksheetLayout ofCanvas(List<List<String>> rows, Optional<String> wanted)
      throws IOException {
    List<String> heading = rows.get(0);
    List<String> points =
        rows.stream()
            .filter(row -> row.get(0).contains("Points Possible"))
            .findFirst()
            .orElseThrow(() -> new IOException("expected a row 'Points Possible'"));
    List<String> assignments =
        IntStream.range(0, heading.size())
            .filter(
                column ->
                    heading.get(column).matches("(?s).* \\(\\d+\\)")
                        && !points.get(column).equals("(read only)"))
            .mapToObj(heading::get)
            .toList();
    String title = chosen(assignments, wanted);
    int column = heading.indexOf(title);
    // From 1,000.00 on, a maximum may have its thousands set apart. A bare 1,000 has two readings.
    String maximum = points.get(column).replaceAll("[.,\\h](?=\\d{3}[.,])", "");
    if (!maximum.matches(POINTS) || maximum.matches("\\d{1,3}[.,]\\d{3}")) {
      throw new IOException(
          "expected the points of "
              + Printable.quote(title)
              + " in the row 'Points Possible', written as in 1000.00");
    }
    List<Integer> students =
        IntStream.range(1, rows.size())
            .filter(row -> rows.get(row).get(heading.indexOf("ID")).matches("\\d+"))
            .boxed()
            .toList();
    return new WorksheetLayout(
        Site.CANVAS, rows, students, heading.indexOf("Section"), column, maximum);
  }

  private static String chosen(List<String> assignments, Optional<String> wanted)
      throws IOException {
    List<String> chosen =
        assignments.stream()
            .filter(
                title ->
                    wanted.stream()
                        .allMatch(
                            name ->
                                title.equals(name)
                                    || title
                                        .replaceFirst(" \\(\\d+\\)$", "")
                                        .equalsIgnoreCase(name)))
            .toList();
    if (chosen.size() != 1) {
      throw new IOException(
          "name one assignment with --assignment; it has "
              + (assignments.isEmpty()
                  ? "none"
                  : assignments.stream().map(Printable::quote).collect(Collectors.joining(", "))));
    }
    return chosen.get(0);
  }

  /** The row of a student or the rows of a group. In any doubt there are none. */
  List<Integer> rowsOf(Account account) {
    List<String> name = words(account.name());
    if (account.site() != site) {
      List<Integer> named = where(row -> spellings(row).anyMatch(name::equals));
      return named.size() == 1 && !name.isEmpty() ? named : List.of();
    }
    if (site == Site.CANVAS) {
      return where(row -> row.get(rows.get(0).indexOf("ID")).equals(account.number()));
    }
    return inMoodle(asInFile(account.name()), account.number());
  }

  /** A group's number may by chance be that of a participant, so the name must fit too. */
  private List<Integer> inMoodle(String name, String number) {
    Predicate<List<String>> hasNumber = row -> row.get(0).replaceAll("\\D", "").equals(number);
    // With blind marking, the name is the word before the number.
    List<Integer> own =
        where(
            hasNumber.and(
                row ->
                    asInFile(row.get(1)).equals(name)
                        || asInFile(row.get(0)).equals(name + " " + number)));
    if (!own.isEmpty() || !where(row -> asInFile(row.get(1)).equals(name)).isEmpty()) {
      return own;
    }
    for (int column = 2; column < names; column++) {
      int group = column;
      List<Integer> members = where(row -> asInFile(row.get(group)).equals(name));
      if (!members.isEmpty()
          && (!rows.get(0).contains("Grade") || rows.get(0).get(group).equals("Group"))) {
        return members.stream().map(row -> rows.get(row).get(group)).distinct().count() == 1
            ? members
            : List.of();
      }
    }
    // Some sites put the group or the login before the name.
    return where(
        hasNumber.and(row -> name.matches("(?s).*[- ]" + Pattern.quote(asInFile(row.get(1))))));
  }

  /** A folder may be named after the student, in any order, or after a login or an address. */
  private Stream<List<String>> spellings(List<String> row) {
    return Stream.concat(
            Stream.of(row.get(0) + " " + row.get(1)),
            row.subList(0, names).stream()
                .flatMap(cell -> Stream.of(cell, cell.replaceFirst("@.*", ""))))
        .map(WorksheetLayout::words);
  }

  private List<Integer> where(Predicate<List<String>> isOwn) {
    return students.stream().filter(row -> isOwn.test(rows.get(row))).toList();
  }

  private static List<String> words(String name) {
    return Stream.of(plain(name).split("[^\\p{L}\\p{M}\\p{N}]+"))
        .filter(word -> !word.isEmpty())
        .sorted()
        .toList();
  }

  /** A name as Moodle writes it in that of a file. */
  private static String asInFile(String name) {
    return plain(name).replace('_', ' ').replaceAll("[&<>\"`|':\\\\/]", "").strip();
  }

  private static String plain(String name) {
    return Normalizer.normalize(name, Normalizer.Form.NFC).toLowerCase(Locale.ROOT);
  }
}
