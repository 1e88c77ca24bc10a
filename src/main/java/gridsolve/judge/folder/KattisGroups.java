package gridsolve.judge.folder;

import gridsolve.files.BadFileException;
import gridsolve.files.TestTree;
import gridsolve.input.InputException;
import gridsolve.input.yaml.YamlValue;
import gridsolve.message.Printable;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;

/** The points of a Kattis package in the version "2025-09". */
final class KattisGroups {
  private final TestTree data;
  private final List<TestFile> tests;

  /** For each group so far, by its name, the tests that pass if it does. */
  private final Map<String, List<TestFile>> testsByGroup = new HashMap<>();

  private KattisGroups(TestTree data, List<TestFile> tests) {
    this.data = data;
    this.tests = tests;
    testsByGroup.put("sample", below(KattisPackage.SAMPLE));
  }

  static List<Subtask> subtasks(TestTree data, List<TestFile> tests) {
    return SettingsFiles.read(
        KattisPackage.groupFile(data, KattisPackage.SECRET), new KattisGroups(data, tests)::secret);
  }

  private List<Subtask> secret(YamlValue settings) throws InputException {
    String aggregation = settings.oneOf("score_aggregation", "sum", "min", "pass-fail");
    List<TestFile> needed = needed(settings);
    List<String> folders = groupFolders();
    List<Subtask> parts = new ArrayList<>();
    if (folders.isEmpty() || aggregation.equals("pass-fail")) {
      BigDecimal points = SettingsFiles.points(settings, "max_score", Scoring.USUAL_TOTAL);
      Subtask whole = new Subtask("secret", points, below(KattisPackage.SECRET));
      parts.addAll(aggregation.equals("sum") ? whole.split() : List.of(whole));
    } else {
      for (String folder : folders) {
        parts.addAll(
            SettingsFiles.read(
                KattisPackage.groupFile(data, folder), group -> group(folder, group)));
      }
      if (aggregation.equals("min") && parts.size() > folders.size()) {
        throw settings
            .error("gridsolve does not implement a minimum of sums")
            .withHint(SettingsFiles.WAY_OUT);
      }
    }
    List<Subtask> counted =
        aggregation.equals("min") ? List.of(Subtask.least("secret", parts)) : parts;
    return counted.stream().map(part -> part.needing(needed)).toList();
  }

  private List<Subtask> group(String folder, YamlValue settings) throws InputException {
    String name = folder.substring(0, folder.length() - 1);
    Subtask whole =
        new Subtask(
            name.substring(KattisPackage.SECRET.length()),
            SettingsFiles.points(settings.required("max_score")),
            below(folder));
    List<TestFile> needed = needed(settings);
    testsByGroup.put(name, whole.needing(needed).tests());
    boolean isSum = settings.oneOf("score_aggregation", "pass-fail", "min", "sum").equals("sum");
    return (isSum ? whole.split() : List.of(whole))
        .stream().map(part -> part.needing(needed)).toList();
  }

  private List<TestFile> needed(YamlValue settings) throws InputException {
    List<TestFile> needed = new ArrayList<>();
    for (String name : settings.at("require_pass").words()) {
      List<TestFile> earlier = testsByGroup.get(name);
      if (earlier == null) {
        throw settings
            .at("require_pass")
            .error(
                "expected sample or an earlier group such as secret/easy, found "
                    + Printable.quote(name));
      }
      needed.addAll(earlier);
    }
    return needed;
  }

  /** A folder in secret is a group if it has settings. Either all tests are in groups, or none. */
  private List<String> groupFolders() {
    Set<String> folders = new TreeSet<>();
    Optional<TestFile> loose = Optional.empty();
    for (TestFile test : below(KattisPackage.SECRET)) {
      String path = data.pathOf(test.input());
      String folder = path.substring(0, path.indexOf('/', KattisPackage.SECRET.length()) + 1);
      if (!folder.isEmpty() && KattisPackage.groupFile(data, folder).isPresent()) {
        folders.add(folder);
      } else {
        loose = Optional.of(test);
      }
    }
    if (loose.isPresent() && !folders.isEmpty()) {
      throw new BadFileException(
          loose.get().input(), "this test is in no group with a test_group.yaml");
    }
    return List.copyOf(folders);
  }

  private List<TestFile> below(String folder) {
    return tests.stream().filter(test -> data.pathOf(test.input()).startsWith(folder)).toList();
  }
}
