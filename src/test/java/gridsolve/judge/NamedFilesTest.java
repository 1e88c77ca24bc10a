package gridsolve.judge;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import gridsolve.cli.Cli;
import gridsolve.judge.grade.Classroom;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A program gets the files that its judge asks for, and those that it opens by name. */
class NamedFilesTest {
  private static final String SAMPLE = "testdata/roboti/sample.in";

  @TempDir Path folder;

  /** In each program, {@code right} gives the right answer only if it is given the whole test. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          print(right(open('robo' + 'ti.i' + 'n'))) | AC | false
          print(right(sys.stdin), file=open('roboti.out', 'w')); print('debug') | AC | false
          print(5, file=open('roboti.out', 'w')); print(4) | WA | false
          print(right(open('a.txt')), file=open('b.txt', 'w')) | AC | true
          print(right(open('./input.txt')), file=open('output.txt', 'w')); print('debug') | AC | true
          task = "lee"; print(right(open(task + ".in")), file=open(task + ".out", "w")) | AC | true
          print(right(open(os.path.join(os.path.dirname(os.path.realpath(__file__)), 'roboti.in')))) | AC | false
          print(right(open(os.path.dirname(__file__) + '/input.txt'))) | AC | true
          print(right(sys.stdin)); print('debug', file=open('debug.out', 'w')) | AC | false
          print(5 if os.path.exists('in.txt') else right(sys.stdin)) | AC | false
          """)
  void filesAreProvidedWithAndWithoutTheSandbox(String line, String verdict, boolean hasNote)
      throws IOException {
    Programs.assumeInstalled("python3");
    Classroom.assumeConfinement();
    String start = "import os, sys\ndef right(file): return 4 if len(file.read()) > 30 else 0\n";
    Path source = Files.writeString(folder.resolve("a.py"), start + line);
    for (String option : List.of("--exact", "--confine")) {
      Cli.Result result = Cli.run("test", "roboti", SAMPLE, "--time-limit", 600, option, source);
      assertThat(result.out()).as(option).startsWith(verdict);
      assertThat(result.err().contains("note: It passes only because")).isEqualTo(hasNote);
    }
    assertThat(folder.toFile().list()).containsExactly("a.py");
  }

  @ParameterizedTest
  @CsvSource({"--exact, __dirname + '/in.txt'", "--confine, `${__dirname}/in.txt`"})
  void nodeFindsTheFilesBesideItsScript(String option, String path) throws IOException {
    Programs.assumeInstalled("node");
    Classroom.assumeConfinement();
    String code = "console.log(require('fs').readFileSync(" + path + ").length && 4)";
    Path source = Files.writeString(folder.resolve("a.js"), code);
    assertThat(Cli.run("test", "roboti", SAMPLE, "--time-limit", 600, option, source).out())
        .startsWith("AC");
  }

  @ParameterizedTest
  @CsvSource({"roboti, AC, ''", "lee, RE, --input-file lee.in --output-file lee.out"})
  void aCommandGetsOnlyTheFilesOfItsJudge(String stem, String verdict, String advice)
      throws IOException {
    Programs.assumeInstalled("gcc");
    String opens =
        "tail = 1; if (!freopen(\"%1$s.in\", \"r\", stdin)) return 1; freopen(\"%1$s.out\", \"w\","
            + " stdout);";
    Path source = Programs.write(folder, "roboti.c", "tail = 1;", opens.formatted(stem));
    Path program = folder.resolve("a.out");
    new ProcessBuilder("gcc", "-w", source.toString(), "-o", program.toString())
        .start()
        .onExit()
        .join();
    JsonNode report = Programs.stress(folder, "roboti", "--runs", 3, "--", program);
    assertThat(report.get("verdict").asText()).isEqualTo(verdict);
    assertThat(report.at("/findings/0/text").asText()).contains(advice);
  }
}
