package gridsolve.judge.folder;

import gridsolve.files.Input;
import gridsolve.files.TestTree;
import gridsolve.input.InputException;
import gridsolve.input.yaml.YamlValue;
import gridsolve.judge.model.StatedLimits;
import gridsolve.judge.verdict.Spacing;
import gridsolve.message.Printable;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The test data of a problem on Hydro: which files are its cases, and their limits. */
final class HydroPackage {
  static final String CONFIG = "config.yaml";

  private static final String EXPORTED_TESTS = "testdata/";
  private static final String KEYS =
      "type time memory filename cases subtasks score detail checker_type checker validator"
          + " judge_extra_files";
  private static final StatedLimits DEFAULT_LIMITS =
      new StatedLimits(Optional.of(Duration.ofSeconds(1)), Optional.of(256));
  private static final Map<String, Double> MILLIS = Map.of("", 1.0, "ms", 1.0, "s", 1000.0);
  private static final Map<String, Double> MEGABYTES =
      Map.of(
          "",
          1.0,
          "m",
          1.0,
          "mb",
          1.0,
          "k",
          1.0 / 1024,
          "kb",
          1.0 / 1024,
          "g",
          1024.0,
          "gb",
          1024.0);

  /** A name such as a2-7, which is case 7 of subtask 2. */
  private static final Pattern IN_SUBTASK = Pattern.compile("[^/]*?(\\d{1,9})[-_](\\d{1,9})");

  /** A name such as a7 or 7-big, which is case 7 of subtask 1. */
  private static final Pattern NUMBERED =
      Pattern.compile("[\\w.-]*?(\\d{1,9})|(\\d{1,9})[-_][^/]*");

  private final TestTree tree;
  private final TestSettings settings;

  private HydroPackage(TestTree tree, YamlValue top) throws InputException {
    this.tree = tree;
    top.allowing(KEYS).oneOf("type", "default");
    Optional<String> stem = Optional.of(top.text("filename", "")).filter(name -> !name.isEmpty());
    if (stem.isPresent() && !stem.get().matches("[\\p{L}\\w.-]{1,100}")) {
      throw top.at("filename").error("expected a plain name, found " + Printable.quote(stem.get()));
    }
    settings =
        new TestSettings(
            limits(top).or(DEFAULT_LIMITS),
            stem,
            false,
            switch (top.text("checker_type", "default")) {
              case "default" -> Spacing.LINES;
              case "strict" -> Spacing.STRICT;
              default -> Spacing.FREE;
            });
  }

  /** Hydro exports a problem as a problem.yaml and the folder of its test data. */
  static boolean isExportAt(TestTree tree) {
    return tree.file("problem.yaml").isPresent() && tree.hasFolder(EXPORTED_TESTS);
  }

  static TestFolder readExport(TestTree tree) {
    TestTree data = tree.below(EXPORTED_TESTS);
    return read(data, SettingsFiles.either(data, CONFIG, LuoguPackage.CONFIG));
  }

  static TestFolder read(TestTree tree, Optional<Input> config) {
    return SettingsFiles.read(config, top -> new HydroPackage(tree, top).folder(top, config));
  }

  private TestFolder folder(YamlValue top, Optional<Input> config) throws InputException {
    List<YamlValue> stated = top.list("cases").isEmpty() ? top.list("subtasks") : List.of();
    List<YamlValue> listed = new ArrayList<>(top.list("cases"));
    for (YamlValue subtask : stated) {
      listed.addAll(subtask.allowing("id score type if time memory cases").list("cases"));
    }
    Map<Input, TestFile> found = found(listed);
    List<HydroSubtask> subtasks = new ArrayList<>();
    if (listed.isEmpty()) {
      subtasks.addAll(byName(stated, found.values()));
    } else if (stated.isEmpty()) {
      subtasks.add(new HydroSubtask(1, YamlValue.EMPTY, "sum", cases(top, found)));
    } else {
      for (YamlValue subtask : stated) {
        subtasks.add(
            new HydroSubtask(
                id(subtask, subtasks.size() + 1), subtask, "min", cases(subtask, found)));
      }
    }
    subtasks.sort(Comparator.comparingInt(HydroSubtask::id));
    List<TestFile> used =
        subtasks.stream().flatMap(subtask -> subtask.tests().stream()).distinct().toList();
    used.forEach(test -> found.remove(test.input()));
    List<TestFile> unlisted = found.values().stream().map(test -> test.with(settings)).toList();
    List<TestFile> tests = Stream.concat(used.stream(), unlisted.stream()).toList();
    SettingsFiles.Reading<List<Subtask>> points = same -> HydroSubtask.points(subtasks, unlisted);
    return TestFolder.of(
        tree, tests, config, () -> Scoring.ofPackage(tests, SettingsFiles.read(config, points)));
  }

  /** The cases whose files are listed, and the tests among the other files. */
  private Map<Input, TestFile> found(List<YamlValue> listed) throws InputException {
    Map<Input, TestFile> found = new LinkedHashMap<>();
    Set<String> taken = new HashSet<>();
    for (YamlValue one : listed) {
      Input input = file(one.allowing("id input output score time memory").required("input"));
      if (one.find("output").isPresent()) {
        found.put(input, new TestFile(input, List.of(file(one.at("output")))));
        taken.addAll(List.of(one.at("input").text(), one.at("output").text()));
      }
    }
    Pairs.in(tree.only(path -> !taken.contains(path)))
        .forEach(test -> found.put(test.input(), test));
    return found;
  }

  private List<HydroSubtask.Case> cases(YamlValue subtask, Map<Input, TestFile> found)
      throws InputException {
    List<HydroSubtask.Case> cases = new ArrayList<>();
    for (YamlValue one : subtask.list("cases")) {
      Input input = file(one.at("input"));
      TestFile test = found.getOrDefault(input, new TestFile(input, List.of()));
      cases.add(
          new HydroSubtask.Case(test.with(settings.within(limits(one).or(limits(subtask)))), one));
    }
    if (cases.isEmpty()) {
      throw subtask.error("expected at least one test in cases, found none");
    }
    return cases;
  }

  /** Where no case is listed, the numbers in a test's name give its subtask and its place. */
  private List<HydroSubtask> byName(List<YamlValue> stated, Collection<TestFile> tests)
      throws InputException {
    Map<Integer, YamlValue> statedById = new LinkedHashMap<>();
    for (YamlValue subtask : stated) {
      subtask.required("id");
      statedById.put(id(subtask, 0), subtask);
    }
    Map<Integer, List<Place>> placesById =
        tests.stream()
            .flatMap(test -> place(test).stream())
            .collect(Collectors.groupingBy(Place::subtask));
    for (Map.Entry<Integer, YamlValue> subtask : statedById.entrySet()) {
      if (!placesById.containsKey(subtask.getKey())) {
        throw subtask
            .getValue()
            .error(
                "expected cases, or tests named like " + subtask.getKey() + "-1.in; found neither");
      }
    }
    List<HydroSubtask> subtasks = new ArrayList<>();
    for (Map.Entry<Integer, List<Place>> places : placesById.entrySet()) {
      YamlValue subtask = statedById.getOrDefault(places.getKey(), YamlValue.EMPTY);
      TestSettings own = settings.within(limits(subtask));
      boolean isSum =
          !statedById.containsKey(places.getKey()) && !places.getValue().get(0).namesSubtask;
      List<HydroSubtask.Case> cases =
          places.getValue().stream()
              .sorted(Comparator.comparingInt(Place::number))
              .map(place -> new HydroSubtask.Case(place.test.with(own), YamlValue.EMPTY))
              .toList();
      subtasks.add(new HydroSubtask(places.getKey(), subtask, isSum ? "sum" : "min", cases));
    }
    return subtasks;
  }

  private record Place(TestFile test, int subtask, int number, boolean namesSubtask) {}

  private Optional<Place> place(TestFile test) {
    String stem = TestName.of(tree.pathOf(test.input())).stem();
    Matcher both = IN_SUBTASK.matcher(stem);
    if (both.matches()) {
      return Optional.of(
          new Place(test, Integer.parseInt(both.group(1)), Integer.parseInt(both.group(2)), true));
    }
    Matcher one = NUMBERED.matcher(stem);
    return one.matches()
        ? Optional.of(
            new Place(
                test,
                1,
                Integer.parseInt(Objects.requireNonNullElse(one.group(1), one.group(2))),
                false))
        : Optional.empty();
  }

  private static int id(YamlValue subtask, int otherwise) throws InputException {
    String id = subtask.text("id", Integer.toString(otherwise));
    if (!id.matches("\\d{1,9}")) {
      throw subtask.at("id").error("expected a whole number, found " + Printable.quote(id));
    }
    return Integer.parseInt(id);
  }

  private static StatedLimits limits(YamlValue map) throws InputException {
    return new StatedLimits(
        SettingsFiles.time(map.find("time"), MILLIS),
        SettingsFiles.megabytes(map.find("memory"), MEGABYTES));
  }

  private Input file(YamlValue name) throws InputException {
    String path = name.text();
    return tree.file(path)
        .orElseThrow(() -> name.error("there is no file " + Printable.quote(path)));
  }
}
