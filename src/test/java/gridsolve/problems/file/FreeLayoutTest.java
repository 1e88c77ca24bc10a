package gridsolve.problems.file;

import static org.assertj.core.api.Assertions.assertThat;

import gridsolve.cli.Cli;
import gridsolve.judge.Judged;
import gridsolve.judge.JudgedProblem;
import gridsolve.judge.Validator;
import gridsolve.judge.gen.Shrinker;
import gridsolve.judge.gen.file.ReferenceTestModel;
import gridsolve.judge.model.SeededRandom;
import gridsolve.problems.file.layout.FileCase;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Layouts beyond what movement rules use. In the tables, a slash is a line end. */
class FreeLayoutTest {
  private static final String PLANTS =
      "layout = ['cols rows k', {list = 'plants', count = 'k', line = 'col,row', distinct = true}]"
          + "/origin = 0/[limits]/k = [1, 'rows * cols']";
  private static final String NUMBERS =
      "layout = ['side', 'number-grid']/border = '0'/[limits]/values = [-1, 'side * 10']";
  private static final String SIZELESS =
      "layout = ['grid']/cases = 'counted'/cells = 'a-z'/corners = 'a'";
  private static final String QUERIES =
      "layout = ['grid', {list = 'trips', count = 'until-end', line = 'start-row start-col goal-row"
          + " goal-col'}]/cells = '.#'/ends = '.'/[limits]/trips = [1, 2]";
  private static final String ZEROS =
      "layout = ['k rows', 'spaced-grid']/cases = 'until-zeros'/cells = '01'/[limits]/k = [-1,"
          + " 1]/cols = [2, 2]";

  private static final String ORDERS =
      "layout = ['side k', {list = 'orders', count = 'k', line = 'order', one-line = true}, 'grid']"
          + "/cells = '.'/[limits]/k = [0, 9]/order = [1, 4]";

  @TempDir Path folder;

  private Path file(String keys) throws IOException {
    return Files.writeString(
        folder.resolve("p.toml"), "needs = ['reference']\n[input]\n" + keys.replace('/', '\n'));
  }

  static Stream<Arguments> tests() {
    return Stream.of(
        Arguments.of(PLANTS, "3 1 2/0,0/2,0/", ""),
        Arguments.of(PLANTS, "3 1 2/0,0/0,1/", ":3:1: expected the row to be 0, found 1"),
        Arguments.of(PLANTS, "3 1 2/0,0/0,0/", ":3:1: this line is listed twice"),
        Arguments.of(PLANTS, "1 1 2/0,0/0,0/", ":1:1: expected k to be 1, found 2"),
        Arguments.of(PLANTS, "3 1 1/0 0/", ":2:2: expected ',0', found a space"),
        Arguments.of(NUMBERS, "3/0 0 0/0 -1 0/0 0 0/", ""),
        Arguments.of(
            NUMBERS, "3/0 0 0/0 31 0/0 0 0/", ":3:3: expected a value of -1 to 30, found 31"),
        Arguments.of(NUMBERS, "3/0 0 0/0 10 12/0 0 0/", ":3:6: expected one of '0' on the border"),
        Arguments.of(SIZELESS, "2//about/tuna//a/", "row 2 has 4 values, expected 5"),
        Arguments.of(SIZELESS, "2//able/tuna//a/", ""),
        Arguments.of(SIZELESS, "2//a//ab/", ":5:2: expected one of 'a' in this corner"),
        Arguments.of(QUERIES, "#./..//1 2 2 1/2 2 2 2/", ""),
        Arguments.of(QUERIES, "#./..//1 2 2 1/1 1 2 2/", ":5:1: expected one of '.' at the start"),
        Arguments.of(QUERIES, "#./..//", "expected 1 to 2 trips, found 0"),
        Arguments.of(ORDERS, "1 3/4 4 1/./", ""),
        Arguments.of(ORDERS, "1 0//./", ""),
        Arguments.of(ORDERS, "1 3/4 4 5/./", ":2:1: expected order to be 1 to 4, found 5"),
        Arguments.of(ZEROS, "0 1/0 1/-1 1/1 1/0 0/", ""));
  }

  @ParameterizedTest
  @MethodSource("tests")
  void validatesByTheLayoutAndTheLimits(String keys, String input, String fault)
      throws IOException {
    Cli.Result result = Cli.pipe(input.replace('/', '\n'), "validate", file(keys));
    assertThat(result.err()).contains(fault);
    assertThat(result.status()).as(result.err()).isEqualTo(fault.isEmpty() ? 0 : 3);
  }

  @ParameterizedTest
  @ValueSource(strings = {PLANTS, NUMBERS, SIZELESS, QUERIES, ORDERS, ZEROS})
  void everyKindDrawsLegalCasesThatReadBackAndShrink(String keys) throws IOException {
    FileProblem problem = FileProblem.named(file(keys).toString());
    ReferenceTestModel model = new ReferenceTestModel(problem.spec());
    JudgedProblem<FileCase> judged = new JudgedProblem<>(problem, model, model.judges().get(0));
    SeededRandom random = new SeededRandom(1);
    int legal = 0;
    for (int round = 0; round < 200; round++) {
      List<FileCase> test = List.of(Judged.drawn(judged, 1, 9, random));
      if (judged.brokenLimit(test).isEmpty()) {
        legal++;
        Validator.validate(judged, judged.input(test));
        List<FileCase> least = Shrinker.shrink(judged, test, () -> false, smaller -> true);
        assertThat(judged.input(least).length).isLessThan(30);
      }
    }
    assertThat(legal).isGreaterThan(150);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      value = {
        "layout = ['rows clos', 'grid'] | 3:1: input.layout has the name 'clos', which needs"
            + " limits.clos; did you mean 'cols'?",
        "layout = ['side', 'number-grid'] | expected the key limits.values",
        "layout = ['k side']/[limits]/k = [1, 'side'] | 5:1: limits.k has 'side', which is no name"
            + " before it",
        "layout = ['side']/[limits]/kk = [1, 2] | 5:1: unknown key 'limits.kk'",
        "layout = ['side', {list = 'a', cuont = 1, line = 'row col'}] | did you mean 'count'?",
        "layout = ['side', 'box-row'] | needs both box-row and box-col",
        "layout = ['row col'] | needs rows and cols",
        "layout = ['side', {list = 'a', count = 'until-end', line = 'row col'}, 'grid']/[limits]/a"
            + " = [1, 2] | cannot go on after",
        "layout = ['grid']/[rules]/wall = 'x' | a file that needs a reference has no rules"
      })
  void namesTheFaultOfAFile(String keys, String fault) throws IOException {
    Cli.Result result = Cli.pipe("", "validate", file(keys));
    assertThat(result.err()).contains(fault);
    assertThat(result.status()).isEqualTo(3);
  }

  @Test
  void aFileWithoutASolverSolvesNothing() throws IOException {
    Cli.Result result = Cli.pipe("1 1 1\n0,0\n", file(PLANTS));
    assertThat(result.out()).isEmpty();
    assertThat(result.status()).isEqualTo(2);
  }

  @Test
  void rulesWorkWithANumberThatTheyDoNotUseAndAGridWithoutASize() throws IOException {
    Path file =
        Files.writeString(
            folder.resolve("p.toml"),
            "[input]\n"
                + "layout = ['id', 'grid']\n"
                + "cells = '.#SE'\n"
                + "single = 'SE'\n"
                + "[limits]\n"
                + "id = [5, 9]\n"
                + "rows = [1, 20]\n"
                + "cols = [1, 'id']");
    assertThat(Cli.pipe("7\nS#E\n...\n", file).out()).isEqualTo("4\n");
    assertThat(Cli.run("gen", file, "--seed", 1, "--dir", folder.resolve("t")).status()).isZero();
    assertThat(Cli.run("validate", file, folder.resolve("t")).status()).isZero();
  }
}
