package gridsolve.problems.file;

import static gridsolve.problems.file.ProblemFiles.GRID;
import static gridsolve.problems.file.ProblemFiles.lines;
import static org.assertj.core.api.Assertions.assertThat;

import gridsolve.cli.Cli;
import gridsolve.cli.ReaderFuzzer;
import gridsolve.problem.Problem;
import gridsolve.problems.Examples;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ReaderTest {
  @TempDir Path folder;

  private Cli.Result solve(String toml, String input) {
    return new ProblemFiles(folder).solve(toml, input);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          'cols rows', 'grid' | | 3 2/S#E/... | 4
          'side', 'spaced-grid' | | 2/S ./# E | 2
          'rows', 'cols', 'grid' | | 1/2/SE | 1
          'layers rows cols', 'grid' | | 2 1 2/S#//.E | 2
          'rows cols break', 'grid' | | 1 4 2/S##E | 3
          'rows cols break', 'grid' | | 1 4 1/S##E | -1
          'side', 'start-row start-col goal-row goal-col' | | 3/1 1 3 2 | 3
          'side', 'start-col start-row', 'goal-row goal-col' | origin = 0 | 3/2 0/0 0 | 2
          'rows cols', 'grid', 'goal-row goal-col' | | 1 3/S../1 3 | 2
          'side wall-count', 'walls', 'start-row start-col goal-row goal-col' | | 3 2/1 2/2 2/1 1 1 3 | 6
          'rows cols', 'grid', 'wall-count', 'walls' | | 2 3/S.E/.../1/1 2 | 4
          'rows cols', 'grid' | cells = ' #SE' | 2 3/S#E/   / | 4
          'rows cols', 'spaced-grid' | cells = ' #SE' | 2 3/S   #/#   E | 3
          'rows', 'spaced-grid' | cells = ' #SE' | 2/S   #/#   E | 3
          'rows cols', 'grid' | cases = 'counted' | 2/1 2/SE/1 3/S#E | 1/-1
          'rows cols', 'grid' | cases = 'counted' | 0 |
          'rows cols', 'grid' | cases = 'until-end' | 1 2/SE//1 3/S.E | 1/2
          'rows cols', 'grid' | cases = 'until-zeros' | 1 2/SE/1 3/S.E/0 0 | 1/2
          'rows cols', 'grid' | cases = 'until-zeros' | 1 2/SE | 1
          'rows cols', 'grid' | cases = 'until-zeros' | 0 0 |
          """)
  void readsEachLayout(String layout, String key, String input, String output) {
    assertThat(solve("[input]\nlayout = [" + layout + "]\n" + lines(key), lines(input)))
        .isEqualTo(new Cli.Result(0, lines(output), ""));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "2 3\r\nS#E\r\n...\r\n",
        "\uFEFF2 3\nS#E\n...",
        "  2 3  \n  S#E \n\t...\t\n",
        "Sample input\n2 3\nS#E\n...\n",
        "2 3\nS # E\n. . .\n",
        "2,3\nS,#,E\n.,.,.\n",
        "2,3,\nS,#,E\n.,.,.\n",
        "2 3\n\nS#E\n\n...\n\n",
        "2 3 S#E ...",
        "2 3\nS\n#\nE\n.\n.\n.\n",
        "2 3 // the size\nS # E # the top row\n# a line of its own\n. . . // the end\n",
        "\"2\";\"3\"\n\"S\";\"#\";\"E\"\n\".\";\".\";\".\"\n",
        "```text\n2 3\nS#E\n...\n```\n",
        "2 3\nS#E\n...\n\u001a"
      })
  void forgivesTheFormsThatPeopleSave(String input) {
    for (String block : List.of("'grid'", "'spaced-grid'")) {
      Cli.Result result = solve(GRID.replace("'grid'", block), input);
      assertThat(result.out()).as(result.err()).isEqualTo("4\n");
      assertThat(result.status()).isZero();
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          labyrinth | 2 3/A#B/.. | :3:1: | row 2 has 2 values
          labyrinth | 2 3/A#B./... | :2:1: | row 1 has 4 values
          labyrinth | 2 3/A#B | : | expected row 2 of 2
          labyrinth | 0 3 | :1:1: | the number of rows (1 or more)
          labyrinth | 2 x | :1:3: | the number of columns
          labyrinth | 99999 99999 | :1: | cells
          labyrinth | 1 3/A.. | :2:1: | expected 'B' for the goal
          knight | 1/4/0 0/4 1 | :4:1: | count from 0
          knight | 2/4/0 0/1 2 | : | expected 2 cases, found 1
          alee | 3 1/4 1/1 1 3 3 | :2:1: | a wall
          number-maze | 1/1/3/1 22 3 | :4:3: | found '22'
          labyrinth | 1 4/AxxB | :2:2: | found 'x'
          counting-rooms | 2 3/010/010 | :2:1: | found '0'
          corn-maze | 3 4/@.W=//....//.... | :2:3: | the portal 'W'
          corn-maze | 3 4/@..=//....//..W. | :6:3: | the portal 'W'
          knight | 1/4/0 0/1 2/1/4/0 0/1 2 | :5:1: | expected 1 case, found more
          """)
  void locatesErrors(String problem, String input, String place, String message) {
    Cli.Result result = Cli.pipe(lines(input), problem);
    assertThat(result.status()).isEqualTo(3);
    assertThat(result.err()).contains("<stdin>" + place, message).doesNotContain("--");
  }

  @ParameterizedTest
  @CsvSource({"one, 1 2/SE", "until-zeros, 1 2/SE/0 0"})
  void answersExtraCasesWithOneWarning(String cases, String input) {
    Cli.Result result =
        solve(GRID + "input.cases = '" + cases + "'", lines(input + "/1 3/S.E/1 4/S..E"));
    assertThat(result.out()).isEqualTo("1\n2\n3\n");
    assertThat(result.err()).contains("warning: more cases follow").hasLineCount(1);
  }

  @Test
  void withoutAListOfCellsAnUnknownCharacterMustNotMatter() {
    assertThat(solve(GRID, "2 3\nS.E\n.x.\n")).isEqualTo(new Cli.Result(0, "2\n", ""));
    Cli.Result refused = solve(GRID, "2 3\nSxE\n...\n");
    assertThat(refused.status()).isEqualTo(3);
    assertThat(refused.err()).contains(":2:2: the result depends on what 'x' is");
    for (String named :
        List.of(
            "rules.floor = 'x'",
            "input.counts = { x = [0, 5] }",
            "samples = [{ input = '1 3 SEx', output = '1' }]")) {
      assertThat(solve(GRID + named, "2 3\nSxE\n...\n").out()).as(named).isEqualTo("2\n");
    }
  }

  @Test
  void aSeparatorMayBeACell() {
    assertThat(solve(GRID + "input.cells = ',.#SE'", "2 3\nS#E\n,,.\n").out()).isEqualTo("4\n");
    assertThat(solve(GRID + "input.cells = ' #SE'", "2 3\nS#E\n \n").out()).isEqualTo("4\n");
    assertThat(solve(GRID + "input.cells = ' #SE'", "1 2\nSE#\n").err()).contains("row 1 has 3");
  }

  @ParameterizedTest
  @CsvSource({"'rows cols', 2 3/", "'', ''"})
  void whereSpacesAreCellsNoneIsSkippedWithASeparator(String header, String size) {
    String toml =
        "input.cells = ' #SE'\ninput.layout = [%s'grid']"
            .formatted(header.isEmpty() ? "" : "'" + header + "', ");
    assertThat(solve(toml, lines(size + "S E/###  ")).out()).isEqualTo("2\n");
    Cli.Result separated = solve(toml, lines(size + "#,#,#/S, ,E"));
    assertThat(separated.status()).isEqualTo(3);
    assertThat(separated.err()).contains("found ','");
  }

  @Test
  void everyProblemOfTheCatalogueAgreesWithItsSamples() {
    for (String name : FileProblem.CATALOGUE) {
      Problem.Help help = FileProblem.named(name).help();
      Path input = new ProblemFiles(folder).write("a.in", help.input());
      assertThat(Cli.pipe(help.output(), "check", name, input, "-").err())
          .as(name)
          .isEqualTo("ok the output is right\n");
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"labyrinth", "dungeon", "number-maze", "alee", "abc007c"})
  void aDamagedSampleGivesAnAnswerOrExit3(String name) {
    String sample = FileProblem.named(name).help().input();
    String likely = "0123 \n,-.#`ABSE\u001b";
    Random random = new Random(1);
    for (int round = 0; round < 20; round++) {
      byte[] bytes = sample.getBytes(StandardCharsets.UTF_8);
      bytes[random.nextInt(bytes.length)] = (byte) likely.charAt(random.nextInt(likely.length()));
      ReaderFuzzer.fuzzerTestOneInput(bytes);
    }
  }

  @Test
  void aCommentMayFollowTheSize() {
    Examples.answers("counting-rooms", "1 4 # n m/.#..", "2");
    Examples.answers("third-avenue", "1 3 # size/S.G", "2");
    Examples.answers("counting-rooms", "1 4 # . # .", "2");
  }
}
