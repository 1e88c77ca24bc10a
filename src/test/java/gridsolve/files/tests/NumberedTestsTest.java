package gridsolve.files.tests;

import static org.assertj.core.api.Assertions.assertThat;

import gridsolve.cli.Cli;
import gridsolve.cli.Cli.Result;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class NumberedTestsTest {
  @TempDir Path folder;

  private Result gen(int count) {
    return Cli.run("gen", "keys", "--seed", 1, "--count", count, "--dir", folder);
  }

  @Test
  void theSameSeedAddsOnlyTheTestsThatAreMissing() throws IOException {
    gen(3);
    String second = Files.readString(folder.resolve("02.in"));
    assertThat(gen(3).err()).contains("warning: skipped 3 tests", "wrote 0 tests");
    Files.delete(folder.resolve("02.in"));
    Files.delete(folder.resolve("02.ans"));
    Result result = gen(3);
    assertThat(result.err()).contains("warning: skipped 2 tests", "wrote 1 test ");
    assertThat(result.status()).isZero();
    assertThat(folder.resolve("04.in")).hasContent(second);
    assertThat(folder.toFile().list()).hasSize(6);
  }

  @Test
  void theLockFileOfAKilledRunIsTakenOver() throws IOException {
    Files.writeString(folder.resolve(".gridsolve.lock"), "x");
    gen(1);
    assertThat(folder.toFile().list()).containsExactlyInAnyOrder("01.in", "01.ans");
  }
}
