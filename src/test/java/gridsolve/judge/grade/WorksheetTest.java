package gridsolve.judge.grade;

import static org.assertj.core.api.Assertions.assertThat;

import gridsolve.cli.Cli;
import gridsolve.judge.Programs;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each hand-in earns half the points. A slash is a line end, and @@ is where its mark goes. */
class WorksheetTest {
  private static final String MOODLE =
      "Identifier,Full name,Email address,Group,Grade,Maximum Grade/";
  private static final String CANVAS =
      "Student,ID,SIS Login ID,Section,Maze (71),Quiz (72),Final Score/,,,,Manual Posting,,/   "
          + " Points Possible,,,,15.00,3.00,(read only)/";

  @TempDir Path folder;

  private Cli.Result grade(String sheet, String handIns, Object... more) throws IOException {
    Programs.assumeInstalled("gcc");
    for (String name : handIns.split("\\+", -1)) {
      Classroom.write(
          folder.resolve("class").resolve(name), Classroom.program(Classroom.HALF_RIGHT));
    }
    Path file =
        Classroom.write(folder.resolve("sheet.csv"), sheet.replace("@@", "").replace("/", "\r\n"));
    return Cli.run(
        Stream.concat(
                Stream.of(
                    "grade",
                    "roboti",
                    Classroom.tests(folder),
                    folder.resolve("class"),
                    "--unconfined",
                    "--gradebook",
                    file),
                Stream.of(more))
            .toArray());
  }

  private void assertCopy(String sheet, String mark) {
    assertThat(folder.resolve("sheet-marked.csv"))
        .content(StandardCharsets.UTF_8)
        .isEqualTo("\uFEFF" + sheet.replace("@@", mark).replace("/", "\r\n"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "Li Wei_8_assignsubmission_file/a.c | 0 | Participant 7,Li Wei,a@x,,,25.00/Participant 8,Li"
            + " Wei,b@x,,@@,25.00/",
        "Team A_9_assignsubmission_file/a.c | 0 | Participant 7,Ada,a@x,Team:"
            + " A,@@,25.00/Participant 8,Bo,b@x,Team: A,@@,25.00/Participant"
            + " 9,Cy,c@x,B,3.00,25.00/",
        "B-Cy_9_assignsubmission_file_a.c | 0 | Participant 9,Cy,c@x,B,@@,25.00/",
        "byron_ada.c+bo.k/a.c | 0 | Participant 7,Ada Byron,a@x,,@@,25.00/Participant"
            + " 8,Bo,bo.k@x,,@@,25.00/",
        "Li Wei_8_assignsubmission_file/a.c | 0 | Participant 7,Li Wei,li.wei,,,25.00/Participant"
            + " 8,Li Wei,b@x,,@@,25.00/Participant 9,Bo,Li Wei,,,25.00/,,,,,/",
        "1.1_3_assignsubmission_file/a.c | 0 | Participant 7,Ada,a@x,11,,25.00/Participant"
            + " 8,Bo,b@x,1.1,@@,25.00/",
        "AB_3_assignsubmission_file/a.c | 3 | Participant 7,Ada,a@x,A:B,,25.00/Participant"
            + " 8,Bo,b@x,AB,,25.00/",
        "Participant_8_assignsubmission_file/a.c | 0 | Participant 8,Submitted,,,@@,25.00/",
        "H 1_j_li_attempt_2026-10-01-12-00-00_a.c+H 1_bo_attempt_2026-10-01-12-00-00_a.c | 0 |"
            + " Participant 7,A,li,,,25.00/Participant 8,B,j_li,,@@,25.00/Participant"
            + " 9,C,bo,,@@,25.00/",
        "Li Wei.c | 3 | Participant 7,Li Wei,a@x,,,25.00/Participant 8,Li Wei,b@x,,,25.00/",
        "a.c+Ada.c | 3 | Participant 7,Ada,a@x,,,25.00/",
        "Ada_70_assignsubmission_file/a.c | 3 | Participant 7,Ada,a@x,,,25.00/",
        "Team Z_7_assignsubmission_file/a.c | 3 | Participant 7,Ada,a@x,B,,25.00/"
      })
  void moodleGetsOnlyMarksThatAreSurelyThatStudents(String handIns, int status, String rows)
      throws IOException {
    Cli.Result result = grade(MOODLE + rows, handIns);
    assertThat(result.status()).as(result.err()).isEqualTo(status);
    assertThat(result.err().contains("no row of the gradebook")).isEqualTo(status == 3);
    assertCopy(MOODLE + rows, "12.50");
  }

  @Test
  void aWorksheetInAnotherLanguageKeepsItsSeparators() throws IOException {
    String sheet =
        "ID;Name;Status;Bewertung;Bestwertung;Kommentar/Teilnehmer7;Jörg;ok;@@;15,00;\"a;b\"/";
    assertThat(grade(sheet, "Jörg_7_assignsubmission_file/a.c").status()).isZero();
    assertCopy(sheet, "7,50");
    String saved = "ID;Name;Status;Bewertung;Bestwertung/Teilnehmer7;Jörg;ok;";
    grade(saved + "15,5;20/", "Jörg_7_assignsubmission_file/a.c");
    assertCopy(saved + "@@;20/", "10,00");
  }

  @Test
  void noAssignmentIsOverlookedBecauseOfItsPoints() throws IOException {
    String ada = "\"Byron, Ada\",11,ab,A,@@,2.00,9/";
    String handIn = "byronada_11_900_a.c";
    String blank = CANVAS.replace("15.00", "") + ada;
    assertThat(grade(blank, handIn).err()).contains("--assignment");
    assertThat(grade(blank, handIn, "--assignment", "maze").err()).contains("expected the points");
    String unclear = CANVAS.replace("15.00", "\"1,000\"") + ada;
    assertThat(grade(unclear, handIn, "--assignment", "maze").err()).contains("as in 1000.00");
    String large = CANVAS.replace("15.00", "\"1,000.00\"") + ada;
    grade(large, handIn, "--assignment", "maze");
    assertCopy(large, "500.00");
  }

  @Test
  void canvasGetsTheChosenAssignmentAndKeepsAnExcuse() throws IOException {
    String sheet =
        CANVAS + "\"Byron, Ada\",11,ab,A,@@,2.00,9/\"Kim, Bo\",12,bk,A,EX,,/\"Ng, Cy\",13,cn,A,,,/";
    String handIns = "byronada_late_11_900_a.c+kimbo_12_901_a.c";
    assertThat(grade(sheet, handIns).err()).contains("--assignment", "'Maze (71)', 'Quiz (72)'");
    assertThat(grade(sheet, handIns, "--assignment", "maze").err()).contains("1 of 3 rows");
    assertCopy(sheet, "7.50");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "name,mark/ada,/ | expected Moodle's grading worksheet",
        "Identifier,Full name,Grade,Scale/Participant 7,Ada,,good/ | not on a scale",
        "Identifier,Full name,Grade,Maximum Grade/Participant 7,Ada,,0.00/ | worth 0 points",
        "a,b/c/ | row 2"
      })
  void anyOtherFileIsRefusedBeforeTheGrading(String sheet, String reason) throws IOException {
    Cli.Result result = grade(sheet, "ada.c");
    assertThat(result.err()).contains(reason);
    assertThat(result.out()).isEmpty();
    assertThat(result.status()).isEqualTo(3);
  }
}
