package gridsolve.problems.file;

import static gridsolve.problems.file.ProblemFiles.GRID;
import static gridsolve.problems.file.ProblemFiles.lines;
import static org.assertj.core.api.Assertions.assertThat;

import gridsolve.cli.Cli;
import gridsolve.judge.verdict.OutputCheck;
import gridsolve.rules.Replay;
import gridsolve.rules.RuledMap;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RouteCheckTest {
  private static final String ROUTE = GRID + "output.found = '{moves}'\n";
  private static final String OPEN = "2 2\nA.\n.B\n";

  @TempDir Path folder;

  private Cli.Result check(String toml, String input, String output) {
    return new ProblemFiles(folder).check(toml, input, output);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          | 2 2/S./.E | RD | ok
          | 2 2/S./.E | DR | ok
          | 2 2/S#/.E | RD | move 1 (R) enters the wall at (1,2)
          | 2 2/S./.E | RR | move 2 (R) leaves the map
          | 2 2/S./.E | RX | move 2 (X) is not U, D, L or R
          | 2 2/S./.E | R | ends after move 1 at (1,2), which is not a goal
          | 2 2/S./.E | RLRD | costs 4 and the least cost is 2
          | 1 3/S#E | RR | expected '-1', found 'RR'; move 1 (R) enters the wall
          | 1 5/S.E.S | LL | ok
          | 1 5/S.E.S | RR | ok
          | 1 6/S..E.S | RRR | costs 3
          rules.break = 1 | 2 3/S#E/.## | DRRU | move 3 (R) enters the wall at (2,3), but only 1 wall
          rules.keys = 'a'/rules.doors = 'A' | 1 4/aSAE | RR | move 1 (R) enters the door
          rules.hazard = 'F' | 2 3/S.F/.E# | RD | move 1 (R) enters (1,2), which the danger
          rules.arrows = '^>v<' | 2 3/S>./.E. | RD | move 2 (D) is not allowed by the arrow
          rules.turn-cost = 5/rules.facing = 'E' | 2 2/S./.E | DR | costs 12 and the least cost is 7
          rules.run = '2,2' | 3 3/S../.../..E | RDDR | move 2 (D) turns at (1,2) after a run of 1
          rules.run = '1,1' | 3 3/S../.../..E | RRDD | move 2 (R) makes a run longer
          rules.run = '1,2' | 2 2/S./.E | RLDR | move 2 (L) turns back
          rules.visit = 'x' | 1 3/xSE | R | has not visited (1,1)
          rules.visit = 'x'/rules.to = 'start' | 1 2/Sx | R | not its start
          rules.cost = '~=9' | 2 2/S~/.E | RD | costs 10
          rules.moves = '0,1 1,0' | 2 2/S./.E | RLDR | move 2 (L) is not one of
          output.any-route = true | 2 2/S./.E | RLRD | ok
          output.any-route = true | 2 2/S./.E | RLRLRD | at most 4
          rules.to = 'border' | 1 2/S. | | ok
          rules.to = 'border'/input.cases = 'until-end' | 1 1/S/3 3/.../.S./... | /L | ok
          rules.to = 'border'/input.cases = 'until-end' | 1 1/S/3 3/.../.S./... | L | ok
          input.cases = 'until-end' | 1 2/SE/2 2/S#/.E | R/RD | line 2: in case 2, move 1
          """)
  void replaysTheRoute(String keys, String input, String route, String verdict) {
    Cli.Result result = check(ROUTE + lines(keys), lines(input), lines(route));
    assertThat(result.err()).contains(verdict);
    assertThat(result.status()).isEqualTo(verdict.equals("ok") ? 0 : 1);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          Case 1: 2 RD.//Case 2: NO//Case 3: 2 DR. | ok
          Case 1: 2 DR. Case 2: NO Case 3: 4 RLRD. | only white space differs
          Case 1: 2 DR.//Case 2: NO//Case 3: 2 RLRD. | line 5: expected '4', found '2'
          Case 1: 2 DR.//Case 2: NO//Case 4: 2 RD. | line 5: expected '3:', found '4:'
          Case 1: NO | expected '2', found 'NO'
          Case 1: 3 RRD. | wrong answer line 1: in case 1, move 2 (R) leaves the map
          """)
  void judgesTheTextAroundTheRoutes(String output, String verdict) {
    String toml =
        GRID
            + """
            input.cases = 'until-end'
            [output]
            found = 'Case {case}: {answer} {moves}.'
            none = 'Case {case}: NO'
            between = "\\n"
            any-route = true
            """;
    assertThat(check(toml, lines("2 2/S./.E/1 3/S#E/2 2/S./.E"), lines(output)).err())
        .contains(verdict);
  }

  /** The search and the replay are independent, so they must agree on the cheapest routes. */
  @ParameterizedTest
  @ValueSource(
      strings = {
        "break = 1/cost = 'x=3 a=0'/count-start = true",
        "keys = 'a'/doors = 'x'/visit = '>'",
        "hazard = 'x'",
        "arrows = '^>v<'/arrow-cost = '0,2'/cost = 'x=4'",
        "turn-cost = 3/facing = 'N'/run = '1,2'",
        "run = '2,3'/break = 2",
        "turn-cost = 2/visit = 'x'/to = 'start'"
      })
  void theReplayAgreesWithTheSearch(String rules) throws IOException {
    ProblemSpec spec = SpecParser.parse("x", ROUTE + "[rules]\n" + lines(rules));
    Random random = new Random(1);
    for (int round = 0; round < 100; round++) {
      List<String> cells = new ArrayList<>(List.of("SSE#ax>.....".split("")));
      Collections.shuffle(cells, random);
      String input = "3 4\n" + String.join("", cells).replaceAll("....", "$0\n");
      CaseReader reader = CaseReader.of(spec, input.getBytes(StandardCharsets.UTF_8), 12);
      RuledMap ruled = reader.ruled(reader.next());
      RouteCase solved = new RouteCase(spec.output(), 1, ruled);
      assertThat(solved.fault(solved.ownRoute()).isEmpty()).as(input).isEqualTo(solved.hasRoute());
      Replay replay = new Replay(ruled);
      long least = ruled.answer().numbers()[0];
      for (int code = 4; code < 2048; code++) {
        StringBuilder route = new StringBuilder();
        for (int rest = code; rest > 3; rest /= 4) {
          route.append(Replay.LETTERS.charAt(rest % 4));
        }
        Replay.Result result = replay.of(route.toString());
        if (result.fault().isEmpty()) {
          assertThat(least).as(input + route).isBetween(0L, result.cost());
        }
      }
    }
  }

  @ParameterizedTest
  @CsvSource({"YES/3/%s", "debug 7/YES/2/%s", "Yes/2/%s", "YES 2 %s", "YES/2/%s/bye"})
  void theFindingsSeeTheProgramsOwnRouteAsTheRightOne(String output) {
    OutputCheck check = FileProblem.named("labyrinth").outputCheck(false);
    for (String route : List.of("RD", "DR")) {
      assertThat(
              check.nearestAnswer(
                  bytes(OPEN), bytes("YES\n2\nRD\n"), bytes(lines(output.formatted(route)))))
          .isEqualTo(bytes("YES\n2\n" + route + "\n"));
    }
  }

  @Test
  void anAnswerFileMayHaveAnyRightRoute() {
    ProblemFiles files = new ProblemFiles(folder);
    Path input = files.write("a.in", OPEN);
    for (String route : List.of("RD", "DR")) {
      Path answer = files.write("a.ans", "YES\n2\n" + route + "\n");
      assertThat(Cli.run("test", "labyrinth", input).status()).isZero();
      assertThat(
              Cli.pipe("YES\n2\nDR\n", "check", "labyrinth", "--exact", input, "-", answer).err())
          .isEqualTo("ok the output is right\n");
    }
    Path wrong = files.write("a.ans", "YES\n2\nRR\n");
    assertThat(Cli.run("test", "labyrinth", input).out()).contains("WA", "move 2");
    assertThat(Cli.pipe("", "check", "labyrinth", input, "-", wrong).status()).isEqualTo(3);
  }

  @Test
  @EnabledOnOs(OS.LINUX)
  void testAcceptsAnotherRouteAndBlamesAWrongAnswerFile() {
    ProblemFiles files = new ProblemFiles(folder);
    Path input = files.write("a.in", OPEN);
    for (String route : List.of("RD", "DR")) {
      Object[] args = {"test", "labyrinth", input, "--", "printf", "YES\\n2\\n" + route + "\\n"};
      files.write("a.ans", "YES\n2\nRD\n");
      assertThat(Cli.run(args).out())
          .contains("1 of 1 test passed", "1056 MB for a command")
          .doesNotContain("white space");
      files.write("a.ans", "NO\n");
      assertThat(Cli.run(args).err()).contains("its answer file a.ans is wrong");
    }
  }

  private static byte[] bytes(String text) {
    return text.getBytes(StandardCharsets.UTF_8);
  }
}
