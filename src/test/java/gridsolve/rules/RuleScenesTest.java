package gridsolve.rules;

import static org.assertj.core.api.Assertions.assertThat;

import gridsolve.cli.Cli;
import gridsolve.cli.Cli.Result;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RuleScenesTest {
  private static String explain(String map, String options) {
    Result result =
        Cli.pipe(
            map.replace('/', '\n') + "\n", (Object[]) ("maze --explain " + options).split(" "));
    assertThat(result.status()).as(result.err()).isZero();
    return result.out().substring(result.out().indexOf('\n') + 1).stripTrailing() + "\n";
  }

  @Test
  void tellsJumpsInLegs() {
    assertThat(explain("S.a#..b./...#.##./.#.#a#Eb", "--forced-portals=a --portals=b"))
        .isEqualTo(
            """
            maze: 8 moves

               1  2  3  4  5  6  7  8
            1  S→ →  a~███ →  →  b~ ·
            2  ·  ·  · ███ ↑ ██████ ·
            3  · ███ · ███ a↑███ G  b←

            S start   G goal   a portal   █ wall   → route   ~ jump
            1. 2 moves to the far end of portal a at (3,5), cost so far 2: 2 E, 1 jump.
            2. 5 moves to the far end of portal b at (3,8), cost so far 7: 2 N, 2 E,
               1 jump.
            3. 1 move to the goal at (3,7), total cost 8: 1 W.
            """);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          SAaE | --keys=a --doors=A | Door A at (1,2) stays shut: its key is out of reach.
          SA.E | --keys=a --doors=A | Door A at (1,2) stays shut: the map has no such key.
          SE#v | --visit=v | The cell to visit at (1,4) cannot be reached.
          S..E/...F | --hazard=F | is 3 moves away, and the danger needs 1 to get there.
          S..E/...F | --hazard=F --wall=F | is 3 moves away, and the danger needs 1 to get there.
          S..E/...F | --hazard=F --wall=F | 2 ○ 2 1 F S start
          SF#E | --hazard=F | Walls cut the goal off, even without the danger.
          S#.#E | --break=1 | A route must break 2 walls, and the limit is 1.
          S.?#?#E | --break=1 | That is with up to 1 wall broken.
          S.E. | --slide | A slide passes over the goal, but no wall stops it there.
          S.E.. | --run=3,4 | the allowed ones cannot stop on it.
          S../..E | --moves=knight | 1 move to the goal at (2,3), total cost 1: 1 by (+1,+2).
          S9/#E | --cost=digits --turn-cost=5 | 2 moves with 1 turn to the goal at (2,2), total cost 15
          S<E | --arrows=^>v< --arrow-cost=0,4 | 2 moves with 1 ignored arrow to the goal
          S.#. | --ask=farthest | The farthest cell is (1,2).
          ..#. | --ask=regions | Region b begins at (1,4) and has 1 cell.
          S.. | --from=1,1 --to=1,1 --count-start | total cost 1: already there.
          """)
  void saysWhatHappens(String map, String options, String sentence) {
    assertThat(explain(map, options).replaceAll("\\s+", " ")).contains(sentence);
  }

  @Test
  void aVeryEventfulRouteEndsInOneLongLeg() {
    assertThat(explain("S" + "#.".repeat(100) + "E", "--break=100"))
        .contains("30. 144 moves with 71 broken walls to the goal")
        .doesNotContain("31. ");
  }

  @Test
  void theCharactersOfAMapStayText(@TempDir Path folder) throws IOException {
    String rules = "--keys=<é --doors=&É --image=";
    assertThat(explain("S<é&ÉE", rules + folder.resolve("a.png")))
        .contains("key <", "key 2", "doors &, 2")
        .doesNotContain("É");
    explain("S<é&ÉE", rules + folder.resolve("a.svg"));
    assertThat(Files.readString(folder.resolve("a.svg")))
        .contains(">&lt;</text>", ">&amp;</text>")
        .doesNotContain("É");
  }
}
