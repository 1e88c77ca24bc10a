package gridsolve.judge;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import gridsolve.cli.Cli;
import gridsolve.cli.Cli.Result;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** How sources are built, and the limits under which programs run. */
class SourcesTest {
  private static final String SAMPLE = "testdata/roboti/sample.in";

  @TempDir Path folder;

  private Result test(Object... rest) {
    return Cli.run(
        Stream.concat(Stream.of("test", "roboti", SAMPLE, "--time-limit", 600), Stream.of(rest))
            .toArray());
  }

  private Path source(String name, String text, String charset) throws IOException {
    if (!name.endsWith(".java")) {
      Programs.assumeInstalled(name.endsWith(".py") ? "python3" : "gcc");
    }
    return Files.write(folder.resolve(name), text.getBytes(charset));
  }

  @ParameterizedTest
  @CsvSource({"GBK, gbk, 迷宫", "ISO-8859-1, latin-1, año", "UTF-16, utf-8, 迷宫", "UTF-8, utf-8, 迷宫"})
  void commentsMayBeInAnyEncoding(String charset, String coding, String comment)
      throws IOException {
    assertThat(
            test(source(
                    "a b.c",
                    "#include <stdio.h>\r\n// " + comment + "\r\nint main() { puts(\"4\"); }",
                    charset))
                .out())
        .startsWith("AC");
    assertThat(
            test(source("a.py", "# coding: " + coding + "\n# " + comment + "\nprint(4)", charset))
                .out())
        .startsWith("AC");
  }

  @Test
  void aProgramSeesTheBytesOfItsOwnSource() throws IOException {
    String c = "#include <stdio.h>\nint main() { printf(\"%d\", (int) sizeof \"año\"); }";
    assertThat(test(source("a.c", c, "ISO-8859-1")).out()).startsWith("AC");
    String python = "# coding: cp1251\nprint(4 if ord('Я') == 1071 else 0)";
    assertThat(test(source("a.py", python, "windows-1251")).out()).startsWith("AC");
  }

  @ParameterizedTest
  @CsvSource({
    "a.c, '#include <stdio.h>\nint main() { puts(\"4\"); }'",
    "A.java, 'class A { public static void main(String[] w) { System.out.println(4); } }'",
    "a.py, print(4)"
  })
  void aSourceMayBeginWithAByteOrderMark(String name, String text) throws IOException {
    assertThat(test(source(name, "\uFEFF" + text, "UTF-8")).out()).startsWith("AC");
  }

  @Test
  void theLinkerSaysWhyArraysOfManyGigabytesAreRefused() throws IOException {
    assumeTrue(System.getProperty("os.arch").equals("amd64"), "the limit is that of x86-64");
    String text =
        "char *gets(char *); char a[1L << 32], b[1L << 32];\nint main() { gets(a); gets(b); }";
    Path source = source("a.c", text, "UTF-8");
    assertThat(test(source).out())
        .startsWith("CE")
        .contains("relocation truncated")
        .doesNotContain("gridsolve-");
    assertThat(test(source, "--json").out())
        .containsPattern("\"detail\":\"[^\"]*relocation truncated");
  }

  @Test
  void javaScriptMayRequireAJsonFileBesideIt() throws IOException {
    Programs.assumeInstalled("node");
    Files.writeString(folder.resolve("moves.json"), "[1, 2, 3, 4]");
    String text = "console.log(require('./moves.json').length)";
    assertThat(test(Files.writeString(folder.resolve("a.js"), text)).out()).startsWith("AC");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "require('gone.js')",
        "import gone from './gone.js'",
        "require('fs').readFileSync(__dirname + '/gone.js')"
      })
  void aFindingNamesAMissingFileWithoutATemporaryFolder(String text) throws IOException {
    Programs.assumeInstalled("node");
    Path source = Files.writeString(folder.resolve("a.js"), text);
    JsonNode report = Programs.stress(folder, "roboti", source, "--runs", 1);
    assertThat(report.at("/findings/0/text").asText())
        .contains("'gone.js'")
        .doesNotContain("gridsolve");
  }

  @Test
  void oneJavaArrayMayTakeMostOfTheMemory() throws IOException {
    String text =
        "class A { public static void main(String[] w) {"
            + " System.out.println(new byte[200 << 20].length / (50 << 20)); } }";
    assertThat(test("--memory-limit", 272, source("A.java", text, "UTF-8")).out()).startsWith("AC");
  }

  @Test
  void aJavaSourceMayHaveAnyClassAndPackage() throws IOException {
    String text =
        "package a.b; // public class Wrong 迷宫\n"
            + "class Helper { public class Inner {} }\n"
            + "public final class Solver { static int deep(int n) { return n == 0 ? 4 : deep(n -"
            + " 1); }\n"
            + " public static void main(String[] args) { System.out.println(deep(2_000_000)); } }";
    assertThat(test("--", source("my sol.java", text, "GBK")).out()).startsWith("AC");
  }

  @ParameterizedTest
  @CsvSource({
    "bad.c, 'int main() {\n  x; }', bad.c:2",
    "Bad.java, 'class A {\n int }', Bad.java:2",
    "bad.py, 'x = 1\nprint(', 'bad.py\", line 2'"
  })
  void aSourceThatDoesNotCompileIsCe(String name, String text, String place) throws IOException {
    Path source = source(name, text, "UTF-8");
    Result result = test(source);
    assertThat(result.out())
        .startsWith("CE: compile error\n")
        .contains(folder + "/" + place)
        .endsWith("0 of 1 test passed, 1 CE\n");
    assertThat(result.status()).isOne();
    assertThat(Programs.stress(folder, "roboti", source).get("verdict").asText()).isEqualTo("CE");
  }

  @Test
  void aMissingCompilerIsNamed() throws IOException {
    Path source = Files.writeString(folder.resolve("a.cpp"), "int main() {}");
    Result result =
        Cli.pipe(
            InputStream.nullInputStream(), Map.of("CXX", "no-such-g++"), "stress", "keys", source);
    assertThat(result.err())
        .contains("this source needs no-such-g++, which was not found; install it");
    assertThat(result.status()).isEqualTo(2);
  }

  @Test
  void theStackIsLargeUnlessItIsLimited() throws IOException {
    Path source =
        source(
            "deep.c",
            "#include <stdio.h>\n"
                + "int deep(int n) { volatile char pad[100]; pad[0] = 0; return n ? deep(n - 1) +"
                + " pad[0] : 4; }\n"
                + "int main() { printf(\"%d\\n"
                + "\", deep(1000000)); }",
            "UTF-8");
    Result roomy = test(source);
    assertThat(roomy.out()).startsWith("AC");
    assertThat(roomy.err())
        .contains("note: It passes with a stack of 512 MB, but not with the 8 MB");
    assertThat(test(source, "--stack-limit", 8).out()).startsWith("RE").contains("SIGSEGV");
  }

  @Test
  void memoryIsMeasuredAndLimited() throws IOException {
    Programs.assumeInstalled("/usr/bin/time");
    Path source =
        source(
            "big.c",
            "#include <stdio.h>\n"
                + "volatile char big[60 << 20];\n"
                + "int main() { for (int i = 0; i < sizeof big; i += 512) big[i] = 1; puts(\"4\");"
                + " }",
            "UTF-8");
    JsonNode report = new ObjectMapper().readTree(test(source, "--json").out());
    assertThat(report.get("peakKilobytes").asLong()).isBetween(60L << 10, 70L << 10);
    assertThat(report.get("cpuMillis").isIntegralNumber()).isTrue();
    assertThat(test(source, "--memory-limit", 80).out()).startsWith("AC");
    assertThat(test(source, "--memory-limit", 40).out())
        .startsWith("MLE")
        .contains("more than 40 MB");
  }

  @Test
  void filesMayHaveOtherNames() {
    assertThat(
            test(
                    "--input-file",
                    "lee.in",
                    "--output-file",
                    "lee.out",
                    "--",
                    "sh",
                    "-c",
                    "test -s lee.in && echo 4 > lee.out")
                .out())
        .startsWith("AC");
    assertThat(
            test(
                    "--input-file",
                    "lee.in",
                    "--output-file",
                    "-",
                    "--",
                    "sh",
                    "-c",
                    "test -s lee.in && echo 4")
                .out())
        .startsWith("AC");
    assertThat(test("--input-file", "../lee.in", "--", "true").status()).isEqualTo(2);
  }

  @Test
  void standardErrorIsShownAfterAWrongAnswer() {
    assertThat(test("--", "sh", "-c", "echo debug >&2; echo 5").out())
        .startsWith("WA")
        .contains("\n    debug\n");
  }

  /** The two tests wait for each other, and then only a run that is alone can end. */
  @Test
  void aTimeOutCountsOnlyIfItHappensAlone() throws IOException {
    String script =
        "cd '"
            + folder
            + "'; echo >> runs; n=$(wc -l < runs); [ $n = 2 -o $n = 3 ] && sleep 600; echo 4";
    Result result =
        Cli.run(
            "test",
            "roboti",
            SAMPLE,
            SAMPLE,
            SAMPLE,
            "--jobs",
            2,
            "--time-limit",
            3,
            "--",
            "sh",
            "-c",
            script);
    assertThat(result.out()).endsWith("3 of 3 tests passed\n");
    assertThat(Files.readAllLines(folder.resolve("runs"))).hasSize(5);
  }

  @Test
  void aReferenceGivesTheRightAnswers() throws IOException {
    Path cells = Programs.write(folder, "roboti.c", "a[gi][gj] - 1)", "a[gi][gj])");
    assertThat(
            Programs.stress(folder, "roboti", cells, "--reference", cells, "--runs", 1)
                .get("verdict")
                .asText())
        .isEqualTo("AC");
    Result broken =
        Cli.run("stress", "roboti", "--reference", "false", "--time-limit", 600, "--", "true");
    assertThat(broken.err()).contains("the reference failed", "exit status 1");
    assertThat(broken.status()).isEqualTo(3);
  }
}
