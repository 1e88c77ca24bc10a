package gridsolve.cli;

import static org.assertj.core.api.Assertions.assertThat;

import gridsolve.cli.Cli.Result;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.w3c.dom.Element;

/**
 * The command lines that testlib's judges and Kattis give to {@code check} and {@code validate}.
 */
class CheckerProtocolsTest {
  private static final String INPUT = "testdata/ship/sample.in";
  private static final String ANSWER = "testdata/ship/sample.ans";

  @TempDir Path folder;

  private static Result run(String input, String words, Object... more) {
    return Cli.pipe(input, Stream.concat(Stream.of(words.split(" ")), Stream.of(more)).toArray());
  }

  private static Result check(String output, Object... more) {
    return run(output, "check ship " + INPUT + " - " + ANSWER, more);
  }

  private static Result validate(String words, Object... more) throws IOException {
    return run(Files.readString(Path.of(INPUT)), "validate ship " + words, more);
  }

  @Test
  void standardErrorStartsWithTheVerdictAndASpace() {
    assertThat(check("0\n2\n1\n")).isEqualTo(new Result(0, "", "ok the output is right\n"));
    assertThat(check("0 2 1", "--testset", "tests", "--group", "").err()).startsWith("ok ");
    assertThat(check("0 3 1").err()).startsWith("wrong answer line 1");
  }

  @Test
  void thePlainReportHoldsTheMessage() {
    Path report = folder.resolve("report");
    assertThat(check("0 3 1", report).status()).isOne();
    assertThat(report).hasContent("line 1: expected '2', found '3'");
  }

  @ParameterizedTest
  @ValueSource(strings = {"-appes", "-APPES"})
  void theXmlReportKeepsAnOutputAsText(String flag) throws Exception {
    Path report = folder.resolve("report");
    assertThat(check("</result>&\"迷\u0001", report, flag).status()).isOne();
    Element result =
        DocumentBuilderFactory.newInstance()
            .newDocumentBuilder()
            .parse(report.toFile())
            .getDocumentElement();
    assertThat(result.getAttribute("outcome")).isEqualTo("wrong-answer");
    assertThat(result.getTextContent()).endsWith("found '</result>&\"迷\\x01'");

    assertThat(check("0 2 1", report, flag).status()).isZero();
    assertThat(report).content().contains("outcome = \"accepted\"");
  }

  @Test
  void aFailureKeepsTheFormOfAnErrorAndGoesInTheReport() {
    Path report = folder.resolve("report");
    Result result = run("x", "check ship -", ANSWER, ANSWER, report, "-appes");
    assertThat(result.status()).isEqualTo(3);
    assertThat(result.err()).startsWith("gridsolve: <stdin>:1:1:");
    assertThat(report).content().contains("outcome = \"fail\"");
  }

  @Test
  void aReportThatCannotBeWrittenLeavesNoVerdict() {
    Result result = check("0 2 1", folder.resolve("gone/report"));
    assertThat(result.status()).isEqualTo(3);
    assertThat(result.err()).startsWith("gridsolve: cannot write").hasLineCount(1);
    assertThat(check("0 2 1", "").status()).isEqualTo(3);
    assertThat(check("0 2 1", "-appes").status()).isEqualTo(3);
  }

  @Test
  void noFileForAJudgeReplacesAnInput() throws IOException {
    Path input = Files.copy(Path.of(INPUT), folder.resolve("a.in"));
    Path output = Files.copy(Path.of(ANSWER), folder.resolve("a.out"));
    Path answer = Files.copy(Path.of(ANSWER), folder.resolve("a.ans"));
    for (Path report : new Path[] {input, output, answer}) {
      assertThat(run("", "check ship", input, output, answer, report).err())
          .contains("will not be overwritten");
    }
    assertThat(validate("--testOverviewLogFileName", input, input).status()).isEqualTo(2);
    assertThat(validate("--testMarkupFileName", input, input).status()).isEqualTo(2);
    assertThat(validate("--testOverviewLogFileName", answer, folder).status()).isEqualTo(2);
    assertThat(answer).hasSameBinaryContentAs(Path.of(ANSWER));
    assertThat(input).hasSameBinaryContentAs(Path.of(INPUT));
  }

  @Test
  void theValidatorTakesTestlibsOptions() throws IOException {
    Path overview = folder.resolve("overview");
    Path markup = folder.resolve("markup");
    String options = "--testset tests --group 1 --testCase 1 --testOverviewLogFileName";
    assertThat(run("x", "validate ship " + options, overview).status()).isEqualTo(3);
    assertThat(overview).doesNotExist();
    assertThat(validate(options, overview, "--testMarkupFileName", markup))
        .isEqualTo(new Result(0, "", ""));
    assertThat(overview).isEmptyFile();
    assertThat(markup)
        .content(StandardCharsets.ISO_8859_1)
        .isEqualTo("MUó\u0001" + Files.readString(Path.of(INPUT)));
    assertThat(validate("--testMarkupFileName stdout").out()).startsWith("MU");
  }

  @ParameterizedTest
  @CsvSource({
    "case_sensitive float_tolerance 1e-6, 42",
    "--maxn 10 -x -5 maxn=10 -appes2, 42",
    "case_sensitive space_change_sensitive, 43",
    "space_change_sensitive space_change_sensitive --exact, 43",
    "--exact, 43",
    "-- --exact, 42"
  })
  void aKattisCheckerTakesAnyTrailingArguments(String arguments, int status) {
    String line = "check ship --protocol kattis " + INPUT + " " + ANSWER + " " + folder;
    assertThat(run("0 2 1", line + " " + arguments)).isEqualTo(new Result(status, "", ""));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "maxn=10",
        "connected",
        "case_sensitive float_tolerance 1e-6",
        "--constraints_file /no/such -n -5 --judge kattis",
        INPUT + " float_tolerance 0.1 maxn=10"
      })
  void aKattisValidatorNamesWhatItPassesOver(String arguments) throws IOException {
    Result result = validate("--protocol kattis " + arguments);
    assertThat(result.status()).isEqualTo(42);
    assertThat(result.err()).startsWith("gridsolve: ignoring unknown arguments").hasLineCount(1);
  }

  @ParameterizedTest
  @ValueSource(strings = {"smaple.in", "data/secert", INPUT + " tsets", "-- tsets", "n=1 a.in"})
  void aKattisValidatorRefusesAMistypedName(String arguments) throws IOException {
    Result result = validate("--protocol=kattis " + arguments);
    assertThat(result.status()).isEqualTo(43);
    assertThat(result.err()).contains("No such file");
  }

  @Test
  void otherCommandLinesStayStrict() throws IOException {
    assertThat(validate("--maxn 10").status()).isEqualTo(2);
    assertThat(validate("maxn=10").status()).isEqualTo(3);
    assertThat(run("", "check ship --protocol kattis --exatc", INPUT, ANSWER, folder).err())
        .contains("unknown option");
  }
}
