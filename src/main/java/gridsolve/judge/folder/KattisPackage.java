package gridsolve.judge.folder;

import static gridsolve.files.BadFileException.blaming;

import gridsolve.files.BadFileException;
import gridsolve.files.Input;
import gridsolve.files.TestTree;
import gridsolve.input.InputException;
import gridsolve.input.yaml.YamlValue;
import gridsolve.judge.model.StatedLimits;
import gridsolve.judge.verdict.Spacing;
import gridsolve.message.Printable;
import gridsolve.text.Text;
import java.io.File;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A Kattis problem package, in the version "legacy" or "2025-09": its tests and their settings. */
final class KattisPackage {
  static final String SAMPLE = "sample/";
  static final String SECRET = "secret/";

  private static final String PROBLEM = "problem.yaml";
  private static final String PROBLEM_KEYS =
      "problem_format_version type name uuid version author credits source source_url license"
          + " rights_owner embargo_until keywords limits validation validator_flags grading"
          + " languages allow_file_writing constants";
  private static final String LIMIT_KEYS =
      "time_limit time_multiplier time_multipliers time_safety_margin time_resolution memory output"
          + " code compilation_time compilation_memory validation_time validation_memory"
          + " validation_output";
  private static final String LEGACY_GROUP_KEYS =
      "on_reject grading grader_flags accept_score reject_score range input_validator_flags"
          + " output_validator_flags";
  private static final String GROUP_KEYS =
      "max_score score_aggregation require_pass input_validator_args output_validator_args"
          + " input_visualizer_args output_visualizer_args full_feedback hint description";

  /** The files that only show a test to people. */
  private static final Pattern SHOWN = Pattern.compile("\\.(out|interaction|statement|download)$");

  private static final Pattern INI_TIME =
      Pattern.compile("(?m)^\\s*timelimit\\s*=\\s*['\"]?([^'\"\\s]*)");
  private static final Map<String, Double> SECONDS = Map.of("", 1000.0);

  private final TestTree tree;
  private final TestTree data;
  private final boolean isLegacy;
  private final boolean isScoring;
  private final boolean hasOwnValidator;
  private final List<String> validatorFlags;
  private final StatedLimits limits;

  private KattisPackage(TestTree tree, YamlValue problem) throws InputException {
    this.tree = tree;
    data = tree.below("data/");
    isLegacy =
        problem
            .allowing(PROBLEM_KEYS)
            .oneOf(
                "problem_format_version",
                "legacy",
                "legacy-icpc",
                "2025-09",
                "2025-09-draft",
                "2023-07",
                "2023-07-draft")
            .startsWith("legacy");
    isScoring = problem.at("type").wordsAmong("type", "pass-fail", "scoring").contains("scoring");
    hasOwnValidator =
        problem.at("validation").wordsAmong("validation", "default", "custom").contains("custom")
            || tree.hasFolder("output_validator/");
    problem.at("languages").wordsAmong("restriction to", "all");
    problem.at("grading").oneOf("objective", "max");
    validatorFlags = flags(problem.at("validator_flags"));
    YamlValue stated = problem.at("limits").allowing(LIMIT_KEYS);
    limits =
        new StatedLimits(
            time(SettingsFiles.time(stated.find("time_limit"), SECONDS)),
            SettingsFiles.megabytes(stated.find("memory"), Map.of("", 1.0)));
  }

  static boolean isAt(TestTree tree) {
    return tree.hasFolder("data/" + SECRET) || tree.hasFolder("data/" + SAMPLE);
  }

  /** The package, if an operand names its folder of tests, and otherwise the operand. */
  static String around(String operand) {
    File folder = new File(operand);
    String parent = Objects.requireNonNullElse(folder.getParent(), ".");
    return folder.getName().equals("data") && new File(parent, PROBLEM).isFile() ? parent : operand;
  }

  static TestFolder read(TestTree tree) {
    return SettingsFiles.read(tree.file(PROBLEM), problem -> new KattisPackage(tree, problem))
        .folder();
  }

  /** The settings of a group of tests, which is a folder below data. */
  static Optional<Input> groupFile(TestTree data, String folder) {
    return SettingsFiles.either(data, folder + "test_group.yaml", folder + "testdata.yaml");
  }

  private TestFolder folder() {
    for (String path : tree.paths()) {
      if (path.matches("(?s)include/.*|data/.*\\.files/.*")) {
        throw new BadFileException(
            tree.file(path).orElseThrow(),
            "gridsolve does not implement files that are given to a program");
      }
    }
    List<TestFile> tests = new ArrayList<>();
    for (TestFile test : Pairs.in(data.only(KattisPackage::isOfTests))) {
      String path = data.pathOf(test.input());
      if (!path.startsWith(SAMPLE) && !path.startsWith(SECRET)) {
        throw new BadFileException(
            test.input(), "a Kattis package has its tests in data/sample and data/secret");
      }
      tests.add(
          new TestFile(test.input(), test.answers(), path.startsWith(SAMPLE), settings(path)));
    }
    return new TestFolder(tree, tests, () -> scoring(tests));
  }

  private static boolean isOfTests(String path) {
    return !SHOWN.matcher(path).find() && !Pairs.VALIDATOR_CASE.matcher("data/" + path).find();
  }

  private Scoring scoring(List<TestFile> tests) {
    if (tests.stream().allMatch(TestFile::isSample)) {
      throw new BadFileException(
          tests.get(0).input(), "a sample gives no points, and the package has no secret test");
    }
    if (!isScoring) {
      return new Scoring(tests, List.of());
    }
    return Scoring.ofPackage(
        tests, isLegacy ? KattisGrader.subtasks(data, tests) : KattisGroups.subtasks(data, tests));
  }

  /** A test takes the validator's flags from the nearest settings above it that have some. */
  private TestSettings settings(String path) {
    List<Optional<Input>> files = new ArrayList<>(List.of(groupFile(data, "")));
    for (int end = path.indexOf('/'); end >= 0; end = path.indexOf('/', end + 1)) {
      files.add(groupFile(data, path.substring(0, end + 1)));
    }
    files.add(data.file(TestName.of(path).stem() + ".yaml").filter(own -> !isLegacy));
    List<String> flags = List.of();
    for (Optional<Input> file : files) {
      List<String> inherited = flags;
      flags =
          SettingsFiles.read(
              file,
              group -> {
                Optional<YamlValue> own =
                    group
                        .allowing(isLegacy ? LEGACY_GROUP_KEYS : GROUP_KEYS)
                        .find(isLegacy ? "output_validator_flags" : "output_validator_args");
                return own.isPresent() ? flags(own.get()) : inherited;
              });
    }
    Predicate<String> has =
        Stream.concat(validatorFlags.stream(), flags.stream()).toList()::contains;
    return new TestSettings(
        limits,
        Optional.empty(),
        !hasOwnValidator && !has.test("case_sensitive"),
        has.test("space_change_sensitive") ? Spacing.EXACT : Spacing.FREE);
  }

  /** The flags of the default validator. Those of a package's own mean nothing here. */
  private List<String> flags(YamlValue value) throws InputException {
    return hasOwnValidator
        ? List.of()
        : value.wordsAmong("flag", "case_sensitive", "space_change_sensitive");
  }

  /** The version "legacy" has no key for the time, so tools keep it in files of their own. */
  private Optional<Duration> time(Optional<Duration> ofProblem) {
    Optional<Duration> time = ofProblem;
    for (String name : List.of("domjudge-problem.ini", ".timelimit")) {
      Optional<Input> file = tree.file(name);
      Optional<Duration> own = file.flatMap(found -> blaming(found.name(), () -> timeIn(found)));
      if (own.isPresent() && time.isPresent() && !own.equals(time)) {
        throw new BadFileException(
            file.orElseThrow(), "another file of the package gives another time limit");
      }
      time = time.or(() -> own);
    }
    return time;
  }

  private static Optional<Duration> timeIn(Input file) throws IOException {
    String text = Text.of(file.readAll()).strip();
    Optional<String> seconds =
        file.name().endsWith(".ini")
            ? INI_TIME.matcher(text).results().map(line -> line.group(1)).findFirst()
            : Optional.of(text);
    if (seconds.isPresent() && !seconds.get().matches("(?=.*[1-9])\\d{1,4}(\\.\\d*)?")) {
      throw new IOException(
          "expected a time limit in seconds, found " + Printable.quote(seconds.get()));
    }
    return seconds.map(Double::parseDouble).map(StatedLimits::seconds);
  }
}
