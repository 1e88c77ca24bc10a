package gridsolve.cli.report;

import gridsolve.files.NewFile;
import gridsolve.judge.folder.Subtask;
import gridsolve.judge.grade.Account;
import gridsolve.judge.grade.Grade;
import gridsolve.judge.grade.Gradebook;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** One page for each student who has a score. It is made from that student's grade alone. */
public final class Feedback {
  /** So many characters of UTF-8 fit in the name of a file, with Moodle's words. */
  private static final String LONG_NAME = "(?s)^(.{50}).*";

  private Feedback() {}

  public static List<NewFile> of(Gradebook book, boolean showsTests) {
    Set<String> taken = new HashSet<>();
    Set<String> owned =
        book.grades().stream()
            .map(grade -> fileName(book.account(grade), "").toLowerCase(Locale.ROOT))
            .collect(Collectors.toSet());
    List<NewFile> pages = new ArrayList<>();
    for (Grade grade : book.grades().stream().filter(Grade::isComplete).toList()) {
      Account account = book.account(grade);
      String name = fileName(account, "");
      for (int number = 2; !taken.add(name.toLowerCase(Locale.ROOT)); number++) {
        String numbered = fileName(account, "-" + number);
        name = owned.contains(numbered.toLowerCase(Locale.ROOT)) ? name : numbered;
      }
      pages.add(new NewFile(name, () -> page(book, grade, showsTests), false));
    }
    return pages;
  }

  /** Moodle finds the student by the number after the first underscore. */
  private static String fileName(Account account, String twin) {
    String name =
        account.name().replaceAll("^[.~]|[\\\\/:*?\"<>|\\p{C}]", "-").replaceFirst(LONG_NAME, "$1")
            + twin;
    return account.site() == Account.Site.MOODLE
        ? name.replace('_', ' ')
            + (account.number().isEmpty() ? "" : "_" + account.number())
            + "_assignsubmission_file_feedback.html"
        : name + (account.site() == Account.Site.CANVAS ? "_" + account.number() : "") + ".html";
  }

  private static byte[] page(Gradebook book, Grade grade, boolean showsTests) {
    Map<String, Object> values = new StudentView(book, showsTests).of(grade, "own");
    values.put("limits", book.limits(grade).isEmpty() ? "" : LimitsText.of(book.limits(grade)));
    values.put(
        "subtasks",
        IntStream.range(0, book.scoring().subtasks().size())
            .mapToObj(index -> subtask(book, grade, index))
            .toList());
    values.put("passed", grade.passed().size());
    values.put("total", book.tests().all().size());
    values.put("hasRun", !book.limits(grade).isEmpty());
    return Page.of("feedback", "Feedback on " + book.problem().name(), values);
  }

  private static Map<String, Object> subtask(Gradebook book, Grade grade, int index) {
    Subtask subtask = book.scoring().subtasks().get(index);
    return Map.of(
        "name", subtask.name(),
        "earned", GradeTable.mark(book.points(grade).get(index)),
        "points", subtask.roundedPoints().toPlainString(),
        "passed", subtask.tests().stream().filter(grade.passed()::contains).count(),
        "total", subtask.tests().size());
  }
}
