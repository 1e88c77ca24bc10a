package gridsolve.judge.folder;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import gridsolve.cli.Cli;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ScoringTest {
  @TempDir Path folder;

  private Scoring scoring(String toml) throws IOException {
    Folders.write(
        folder, "01.in 02.in big/03.in" + (toml.isEmpty() ? "" : " & subtasks.toml=" + toml));
    return Folders.read(folder).scoring();
  }

  @Test
  void splitPointsAddUpExactly() throws Exception {
    Scoring scoring = scoring("[[subtask]];points=10;split=true;tests=['*']");
    assertThat(scoring.maxScore()).hasToString("10");
    assertThat(scoring.score(test -> !test.name().endsWith("01.in"))).hasToString("6.66");
  }

  @Test
  void withoutSubtasksTheTestsShareAHundredPoints() throws Exception {
    Scoring scoring = scoring("");
    assertThat(scoring.maxScore()).hasToString("100");
    assertThat(scoring.score(test -> !test.name().endsWith("01.in"))).hasToString("66.66");
    assertThat(scoring.score(test -> false)).hasToString("0");
  }

  @Test
  void aSubtaskNeedsAllOfItsTestsAndMayShareThem() throws Exception {
    Scoring scoring =
        scoring(
            "[[subtask]];name='small';points=12.5;tests=['0[12].in'];"
                + "[[subtask]];points=30;tests=['big/*', '01.in'];"
                + "[[subtask]];points=7.5;tests=['*.in']");
    assertThat(scoring.subtasks()).map(Subtask::name).containsExactly("small", "2", "3");
    assertThat(scoring.maxScore()).hasToString("50");
    assertThat(scoring.score(test -> !test.name().endsWith("03.in"))).hasToString("12.5");
    assertThat(scoring.score(test -> !test.name().endsWith("02.in"))).hasToString("30");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      value = {
        "[[subtask]];points=1;tests=['0[12].in'] | 1:1: the test big/03.in is in no subtask",
        "[[subtask]];points=1;tests=['*', '9.in'] | 3:1: the pattern '9.in' matches no test",
        "[[subtask]];points=1;tests=['[a'] | 3:1: '[a' is not a pattern",
        "[[subtask]];points=1;tests=[] | 3:1: expected at least one pattern",
        "[[subtask]];points=-1;tests=['*'] | 2:1: subtask.points takes a number from 0",
        "[[subtask]];points=nan;tests=['*'] | 2:1: subtask.points takes a number from 0",
        "[[subtask]];points=0.125;tests=['*'] | 2:1: subtask.points takes a number from 0",
        "[[subtask]];tests=['*'] | 2:1: expected the key subtask.points",
        "[[subtask]];point=1 | 2:1: unknown key 'subtask.point'; did you mean",
        "[[subtask] | 1:10: this is not valid TOML",
        "# nothing | 1:1: the test 01.in is in no subtask"
      })
  void aFaultIsNamedWithItsPlace(String toml, String message) {
    assertThatThrownBy(() -> scoring(toml)).hasMessageContaining("subtasks.toml:" + message);
    Cli.Result validated = Cli.run("validate", "roboti", folder);
    assertThat(validated.err()).contains("subtasks.toml:" + message);
    assertThat(validated.status()).isEqualTo(3);
  }
}
