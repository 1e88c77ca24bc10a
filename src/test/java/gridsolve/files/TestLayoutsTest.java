package gridsolve.files;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import gridsolve.cli.Cli;
import gridsolve.cli.Cli.Result;
import gridsolve.judge.folder.Folders;
import gridsolve.judge.folder.TestFile;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TestLayoutsTest {
  private static final String TEST = "1 2\n0 0\n1 1\n1 2\n";

  @TempDir Path folder;

  /** Files with a legal test or its answer, by their suffix. */
  private static List<NewFile> files(String paths) {
    return Stream.of(paths.split(" "))
        .map(path -> file(path, path.endsWith(".in") ? TEST : "1\n"))
        .toList();
  }

  private static NewFile file(String path, String text) {
    return new NewFile(path, () -> text.getBytes(StandardCharsets.UTF_8), false);
  }

  private String write(String name, List<NewFile> files) {
    NewTree.write(folder.resolve(name).toString(), files);
    return folder.resolve(name).toString();
  }

  @Test
  void aZipOfAFolderIsReadInPlaceAndInOrder() throws Exception {
    List<NewFile> files =
        new ArrayList<>(files("t/10.in t/10.ok t/2.in t/2.out __MACOSX/t/._2.in"));
    files.add(file("t/subtasks.toml", "[[subtask]]\npoints = 7\ntests = ['*.in']\n"));
    String zip = write("t.zip", files);
    assertThat(Cli.run("test", "roboti", zip).out())
        .containsSubsequence("t.zip/t/2.in", "t.zip/t/10.in", "2 of 2 tests passed");
    assertThat(Folders.read(Path.of(zip)).scoring().maxScore()).hasToString("7");
  }

  @Test
  void aZipWithoutTestsIsBadInput() throws IOException {
    Result empty = Cli.run("validate", "roboti", write("a.zip", files("a.txt")));
    assertThat(empty.status()).isEqualTo(3);
    assertThat(empty.err()).contains("a.zip: no *.in file in this zip");
    Path broken = Files.writeString(folder.resolve("b.zip"), "text");
    assertThat(Cli.run("audit", "roboti", broken).err()).contains("b.zip: this is not a zip");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "invalid_input",
        "invalid_inputs",
        "invalid_answers",
        "invalid_output",
        "valid_output",
        "bad"
      })
  void theCasesForValidatorsAreNoTests(String cases) {
    for (String name : List.of("p", "p.zip")) {
      String tests = write(name, files("data/secret/1.in data/" + cases + "/1.in"));
      assertThat(Folders.read(Path.of(tests)).tests())
          .map(TestFile::name)
          .containsExactly(tests + "/data/secret/1.in");
    }
  }

  @ParameterizedTest
  @CsvSource({
    "test/sample-1.in test/sample-1.out, test/8-neighbours.in test/8-neighbours.out",
    "09.in 09.ans, 10.in 10.ans 11.in",
    "game001.in game001.out, game002.in game002.out",
    "a.in a.ok, 8-neighbours.ok",
    "data/sample/1.in data/sample/1.ans, data/secret/8-neighbours.ans",
    "data/secret/a/1.in data/secret/b/1.in, data/secret/b/2.in data/secret/b/2.ans"
  })
  void fillFollowsTheFolder(String before, String added) {
    String tests = write("p", files(before));
    Result result = Cli.run("audit", "roboti", tests, "--fill");
    assertThat(result.err()).isEmpty();
    assertThat(added.split(" ")).allSatisfy(path -> assertThat(Path.of(tests, path)).exists());
    assertThat(Cli.run("audit", "roboti", tests, "--fill").out()).doesNotContain("added");
  }

  @ParameterizedTest
  @ValueSource(strings = {"roboti", "keys", "ship", "buscaminas"})
  void fillAddsNoTestTwice(String problem) {
    Cli.run("audit", problem, folder, "--fill");
    assertThat(InputFiles.below(folder.toFile()))
        .map(file -> Files.readString(file.toPath()))
        .isNotEmpty()
        .doesNotHaveDuplicates();
  }

  @Test
  void fillSaysThatTheNewTestsHaveNoPoints() {
    String tests =
        write("p", List.of(file("1.in", TEST), file("config.yaml", "cases: [{input: 1.in}]")));
    assertThat(Cli.run("audit", "roboti", tests, "--fill").err())
        .contains("warning: the added tests still need their points");
  }

  @Test
  void aFailedWriteLeavesNothing() {
    assertThatThrownBy(() -> write("p", files("a a/1.in"))).isInstanceOf(WriteFailure.class);
    assertThat(folder).isEmptyDirectory();
  }
}
