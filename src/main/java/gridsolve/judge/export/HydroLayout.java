package gridsolve.judge.export;

import gridsolve.files.BadFileException;
import gridsolve.judge.export.CheckedTests.Group;
import gridsolve.judge.export.CheckedTests.Test;
import gridsolve.judge.folder.Scoring;
import gridsolve.message.Printable;
import gridsolve.message.Words;
import java.math.BigDecimal;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;

/** The test data of a problem on Hydro. */
final class HydroLayout {
  private static final int USUAL_MOST_CASES = 100;
  private static final int USUAL_MOST_MEGABYTES = 512;
  private static final Duration USUAL_MOST_TIME = Duration.ofSeconds(60);

  private HydroLayout() {}

  static void fill(Parcel parcel, Task task, CheckedTests checked) {
    checked.tests().forEach(test -> parcel.addTest(test.name(), ".out", test));
    Test first = checked.tests().get(0);
    YamlMap config = withLimits(new YamlMap().text("type", "default"), first);
    checked.settings().fileStem().ifPresent(stem -> config.text("filename", stem));
    if (task.programs().needChecker()) {
      config
          .text("checker_type", "testlib")
          .text("checker", task.programs().addTestlibChecker(parcel, checked));
    } else if (checked.settings().isExact()) {
      config.text("checker_type", "strict");
    }
    config.maps("subtasks", subtasks(checked));
    parcel.add("config.yaml", config.toYaml());
    warnIfLarge(parcel, checked);
  }

  private static List<YamlMap> subtasks(CheckedTests checked) {
    boolean sameLimits = checked.haveSameLimits();
    boolean leavesPoints = checked.total().compareTo(Scoring.USUAL_TOTAL) < 0;
    List<YamlMap> subtasks = new ArrayList<>();
    List<YamlMap> shares = new ArrayList<>();
    for (Group group : checked.groups()) {
      List<YamlMap> cases =
          group.tests().stream()
              .map(test -> sameLimits ? files(test) : withLimits(files(test), test))
              .toList();
      if (group.points().signum() == 0 && leavesPoints) {
        throw new BadFileException(
            "the subtask "
                + Printable.quote(group.name())
                + " has 0 points, but Hydro would give it the rest of 100 points; make the other"
                + " subtasks add up to 100");
      }
      if (checked.haveEqualShares() && group.points().signum() > 0) {
        // Left to itself, Hydro would make the shares whole numbers.
        shares.add(cases.get(0).number("score", group.points()));
      } else {
        subtasks.add(subtask(subtasks.size() + 1, group.points(), "min", cases));
      }
    }
    if (!shares.isEmpty()) {
      subtasks.add(subtask(subtasks.size() + 1, Scoring.USUAL_TOTAL, "sum", shares));
    }
    return subtasks;
  }

  private static YamlMap subtask(int id, BigDecimal score, String type, List<YamlMap> cases) {
    return new YamlMap()
        .number("id", id)
        .number("score", score)
        .text("type", type)
        .maps("cases", cases);
  }

  private static YamlMap files(Test test) {
    return new YamlMap().text("input", test.name() + ".in").text("output", test.name() + ".out");
  }

  private static YamlMap withLimits(YamlMap map, Test test) {
    return map.text("time", test.time().toMillis() + "ms").text("memory", test.megabytes() + "m");
  }

  private static void warnIfLarge(Parcel parcel, CheckedTests checked) {
    List<Test> cases = checked.groups().stream().flatMap(group -> group.tests().stream()).toList();
    Duration time = cases.stream().map(Test::time).reduce(Duration.ZERO, Duration::plus);
    if (cases.size() > USUAL_MOST_CASES || time.compareTo(USUAL_MOST_TIME) > 0) {
      parcel.warn(
          "Hydro may refuse "
              + Words.count(cases.size(), "case")
              + " of "
              + time.toSeconds()
              + " s in all; see its settings testcases_max and total_time_limit");
    }
    if (cases.stream().anyMatch(test -> test.megabytes() > USUAL_MOST_MEGABYTES)) {
      parcel.warn(
          "Hydro may refuse more than " + USUAL_MOST_MEGABYTES + " MB; see its setting memoryMax");
    }
  }
}
