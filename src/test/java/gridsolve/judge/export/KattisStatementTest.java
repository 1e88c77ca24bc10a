package gridsolve.judge.export;

import static org.assertj.core.api.Assertions.assertThat;

import gridsolve.cli.Cli;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class KattisStatementTest {
  @TempDir Path folder;

  private Cli.Result export(String name, String latin1) throws IOException {
    Path statement = Files.writeString(folder.resolve(name), latin1, StandardCharsets.ISO_8859_1);
    Path test = Files.writeString(folder.resolve("1.in"), "1 2\n0 0\n1 1\n1 2\n");
    return Cli.run(
        "export",
        "roboti",
        test,
        "--to",
        "kattis",
        folder.resolve("out"),
        "--statement",
        statement);
  }

  @ParameterizedTest
  @ValueSource(strings = {"a.tex", "a.txt"})
  void noLetterOfAnotherEncodingIsLost(String name) throws IOException {
    Cli.Result result = export(name, "café");
    assertThat(result.err()).contains(name + ": it is not in UTF-8");
    assertThat(result.status()).isEqualTo(3);
  }

  @Test
  void aNameInACommentIsNoName() throws IOException {
    export("a.tex", "% \\problemname{Old}\nText");
    assertThat(folder.resolve("out/problem_statement/problem.en.tex"))
        .content()
        .contains("\n\\problemname{", "Text");
  }
}
