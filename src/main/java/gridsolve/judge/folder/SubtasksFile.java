package gridsolve.judge.folder;

import static gridsolve.files.BadFileException.blaming;

import gridsolve.files.BadFileException;
import gridsolve.files.Input;
import gridsolve.files.TestTree;
import gridsolve.input.Bounds;
import gridsolve.input.InputException;
import gridsolve.input.toml.Section;
import gridsolve.judge.model.StatedLimits;
import gridsolve.message.Printable;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.math.BigDecimal;
import java.nio.file.FileSystems;
import java.nio.file.Path;
import java.nio.file.PathMatcher;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.PatternSyntaxException;

/** Reads the {@code subtasks.toml} of a folder of tests. It comes before any judge's settings. */
public final class SubtasksFile {
  static final String NAME = "subtasks.toml";

  /** Its name in a folder for oj, which stops at any visible file that is no test. */
  public static final String HIDDEN_NAME = "." + NAME;

  static final List<String> NAMES = List.of(NAME, HIDDEN_NAME);

  private static final int LONGEST_TEXT = 200;
  private static final int MOST_POINTS = 1_000_000;
  private static final int MOST_SECONDS = 3600;

  private static final List<String> KEYS =
      List.of("name", "points", "tests", SubtaskLimits.KEY, "split");

  private SubtasksFile() {}

  /** The same tests, with the points and the limits of such a file if {@code tree} has one. */
  static TestFolder settle(TestFolder folder, TestTree tree, TestSizes sizes) {
    Optional<Input> file = SettingsFiles.either(tree, NAME, HIDDEN_NAME);
    List<String> paths = folder.tests().stream().map(test -> tree.pathOf(test.input())).toList();
    if (file.isEmpty()) {
      String shared = TestTree.sharedFolder(paths);
      return shared.isEmpty()
          ? new TestFolder(folder.tree(), folder.tests(), () -> withoutOne(folder, tree, paths))
          : settle(folder, tree.below(shared), sizes);
    }
    Section top = blaming(file.get().name(), () -> parse(file.get()));
    StatedLimits limits = blaming(file.get().name(), () -> limits(top));
    Map<TestFile, TestFile> limited = new LinkedHashMap<>();
    folder.tests().forEach(test -> limited.put(test, test.with(test.settings().within(limits))));
    List<TestFile> tests = List.copyOf(limited.values());
    boolean givesPoints = top.keys().contains("subtask") || top.keys().isEmpty();
    return new TestFolder(
        folder.tree(),
        tests,
        () ->
            givesPoints
                ? new Scoring(tests, subtasks(file.get(), top, tree, tests, sizes))
                : withLimits(withoutOne(folder, tree, paths), limited));
  }

  /**
   * The limits for which {@code gen} makes tests in a folder: those of each subtask that has some,
   * and the problem's own, which are empty, if any subtask chooses by name or there is none.
   */
  public static List<Map<String, Bounds>> limitsIn(String folder, TestSizes sizes) {
    Set<Map<String, Bounds>> all = new LinkedHashSet<>();
    for (String name : NAMES) {
      File file = new File(folder, name);
      if (file.isFile()) {
        all.addAll(blaming(file.getPath(), () -> limitsIn(Input.of(file), sizes)));
      }
    }
    return all.isEmpty() ? List.of(Map.of()) : List.copyOf(all);
  }

  private static List<Map<String, Bounds>> limitsIn(Input file, TestSizes sizes)
      throws IOException {
    List<Map<String, Bounds>> limits = new ArrayList<>();
    for (Section subtask : parse(file).sections("subtask")) {
      limits.add(new SubtaskLimits(sizes).in(subtask.allowing(KEYS)).orElse(Map.of()));
    }
    return limits;
  }

  private static Section parse(Input file) throws IOException {
    try (InputStream in = file.open()) {
      return Section.parse(Section.readText(in, NAME))
          .allowing(List.of("seconds", "megabytes", "subtask"));
    }
  }

  /** The folder's own scoring, unless a file that gives points to only some tests would be lost. */
  private static Scoring withoutOne(TestFolder folder, TestTree tree, List<String> paths) {
    for (String path : tree.paths()) {
      String above = path.substring(0, path.lastIndexOf('/') + 1);
      if (!above.isEmpty()
          && NAMES.contains(path.substring(above.length()))
          && paths.stream().anyMatch(test -> test.startsWith(above))) {
        throw new BadFileException(
            tree.file(path).orElseThrow(),
            "it would not be used; move it to the top of the tests, or name only its folder");
      }
    }
    return folder.scoring();
  }

  private static Scoring withLimits(Scoring scoring, Map<TestFile, TestFile> limited) {
    List<Subtask> subtasks = new ArrayList<>();
    for (Subtask one : scoring.subtasks()) {
      subtasks.add(
          new Subtask(one.name(), one.points(), one.tests().stream().map(limited::get).toList()));
    }
    return new Scoring(List.copyOf(limited.values()), subtasks, scoring.isStated());
  }

  private static StatedLimits limits(Section top) throws InputException {
    Optional<Double> seconds =
        top.value("seconds", Number.class, "a number").map(Number::doubleValue);
    if (seconds.isPresent() && !(seconds.get() > 0 && seconds.get() <= MOST_SECONDS)) {
      throw top.error("seconds", "seconds takes a number above 0, up to " + MOST_SECONDS);
    }
    return new StatedLimits(
        seconds.map(StatedLimits::seconds),
        top.number("megabytes", new Bounds(1, 1 << 20)).stream().boxed().findFirst());
  }

  private static List<Subtask> subtasks(
      Input file, Section top, TestTree tree, List<TestFile> tests, TestSizes sizes) {
    Map<TestFile, Path> paths = new LinkedHashMap<>();
    tests.forEach(test -> paths.put(test, Path.of(tree.pathOf(test.input()))));
    return blaming(file.name(), () -> subtasks(top, paths, new SubtaskLimits(sizes)));
  }

  private static List<Subtask> subtasks(
      Section top, Map<TestFile, Path> paths, SubtaskLimits bySize) throws InputException {
    Set<String> names = new HashSet<>();
    Set<TestFile> covered = new HashSet<>();
    List<Subtask> subtasks = new ArrayList<>();
    for (Section section : top.sections("subtask")) {
      section.allowing(KEYS);
      String name =
          section.shortText("name", LONGEST_TEXT).orElse(Integer.toString(names.size() + 1));
      if (!names.add(name)) {
        throw section.error("name", "two subtasks have the name " + Printable.quote(name));
      }
      Optional<Map<String, Bounds>> limits = bySize.in(section);
      Subtask subtask =
          new Subtask(
              name,
              points(section),
              limits.isPresent()
                  ? bySize.tests(section, limits.get(), paths.keySet())
                  : matches(section, paths));
      covered.addAll(subtask.tests());
      subtasks.addAll(section.flag("split") ? subtask.split() : List.of(subtask));
    }
    for (Map.Entry<TestFile, Path> test : paths.entrySet()) {
      if (!covered.contains(test.getKey()) && !test.getKey().isSample()) {
        throw top.error("subtask", "the test " + test.getValue() + " is in no subtask");
      }
    }
    return subtasks;
  }

  private static BigDecimal points(Section section) throws InputException {
    Number number =
        section
            .value("points", Number.class, "a number")
            .orElseThrow(() -> section.missing("points"));
    boolean inRange = number.doubleValue() >= 0 && number.doubleValue() <= MOST_POINTS;
    if (!inRange || new BigDecimal(number.toString()).stripTrailingZeros().scale() > 2) {
      throw section.error(
          "points",
          "subtask.points takes a number from 0 to "
              + MOST_POINTS
              + " with at most two decimals, not "
              + number);
    }
    return new BigDecimal(number.toString());
  }

  private static List<TestFile> matches(Section section, Map<TestFile, Path> paths)
      throws InputException {
    List<String> patterns = section.list("tests", String.class, "patterns in quotes");
    if (patterns.isEmpty()) {
      throw section.error("tests", "expected at least one pattern in subtask.tests, found none");
    }
    Set<TestFile> matched = new HashSet<>();
    for (String pattern : patterns) {
      Predicate<Path> glob = glob(pattern, section);
      List<TestFile> found =
          paths.keySet().stream().filter(test -> glob.test(paths.get(test))).toList();
      if (found.isEmpty()) {
        throw section.error(
            "tests", "the pattern " + Printable.quote(pattern) + " matches no test");
      }
      matched.addAll(found);
    }
    return paths.keySet().stream().filter(matched::contains).toList();
  }

  /** As in a .gitignore file, a pattern without a slash matches a name in any folder. */
  private static Predicate<Path> glob(String pattern, Section section) throws InputException {
    try {
      PathMatcher matcher = FileSystems.getDefault().getPathMatcher("glob:" + pattern);
      return path -> matcher.matches(pattern.contains("/") ? path : path.getFileName());
    } catch (PatternSyntaxException wrong) {
      throw section.error(
          "tests", Printable.quote(pattern) + " is not a pattern: " + wrong.getDescription());
    }
  }
}
