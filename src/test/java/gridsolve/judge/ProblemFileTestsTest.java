package gridsolve.judge;

import static org.assertj.core.api.Assertions.assertThat;

import gridsolve.cli.Cli;
import gridsolve.files.InputFiles;
import gridsolve.judge.gen.Audit;
import gridsolve.judge.gen.Shrinker;
import gridsolve.judge.gen.TestSet;
import gridsolve.judge.model.Mistake;
import gridsolve.judge.model.SeededRandom;
import gridsolve.problems.file.FileProblem;
import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The tests and mistakes that follow from a problem file. */
class ProblemFileTestsTest {
  private static final List<String> ODD =
      List.of("ice", "crucible", "reindeer", "belts", "tour", "hammer", "tower", "tolls", "tight");

  @TempDir Path folder;

  static Stream<String> problems() {
    return Stream.concat(
        FileProblem.CATALOGUE.stream(), ODD.stream().map(ProblemFileTestsTest::odd));
  }

  private static String odd(String name) {
    return "src/test/resources/problems/" + name + ".toml";
  }

  @ParameterizedTest
  @MethodSource("problems")
  void aDefaultSetIsLegalVariedAndLacksNothing(String name) throws IOException {
    // Sides in the thousands would only make this slow.
    String text = FileProblem.text(name).replaceAll(", (999|1000|2000)]", ", 100]");
    String problem =
        Files.writeString(folder.resolve(new File(name).getName() + ".toml"), text).toString();
    assertThat(Cli.run("gen", problem, "--seed", 1, "--dir", folder).err()).contains("wrote");
    assertThat(Cli.run("validate", problem, folder).status()).as(problem).isZero();
    Cli.Result audit = Cli.run("audit", problem, folder);
    assertThat(audit.status()).as(problem + "\n" + audit.out()).isZero();
    Set<String> answers = new HashSet<>();
    for (File input : InputFiles.below(folder.toFile())) {
      answers.add(Files.readString(Path.of(input.getPath().replaceAll("in$", "ans"))));
    }
    assertThat(answers.size()).as(problem).isGreaterThan(4);
  }

  @ParameterizedTest
  @MethodSource("problems")
  void aTestThatCatchesAChangedRuleShrinksAndStaysLegal(String problem) {
    JudgedProblem<Object> judged = Judged.of(problem, "default");
    List<List<Object>> tests = new ArrayList<>();
    TestSet.ofSmall(judged, 40, new SeededRandom(1)).forEachRemaining(tests::add);
    assertThat(tests).allMatch(test -> judged.brokenLimit(test).isEmpty());
    List<Object> cases = tests.stream().flatMap(List::stream).toList();
    assertThat(cases.stream().filter(judged::hasNoRoute).count())
        .as(problem)
        .isLessThan(cases.size() / 2);
    List<Mistake<Object>> mistakes = new Audit<>(judged).mistakes();
    assertThat(mistakes).as(problem).isNotEmpty();
    for (Mistake<Object> mistake : mistakes) {
      Predicate<List<Object>> fails = test -> judged.exposes(test, mistake.variants().get(0));
      Optional<List<Object>> last = tests.stream().filter(fails).reduce((first, second) -> second);
      assertThat(last).as(problem + " " + mistake.name()).isPresent();

      List<Object> shrunk = Shrinker.shrink(judged, last.orElseThrow(), () -> false, fails);
      assertThat(judged.brokenLimit(shrunk)).isEmpty();
      assertThat(judged.input(shrunk).length)
          .isLessThanOrEqualTo(judged.input(last.orElseThrow()).length)
          .isLessThan(300);
    }
  }

  @Test
  void stressNamesTheRuleThatAProgramChanged() throws IOException {
    Programs.assumeInstalled("awk");
    Path program =
        Files.writeString(
            folder.resolve("oil.awk"),
            """
            function fill(r, c) {
              if (!((r, c) in oil)) return
              delete oil[r, c]
              todo[++size] = r " " c
            }
            left == 0 { rows = left = $1; cols = $2; next }
            { for (c = 1; c <= cols; c++) if (substr($0, c, 1) == "@") oil[left, c] = 1 }
            --left == 0 {
              count = 0
              for (r = 1; r <= rows; r++) for (c = 1; c <= cols; c++) if ((r, c) in oil) {
                count++
                fill(r, c)
                while (size > 0) {
                  split(todo[size--], at, " ")
                  fill(at[1] + 1, at[2]); fill(at[1] - 1, at[2])
                  fill(at[1], at[2] + 1); fill(at[1], at[2] - 1)
                }
              }
              print count
            }
            """);
    assertThat(Programs.stress(folder, "oil", "--", "awk", "-f", program).toString())
        .contains("4-neighbours");
    assertThat(Files.readString(folder.resolve("fail.in"))).startsWith("2 2\n").endsWith("\n0 0\n");
  }

  @ParameterizedTest
  @ValueSource(strings = {"moonlight", "corn-maze", "dungeon", "alee"})
  void aSeedGivesTheSameBytesWhateverTheFileIsCalled(String problem) throws IOException {
    Path copy = Files.writeString(folder.resolve("keys.toml"), FileProblem.text(problem));
    assertThat(set(copy, 1)).isEqualTo(set(problem, 1)).isNotEqualTo(set(problem, 2));
  }

  private List<String> set(Object problem, int seed) throws IOException {
    Path tests = Files.createTempDirectory(folder, "tests");
    Cli.run("gen", problem, "--seed", seed, "--dir", tests);
    List<String> texts = new ArrayList<>();
    for (File input : InputFiles.below(tests.toFile())) {
      texts.add(Files.readString(input.toPath()));
    }
    return texts;
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          labyrinth  | 1 3/AAB/                 | 2:2: expected 'A' once
          labyrinth  | 1 3/AxB/                 | 2:2: expected one of
          corn-maze  | 3 4/####/#@.=/##.#/      | 4:3: expected one of '#=' on the border
          corn-maze  | 3 4/####/#@=#/####/      | 3:3: expected '=' only on the border
          corn-maze  | 3 4/####/#@K=/####/      | 3:3: expected the portal 'K' twice
          corn-maze  | 3 4/####/#@#=/####/      | expected a case with a route
          alee       | 3 2/1 2/1 2/1 1 1 3/     | 3:1: this wall is listed twice
          alee       | 3 1/1 2/1 1 1 1/         | 3:1: expected the start and the goal to differ
          alee       | 3 0/1 1 1 2/             | expected 1 to 30624 walls
          algospot   | 2 1/01/                  | 2:2: expected one of '0' at the goal
          dungeon    | 2 1 1/S//x//0 0 0/       | 4:1: expected one of
          oil        | 0 0/                     | expected 1 to 20 cases, found 0
          knight     | 1/3/0 0/0 0/             | 2:1: expected a square of 4 to 300
          """)
  void anIllegalTestIsLocated(String problem, String test, String message) {
    Cli.Result result = Cli.pipe(test.replace('/', '\n'), "validate", problem);
    assertThat(result.out() + result.err()).contains(message);
  }

  @ParameterizedTest
  @CsvSource({
    "oil, 1 1/@/0 0/, 0",
    "oil, 1 1/@/0 5/, 0",
    "oil, 1 1/@/0/, 0",
    "oil, 1 1/@/0 5, 3",
    "oil, 1 1/@/0 5/1 1/@/, 3",
    "dungeon, 1 1 2/SE//0 0 5/, 3"
  })
  void theLastLineNeedsOnlyAFirstZeroWhereTheFileSaysSo(String problem, String test, int status) {
    assertThat(Cli.pipe(test.replace('/', '\n'), "validate", problem).status()).isEqualTo(status);
  }

  @Test
  void aRegionMayBeAsLargeAsItsLimitAndNoLarger() {
    String hundred = "*".repeat(10) + "\n" + ("@".repeat(10) + "\n").repeat(10) + "0 0\n";
    assertThat(Cli.pipe("11 10\n" + hundred, "validate", "oil").status()).isZero();
    assertThat(Cli.pipe("11 10\n" + hundred.replaceFirst("\\*\n", "@\n"), "validate", "oil").err())
        .contains("2:10: expected a region of 1 to 100 cells, found one of 101");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "oil  | [0, 100] | limits.region-size takes [least, most], both from 1 to",
        "fire | [1, 100] | limits.region-size needs rules.ask"
      })
  void aWrongLimitOnRegionsIsLocated(String problem, String range, String message)
      throws IOException {
    String text =
        FileProblem.text(problem)
            .replaceAll("region-size.*\n", "")
            .replace("[limits]", "[limits]\nregion-size = " + range);
    assertThat(Cli.run("gen", Files.writeString(folder.resolve("a.toml"), text)).err())
        .containsPattern("a.toml:\\d+:1: ")
        .contains(message);
  }

  @Test
  void aSetReachesTheLimitOfStartsAndRepeatsNoTest() throws IOException {
    String rescue =
        """
        input = {layout = ["rows cols", "grid"], cells = ".#ar", single = "a", counts = {r = [1, 50]}}
        rules = {from = "r", to = "a"}
        output = {none = "-1"}
        limits = {rows = [1, 40], cols = [1, 40]}
        """;
    Path problem = Files.writeString(folder.resolve("rescue.toml"), rescue);
    for (Object name : List.of(problem, "wall-break", "algospot")) {
      List<String> texts = set(name, 1);
      assertThat(texts).hasSize(20).doesNotHaveDuplicates();
      if (name.equals(problem)) {
        assertThat(texts).anyMatch(text -> text.chars().filter(c -> c == 'r').count() == 50);
      }
    }
  }

  @Test
  void fillMakesASetThatPasses() {
    assertThat(Cli.run("audit", "fire", folder, "--fill").out())
        .containsPattern("would pass: ties-with-hazard .*\n +added: .*\\.in\n");
    assertThat(Cli.run("audit", "fire", folder).status()).isZero();
  }

  @Test
  void aSizeWithoutALegalTestIsRefused() {
    assertThat(Cli.run("gen", "abc007c", "--size", "2x9").err()).contains("no legal test");
  }

  @Test
  void aStartThatOnlyTheLargestGridsHaveGetsATest() throws IOException {
    String text =
        "input.layout = ['rows cols', 'grid']\nrules = {from = '90,95', ask = 'farthest'}";
    Path file = Files.writeString(folder.resolve("far.toml"), text);
    assertThat(Cli.run("gen", file, "--seed", 1).out()).startsWith("100 100\n");
  }

  @Test
  void limitsThatAllowNoTestAreBadInput() throws IOException {
    String text =
        Files.readString(Path.of(odd("tight"))).replace("\"#\" = [3, 4]", "\"#\" = [30, 40]");
    Cli.Result result = Cli.run("gen", Files.writeString(folder.resolve("full.toml"), text));
    assertThat(result.status()).isEqualTo(3);
    assertThat(result.err()).contains("found no legal test of any size", "30 to 40");
  }

  @Test
  void aMarkForTheStartAllowsNoTestWithoutAGrid() throws IOException {
    String text = "input.layout = ['rows cols wall-count', 'walls']";
    Cli.Result result = Cli.run("gen", Files.writeString(folder.resolve("bare.toml"), text));
    assertThat(result.status()).isEqualTo(3);
    assertThat(result.err()).contains("found no legal test of any size");
  }

  @ParameterizedTest
  @CsvSource({"start-row, 3 1 0/3 1 1 1/", "wall-row, 3 2 1/3 2/3 1 1 1/"})
  void shrinkingKeepsInTheGridWhatTheLimitsLetLieOutside(String name, String least)
      throws IOException {
    String text =
        """
        input.layout = ['rows cols wall-count', 'walls', 'start-row start-col goal-row goal-col']
        output.none = '-1'
        limits = { wall-count = [%s, 9], %s = [3, 100] }
        """
            .formatted(name.equals("wall-row") ? 1 : 0, name);
    Path file = Files.writeString(folder.resolve("low.toml"), text);
    JudgedProblem<Object> judged = Judged.of(file.toString(), "default");
    List<Object> test = judged.read("4 2 1\n4 2\n4 1 1 1\n".getBytes(StandardCharsets.UTF_8));
    List<Object> shrunk = Shrinker.shrink(judged, test, () -> false, smaller -> true);
    assertThat(judged.input(shrunk)).asString().isEqualTo(least.replace('/', '\n'));
  }

  @Test
  void manyLargeCasesHoldAtMostTwiceTheCellsOfTheLargest() {
    JudgedProblem<Object> judged = Judged.of("fire", "default");
    List<List<Object>> tests = new ArrayList<>();
    new TestSet<>(judged, 20, new SeededRandom(1)).forEachRemaining(tests::add);
    for (List<Object> test : tests) {
      IntSummaryStatistics cells =
          test.stream().mapToInt(judged.model()::cells).summaryStatistics();
      assertThat(cells.getSum())
          .isLessThanOrEqualTo(Math.max(2L * cells.getMax(), cells.getMax() + 20_000L));
      assertThat(judged.brokenLimit(test)).isEmpty();
    }
    assertThat(tests).anyMatch(test -> test.size() == 20);
  }
}
