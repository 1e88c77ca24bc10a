package gridsolve.judge.folder;

import static org.assertj.core.api.Assertions.assertThat;

import gridsolve.cli.Cli;
import gridsolve.judge.grade.Classroom;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** No test, points or setting of a folder is dropped on the way to a mark or a package. */
class NothingLostTest {
  @TempDir Path folder;

  private Cli.Result export(Path tests, String format) {
    return Cli.run("export", "roboti", tests, "--to", format, folder.resolve("out"));
  }

  private Path write(String files) throws IOException {
    return Folders.write(folder.resolve("tests"), files);
  }

  @ParameterizedTest
  @ValueSource(strings = {"big.txt", "input_big.txt", "extra/2.txt", "edge.dat", "in2"})
  void aTestUnderAnotherNameIsRefused(String name) throws IOException {
    Cli.Result result =
        export(write("a.in & " + name + "=1 2;0 0;1 1;1 2; & notes.txt=Good luck"), "oj");
    assertThat(result.err()).contains(name + ": it holds a test");
    assertThat(result.status()).isEqualTo(3);
  }

  @ParameterizedTest
  @CsvSource({
    "data/secret/1.in & problem.yaml=name: x, data/secret, problem.yaml",
    "part/1.in & subtasks.toml=seconds = 1, part, subtasks.toml",
    "part/1.in & .subtasks.toml=seconds = 1, part, .subtasks.toml"
  })
  void aPartOfAPackageGivesNoPoints(String files, String part, String settings) throws IOException {
    Cli.Result result = export(write(files).resolve(part), "oj");
    assertThat(result.err()).contains("its points and limits are in", settings);
    assertThat(result.status()).isEqualTo(3);
  }

  @ParameterizedTest
  @CsvSource({
    "filename: roboti, kattis, programs read roboti.in",
    "filename: roboti, luogu, programs read roboti.in",
    "checker_type: strict, oj, white space matters"
  })
  void aSettingThatAJudgeCannotKeepIsRefused(String setting, String format, String cause)
      throws IOException {
    assertThat(export(write("1.in & config.yaml=" + setting), format).err()).contains(cause);
    assertThat(folder.resolve("out")).doesNotExist();
  }

  @ParameterizedTest
  @ValueSource(strings = {"subtasks.toml", ".subtasks.toml"})
  void settingsForOnlySomeTestsAreRefused(String name) throws IOException {
    Cli.Result result = export(write("a/1.in b/1.in & a/" + name + "=seconds = 1"), "oj");
    assertThat(result.err()).contains(name + ": it would not be used");
    assertThat(result.status()).isEqualTo(3);
  }

  @ParameterizedTest
  @CsvSource({
    "1.in, more.zip, 2.in, the folder lacks this test",
    "1.in, more.zip, big.txt, the folder lacks this test",
    "1.in & config.yaml=time: 1s, more.zip, 2.in, the folder lacks this test",
    "data/secret/1.in, data/secret/more.zip, 2.in, the folder lacks this test",
    "1.in, more.zip, inner.zip, cannot look into this archive",
    "1.in, more.zip, 2.in.gz, cannot look into this archive",
    "1.in, big.v2.gz, 2.in, cannot look into this archive",
    "1.in, big.gz, 2.in, cannot look into this archive",
    "1.in, big.txt.xz, 2.in, cannot look into this archive",
    "1.in, more.tar.lz, 2.in, cannot look into this archive",
    "1.in, more.tar.gz, 2.in, cannot look into this archive"
  })
  void anArchiveWithOtherTestsIsRefused(String files, String archive, String entry, String cause)
      throws IOException {
    Path tests = write(files);
    Classroom.zip(tests.resolve(archive), entry, "1 3\n0 0 0\n1 1\n1 3\n");
    Cli.Result result = export(tests, "oj");
    assertThat(result.err()).contains(Path.of(archive).toString(), cause);
    assertThat(result.status()).isEqualTo(3);
  }

  @Test
  void aZipWithADamagedTestIsRefused() throws IOException {
    Path tests = write("1.in");
    Classroom.zip(tests.resolve("more.zip"), "roboti.big.in", "1 3\n0 0");
    assertThat(export(tests, "oj").err()).contains("the folder lacks this test");
  }

  @Test
  void aZipWithoutOtherTestsMayStay() throws IOException {
    Path tests = write("a.in=1,2;0,0;1,1;1,2; & b.in=2 1;0;0;1 1;2 1;");
    Classroom.zip(tests.resolve("origin.zip"), "t/a.in", "1,2\n0,0\n1,1\n1,2\n");
    Classroom.zip(tests.resolve("starter.zip"), "notes.txt", "Good luck", "MANIFEST.in", "graft");
    Classroom.zip(tests.resolve("build.zip"), "requirements-py3.in", "x", "sqlite3.pc.in", "x");
    Classroom.write(tests.resolve("a.in.gz"), "");
    Classroom.write(tests.resolve("statement.synctex.gz"), "");
    Classroom.write(tests.resolve("data.tar.md5"), "d41d8cd9");
    Classroom.write(tests.resolve("venv/lib/site-packages/zones.tar.gz"), "");
    for (String format : List.of("luogu", "kattis", "hydro")) {
      Cli.Result result =
          Cli.run("export", "roboti", tests, "--to", format, tests.resolve(format + ".zip"));
      assertThat(result.status()).as(result.err()).isZero();
    }
  }

  @Test
  void aZipThatTheCommandNamesMayStay() throws IOException {
    Path tests = write("1.in");
    Path more = Classroom.zip(tests.resolve("more.zip"), "2.in", "1 3\n0 0 0\n1 1\n1 3\n");
    assertThat(Cli.run("validate", "roboti", tests, more).err()).contains("2 of 2 tests legal");
  }

  @Test
  void equalPointsStayPointsOnKattis() throws IOException {
    String subtask = ";[[subtask]];points = 100;tests = ['*.in'];split = true";
    for (String files :
        List.of(
            "1.in 2.in & config.yaml=time: 1s",
            "1.in 2.in & config.yaml=time: 1s & subtasks.toml=seconds = 2",
            "1.in 2.in 3.in & subtasks.toml=" + subtask)) {
      Path tests = Folders.write(Files.createTempDirectory(folder, "in"), files);
      Path out = tests.resolveSibling(tests.getFileName() + "out");
      Cli.run("export", "roboti", tests, "--to", "kattis", out);
      assertThat(out.resolve("problem.yaml")).content().contains("scoring");
      assertThat(Folders.points(out)).isEqualTo(Folders.points(tests));
    }
  }

  @ParameterizedTest
  @CsvSource({
    "config.yaml=time: 9s, '0 \\n1\\n\\n', AC",
    "config.yaml=time: 9s, '0 1\\n', WA",
    "config.yml=1.in: {timeLimit: 9000}, '0 1\\n', WA",
    "config.yaml=checker_type: strict, '0\\r\\n1', AC",
    "config.yaml=checker_type: strict, '0 \\n1\\n', WA",
    "notes.md=plain, '0 1', AC"
  })
  void whiteSpaceMattersAsOnTheJudge(String settings, String output, String verdict)
      throws IOException {
    Path tests = write("1.in=1 2;22;2;1 1 1 2;1 2 1 1; & " + settings);
    assertThat(Cli.run("test", "ship", tests, "--", "printf", output).out()).startsWith(verdict);
  }
}
