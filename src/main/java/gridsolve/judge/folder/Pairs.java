package gridsolve.judge.folder;

import gridsolve.files.BadFileException;
import gridsolve.files.Input;
import gridsolve.files.InputFiles;
import gridsolve.files.TestTree;
import java.io.File;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Pairs inputs with their answers by name, and refuses a file that may be part of a lost test. */
final class Pairs {
  /** Where a Kattis package keeps the cases that test its validators. */
  static final Pattern VALIDATOR_CASE =
      Pattern.compile(
          "(^|/)((invalid_input|invalid_answer|invalid_output|valid_output)s?/|data/bad/)");

  private static final Pattern NEARLY_INPUT = Pattern.compile("(?i)\\.(in|inp|input)\\b[^/]*$");
  private static final Pattern NEVER_A_TEST =
      Pattern.compile(
          "(?i)\\.(c|cc|cpp|h|java|class|py|pas|sh|exe|md|tex|pdf|html|png|jpe?g|svg|zip|toml)$");

  private final TestTree tree;
  private final Map<TestName, List<TestName>> answersOfInput = new LinkedHashMap<>();

  private Pairs(TestTree tree) {
    this.tree = tree;
  }

  static boolean isInput(String path) {
    TestName name = TestName.of(path);
    return name.role() == TestName.Role.INPUT && name.isSure();
  }

  static List<TestFile> in(TestTree tree) {
    Pairs pairs = new Pairs(tree);
    List<TestName> names = tree.paths().stream().map(TestName::of).toList();
    pairs.pair(names);
    pairs.refuseNearNames(names);
    List<TestFile> tests = new ArrayList<>();
    pairs.answersOfInput.forEach(
        (input, answers) ->
            tests.add(
                new TestFile(
                    pairs.file(input),
                    withoutLeftovers(answers).stream().map(pairs::file).toList())));
    return tests;
  }

  /** Whether the name of a file leaves it open that the file holds an input. */
  static boolean mayBeInput(String path) {
    return TestName.of(path).role() != TestName.Role.ANSWER
        && !NEVER_A_TEST.matcher(path).find()
        && !VALIDATOR_CASE.matcher(path).find();
  }

  /** The files that are no part of any test, and that could hold one. */
  static List<Input> leftovers(TestTree tree, List<TestFile> tests) {
    Set<String> stems =
        tests.stream()
            .map(test -> TestName.of(tree.pathOf(test.input())).stem())
            .collect(Collectors.toSet());
    return tree.paths().stream()
        .filter(path -> mayBeInput(path) && !isInput(path))
        .filter(
            path ->
                !stems.contains(TestName.of(path).stem())
                    && stemsOf(path).noneMatch(stems::contains))
        .map(path -> tree.file(path).orElseThrow())
        .toList();
  }

  /** A test that was named by itself, with the answers that lie beside it. */
  static TestFile single(Input test) {
    File file = test.file();
    if (file == null) {
      return new TestFile(test, List.of());
    }
    Stream<File> bySuffix =
        InputFiles.ANSWER_SUFFIXES.stream().map(suffix -> InputFiles.sibling(file, suffix));
    Stream<File> byWord =
        Stream.of(new File(file.getParentFile(), file.getName().replace("input", "output")));
    List<TestName> answers =
        Stream.concat(bySuffix, byWord)
            .filter(
                other ->
                    other.isFile() && TestName.of(other.getName()).role() == TestName.Role.ANSWER)
            .map(other -> TestName.of(other.getPath()))
            .toList();
    return new TestFile(
        test,
        withoutLeftovers(answers).stream().map(name -> Input.of(new File(name.path()))).toList());
  }

  /** Where answers are named .ok, programs write .out. */
  private static List<TestName> withoutLeftovers(List<TestName> answers) {
    boolean hasOk = answers.stream().anyMatch(answer -> answer.hasSuffix(".ok"));
    return answers.stream().filter(answer -> !hasOk || !answer.hasSuffix(".out")).toList();
  }

  private void pair(List<TestName> names) {
    Map<String, TestName> byStem = new HashMap<>();
    Map<String, TestName> byNeutralStem = new HashMap<>();
    for (TestName input : withRole(TestName.Role.INPUT, names)) {
      TestName twin = byStem.get(input.stem());
      if (twin == null || !twin.isSure()) {
        byStem.put(input.stem(), input);
      } else if (input.isSure()) {
        throw new BadFileException(
            file(input), "it has the name of the test " + twin.path() + "; remove one of them");
      }
      byNeutralStem.putIfAbsent(input.neutralStem(), input);
      answersOfInput.put(input, new ArrayList<>());
    }
    for (TestName answer : withRole(TestName.Role.ANSWER, names)) {
      TestName input = byStem.getOrDefault(answer.stem(), byNeutralStem.get(answer.neutralStem()));
      if (input != null) {
        Objects.requireNonNull(answersOfInput.get(input)).add(answer);
      } else if (answer.isSure()) {
        throw new BadFileException(
            file(answer), "this answer has no input; add its test, or remove it");
      }
    }
    answersOfInput
        .entrySet()
        .removeIf(test -> !test.getKey().isSure() && test.getValue().isEmpty());
  }

  /** Beside 1.in and 2.in, the names 3.txt and big.inp are near, but 2.hint and 3.png are not. */
  private void refuseNearNames(List<TestName> names) {
    Set<String> stems =
        answersOfInput.keySet().stream().map(TestName::stem).collect(Collectors.toSet());
    Set<String> shapes = stems.stream().map(Pairs::shape).collect(Collectors.toSet());
    for (TestName name : names) {
      String path = name.path();
      boolean isAccounted =
          name.role() == TestName.Role.ANSWER
              || answersOfInput.containsKey(name)
              || stemsOf(path).anyMatch(stems::contains);
      boolean isNear =
          NEARLY_INPUT.matcher(path).find()
              || (!NEVER_A_TEST.matcher(path).find()
                  && stemsOf(path).map(Pairs::shape).anyMatch(shapes::contains));
      if (isNear && !isAccounted) {
        throw new BadFileException(
            file(name), "it is nearly named like a test; end its name in .in, or remove it");
      }
    }
  }

  /** A path, and each start of it that a dot follows. */
  static Stream<String> stemsOf(String path) {
    return IntStream.rangeClosed(path.lastIndexOf('/') + 1, path.length())
        .filter(end -> end == path.length() || path.charAt(end) == '.')
        .mapToObj(end -> path.substring(0, end));
  }

  private static String shape(String stem) {
    return stem.replaceAll("\\d+", "0");
  }

  private static List<TestName> withRole(TestName.Role role, List<TestName> names) {
    return names.stream().filter(name -> name.role() == role).toList();
  }

  private Input file(TestName name) {
    return tree.file(name.path()).orElseThrow();
  }
}
