package gridsolve.cli.command;

import static gridsolve.files.BadFileException.blaming;

import gridsolve.cli.option.JudgingOptions;
import gridsolve.cli.report.Feedback;
import gridsolve.cli.report.GradeCsv;
import gridsolve.cli.report.GradeJson;
import gridsolve.cli.report.GradePage;
import gridsolve.cli.report.GradeTable;
import gridsolve.cli.report.LimitsText;
import gridsolve.cli.report.Worksheet;
import gridsolve.cli.terminal.Terminal;
import gridsolve.files.Input;
import gridsolve.files.NewTree;
import gridsolve.files.OutputFile;
import gridsolve.files.OverwriteGuard;
import gridsolve.judge.grade.Grade;
import gridsolve.judge.grade.Gradebook;
import gridsolve.option.Flag;
import gridsolve.option.Option;
import gridsolve.option.OptionValues;
import gridsolve.option.PathOption;
import gridsolve.option.TextOption;
import java.io.File;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The files and the table that {@code grade} writes, with their options. */
final class GradeReports {
  private static final PathOption CSV =
      PathOption.file(List.of("--csv"), "Also write the marks for a spreadsheet.");
  private static final PathOption HTML =
      PathOption.file(List.of("--html"), "Also write a page with each student's failures.");
  private static final TextOption FEEDBACK =
      new TextOption("--feedback", "DIR|ZIP", "Also write a page for each student, to hand back.");
  private static final Flag SHOW_TESTS =
      new Flag("--show-tests", "Let the feedback show the secret tests that a student fails.");
  private static final PathOption GRADEBOOK =
      PathOption.file(
          List.of("--gradebook"),
          "Write a copy of this CSV from Moodle or Canvas, with the marks.");
  private static final TextOption ASSIGNMENT =
      new TextOption("--assignment", "TITLE", "The column to fill, if the gradebook has several.");

  static final List<Option<?>> OPTIONS =
      List.of(CSV, HTML, FEEDBACK, SHOW_TESTS, GRADEBOOK, ASSIGNMENT, JudgingOptions.JSON);

  private final Call call;
  private final OptionValues options;

  GradeReports(Call call) {
    this.call = call;
    options = call.options();
    options.find(FEEDBACK).ifPresent(NewTree::requireNew);
    options.refuseWithout(SHOW_TESTS, FEEDBACK);
    options.refuseWithout(ASSIGNMENT, GRADEBOOK);
  }

  boolean havePages() {
    return options.has(HTML) || options.has(FEEDBACK);
  }

  /** Whether the students will read the findings, and may not see the tests. */
  boolean keepSecrets() {
    return options.has(FEEDBACK) && !options.has(SHOW_TESTS);
  }

  List<String> fileNames() {
    return Stream.of(CSV, HTML).flatMap(report -> options.find(report).stream()).toList();
  }

  /**
   * Grades only once all files are open, so that a wrong name shows before the long wait.
   *
   * @return whether everyone has a score, and a row if there is a worksheet
   */
  boolean write(List<Input> read, Supplier<Gradebook> grading) {
    Optional<String> gradebook = options.find(GRADEBOOK);
    guard(read, gradebook);
    Optional<Worksheet> sheet =
        gradebook.map(name -> blaming(name, () -> new Worksheet(name, options.find(ASSIGNMENT))));
    try (OutputFile csv = open(options.find(CSV));
        OutputFile html = open(options.find(HTML));
        OutputFile marked = open(gradebook.map(Worksheet::copyOf))) {
      Gradebook book = grading.get();
      save(csv, () -> GradeCsv.of(book));
      save(html, () -> GradePage.of(book));
      save(marked, () -> sheet.orElseThrow().with(book));
      options
          .find(FEEDBACK)
          .ifPresent(name -> NewTree.write(name, Feedback.of(book, options.has(SHOW_TESTS))));
      boolean isComplete = print(book);
      return sheet.stream().allMatch(this::print) && isComplete;
    }
  }

  private void guard(List<Input> read, Optional<String> gradebook) {
    Stream<Input> sheet = gradebook.map(name -> Input.of(new File(name))).stream();
    OverwriteGuard guard = call.guard(Stream.concat(read.stream(), sheet).toList());
    guard.protectStandardOutput();
    for (PathOption report : List.of(CSV, HTML)) {
      options.find(report).ifPresent(name -> guard.claim(name, report.name()));
    }
    gradebook.ifPresent(name -> guard.claim(Worksheet.copyOf(name), GRADEBOOK.name()));
  }

  private static @Nullable OutputFile open(Optional<String> name) {
    return name.map(OutputFile::open).orElse(null);
  }

  private static void save(@Nullable OutputFile file, Supplier<byte[]> report) {
    if (file != null) {
      byte[] bytes = report.get();
      file.write(bytes, 0, bytes.length);
      file.commit();
    }
  }

  private boolean print(Worksheet sheet) {
    call.say("wrote " + Worksheet.copyOf(options.required(GRADEBOOK)) + ": " + sheet.summary());
    for (String student : sheet.unmatched()) {
      call.say(student + ": no row of the gradebook is surely this student's");
    }
    return sheet.unmatched().isEmpty();
  }

  private boolean print(Gradebook book) {
    Terminal terminal = call.terminal();
    if (options.has(JudgingOptions.JSON)) {
      GradeJson.write(book, terminal.out);
    } else {
      GradeTable.print(book, terminal);
    }
    terminal.out.flush();
    call.say(GradeTable.summary(book));
    call.say("limits: " + LimitsText.of(book));
    List<Grade> left = book.grades().stream().filter(grade -> !grade.isComplete()).toList();
    left.forEach(grade -> call.say(grade.student() + ": " + grade.note()));
    return left.isEmpty();
  }
}
