package gridsolve.judge.export;

import java.io.File;

/** A problem package in the version "legacy", which both Kattis and DOMjudge read. */
final class KattisLayout {
  private static final int USUAL_OUTPUT_MEGABYTES = 8;

  private KattisLayout() {}

  static void fill(Parcel parcel, Task task, CheckedTests checked, String out) {
    CheckedTests.Test limited = checked.withTheLimits("Kattis");
    parcel.add("problem.yaml", settings(task, checked, limited.megabytes()).toYaml());
    // This version of the format has no key for the time limit.
    parcel.add(".timelimit", limited.seconds() + "\n");
    parcel.add("domjudge-problem.ini", "timelimit = " + limited.seconds() + "\n");
    KattisData.add(parcel, checked);
    task.programs().addForKattis(parcel, checked);
    task.statement()
        .ifPresentOrElse(
            statement -> KattisStatement.add(parcel, statement, task.title()),
            () -> parcel.warn("the package has no statement; give one with --statement"));
    task.solution()
        .ifPresentOrElse(
            solution -> addSolution(parcel, solution),
            () -> parcel.warn("the package has no solution; give one with --solution"));
    if (!new File(out).getName().matches("[a-z0-9]+(?i:\\.zip)?")) {
      parcel.warn("Kattis wants only a to z and digits in the name of a package");
    }
  }

  private static YamlMap settings(Task task, CheckedTests checked, int megabytes) {
    YamlMap settings = new YamlMap().text("name", task.title());
    if (checked.haveStatedPoints()) {
      settings
          .text("type", "scoring")
          .map("grading", new YamlMap().flag("show_test_data_groups", true));
    }
    long longest =
        checked.tests().stream().mapToLong(CheckedTests.Test::answerBytes).max().orElse(0);
    // verifyproblem wants room for twice the longest answer.
    long output = Math.max(USUAL_OUTPUT_MEGABYTES, ((2 * longest) >> 20) + 1);
    String flags =
        (checked.settings().ignoresCase() ? "" : "case_sensitive")
            + (checked.settings().isExact() ? " space_change_sensitive" : "");
    return settings
        .map("limits", new YamlMap().number("memory", megabytes).number("output", output))
        .text("validation", task.programs().needChecker() ? "custom" : "default")
        .text("validator_flags", flags.strip());
  }

  private static void addSolution(Parcel parcel, Attachment solution) {
    String name = SafeNames.plain(solution.stem(), "solution") + solution.suffix();
    parcel.add("submissions/accepted/" + name, solution.bytes());
  }
}
