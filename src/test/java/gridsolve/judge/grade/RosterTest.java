package gridsolve.judge.grade;

import static org.assertj.core.api.Assertions.assertThat;

import gridsolve.judge.Programs;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Everyone has a row, and a doubt gives no score. Every source here is a right program. */
class RosterTest {
  @TempDir Path folder;
  private Path tests;

  @BeforeEach
  void makeTests() throws IOException {
    Programs.assumeInstalled("gcc");
    tests = Classroom.tests(folder);
  }

  @Test
  void aClassAmongTheTestsMayHoldAnyArchive() throws IOException {
    Path tests = Classroom.tests(folder);
    Classroom.write(tests.resolve("class/ada.c"), Classroom.program(Classroom.RIGHT));
    Classroom.write(tests.resolve("class/bob.tar.gz"), "packed");
    assertThat(Classroom.scores(tests, tests.resolve("class"))).isEqualTo("ada 100, bob null");
  }

  @Test
  void aStudentWithoutAMainFunctionStillMakesASection() throws IOException {
    Path submissions = write("one/ada/a.c");
    Classroom.write(submissions.resolve("one/ben/a.c"), "int mian(void) {}");
    assertThat(Classroom.scores(tests, submissions)).isEqualTo("one null");
  }

  private Path write(String names) throws IOException {
    for (String name : names.split(" ")) {
      Classroom.write(folder.resolve("class").resolve(name), Classroom.program(Classroom.RIGHT));
    }
    return folder.resolve("class");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "ben.py.txt ed.tar.gz flo/a.tgz j.r.pdf README.md marks.csv | ben null, ed null, flo null,"
            + " j.r null",
        "ada/a.c ada/report.pdf ben/a.c ben/b.cpp.txt cy/roboti.c cy/b.js | ada 100, ben null, cy"
            + " 100",
        "ada/roboti.c ada/roboti(1).c ben/roboti/a.c ben/sum/a.c | ada null, ben 100",
        "ada/roboti.c ada/oil.c ben/oil.c | ada 100, ben null",
        "ada/roboti/roboti.c ada/sum/sum.c ben/sum/sum.c | ada 100, ben null",
        "ada/roboti/roboti.c ada/main/main.c ben/main.c | ada 100, ben 100",
        "HW_j_li_attempt_2026-10-01-12-00-00_a.c HW_a_li_attempt_2026-10-01-12-00-00_a.c | a_li"
            + " 100, j_li 100",
        "HW_li_attempt_2026-10-01-12-00-00_a.c HW_li_attempt_2026-10-02-12-00-00_b.c | li 100",
        "3amigos_103_9004_roboti-1.c 3amigos_103_9005_old.c _106_9009_a.c | 3amigos 100, 106 100",
        "ben/oil.c knight.c | ben null, knight 100",
        "c.cdf data/roboti/1.in data/sum/1.in source/ben/sum.c source/cy/a.c | ben 0, cy 100",
        "c.cdf data/roboti/1.in data/sum/1.in source/sum/sum.c source/cy/a.c | cy 100, sum 0",
        "one/ada/roboti.c one/ben/a.c two/cy/a.c | one null, two null",
        "ada/work/roboti.c ada/tests/t.c ben/work/a.c cy/mine/a.c | ada 100, ben 100, cy 100",
        "al_101_901_a.c bo_LATE_102_902_a.c bo_LATE_102_903_b.c | al 100, bo null",
        "HW_al_attempt_2026-10-01-12-00-00.txt HW_al_attempt_2026-10-01-12-00-00_a.c | al 100",
        "one/Al_1_assignsubmission_file/a.c two/Bo_2_assignsubmission_file_a.c | Al 100, Bo 100"
      })
  void aFolderAndItsZipGiveTheSameRows(String names, String expected) throws IOException {
    assertThat(Classroom.scores(tests, write(names))).isEqualTo(expected);
    String[] entries =
        Stream.of(names.split(" "))
            .flatMap(name -> Stream.of("all/" + name, Classroom.program(Classroom.RIGHT)))
            .toArray(String[]::new);
    assertThat(Classroom.scores(tests, Classroom.zip(folder.resolve("class.zip"), entries)))
        .isEqualTo(expected);
  }

  @ParameterizedTest
  @CsvSource({
    "roboti.c, final.c, RIGHT, null",
    "old/roboti.c, main.c, RIGHT, null",
    "roboti.c, roboti.zip, RIGHT, null",
    "gen.c, roboti.hs, RIGHT, null",
    "roboti.c, gen.c, puts(\"0\");, 50",
    "roboti.c, helper.c, no program, 50",
    "a.c, roboti.pdf, RIGHT, 50"
  })
  void aMarkStandsOnlyIfNoOtherProgramCouldEarnMore(
      String chosen, String other, String body, String score) throws IOException {
    Path ada = folder.resolve("class/ada");
    Classroom.write(ada.resolve(chosen), Classroom.program(Classroom.HALF_RIGHT));
    Classroom.write(ada.resolve(other), Classroom.program(body.replace("RIGHT", Classroom.RIGHT)));
    assertThat(Classroom.scores(tests, folder.resolve("class"))).isEqualTo("ada " + score);
  }

  @Test
  void anotherProgramThatThisMachineCannotRunLeavesTheMarkInDoubt() throws IOException {
    Programs.assumeInstalled("python3");
    Classroom.write(folder.resolve("class/ada/roboti.py"), "print(1)");
    Classroom.write(folder.resolve("class/ada/fast.py"), "import not_installed_here");
    assertThat(Classroom.scores(tests, folder.resolve("class"))).isEqualTo("ada null");
  }

  @ParameterizedTest
  @ValueSource(strings = {"work.tar.gz", "work.tar.xz", "work.tbz2"})
  void anArchiveBesideAWrongProgramGivesNoScore(String name) throws IOException {
    Classroom.write(folder.resolve("class/ana/a.c"), Classroom.program(Classroom.HALF_RIGHT));
    Classroom.write(folder.resolve("class/ana/" + name), "packed");
    assertThat(Classroom.scores(tests, folder.resolve("class"))).isEqualTo("ana null");
  }

  @Test
  void aProgramForAnotherTaskEarnsNothing() throws IOException {
    Path submissions = write("ada/roboti.c ada/oil.c");
    Classroom.write(submissions.resolve("ben/oil.c"), Classroom.program(Classroom.HALF_RIGHT));
    assertThat(Classroom.scores(tests, submissions)).isEqualTo("ada 100, ben 0");
  }

  @Test
  void theTasksOfOneStudentAreNoStudents() throws IOException {
    String right = Classroom.program(Classroom.RIGHT);
    Path zip =
        Classroom.zip(folder.resolve("a.zip"), "ada/roboti/roboti.c", right, "ada/keys/keys.c", "");
    assertThat(Classroom.scores(tests, zip)).isEqualTo("ada 100");
  }

  @Test
  void anEncodingOrAMissingModuleCostsNoMarks() throws IOException {
    Programs.assumeInstalled("python3");
    Path submissions = write("ada/all.h");
    Files.writeString(
        submissions.resolve("ada/all.h"),
        Classroom.program(Classroom.RIGHT),
        StandardCharsets.UTF_16);
    Classroom.write(submissions.resolve("ada/a.c"), "#include \"all.h\"");
    Files.writeString(
        submissions.resolve("ben.java"), "class A { int búsqueda; }", StandardCharsets.ISO_8859_1);
    Classroom.write(submissions.resolve("cy.py"), "import not_installed_here");
    assertThat(Classroom.scores(tests, submissions)).isEqualTo("ada 100, ben null, cy null");
  }

  @Test
  void whatCannotBeReadGivesNoScore() throws IOException {
    Path submissions = write("ada.c");
    Classroom.write(submissions.resolve("ben.c"), "PK\3\4\0");
    Classroom.write(submissions.resolve("cy.c"), " ".repeat(5 << 20));
    Files.createSymbolicLink(
        Files.createDirectory(submissions.resolve("di")).resolve("a.c"),
        submissions.resolve("ada.c"));
    Files.createSymbolicLink(submissions.resolve("ed.c"), folder.resolve("gone"));
    assertThat(Classroom.scores(tests, submissions))
        .isEqualTo("ada 100, ben null, cy null, di null, ed null");
  }

  @Test
  void codeInOtherFilesIsFoundOrGivesNoScore() throws IOException {
    Path submissions = write("ada/parts/all.h ben/main.c cy/parts/all.h");
    Classroom.write(submissions.resolve("ada/a.c"), "#include \"parts/all.h\"");
    Classroom.write(submissions.resolve("ben/roboti.c"), "int solve(void) { return 0; }");
    Classroom.write(submissions.resolve("cy/a.c"), "int solve(void); int main() { solve(); }");
    assertThat(Classroom.scores(tests, submissions)).isEqualTo("ada 100, ben 100, cy null");
  }

  @Test
  void theTestsAndAnOldReportAreNoStudents() throws IOException {
    Path submissions = write("ada.c old.html");
    tests = Classroom.tests(submissions);
    assertThat(Classroom.scores(tests, submissions, "--html", submissions.resolve("old.html")))
        .isEqualTo("ada 100");
  }

  @Test
  void aSpreadsheetKeepsNamesThatLookLikeNumbers() throws IOException {
    Path csv = folder.resolve("marks.csv");
    Classroom.scores(tests, write("007.c 12.c 1e5.c 202400123456789012.c"), "--csv", csv);
    assertThat(Files.readAllLines(csv))
        .map(line -> line.substring(0, line.indexOf(',')))
        .containsSubsequence("'1e5", "'007", "12", "'202400123456789012");
  }
}
