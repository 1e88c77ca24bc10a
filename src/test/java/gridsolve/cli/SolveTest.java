package gridsolve.cli;

import static org.assertj.core.api.Assertions.assertThat;

import gridsolve.cli.Cli.Result;
import gridsolve.cli.option.Problems;
import gridsolve.problem.Problem;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SolveTest {
  @TempDir Path folder;
  private Path two;
  private Path bad;
  private Path ten;

  @BeforeEach
  void writeInputs() throws IOException {
    two = Files.writeString(folder.resolve("2.in"), "1 3 1\n0\n0\n");
    bad = Files.writeString(folder.resolve("3.in"), "1 2 1\n0\n0\n1 x");
    ten = Files.writeString(folder.resolve("10.in"), "1 11 1\n0\n0\n");
  }

  @Test
  void theOtherFilesAreSolvedWhenOneIsBad() {
    Result result = Cli.run("keys", "-H", folder, folder.resolve("none"));
    assertThat(result.out()).isEqualTo(two + ":2\n" + bad + ":1\n" + ten + ":10\n");
    assertThat(result.err().lines())
        .containsExactly(
            "gridsolve: " + bad + ":4:3: expected the number of columns, found 'x'",
            "gridsolve: " + folder.resolve("none") + ": No such file or directory");
    assertThat(result.status()).isEqualTo(3);
  }

  @Test
  void skippingPicocliGivesTheSameResult() {
    for (Problem problem : Problems.ALL) {
      String tests = "testdata/" + problem.name();
      assertThat(Cli.run(problem.name(), tests)).isEqualTo(Cli.run(problem.name(), "--", tests));
    }
  }

  /** From the fuzzer: a few bytes can ask for much work, and the fault after them must wait. */
  @Test
  void aHugeMazeBeforeAFaultIsAnswered() {
    Result result = Cli.pipe("10400411 2 2\n2\n1 1 1 2 1\n1 1 1 2 2\n1\n1 1 12\n2 x", "keys", "-q");
    assertThat(result.out()).isEqualTo("10400411\n");
    assertThat(result.status()).isEqualTo(3);
  }

  @Test
  void threadsChangeNothing() {
    String lake = Cli.run("gen", "ship", "--size", "300x300", "--seed", 1).out();
    String input = lake + "1 1\n0\n3000\n" + "1 1 1 1\n".repeat(3000) + lake + "1 1\n9";
    assertThat(Cli.pipe(input, "ship")).isEqualTo(Cli.pipe(input, "ship", "--threads", 1));
    assertThat(Cli.pipe(input, "ship").out().lines()).hasSize(3100);
    assertThat(Cli.pipe(lake, "ship", "--json"))
        .isEqualTo(Cli.pipe(lake, "ship", "--json", "--threads", 1));
  }

  @Test
  void jsonHasAnErrorRecordInThePlaceOfEachRefusedCaseOrFile() {
    Path missing = folder.resolve("missing.in");
    Cli.Result result = Cli.pipe("1 1\n0\n1\n1 1 1 1\n1 1\n9\n", "ship", "--json", "-", missing);
    assertThat(result.status()).isEqualTo(3);
    assertThat(result.out().lines())
        .satisfiesExactly(
            line -> assertThat(line).contains("\"case\":1,\"answer\":0"),
            line ->
                assertThat(line)
                    .startsWith(
                        "{\"problem\":\"ship\",\"file\":\"<stdin>\",\"case\":2,\"error\":\"expected")
                    .endsWith("\"line\":6,\"column\":1}"),
            line ->
                assertThat(line)
                    .endsWith(
                        "missing.in\",\"case\":null,\"error\":\"No such file or directory\","
                            + "\"line\":null,\"column\":null}"));
  }

  @Test
  void writeReplacesEachAnswerFileWholeOrNotAtAll() throws IOException {
    Files.writeString(folder.resolve("3.out"), "old");
    assertThat(Cli.run("keys", "--write", folder).status()).isEqualTo(3);
    assertThat(folder.resolve("2.out")).hasContent("2");
    assertThat(folder.resolve("3.out")).hasContent("old");
    assertThat(folder.resolve("10.out")).hasContent("10");
    assertThat(folder.toFile().list()).hasSize(6);
  }

  @Test
  void theOtherAnswerFilesAreWrittenWhenOneCannotBe() throws IOException {
    Files.createDirectory(folder.resolve("2.out"));
    assertThat(Cli.run("keys", "--write", two, ten).status()).isEqualTo(4);
    assertThat(folder.resolve("10.out")).hasContent("10");
  }

  @Test
  void anOutputKeepsItsLinkAndModeAndSurvivesBadInput() throws IOException {
    Path real = Files.writeString(folder.resolve("real"), "old");
    Files.setPosixFilePermissions(real, PosixFilePermissions.fromString("rw-------"));
    Path link = Files.createSymbolicLink(folder.resolve("link"), real.getFileName());
    assertThat(Cli.run("keys", "-o", link, two, bad).status()).isEqualTo(3);
    assertThat(real).hasContent("old");
    assertThat(Cli.run("keys", "-o", link, two, ten)).isEqualTo(new Result(0, "", ""));
    assertThat(link).isSymbolicLink().hasContent("2\n10");
    assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(real)))
        .isEqualTo("rw-------");
    assertThat(folder.toFile().list()).hasSize(5);
  }

  @Test
  void anInputIsNeverOverwritten() throws IOException {
    Path alias = Files.createLink(folder.resolve("2.out"), two);
    assertThat(Cli.run("keys", "-o", alias, two).status()).isEqualTo(2);
    assertThat(Cli.run("keys", "--write", two).status()).isEqualTo(2);
    assertThat(two).hasContent("1 3 1\n0\n0\n");
  }

  @Test
  void anInternalFaultShowsItsStackTraceOnlyOnRequest() {
    InputStream broken =
        new InputStream() {
          @Override
          public int read() {
            throw new IllegalStateException("broken");
          }
        };
    assertThat(Cli.pipe(broken, Map.of(), "keys"))
        .isEqualTo(
            new Result(
                4,
                "",
                "gridsolve: internal fault: java.lang.IllegalStateException: broken; set"
                    + " GRIDSOLVE_DEBUG=1 to see where it happened\n"));
    assertThat(Cli.pipe(broken, Map.of("GRIDSOLVE_DEBUG", "1"), "keys").err())
        .contains("\tat gridsolve.solve.Solver.run")
        .doesNotContain("GRIDSOLVE_DEBUG");
  }

  @Test
  void everyHelpExampleIsTrue() {
    for (Problem problem : Problems.ALL) {
      assertThat(Cli.pipe(problem.help().input(), problem.name()).out())
          .isEqualTo(problem.help().output());
    }
    for (String command : PicocliModel.commands().keySet()) {
      Result help = Cli.run(command, "--help");
      assertThat(help).isEqualTo(Cli.run("help", command));
      assertThat(help.out()).startsWith("Usage: gridsolve " + command).contains("Example");
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          kyes                                       | unknown command 'kyes'; did you mean 'keys'?
          robot --help                               | unknown command 'robot'; did you mean 'roboti'?
          keys --explian                             | unknown option '--explian'; did you mean '--explain'?
          keys --threads 0                           | --threads takes a whole number from 1 up, not '0'
          keys --json --explain                      | --json and --explain cannot be used together
          keys --write                               | --write needs files, and <stdin> is not a file; use -o FILE
          keys --image a.gif                         | --image takes a name that ends in .svg or .png, not 'a.gif'
          maze --from ab                             | --from takes one character, ROW,COL, or one of top-left, bottom-right, not 'ab'
          buscaminas --click 0,1                     | --click takes ROW,COL, counted from 1, not '0,1'
          buscaminas create --size 2x2 --mines 5     | --mines takes a whole number from 0 to 4, not '5'
          buscaminas -H create --size 2x2 --mines 1  | nothing may stand between the command and 'create'
          gen maze                                   | maze has no judge
          gen keys --size 11x2                       | luogu allows 1 to 10 rows and columns, not 11x2
          gen keys --count 3                         | --count needs --dir, the folder for the tests
          stress keys                                | missing required parameter: 'PROGRAM'
          """)
  void wrongUsageIsExplained(String command, String message) {
    Result result = Cli.run((Object[]) command.split(" "));
    assertThat(result.err()).startsWith("gridsolve: " + message + "\nTry 'gridsolve");
    assertThat(result.out()).isEmpty();
    assertThat(result.status()).isEqualTo(2);
  }
}
