package gridsolve.judge;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import gridsolve.cli.Cli;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Each kind of finding, on a real program that has such a fault. */
class FindingsTest {
  @TempDir Path folder;

  private static void assertFirst(JsonNode report, String kind, int line, String evidence) {
    JsonNode first = report.get("findings").path(0);
    assertThat(first.path("kind").asText()).as(report.toString()).isEqualTo(kind);
    assertThat(first.get("line").asInt()).as(report.toString()).isEqualTo(line);
    assertThat(first.get("file").isNull()).isEqualTo(line == 0);
    assertThat(first.get("text").asText()).contains(evidence);
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = "=>",
      quoteCharacter = '`',
      textBlock =
          """
          roboti.c => queue[1000005] => queue[20] => bad-access => 21 => index 20 out of bounds
          roboti.c => return 0; => return 3; => crash => 0 => prints the right answer, but then ends with exit status 3
          roboti.c => a[si][sj] = 1 => a[si][sj] = 2147483647 => overflow => 20 => signed integer overflow
          roboti.c => , a[gi][gj] - 1) => , (signed char) (a[gi][gj] - 1)) => overflow => 0 => wrapped around at 8 bits
          roboti.c => tail = 1; => tail = 1; freopen("lee.in", "r", stdin); freopen("lee.out", "w", stdout); => file-io => 7 => 'lee.in' and 'lee.out' here. Your judge asks for roboti.in and roboti.out
          roboti.c => tail = 1; => tail = 1; freopen("/home/me/in.txt", "r", stdin); => file-io => 7 => Remove the code
          roboti.c => tail = 1; => tail = 1; printf("n = "); => extra-output => 7 => also prints other text
          roboti.c => tail = 1; => tail = 1; printf("size: "); => extra-output => 7 => such as 'size
          rescue.py => lying = {} => lying = {}; print([[n * 11, 1.5]]) => extra-output => 14 => 1.5]]
          Minesweeper.java.txt => number++; => out.append("done 1\\n"); number++; => extra-output => 33 => done 1
          roboti.c => j > m || => j > n || => not-square => 0 => square grids
          roboti.c => i > n || => i > n || n * m > 200 || => size-threshold => 0 => cells
          roboti.c => i > n || => i > n || i > 110 || => size-threshold => 0 => fewer than 111 rows
          roboti.c => {-1, 0, 1, 0}, => {-1, 0, 0, 0}, => missing-move => 0 => south
          roboti.c => , a[gi][gj] - 1) => , a[gi][gj] ? a[gi][gj] - 1 : 999) => no-route-value => 0 => '999' in place of '-1'
          roboti.c => , a[gi][gj] - 1) => , a[gi][gj] ? a[gi][gj] + 1 : -1) => off-by-constant => 0 => too high by 2
          roboti.c => , a[gi][gj] - 1) => , a[gi][gj] ? a[gi][gj] : -1) => mistake => 0 => counts-cells
          roboti.c => i < 1 || => i < 2 || => border => 0 => first row
          roboti.c => , a[gi][gj] - 1) => , getpid()) => unstable => 0 => different outputs
          roboti.c => return 0; => for (;;) puts("4"); => hang => 24 => prints without end
          buscaminas.c => memset(count, 0, sizeof count); => ; => state-kept => 0 => alone
          buscaminas.c => && n > 0 => && n > 0 && field < 2 => stops-early => 0 => only the first 2
          buscaminas.c => "Field #%d => "field #%d => layout => 0 => letter case
          buscaminas.c => && n > 0 => `` => extra-output => 0 => Field #2:
          rescue.py => lying = {} => lying = [] => crash => 19 => AttributeError
          rescue.py => n, m, p = read() => n, m, p = read()[0], read()[9], 0 => bad-access => 8 => IndexError
          Minesweeper.java.txt => field.length - 1, => field.length, => bad-access => 7 => ArrayIndexOutOfBoundsException
          """)
  void aFaultGetsItsFinding(
      String program, String old, String faulty, String kind, int line, String evidence)
      throws IOException {
    String problem =
        program.startsWith("roboti") ? "roboti" : program.endsWith(".py") ? "keys" : "buscaminas";
    Path source = Programs.write(folder, program, old, faulty);
    List<Object> args = new ArrayList<>(List.of(source));
    if (line == 0) {
      args.addAll(List.of("--no-sanitize", "--compile-flags", "-include unistd.h"));
    }
    assertFirst(Programs.stress(folder, problem, args.toArray()), kind, line, evidence);
  }

  @ParameterizedTest
  @ValueSource(strings = {"in.txt", "/home/me/in.txt"})
  void aFileThatIsNeverOpenedIsNotBlamed(String name) throws IOException {
    String unused = "\n#ifndef ONLINE_JUDGE\nfreopen(\"" + name + "\", \"r\", stdin);\n#endif\n";
    Path source =
        Programs.write(folder, "roboti.c", "tail = 1;", "tail = 1;" + unused + "return 3;");
    assertFirst(Programs.stress(folder, "roboti", source, "--no-sanitize"), "crash", 0, "status 3");
  }

  @Test
  void aFaultThatAnyLargerSizeHidesIsNoBorder() throws IOException {
    Path source = Programs.write(folder, "roboti.c", "return 0;", "return 7 / (n - 2) > 9;");
    assertThat(Programs.stress(folder, "roboti", source).get("findings").findValuesAsText("kind"))
        .contains("crash")
        .doesNotContain("border");
  }

  @Test
  void aLargeTableIsNoHang() throws IOException {
    Path source =
        Programs.write(
            folder,
            "rescue.py",
            "lying = {}",
            "lying = {}; table = [[0] * 5000 for _ in range(5000)]; __import__('time').sleep(0.2)");
    JsonNode report = Programs.stress(folder, "keys", source, "--memory-limit", 100, "--runs", 1);
    assertThat(report.get("verdict").asText()).isEqualTo("MLE");
    assertThat(report.get("findings").findValuesAsText("kind")).doesNotContain("hang");
  }

  @Test
  void aLongOutputIsShownAroundTheDifference() throws IOException {
    Path source = Programs.write(folder, "buscaminas.c", "&& n > 0", "&& n > 0 && field < 11");
    assertThat(
            Cli.run(
                    "stress",
                    "buscaminas",
                    source,
                    "--no-sanitize",
                    "--seed",
                    1,
                    "--save",
                    folder.resolve("a"))
                .out())
        .contains("... after ", "Field #12:");
  }

  @Test
  void theLibrarysChecksNameTheUsersLine() throws IOException {
    Path source = Programs.write(folder, "bitmask.cpp", "while (q.size())", "while (true)");
    assertFirst(Programs.stress(folder, "keys", source), "bad-access", 21, "empty container");
  }

  @Test
  void aReportFailsAProgramWhoseOutputIsRightUnlessSanitizersAreOff() throws IOException {
    Path source = Programs.write(folder, "buscaminas.c", "count[102][102]", "count[103][101]");
    JsonNode report = Programs.stress(folder, "buscaminas", source);
    assertThat(report.get("verdict").asText()).isEqualTo("RE");
    assertThat(report.get("output")).isEqualTo(report.get("expected"));
    assertFirst(report, "bad-access", 15, "index 101");
    assertThat(report.get("findings").get(1).get("text").asText())
        .contains("fewer than 100 columns");
    assertThat(
            Programs.stress(folder, "buscaminas", source, "--no-sanitize", "--runs", 20)
                .get("verdict")
                .asText())
        .isEqualTo("AC");
  }

  @Test
  void whiteSpaceThatTheJudgeRefusesIsWrongAndIsShown() throws IOException {
    Path source = Programs.write(folder, "buscaminas.c", "if (field > 0) ", "");
    JsonNode report = Programs.stress(folder, "buscaminas", source, "--runs", 5);
    assertThat(report.get("verdict").asText()).isEqualTo("WA");
    assertFirst(report, "layout", 0, "your judge, uva, is one of them");
    assertThat(
            Cli.run(
                    "stress",
                    "buscaminas",
                    source,
                    "--time-limit",
                    600,
                    "--save",
                    folder.resolve("a"))
                .out())
        .contains("found a line end (LF)", "\n    \"\\n\"\n    \"Field #1:\\n\"\n");
  }

  @ParameterizedTest
  @CsvSource({"'', ' ', AC", "' ', '', WA"})
  void luoguAllowsSpacesOnlyAtTheEndOfALine(String before, String after, String verdict)
      throws IOException {
    String print = "print('%s' + str(result) + '%s')".formatted(before, after);
    Path source = Programs.write(folder, "rescue.py", "print(result)", print);
    JsonNode report = Programs.stress(folder, "keys", source, "--runs", 1);
    assertThat(report.get("verdict").asText()).isEqualTo(verdict);
    assertFirst(report, "layout", 0, "found a space");
  }

  @Test
  void aMissingLastLineEndIsNoFindingWhereTheJudgeAllowsIt() throws IOException {
    Path source = Programs.write(folder, "rescue.py", "print(result)", "print(result, end='')");
    assertThat(Programs.stress(folder, "keys", source, "--runs", 2).get("findings")).isEmpty();
    assertFirst(
        Programs.stress(folder, "keys", source, "--runs", 1, "--judge", "hdu"),
        "layout",
        0,
        "found the end of the file");
  }

  @Test
  void aCommandGetsFindingsWithoutLines() throws IOException {
    JsonNode report =
        Programs.stress(
            folder,
            "keys",
            "--",
            "python3",
            Programs.write(folder, "rescue.py", "lying = {}", "lying = None"));
    assertFirst(report, "bad-access", 0, "NoneType");
    assertFirst(
        Programs.stress(folder, "keys", "--time-limit", 0.2, "--", "sleep", "600"),
        "hang",
        0,
        "does not end in time");
  }

  /**
   * The program sleeps on large inputs, so only the limit for small ones depends on the machine.
   */
  @Test
  void aSlowProgramGetsItsTimesAgainstTheSize() throws IOException {
    Path source =
        Programs.write(
            folder,
            "roboti.c",
            "scanf(\"%d %d\", &n, &m);",
            "scanf(\"%d %d\", &n, &m); if (n * m > 500000) sleep(600);");
    JsonNode report =
        Programs.stress(
            folder,
            "roboti",
            source,
            "--runs",
            4,
            "--time-limit",
            4,
            "--jobs",
            1,
            "--no-sanitize",
            "--compile-flags",
            "-include unistd.h");
    assertThat(report.get("verdict").asText()).isEqualTo("TLE");
    assertFirst(report, "slow", 0, "125x125 in ");
  }

  @ParameterizedTest
  @CsvSource({
    "roboti.c, roboti",
    "bitmask.cpp, keys",
    "rescue.py, keys",
    "Minesweeper.java.txt, buscaminas"
  })
  void aCorrectProgramGetsNoFindingAndNothingIsLeftBesideIt(String program, String problem)
      throws IOException {
    Path source = Programs.write(folder, program);
    JsonNode report = Programs.stress(folder, problem, source, "--runs", 12);
    assertThat(report.get("verdict").asText()).as(report.toString()).isEqualTo("AC");
    assertThat(report.get("findings")).isEmpty();
    assertThat(folder.toFile().listFiles()).containsExactly(source.toFile());
  }

  /** Without its input this program prints 1, which is also the answer to the smallest tests. */
  @Test
  void aProgramThatIsRightByLuckWithoutInputIsNotSaidToReadAFile() throws IOException {
    Path source =
        Programs.write(
            folder,
            "roboti.c",
            ", a[gi][gj] - 1)",
            ", a[gi][gj])",
            "scanf(\"%d %d\", &n, &m);",
            "if (scanf(\"%d %d\", &n, &m) < 2) return !puts(\"1\");");
    assertThat(Programs.stress(folder, "roboti", "--no-sanitize", source).findValuesAsText("kind"))
        .doesNotContain("file-io");
  }

  @Test
  void aRecursionErrorIsNotBlamedOnAnArray() throws IOException {
    String dive = "lying = {}; dive = lambda k: k and dive(k - 1); dive(n * m * 12)";
    JsonNode report =
        Programs.stress(folder, "keys", Programs.write(folder, "rescue.py", "lying = {}", dive));
    assertFirst(report, "crash", 14, "sys.setrecursionlimit");
    assertThat(report.get("findings").toString())
        .contains("size-threshold")
        .doesNotContain("array");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "roboti.c | roboti | tail = 1; | tail = 1; volatile char big[9 << 20]; big[0] = 1; | 8 MB"
            + " that C",
        "Minesweeper.java.txt | buscaminas | public static void main | static int dive(int k) {"
            + " return k == 0 ? 0 : 1 + dive(k - 1); } static int deep = dive(200000); public"
            + " static void main | 1 MB that Java"
      })
  void aPassThatNeedsALargeStackIsToldSo(
      String program, String problem, String old, String deep, String evidence) throws IOException {
    Path source = Programs.write(folder, program, old, deep);
    JsonNode report = Programs.stress(folder, problem, source, "--runs", 2);
    assertThat(report.get("verdict").asText()).isEqualTo("AC");
    assertFirst(report, "stack", 0, evidence);
  }
}
