package gridsolve.files;

import static org.assertj.core.api.Assertions.assertThat;

import gridsolve.cli.Cli;
import gridsolve.cli.Cli.Result;
import gridsolve.judge.folder.Folders;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** No output replaces another output, an input or the program under test. */
class OverwriteGuardTest {
  private static final String SHIP = "testdata/ship/sample.in";

  @TempDir Path folder;

  private static void assertRefused(Result result, String reason) {
    assertThat(result.err()).contains(reason);
    assertThat(result.status()).isEqualTo(2);
  }

  @Test
  void twoOutputsCannotShareAFileUnderAnyName() throws IOException {
    Path image = folder.resolve("x.svg");
    Path link = Files.createSymbolicLink(folder.resolve("link"), image);
    Path here = Files.createSymbolicLink(folder.resolve("here"), folder);
    for (Path name : List.of(image, folder.resolve("./x.svg"), link, here.resolve("x.svg"))) {
      assertRefused(
          Cli.run("ship", SHIP, "-o", name, "--image", image), "both -o and --image would write");
    }
    assertThat(folder.toFile().list()).containsExactlyInAnyOrder("link", "here");
  }

  @Test
  void aNumberedPictureCannotTakeThePlaceOfTheAnswers() {
    for (String name : List.of("x-1.svg", "x-2.svg")) {
      assertRefused(
          Cli.run("ship", SHIP, "-o", folder.resolve(name), "--image", folder.resolve("x.svg")),
          "would write " + folder.resolve(name));
    }
    assertThat(folder).isEmptyDirectory();
  }

  @Test
  void twoInputsCannotShareAnAnswerFileButOneMayBeGivenTwice() throws IOException {
    Path first = Files.copy(Path.of(SHIP), folder.resolve("a.in"));
    Path second = Files.copy(first, folder.resolve("b.in"));
    Files.createSymbolicLink(folder.resolve("b.out"), folder.resolve("a.out"));
    assertRefused(Cli.run("ship", "--write", first, second), "would write");
    assertThat(Cli.run("ship", "--write", first, folder.resolve("./a.in")).status()).isZero();
    assertThat(folder.resolve("a.out")).hasContent("0\n2\n1\n");
  }

  @Test
  void stressSavesOverNoFileThatTheCommandNames() throws IOException {
    Path program = Files.writeString(folder.resolve("sol.sh"), "echo no\n");
    Path link = Files.createLink(folder.resolve("link"), program);
    for (String word : List.of("" + program, "sh '" + program + "'|cat", "--rules=" + program)) {
      assertRefused(
          Cli.run("stress", "keys", "--save", link, "--", "sh", "-c", word),
          "is part of the program under test");
    }
    assertThat(link).hasContent("echo no\n");
  }

  @Test
  void aReportReplacesNoProgramOfTheAuthor() throws IOException {
    String script = "#!/bin/sh\necho 1\n";
    Path reference = Files.writeString(folder.resolve("reference"), script);
    reference.toFile().setExecutable(true);
    Path tests = Folders.write(folder.resolve("tests"), "1.in");
    Path handIns = Folders.write(folder.resolve("class"), "ada.py=print(1)");
    assertRefused(
        Cli.run("grade", "roboti", tests, handIns, "--reference", reference, "--csv", reference),
        "will not be overwritten");
    assertThat(reference).hasContent(script);
  }

  @Test
  void theFeedbackOfACheckReplacesNoInput() throws IOException {
    Path answer = Files.writeString(folder.resolve("judgemessage.txt"), "0\n2\n1\n");
    Result result = Cli.run("check", "ship", "--protocol", "kattis", SHIP, answer, folder);
    assertThat(result.status()).isEqualTo(3);
    assertThat(answer).hasContent("0\n2\n1\n");
  }
}
