package gridsolve.judge.export;

import gridsolve.files.BadFileException;
import gridsolve.files.Input;
import gridsolve.files.TestTree;
import gridsolve.judge.JudgedProblem;
import gridsolve.judge.LimitRules;
import gridsolve.judge.StoredTest;
import gridsolve.judge.TestReader;
import gridsolve.judge.Validator;
import gridsolve.judge.folder.Scoring;
import gridsolve.judge.folder.Subtask;
import gridsolve.judge.folder.TestFile;
import gridsolve.judge.folder.TestFolder;
import gridsolve.judge.folder.TestSettings;
import gridsolve.judge.run.Limits;
import gridsolve.judge.source.Allowance;
import gridsolve.message.Messages;
import gridsolve.message.Printable;
import gridsolve.message.Progress;
import gridsolve.text.Text;
import java.math.BigDecimal;
import java.math.MathContext;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Tests that are legal and have right answers. They are read again, one by one, to be written. */
public final class CheckedTests {
  /**
   * A test, under a plain name that no other test has.
   *
   * @param isShown whether a judge should show it as a sample
   */
  record Test(
      TestFile file, String name, boolean isShown, int inputBytes, int answerBytes, Limits limits) {
    Duration time() {
      return limits.time();
    }

    int megabytes() {
      return limits.memoryMegabytes().orElseThrow();
    }

    String seconds() {
      return BigDecimal.valueOf(time().toMillis(), 3).stripTrailingZeros().toPlainString();
    }
  }

  /** A subtask. */
  record Group(String name, BigDecimal points, List<Test> tests) {
    /** Its points, for a package that takes only so many decimals. */
    BigDecimal pointsWithin(int decimals, String judge) {
      BigDecimal shortest = points.stripTrailingZeros();
      if (shortest.scale() > decimals) {
        throw new BadFileException(
            Printable.quote(tests.size() == 1 ? tests.get(0).name : name)
                + " has "
                + points.round(new MathContext(6)).stripTrailingZeros().toPlainString()
                + " points, but a package for "
                + judge
                + " takes "
                + (decimals == 0 ? "only whole points" : "at most " + decimals + " decimals")
                + "; state such points in a subtasks.toml, where split = true shares those of a"
                + " subtask among its tests");
      }
      return shortest;
    }
  }

  private final TestReader<?> reader;
  private final Scoring scoring;
  private final SafeNames names = new SafeNames();
  private final Map<TestFile, Test> tests = new LinkedHashMap<>();
  private final Optional<TestTree> tree;

  /** The samples of the statement that no shown test has yet, with their answers. */
  private final Map<String, byte[]> samples;

  private @Nullable StoredTest lastRead;

  public CheckedTests(
      TestFolder folder,
      TestReader<?> reader,
      LimitRules limits,
      Progress progress,
      Messages messages) {
    this.reader = reader;
    tree = folder.tree();
    scoring = folder.scoring();
    samples = samples(reader.judged());
    reader.readAll(
        folder.tests(),
        test -> {
          progress.step();
          Validator.validate(reader.judged(), test.input());
          TestFile file = test.file();
          String path = folder.pathOf(file);
          Limits own = limits.of(file.settings().limits(), Allowance.NONE);
          boolean isShown = folder.isShown(file);
          if (isShown) {
            samples.remove(text(test.input()));
          }
          tests.put(
              file,
              new Test(
                  file,
                  names.unused(stem(path)),
                  isShown,
                  test.input().length,
                  test.expected().length,
                  own));
        },
        messages);
  }

  public int count() {
    return tests.size();
  }

  /** The time and the memory of each test. */
  public List<Limits> limits() {
    return tests().stream().map(Test::limits).toList();
  }

  List<Test> tests() {
    return List.copyOf(tests.values());
  }

  /** Adds the statement's samples that the tests do not show, and returns how many those are. */
  int addSamples(Parcel parcel, String folder) {
    samples.forEach(
        (input, answer) -> {
          String stem = folder + names.unused("sample");
          parcel.add(stem + ".in", input);
          parcel.add(stem + ".ans", answer);
        });
    return samples.size();
  }

  /** Whether all tests but the samples share 100 points, which needs no subtasks. */
  boolean haveEqualShares() {
    return scoring.subtasks().isEmpty();
  }

  /** The subtasks, or else one for each share. The tests in none come first, without points. */
  List<Group> groups() {
    Set<TestFile> unscored = new LinkedHashSet<>(tests.keySet());
    List<Group> groups = new ArrayList<>();
    for (Subtask part : scoring.parts()) {
      part.tests().forEach(unscored::remove);
      groups.add(
          new Group(part.name(), part.points(), part.tests().stream().map(tests::get).toList()));
    }
    if (!unscored.isEmpty()) {
      groups.add(
          0, new Group("sample", BigDecimal.ZERO, unscored.stream().map(tests::get).toList()));
    }
    return groups;
  }

  BigDecimal total() {
    return groups().stream().map(Group::points).reduce(BigDecimal.ZERO, BigDecimal::add);
  }

  /** What the package says of all its tests, apart from their limits. */
  TestSettings settings() {
    return tests.keySet().iterator().next().settings();
  }

  boolean answersHaveLetters() {
    return tests().stream()
        .anyMatch(test -> Text.of(read(test).expected()).chars().anyMatch(Character::isLetter));
  }

  /** Whether their folder says anything of points, even if only that the shares are equal. */
  boolean haveStatedPoints() {
    return scoring.isStated();
  }

  boolean haveSameLimits() {
    return limits().stream().distinct().count() == 1;
  }

  /** A test with the limits of all, for a judge that has only one time and one memory. */
  Test withTheLimits(String judge) {
    if (!haveSameLimits()) {
      throw new BadFileException(
          "the tests have different limits, which "
              + judge
              + " cannot keep; give --time-limit and --memory-limit");
    }
    return tests.values().iterator().next();
  }

  /** Whether the author's checker accepts an answer in the words of testlib. */
  boolean checkerSaysOk() {
    StoredTest test = read(tests().get(0));
    return reader.judged().author().checker().orElseThrow().saysOk(test.input(), test.expected());
  }

  /** A file that lies beside the tests. */
  Optional<Input> beside(String name) {
    return tree.flatMap(top -> top.file(name));
  }

  StoredTest read(Test test) {
    if (lastRead == null || !lastRead.file().equals(test.file)) {
      lastRead = reader.readAgain(test.file);
    }
    return lastRead;
  }

  private static <C> Map<String, byte[]> samples(JudgedProblem<C> judged) {
    Map<String, byte[]> samples = new LinkedHashMap<>();
    judged
        .samples()
        .forEach(
            (test, output) ->
                samples.put(
                    text(judged.input(test)),
                    judged.problem().hasSolver() ? judged.answers(test) : output));
    return samples;
  }

  private static String text(byte[] input) {
    return new String(input, StandardCharsets.UTF_8);
  }

  /** The folders that every Kattis package has say nothing about a test. */
  private static String stem(String path) {
    return path.replaceFirst("^(data/)?(secret/|sample/(?=sample))?", "")
        .replaceFirst("\\.[^./]*$", "");
  }
}
