package gridsolve.judge.export;

import static org.assertj.core.api.Assertions.assertThat;

import gridsolve.cli.option.Problems;
import gridsolve.cli.option.TestModels;
import gridsolve.judge.Judged;
import gridsolve.judge.JudgedProblem;
import gridsolve.judge.Validator;
import gridsolve.judge.model.SeededRandom;
import gridsolve.judge.model.TestModel;
import gridsolve.judge.standalone.Standalone;
import gridsolve.problem.Problem;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The exported programs give gridsolve's own verdicts. In the tables, a slash is a line end. */
class StandaloneTest {
  private static final int ROUNDS = Integer.getInteger("standalone.rounds", 150);
  private static final String MAP =
      "input.layout = ['rows cols', 'grid']/input.cells = '.#SEax>^v<█'/limits = { rows = [1, 5],"
          + " cols = [1, 5] }/";
  private static final String ROUTE = MAP + "output.none = 'NO'/output.found = '{answer}:{moves}'/";
  private static final String FREE = "needs = ['reference']/[input]/";

  @TempDir Path folder;
  private final SeededRandom random = new SeededRandom(1);

  @ParameterizedTest
  @CsvSource({
    "roboti, 0",
    "keys, 0",
    "keys, 1",
    "ship, 0",
    "buscaminas, 0",
    "buscaminas, 1",
    "alee, 0",
    "corn-maze, 0",
    "dungeon, 0",
    "oil, 0"
  })
  void theValidatorOfAKnownProblemAgrees(String name, int judge) throws IOException {
    validatorAgrees(judged(name, judge));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        MAP + "[rules]/wall = '#█'/keys = 'a'/doors = 'x'/break = 1/run = '2,3'/visit = '>'",
        MAP + "[rules]/portals = 'a'/arrows = '^>v<'/moves = 8/no-corner-cutting = true",
        MAP + "[rules]/slide = true",
        FREE
            + "layout = ['k side', {list = 'a', count = 'k', line = 'col,row', distinct = true,"
            + " one-line = true}, 'number-grid']/cases = 'until-zeros'/origin = 0/[limits]/k = [0,"
            + " 3]/values = [-1, 'side * 10 - k']",
        FREE
            + "layout = ['grid', {list = 'trips', count = 'until-end', line = 'start-row start-col"
            + " goal-row goal-col'}]/cells = '.\"\\\\?'/ends = '.'/[limits]/trips = [1, 2]"
      })
  void theValidatorOfAFileAgrees(String file) throws IOException {
    validatorAgrees(judged(write("p.toml", file.replace('/', '\n')).toString(), 0));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        ROUTE
            + "input.cases = 'counted'/[rules]/keys = 'a'/doors = 'x'/break = 1/turn-cost ="
            + " 2/facing = 'N'/run = '1,2'",
        ROUTE
            + "[rules]/arrows = '^>v<'/arrow-cost = '0,2'/cost = 'x=4'/count-start = true/visit ="
            + " 'a'/to = 'start'",
        MAP
            + "input.cases = 'until-end'/output = { found = '{moves}', none = '-1', any-route ="
            + " true }/[rules]/hazard = 'x'/to = 'border'"
      })
  void theCheckerAgrees(String file) throws IOException {
    checkerAgrees(judged(write("p.toml", file.replace('/', '\n')).toString(), 0));
  }

  private <C> void validatorAgrees(JudgedProblem<C> judged) throws IOException {
    Path validator = Built.from(write("a.cpp", new Standalone(judged).validator()));
    Set<Boolean> verdicts = new HashSet<>();
    for (int round = 0; round < ROUNDS; round++) {
      String input = text(judged.input(drawn(judged, 2)));
      input = random.percent(60) ? damaged(input, input + "0-1 \n") : input;
      boolean isLegal = isLegal(judged, input);
      verdicts.add(isLegal);
      assertThat(Built.status(input, validator)).as(input).isEqualTo(isLegal ? 42 : 43);
    }
    assertThat(verdicts).hasSize(2);
  }

  private <C> void checkerAgrees(JudgedProblem<C> judged) throws IOException {
    Path checker = Built.from(write("a.cpp", new Standalone(judged).checker(false, false)));
    Set<Boolean> verdicts = new HashSet<>();
    for (int round = 0; round < ROUNDS; round++) {
      byte[] input = judged.input(drawn(judged, 0));
      if (!isLegal(judged, text(input))) {
        continue;
      }
      byte[] answer = judged.answers(input);
      Path[] files = {
        write("in", round % 2 == 0 ? text(input) + "\n" : text(input).stripTrailing()),
        folder.resolve("out"),
        write("ans", text(answer))
      };
      for (String output :
          List.of(text(answer), otherRoute(text(answer)), damaged(text(answer), "UDLR1 \n"))) {
        boolean isRight =
            judged
                .check(false)
                .compare(input, answer, output.getBytes(StandardCharsets.UTF_8))
                .isRight();
        verdicts.add(isRight);
        assertThat(Built.status("", checker, files[0], write("out", output), files[2]))
            .as(text(input) + text(answer) + output)
            .isEqualTo(isRight ? 0 : 1);
      }
    }
    assertThat(verdicts).hasSize(2);
  }

  /** A small test, in which each case has had up to so many changes that need not be legal. */
  private <C> List<C> drawn(JudgedProblem<C> judged, int changes) {
    List<C> test = new ArrayList<>();
    for (int left = judged.judge().cases().clamp(random.between(1, 3)); left > 0; left--) {
      C one = Judged.drawn(judged, 2, 6, random);
      for (int change = random.between(0, changes); change > 0; change--) {
        one = judged.model().changed(one, random);
      }
      test.add(one);
    }
    return test;
  }

  private String damaged(String text, String pieces) {
    int at = random.below(text.length());
    String piece =
        random.percent(20) ? "" : String.valueOf(pieces.charAt(random.below(pieces.length())));
    return new StringBuilder(text)
        .replace(at, at + (piece.isEmpty() || random.percent(70) ? 1 : 0), piece)
        .toString();
  }

  /** Two moves change places, or a detour is put in. */
  private String otherRoute(String answer) {
    return answer.replaceFirst(
        "([UD])([LR])|([LR])([UD])", random.percent(70) ? "$2$1$4$3" : "RL$0");
  }

  private static boolean isLegal(JudgedProblem<?> judged, String input) {
    try {
      Validator.validate(judged, input.getBytes(StandardCharsets.UTF_8));
      return true;
    } catch (IOException illegal) {
      return false;
    }
  }

  private static JudgedProblem<?> judged(String name, int judge) {
    Problem problem = Problems.required(name);
    return judged(problem, TestModels.of(problem).orElseThrow(), judge);
  }

  private static <C> JudgedProblem<C> judged(Problem problem, TestModel<C> model, int judge) {
    return new JudgedProblem<>(problem, model, model.judges().get(judge));
  }

  private Path write(String name, String text) throws IOException {
    return Files.writeString(folder.resolve(name), text);
  }

  private static String text(byte[] bytes) {
    return new String(bytes, StandardCharsets.UTF_8);
  }
}
