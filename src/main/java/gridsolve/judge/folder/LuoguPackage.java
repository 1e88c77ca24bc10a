package gridsolve.judge.folder;

import gridsolve.files.BadFileException;
import gridsolve.files.Input;
import gridsolve.files.TestTree;
import gridsolve.input.InputException;
import gridsolve.input.yaml.YamlValue;
import gridsolve.judge.model.StatedLimits;
import gridsolve.judge.verdict.Spacing;
import gridsolve.message.Printable;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;

/**
 * Tests with Luogu's {@code config.yml}. The file does not say how a subtask combines the scores of
 * its tests. They are added up if every test is in subtask 0, and otherwise a subtask is worth the
 * least of them.
 */
final class LuoguPackage {
  static final String CONFIG = "config.yml";

  private static final String DEFAULT_SUBTASK = "0";

  private LuoguPackage() {}

  /** Hydro takes this name for its file too, but only Luogu has the names of files as keys. */
  static boolean owns(Input config) {
    Set<String> keys = SettingsFiles.read(Optional.of(config), top -> top.fields().keySet());
    return keys.isEmpty()
        ? config.name().endsWith(CONFIG)
        : keys.stream().allMatch(key -> key.contains("."));
  }

  static TestFolder read(TestTree tree, Input config) {
    Optional<Input> interactor = tree.file("interactive_lib.cpp");
    if (interactor.isPresent()) {
      throw new BadFileException(
          interactor.get(), "gridsolve does not implement interactive problems");
    }
    List<TestFile> found = Pairs.in(tree);
    Optional<Input> file = Optional.of(config);
    Map<TestFile, YamlValue> settings = SettingsFiles.read(file, top -> settings(top, tree, found));
    List<TestFile> tests = List.copyOf(settings.keySet());
    SettingsFiles.Reading<List<Subtask>> points = top -> subtasks(tree, settings);
    return TestFolder.of(
        tree, tests, file, () -> Scoring.ofPackage(tests, SettingsFiles.read(file, points)));
  }

  /** Each test with its limits, and its entry. A test is named by its input or by its answer. */
  private static Map<TestFile, YamlValue> settings(
      YamlValue top, TestTree tree, List<TestFile> tests) throws InputException {
    Map<String, YamlValue> entries = new LinkedHashMap<>();
    for (Map.Entry<String, YamlValue> entry : top.fields().entrySet()) {
      YamlValue fields =
          entry.getValue().allowing("timeLimit memoryLimit score subtaskId isPretest");
      if (entries.put(TestName.of(entry.getKey()).stem(), fields) != null) {
        throw fields.error("the test " + Printable.quote(entry.getKey()) + " has settings above");
      }
    }
    Spacing spacing = tree.file("checker.cpp").isPresent() ? Spacing.FREE : Spacing.LINES;
    Map<TestFile, YamlValue> settings = new LinkedHashMap<>();
    for (TestFile test : tests) {
      YamlValue entry =
          Objects.requireNonNullElse(
              entries.remove(TestName.of(tree.pathOf(test.input())).stem()), YamlValue.EMPTY);
      StatedLimits limits =
          new StatedLimits(
              SettingsFiles.time(entry.find("timeLimit"), Map.of("", 1.0)),
              SettingsFiles.megabytes(entry.find("memoryLimit"), Map.of("", 1.0 / 1024)));
      settings.put(test.with(new TestSettings(limits, Optional.empty(), false, spacing)), entry);
    }
    Optional<Map.Entry<String, YamlValue>> left = entries.entrySet().stream().findFirst();
    if (left.isPresent()) {
      throw left.get().getValue().error("there is no test " + Printable.quote(left.get().getKey()));
    }
    return settings;
  }

  /** A test without a score keeps the one that it has without the file: its share of 100. */
  private static List<Subtask> subtasks(TestTree tree, Map<TestFile, YamlValue> settings)
      throws InputException {
    Iterator<Integer> shares =
        Scoring.wholeShares(Scoring.USUAL_TOTAL.intValue(), settings.size()).iterator();
    Map<String, List<Subtask>> singlesById = new LinkedHashMap<>();
    for (Map.Entry<TestFile, YamlValue> test : settings.entrySet()) {
      BigDecimal points =
          SettingsFiles.points(test.getValue(), "score", BigDecimal.valueOf(shares.next()));
      singlesById
          .computeIfAbsent(
              test.getValue().text("subtaskId", DEFAULT_SUBTASK), id -> new ArrayList<>())
          .add(new Subtask(tree.pathOf(test.getKey().input()), points, List.of(test.getKey())));
    }
    if (singlesById.keySet().equals(Set.of(DEFAULT_SUBTASK))) {
      boolean hasScores =
          settings.values().stream().anyMatch(entry -> entry.find("score").isPresent());
      return hasScores ? singlesById.values().iterator().next() : List.of();
    }
    return singlesById.entrySet().stream()
        .map(group -> Subtask.least(group.getKey(), group.getValue()))
        .toList();
  }
}
