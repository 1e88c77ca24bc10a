package gridsolve.judge.export;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import gridsolve.cli.Cli;
import gridsolve.cli.Cli.Result;
import gridsolve.judge.folder.Folders;
import gridsolve.judge.folder.Scoring;
import gridsolve.judge.folder.TestFile;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class ExportTest {
  private static final String SUBTASKS =
      "[[subtask]];name='small';points=30;tests=['0[12].in'];"
          + "[[subtask]];name='../No: $(all)';points=70;tests=['0[2-4].in']";

  @TempDir Path folder;
  private Path tests;

  @BeforeEach
  void writeFourTests() throws IOException {
    tests = Files.createDirectory(folder.resolve("tests"));
    for (int goal = 1; goal <= 4; goal++) {
      write("0" + goal + ".in", "1 5;0 0 0 0 0;1 5;1 " + goal + ";");
    }
  }

  private void write(String name, String lines) throws IOException {
    Files.createDirectories(tests.resolve(name).getParent());
    Files.writeString(tests.resolve(name), lines.replace(';', '\n'));
  }

  private Result export(String format, String out, Object... more) {
    Stream<Object> usual =
        Stream.of("export", "roboti", tests, "--to", format, folder.resolve(out));
    return Cli.run(Stream.concat(usual, Stream.of(more)).toArray());
  }

  private Scoring scoring(String out) {
    return Folders.read(folder.resolve(out)).scoring();
  }

  /** The score of a program that fails only the test with this goal. */
  private String scoreWithout(int goal, String out) throws Exception {
    Scoring scoring = scoring(out);
    Set<TestFile> passed = new HashSet<>();
    for (TestFile test : scoring.tests()) {
      if (!new String(test.input().readAll(), StandardCharsets.UTF_8).endsWith(goal + "\n")) {
        passed.add(test);
      }
    }
    return scoring.score(passed::contains).toString();
  }

  static Stream<Arguments> packages() {
    return Stream.of("oj", "kattis", "luogu", "hydro")
        .flatMap(format -> Stream.of("out", "out.zip").map(out -> Arguments.of(format, out)));
  }

  @ParameterizedTest
  @MethodSource("packages")
  void everyPackageIsReadBack(String format, String out) throws Exception {
    assertThat(export(format, out).status()).isZero();
    Result tested = Cli.run("test", "roboti", folder.resolve(out));
    assertThat(tested.out()).contains("4 of 4 tests passed");
    assertThat(Cli.run("validate", "roboti", folder.resolve(out)).err()).contains("4 of 4");
    assertThat(Cli.run("audit", "roboti", folder.resolve(out)))
        .isEqualTo(Cli.run("audit", "roboti", tests));
    assertThat(scoring(out).subtasks()).isEmpty();
    assertThat(folder.toFile().list()).containsExactlyInAnyOrder("tests", out);
  }

  @ParameterizedTest
  @MethodSource("packages")
  void subtasksThatShareATestGiveTheSameScores(String format, String out) throws Exception {
    write("subtasks.toml", SUBTASKS);
    assertThat(export(format, out).status()).isZero();
    assertThat(scoring(out).maxScore()).hasToString("100");
    assertThat(List.of(scoreWithout(1, out), scoreWithout(2, out), scoreWithout(4, out)))
        .containsExactly("70", "0", "30");
  }

  @Test
  void decimalsAreKeptOrRefused() throws Exception {
    write("subtasks.toml", SUBTASKS.replace("=30", "=12.25"));
    for (String format : List.of("kattis", "hydro", "oj")) {
      export(format, format);
      assertThat(scoreWithout(4, format)).isEqualTo("12.25");
    }
    Result refused = export("luogu", "luogu");
    assertThat(refused.status()).isEqualTo(3);
    assertThat(refused.err()).contains("'small' has 12.25 points");
    assertThat(folder.resolve("luogu")).doesNotExist();
  }

  @Test
  void hydroIsNotLeftToGivePointsToASubtaskWithout() throws IOException {
    write("subtasks.toml", SUBTASKS.replace("=30", "=0"));
    assertThat(export("hydro", "out").err()).contains("'small' has 0 points");
  }

  @ParameterizedTest
  @ValueSource(ints = {3, 101})
  void equalSharesAreKeptOrRefused(int count) throws Exception {
    Files.delete(tests.resolve("04.in"));
    for (int more = 3; more < count; more++) {
      write("more" + more + ".in", "1 5;0 0 0 0 0;1 5;1 4;");
    }
    for (String format : List.of("oj", "kattis", "hydro")) {
      export(format, format);
      assertThat(scoring(format).maxScore()).hasToString("100");
      assertThat(scoreWithout(1, format)).isEqualTo(scoreWithout(1, "tests"));
    }
    assertThat(export("luogu", "luogu").err()).contains("takes only whole points");
    assertThat(folder.resolve("luogu")).doesNotExist();
  }

  @ParameterizedTest
  @ValueSource(strings = {"oj", "kattis", "luogu", "hydro"})
  void aSampleKeepsItsShareOrItsLackOfOne(String format) throws Exception {
    Files.move(tests.resolve("01.in"), tests.resolve("sample.in"));
    export(format, "shared");
    assertThat(scoreWithout(1, "shared")).isEqualTo("75");
    tests = folder.resolve("package");
    write("data/sample/1.in", "1 2;0 0;1 2;1 1;");
    write("data/secret/2.in", "1 2;0 0;1 1;1 2;");
    export(format, "unshared");
    assertThat(List.of(scoreWithout(1, "unshared"), scoreWithout(2, "unshared")))
        .containsExactly("100", "0");
  }

  @ParameterizedTest
  @ValueSource(strings = {"oj", "kattis", "luogu", "hydro"})
  void aPackageKeepsItsLimits(String format) throws Exception {
    write("config.yaml", "time: 1500ms;memory: 64m");
    assertThat(export(format, "out").err()).endsWith("with 1.5 s and 64 MB\n");
    assertThat(Folders.limits(folder.resolve("out"))).containsOnly("1500/64");
  }

  @Test
  void limitsOfSingleTestsAreKeptOrRefused() throws Exception {
    write("config.yml", "02.in: {timeLimit: 2000}");
    for (String format : List.of("luogu", "hydro")) {
      export(format, format);
      assertThat(Folders.limits(folder.resolve(format)))
          .containsExactly("5000/1024", "2000/1024", "5000/1024", "5000/1024");
    }
    assertThat(export("kattis", "out").err()).contains("the tests have different limits");
    assertThat(export("kattis", "out", "--time-limit", 1).status()).isZero();
  }

  @Test
  void luoguGetsLimitsInItsOwnUnits() {
    export("luogu", "out", "--time-limit", "1.5", "--memory-limit", 128);
    assertThat(folder.resolve("out/config.yml"))
        .content()
        .startsWith(
            "1.in:\n  timeLimit: 1500\n  memoryLimit: 131072\n  score: 25\n  subtaskId: 0\n");
  }

  @Test
  void aKattisPackageSurvivesBeingExportedAgain() throws Exception {
    Files.move(tests.resolve("01.in"), tests.resolve("sample.in"));
    write("subtasks.toml", "[[subtask]];points=0;tests=['s*'];[[subtask]];points=100;tests=['0*']");
    export("kattis", "first");
    assertThat(folder.resolve("first/data/sample/sample.ans")).exists();
    assertThat(folder.resolve("first/data/secret").toFile().list()).hasSize(2);
    tests = folder.resolve("first");
    assertThat(export("hydro", "second").status()).isZero();
    assertThat(List.of(scoreWithout(1, "second"), scoreWithout(2, "second")))
        .containsExactly("100", "0");
  }

  @Test
  void aSecretTestNeverBecomesASample() throws IOException {
    tests = folder.resolve("package");
    write("problem.yaml", "name: x");
    write("data/sample/sample.in", "1 2;0 0;1 1;1 2;");
    write("data/secret/sample-killer.in", "1 2;0 0;1 2;1 1;");
    export("kattis", "out");
    assertThat(folder.resolve("out/data/sample").toFile().list())
        .containsExactlyInAnyOrder("sample.in", "sample.ans");
    assertThat(folder.resolve("out/data/secret/sample-killer.in")).exists();
  }

  @Test
  void pointsAreFoundBelowTheTopOrRefused() throws Exception {
    write("subtasks.toml", SUBTASKS);
    Files.writeString(folder.resolve("README.txt"), "notes");
    assertThat(scoreWithout(1, "")).isEqualTo("70");
    Path zip = folder.resolve("all.zip");
    try (FileSystem archive = FileSystems.newFileSystem(zip, Map.of("create", true))) {
      Files.writeString(archive.getPath(".DS_Store"), "");
      Files.createDirectory(archive.getPath("tests"));
      for (String name : tests.toFile().list()) {
        Files.copy(tests.resolve(name), archive.getPath("tests", name));
      }
    }
    assertThat(scoreWithout(1, "all.zip")).isEqualTo("70");
    Files.copy(tests.resolve("01.in"), folder.resolve("other.in"));
    assertThatThrownBy(() -> scoring(""))
        .hasMessageContaining("subtasks.toml: it would not be used");
  }

  @Test
  void namesBecomePlainAndStayApart() throws IOException {
    for (String name : List.of("a b.in", "a/b.in", "A.B.in", "$'.in")) {
      write(name, "1 2;0 0;1 1;1 2;");
    }
    export("oj", "out");
    assertThat(folder.resolve("out").toFile().list())
        .hasSize(17)
        .contains("A-B.in", "a-b-2.in", "a-b-3.out", "test.in");
  }

  @Test
  void everyFaultyTestIsNamedAndNothingIsWritten() throws IOException {
    write("01.ans", "99;");
    write("02.in", "1 2;0 0;1 1;1 1;");
    Result result = export("oj", "out.zip");
    assertThat(result.status()).isEqualTo(3);
    assertThat(result.err())
        .contains(
            "01.in: its answer file 01.ans is wrong: line 1",
            "02.in:4:1: ",
            "2 tests cannot be used");
    assertThat(folder.toFile().list()).containsExactly("tests");
  }

  @Test
  void aStoredAnswerLosesItsOddWhiteSpace() throws IOException {
    write("02.ok", "3 \r;");
    export("oj", "out");
    assertThat(folder.resolve("out/02.out")).content().isEqualTo("3\n");
  }

  @Test
  void nothingIsOverwrittenOrWrittenAmongTheTests() throws IOException {
    Files.writeString(folder.resolve("old.zip"), "mine");
    assertThat(export("oj", "old.zip").status()).isEqualTo(2);
    assertThat(folder.resolve("old.zip")).hasContent("mine");
    assertThat(export("oj", "tests/out").status()).isEqualTo(2);
    assertThat(export("oj", "no/such/out").status()).isEqualTo(4);
    assertThat(export("kattis", "out", "--solution", "missing.cpp").status()).isEqualTo(3);
    assertThat(export("kattis", "out", "--statement", "a.docx").status()).isEqualTo(2);
    assertThat(folder.toFile().list()).containsExactlyInAnyOrder("tests", "old.zip");
  }

  @Test
  void aZipHasTheSameBytesEachTimeAndItsScriptsCanRun() throws IOException {
    Path validator = Files.writeString(folder.resolve("own.py"), "");
    export("kattis", "a.zip", "--validator", validator.toString());
    export("kattis", "b.zip", "--validator", validator.toString());
    assertThat(folder.resolve("a.zip")).hasSameBinaryContentAs(folder.resolve("b.zip"));
    try (FileSystem zip =
        FileSystems.newFileSystem(
            folder.resolve("a.zip"), Map.of("enablePosixFileAttributes", true))) {
      Path run = zip.getPath("input_validators/author/run");
      assertThat(Files.getPosixFilePermissions(run))
          .isEqualTo(PosixFilePermissions.fromString("rwxr-xr-x"));
      assertThat(Files.getLastModifiedTime(run).toInstant()).isBefore("2001-01-01T00:00:00Z");
    }
  }

  @Test
  void kattisSaysWhatIsMissing() {
    assertThat(export("kattis", "Out").err())
        .contains("no statement", "no solution", "no sample", "a to z");
    assertThat(folder.resolve("Out/problem.yaml")).content().contains("\"case_sensitive\"");
    assertThat(export("kattis", "quiet", "-q").err()).doesNotContain("warning");
  }
}
