package gridsolve.judge.grade;

import static org.assertj.core.api.Assertions.assertThat;

import gridsolve.cli.Cli;
import gridsolve.judge.Programs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class FeedbackTest {
  private static final String SECRET_ROW = "0 1 1 0 1 0 0 0 1 1 0";

  /** It gives its input away in its output and in its errors. */
  private static final String ECHO =
      "for (int c; (c = getchar()) >= 0;) putchar(c), fputc(c, stderr);";

  @TempDir Path folder;

  @BeforeEach
  void makeTests() throws IOException {
    Programs.assumeInstalled("gcc");
    Classroom.write(folder.resolve("tests/big.in"), "1 11\n" + SECRET_ROW + "\n1 6\n1 8\n");
    Classroom.write(folder.resolve("tests/sample.in"), "1 5\n0 0 0 0 1\n1 1\n1 3\n");
  }

  private Cli.Result grade(String feedback, Object... more) {
    Stream<Object> usual =
        Stream.of(
            "grade",
            "roboti",
            folder.resolve("tests"),
            folder.resolve("class"),
            "--unconfined",
            "--feedback",
            folder.resolve(feedback));
    return Cli.run(Stream.concat(usual, Stream.of(more)).toArray());
  }

  private void handIn(String name, String body) throws IOException {
    Classroom.write(folder.resolve("class").resolve(name), Classroom.program(body));
  }

  @Test
  void noPageHasAnotherStudentOrASecretTest() throws IOException {
    handIn("Quentin.c", ECHO);
    handIn(
        "Xiomara.c",
        "char line[99]; scanf(\"%*d %d\\n"
            + "\", (int *) line); if (*line == 11) puts(fgets(line, 99, stdin)); else"
            + " puts(\"2\");");
    handIn("Zebulon.c.txt", "");
    assertThat(grade("out").status()).isEqualTo(3);
    assertThat(folder.resolve("out").toFile().list()).containsOnly("Quentin.html", "Xiomara.html");
    assertThat(Files.readString(folder.resolve("out/Quentin.html")))
        .contains("0 of 100", "A small input that it fails", "Test sample", "0 0 0 0 1", "big WA")
        .doesNotContain("Xiomara", "Zebulon", SECRET_ROW, "Test big", folder.toString());
    assertThat(Files.readString(folder.resolve("out/Xiomara.html")))
        .contains("50 of 100")
        .doesNotContain("Quentin", SECRET_ROW);
    grade("quick", "--no-findings");
    assertThat(folder.resolve("quick/Quentin.html"))
        .content()
        .contains("Test sample")
        .doesNotContain(SECRET_ROW);
    grade("open", "--show-tests", "--no-findings");
    assertThat(folder.resolve("open/Quentin.html"))
        .content()
        .contains(SECRET_ROW)
        .doesNotContain("Xiomara");
  }

  @Test
  void theSmallInputKeepsTheEarlierCaseThatTheFailureNeeds() throws IOException {
    Path tests = Classroom.write(folder.resolve("fields/1.in"), "2 2\n..\n**\n1 2\n..\n0 0\n");
    handIn(
        "ada.c",
        """
        static char g[102][102];
        for (int n, m, k = 1; scanf("%d %d", &n, &m) == 2 && n; k++) {
          for (int i = 1; i <= n; i++) scanf("%s", g[i] + 1);
          printf("%sField #%d:\\n", k > 1 ? "\\n" : "", k);
          for (int i = 1; i <= n; i++, puts(""))
            for (int j = 1; j <= m; j++) {
              int c = 0;
              for (int d = 0; d < 9; d++) c += g[i + d / 3 - 1][j + d % 3 - 1] == '*';
              putchar(g[i][j] == '*' ? '*' : '0' + c);
            }
        }
        """);
    Path out = folder.resolve("out");
    Cli.run(
        "grade", "buscaminas", tests, folder.resolve("class"), "--unconfined", "--feedback", out);
    assertThat(out.resolve("ada.html"))
        .content()
        .contains("A small input that it fails", "Field #1", "Field #2")
        .doesNotContain("only case");
  }

  @Test
  void theSmallInputIsNoSecretTestEvenByChance() throws IOException {
    handIn("ada.c", "puts(\"7\");");
    grade("first");
    String shown =
        Files.readString(folder.resolve("first/ada.html")).split("<pre[^>]*>\n|</pre>", -1)[1];
    Classroom.write(folder.resolve("tests/tiny.in"), shown + "\n");
    grade("second");
    assertThat(folder.resolve("second/ada.html"))
        .content()
        .contains("A small input", "tiny WA")
        .doesNotContain(">\n" + shown + "<");
  }

  @Test
  @DisabledOnOs(value = OS.WINDOWS, disabledReason = "a name cannot hold a colon")
  void noPageGetsTheNameOfAnotherStudent() throws IOException {
    for (String name : List.of("a:b.c", "a?b.c", "a-b-2.c")) {
      handIn(name, "");
    }
    grade("out", "--no-findings");
    assertThat(folder.resolve("out").toFile().list())
        .containsOnly("a-b.html", "a-b-2.html", "a-b-3.html");
    assertThat(folder.resolve("out/a-b-2.html")).content().contains("a-b-2");
  }

  @Test
  void aZipHasMoodlesNamesAndIsNeverOverwritten() throws IOException {
    handIn("Ada Byron_7_assignsubmission_file_/a.c", "int main(");
    handIn("Default group_assignsubmission_file/a.c", "");
    grade("out.zip", "--no-findings");
    try (ZipFile zip = new ZipFile(folder.resolve("out.zip").toFile())) {
      assertThat(zip.stream().map(ZipEntry::getName))
          .containsExactly(
              "Ada Byron_7_assignsubmission_file_feedback.html",
              "Default group_assignsubmission_file_feedback.html");
    }
    assertThat(grade("out.zip").status()).isEqualTo(2);
  }
}
