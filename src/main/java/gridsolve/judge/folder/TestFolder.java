package gridsolve.judge.folder;

import static gridsolve.files.BadFileException.blaming;

import gridsolve.files.BadFileException;
import gridsolve.files.Input;
import gridsolve.files.TestTree;
import java.io.File;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * The tests that a folder, a zip or one file stands for.
 *
 * @param tree the files below the top of the package, or of the folder if it holds no package
 * @param points is asked only by the commands that need it, so tests without points can still run
 */
public record TestFolder(Optional<TestTree> tree, List<TestFile> tests, Supplier<Scoring> points) {
  TestFolder(TestTree tree, List<TestFile> tests, Supplier<Scoring> points) {
    this(Optional.of(tree), tests, points);
  }

  /** The tests alone, for one who does not know their problem yet. */
  public static List<TestFile> inputs(String operand, Input.Opener in, Charset zipNames) {
    return TestTree.isTree(operand)
        ? Pairs.in(blaming(operand, () -> TestTree.of(operand, zipNames)))
        : List.of(Pairs.single(Input.of(operand, in)));
  }

  public static TestFolder read(
      String operand, Input.Opener standardInput, Charset zipNames, TestSizes sizes) {
    if (!TestTree.isTree(operand)) {
      List<TestFile> one = List.of(Pairs.single(Input.of(operand, standardInput)));
      return new TestFolder(Optional.empty(), one, () -> new Scoring(one, List.of()));
    }
    TestTree tree = blaming(operand, () -> TestTree.of(KattisPackage.around(operand), zipNames));
    Optional<TestFolder> found = packageIn(tree);
    TestFolder folder =
        found.orElseGet(() -> plain(tree.below(TestTree.sharedFolder(tree.paths()))));
    if (folder.tests.isEmpty()) {
      throw new BadFileException(
          operand + ": no *.in file in this " + (new File(operand).isFile() ? "zip" : "folder"));
    }
    Optional<Path> above = found.isPresent() ? Optional.empty() : settingsAbove(operand);
    Supplier<Scoring> lost =
        () -> {
          throw new BadFileException(
              operand
                  + ": its points and limits are in "
                  + above.orElseThrow()
                  + "; name the folder of that file");
        };
    return SubtasksFile.settle(
        above.isPresent() ? new TestFolder(folder.tree, folder.tests, lost) : folder, tree, sizes);
  }

  /** Tests that lie in no judge's package. */
  private static TestFolder plain(TestTree tree) {
    List<TestFile> tests = Pairs.in(tree.only(Pairs.VALIDATOR_CASE.asPredicate().negate()));
    return of(tree, tests, Optional.empty(), () -> new Scoring(tests, List.of()));
  }

  /** Tests beside which no file but {@code config} may give points. */
  static TestFolder of(
      TestTree tree, List<TestFile> tests, Optional<Input> config, Supplier<Scoring> points) {
    return new TestFolder(
        tree,
        tests,
        () -> {
          SettingsFiles.refuseUnread(tree, tests, config);
          return points.get();
        });
  }

  /** The settings of a package of which a folder is only a part. */
  private static Optional<Path> settingsAbove(String operand) {
    Path folder = Path.of(operand).toAbsolutePath().normalize();
    Stream<Path> ofKattis =
        Stream.iterate(folder, Objects::nonNull, Path::getParent)
            .filter(above -> above.endsWith("data"))
            .map(data -> data.resolveSibling("problem.yaml"));
    return Stream.concat(SubtasksFile.NAMES.stream().map(folder::resolveSibling), ofKattis)
        .filter(file -> Files.isDirectory(folder) && Files.isRegularFile(file))
        .findFirst();
  }

  /** Whether a folder has any input, or may have one that cannot be listed. */
  public static boolean hasTests(String folder) {
    try {
      return TestTree.of(folder, StandardCharsets.UTF_8).paths().stream().anyMatch(Pairs::isInput);
    } catch (IOException reportedWhenItIsRead) {
      return true;
    }
  }

  /** The other files that may be tests. A Kattis package says where its tests are. */
  public List<Input> leftovers() {
    return tree.filter(top -> !KattisPackage.isAt(top))
        .map(top -> Pairs.leftovers(top, tests))
        .orElse(List.of());
  }

  /** Its inputs, answers and settings, which no command may write over. */
  public List<Input> files() {
    List<Input> files = new ArrayList<>();
    tests.forEach(test -> files.add(test.input()));
    tests.forEach(test -> files.addAll(test.answers()));
    tree.ifPresent(
        top -> files.addAll(top.only(path -> path.matches("(?s).*\\.(toml|ya?ml)")).files()));
    return files;
  }

  public Scoring scoring() {
    return points.get();
  }

  /** The path of a test below the top. A test that was named by itself has only its name. */
  public String pathOf(TestFile test) {
    return tree.map(top -> top.pathOf(test.input())).orElse(new File(test.name()).getName());
  }

  /** Whether a test is one of the statement, which everyone may see. */
  public boolean isShown(TestFile test) {
    return test.isSample() || pathOf(test).matches("(?is)(data/)?sample.*");
  }

  /** A package lies at the top, or in a folder that holds all the tests. */
  private static Optional<TestFolder> packageIn(TestTree tree) {
    if (KattisPackage.isAt(tree)) {
      return Optional.of(KattisPackage.read(tree));
    }
    if (HydroPackage.isExportAt(tree)) {
      return Optional.of(HydroPackage.readExport(tree));
    }
    Optional<Input> config = SettingsFiles.either(tree, HydroPackage.CONFIG, LuoguPackage.CONFIG);
    if (config.isPresent()) {
      return Optional.of(
          LuoguPackage.owns(config.get())
              ? LuoguPackage.read(tree, config.get())
              : HydroPackage.read(tree, config));
    }
    List<String> inputs = tree.paths().stream().filter(Pairs::isInput).toList();
    String shared = TestTree.sharedFolder(inputs.isEmpty() ? tree.paths() : inputs);
    return shared.isEmpty() ? Optional.empty() : packageIn(tree.below(shared));
  }
}
