package gridsolve.judge.export;

import gridsolve.judge.export.CheckedTests.Group;
import gridsolve.judge.export.CheckedTests.Test;
import java.math.BigDecimal;
import java.util.List;

/** The {@code data} folder of a Kattis package, in which each subtask is a group. */
final class KattisData {
  private static final String SAMPLE = "data/sample/";
  private static final String SECRET = "data/secret/";
  private static final String SETTINGS = "testdata.yaml";

  private KattisData() {}

  static void add(Parcel parcel, CheckedTests checked) {
    List<Test> samples = checked.tests().stream().filter(Test::isShown).toList();
    addTests(parcel, SAMPLE, samples);
    boolean hasSamples = checked.addSamples(parcel, SAMPLE) + samples.size() > 0;
    if (!hasSamples) {
      parcel.warn("the package has no sample; a test whose name starts with 'sample' becomes one");
    }
    if (!checked.haveStatedPoints()) {
      // A shown test that has a share of the points must be a secret one too.
      addTests(
          parcel,
          SECRET,
          checked.tests().stream().filter(test -> !test.file().isSample()).toList());
      return;
    }
    if (hasSamples) {
      parcel.add(SAMPLE + SETTINGS, allOrNothing(BigDecimal.ZERO));
    }
    parcel.add("data/" + SETTINGS, sum(checked.total(), "ignore_sample"));
    parcel.add(SECRET + SETTINGS, sum(checked.total(), "first_error accept_if_any_accepted"));
    addGroups(parcel, checked.groups());
  }

  /** A test of several subtasks is copied into each, because links do not survive every upload. */
  private static void addGroups(Parcel parcel, List<Group> all) {
    List<Group> beyondSamples = all.stream().filter(group -> !isJustSamples(group)).toList();
    List<Group> groups = beyondSamples.isEmpty() ? all : beyondSamples;
    for (int i = 0; i < groups.size(); i++) {
      Group group = groups.get(i);
      String name = SafeNames.plain(group.name(), "").replaceFirst("^0*" + (i + 1) + "(-|$)", "");
      String folder =
          SECRET
              + SafeNames.number(i + 1, groups.size())
              + (name.isEmpty() ? "" : "-" + name)
              + "/";
      parcel.add(folder + SETTINGS, allOrNothing(group.points()));
      addTests(parcel, folder, group.tests());
    }
  }

  private static boolean isJustSamples(Group group) {
    return group.points().signum() == 0 && group.tests().stream().allMatch(Test::isShown);
  }

  private static void addTests(Parcel parcel, String folder, List<Test> tests) {
    tests.forEach(test -> parcel.addTest(folder + test.name(), ".ans", test));
  }

  private static String allOrNothing(BigDecimal points) {
    return scoring("break", points, "min").number("accept_score", points).toYaml();
  }

  private static String sum(BigDecimal total, String graderFlags) {
    return scoring("continue", total, graderFlags).toYaml();
  }

  private static YamlMap scoring(String onReject, BigDecimal most, String graderFlags) {
    return new YamlMap()
        .text("on_reject", onReject)
        .text("grader_flags", graderFlags)
        .text("range", "0 " + most.stripTrailingZeros().toPlainString());
  }
}
