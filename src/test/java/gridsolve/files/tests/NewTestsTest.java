package gridsolve.files.tests;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import gridsolve.files.WriteFailure;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class NewTestsTest {
  @TempDir Path folder;

  @Test
  @EnabledOnOs(OS.LINUX)
  void aFullDiskLeavesNoAnswerWithoutItsInput() {
    String answer = folder.resolve("1.ans").toString();
    assertThatThrownBy(() -> NewTests.save("/dev/full", new byte[9], answer, new byte[1]))
        .isInstanceOf(WriteFailure.class);
    assertThat(folder).isEmptyDirectory();
  }
}
