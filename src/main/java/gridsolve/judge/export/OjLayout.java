package gridsolve.judge.export;

import gridsolve.judge.export.CheckedTests.Group;
import gridsolve.judge.export.CheckedTests.Test;
import gridsolve.judge.folder.Scoring;
import gridsolve.judge.folder.SubtasksFile;
import gridsolve.message.ShellQuoting;
import java.io.File;
import java.math.BigDecimal;
import java.util.List;
import java.util.stream.Collectors;

/**
 * The test folder of online-judge-tools. oj stops at any other file there whose name has a dot, so
 * the checker has a folder of its own, and the points and limits are in a hidden file.
 */
final class OjLayout {
  private static final String CHECKER = "checker/";

  private OjLayout() {}

  static void fill(Parcel parcel, Task task, CheckedTests checked, String out) {
    checked.tests().forEach(test -> parcel.addTest(test.name(), ".out", test));
    Test limited = checked.withTheLimits("oj");
    parcel.add(SubtasksFile.HIDDEN_NAME, settings(checked, limited));
    String options = "--tle " + limited.seconds() + " --mle " + limited.megabytes();
    if (task.programs().needChecker()) {
      task.programs().addForOj(parcel, CHECKER, checked);
      String folder = out.replaceFirst("(?i)\\.zip$", "");
      options +=
          " --judge-command " + ShellQuoting.quote(new File(folder, CHECKER + "run").getPath());
    }
    parcel.warn("oj keeps no settings with the tests; give 'oj test' the options " + options);
  }

  private static String settings(CheckedTests checked, Test limited) {
    StringBuilder toml =
        new StringBuilder(
            "seconds = " + limited.seconds() + "\nmegabytes = " + limited.megabytes() + "\n");
    List<Test> samples = checked.tests().stream().filter(test -> test.file().isSample()).toList();
    if (!checked.haveEqualShares()) {
      SafeNames names = new SafeNames();
      for (Group group : checked.groups()) {
        toml.append(
            subtask(names.unused(group.name()), group.pointsWithin(2, "oj"), group.tests()));
      }
    } else if (!samples.isEmpty()) {
      List<Test> others = checked.tests().stream().filter(test -> !test.file().isSample()).toList();
      toml.append(subtask("sample", BigDecimal.ZERO, samples));
      toml.append(subtask("secret", Scoring.USUAL_TOTAL, others)).append("split = true\n");
    }
    return toml.toString();
  }

  /** The names are plain, so they need no escapes. */
  private static String subtask(String name, BigDecimal points, List<Test> tests) {
    return "\n[[subtask]]\nname = \""
        + name
        + "\"\npoints = "
        + points.toPlainString()
        + "\ntests = "
        + tests.stream()
            .map(test -> "\"" + test.name() + ".in\"")
            .collect(Collectors.joining(", ", "[", "]\n"));
  }
}
