package gridsolve.judge;

import static org.assertj.core.api.Assertions.assertThat;

import gridsolve.cli.Cli;
import gridsolve.judge.export.Built;
import gridsolve.judge.grade.Classroom;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A problem that only its author's programs know: print a column with a star, or -1. */
class AuthorProgramsTest {
  private static final String READ =
      "#include <stdio.h>\nchar g[9][9]; int n, m, found = -1, stars;\n"
          + "void scan(FILE *f) { fscanf(f, \"%d %d\", &n, &m);"
          + " for (int r = 0; r < n; r++) fscanf(f, \"%s\", g[r]); }\n";
  private static final String FIND =
      READ
          + "int main() { scan(stdin);\n"
          + "for (int r = 0; r < n; r++)\n"
          + "for (int c = 0; c < m; c++)\n"
          + "if (g[r][c] == '*') { stars++; found = c; }\n";
  private static final String PRINT = "printf(\"%d\\n\", found); }";

  @TempDir Path folder;
  private Path problem;
  private Path reference;

  @BeforeEach
  void writeProblem() throws IOException {
    Programs.assumeInstalled("gcc");
    problem = problem("needs = ['reference']");
    reference = write("right.c", FIND + PRINT);
  }

  private Path problem(String top) throws IOException {
    return write(
        "stars.toml",
        top
            + "\n"
            + "[input]\n"
            + "layout = ['rows cols', 'grid']\n"
            + "cells = '.*'\n"
            + "[limits]\n"
            + "rows = [1, 6]\n"
            + "cols = [1, 6]\n"
            + "[[samples]]\n"
            + "input = \"2 2\\n"
            + ".*\\n"
            + "..\\n"
            + "\"\n"
            + "output = \"1\\n"
            + "\"");
  }

  private Path write(String name, String text) throws IOException {
    return Classroom.write(folder.resolve(name), text);
  }

  @Test
  void answersThatAreWordsHaveNoRange() throws IOException {
    problem = write("words.toml", Files.readString(problem).replace("\"1\\n", "\"YES\\n"));
    Path words = write("words.c", FIND + "puts(stars ? \"YES\" : \"NO\"); }");
    write("t/1.in", "1 1\n*\n");
    assertThat(Cli.run("audit", problem, folder.resolve("t"), "--reference", words).out())
        .contains("answers: 1 different in 1 case")
        .doesNotContain("from");
  }

  private Cli.Result gen(Path with, Object... more) {
    Stream<Object> words =
        Stream.of(
            "gen",
            problem,
            "--reference",
            with,
            "--seed",
            1,
            "--count",
            4,
            "--dir",
            folder.resolve("t"));
    return Cli.run(Stream.concat(words, Stream.of(more)).toArray());
  }

  private Path checker() throws IOException {
    return write(
        "checker.c",
        READ
            + "int main(int argc, char **argv) { int c, jury; scan(fopen(argv[1], \"r\"));"
            + " fscanf(fopen(argv[2], \"r\"), \"%d\", &c); fscanf(fopen(argv[3], \"r\"), \"%d\","
            + " &jury); if (c == 99) return 3; if (c < 0) return jury >= 0; for (int r = 0; r < n;"
            + " r++) if (g[r][c] == '*') return 0; fputs(\"no star there\", stderr); return 1; }");
  }

  @Test
  void aCommandRefusesToRunWithoutAProgramThatItNeeds() throws IOException {
    Path test = write("1.in", "1 1\n*\n");
    assertThat(Cli.run("gen", problem).status()).isEqualTo(2);
    assertThat(Cli.run("test", problem, test, "--", "echo", 0).status()).isEqualTo(2);
    write("1.ans", "0\r\n");
    assertThat(Cli.run("test", problem, test, "--", "echo", 0).status()).isZero();
    assertThat(Cli.run("test", problem, test, "--", "echo", 1).status()).isOne();
    problem("needs = ['reference', 'validator', 'checker']");
    assertThat(Cli.run("validate", problem, test).err()).contains("--validator");
    problem("needs = ['reference', 'checker']");
    assertThat(gen(reference).err()).contains("--checker");
    assertThat(Cli.run("test", problem, test, "--", "echo", 0).err()).contains("--checker");
  }

  @Test
  void everyTestIsOneThatTheValidatorAccepts() throws IOException {
    Path validator = write("validator.c", FIND + "return stars == 1 ? 42 : 43; }");
    assertThat(gen(reference, "--validator", validator).status()).isZero();
    for (int test = 1; test <= 4; test++) {
      assertThat(folder.resolve("t/0" + test + ".in")).content().containsOnlyOnce("*");
    }
    assertThat(Cli.pipe("1 2\n**\n", "validate", problem, "--validator", validator).err())
        .contains("the validator refuses it");
    Path out = folder.resolve("out");
    Cli.run(
        "export", problem, folder.resolve("t"), "--validator", validator, "--to", "kattis", out);
    Path scripts = out.resolve("input_validators/author");
    assertThat(Built.status("", scripts.resolve("build"))).isZero();
    assertThat(Built.status("1 2\n*.\n", scripts.resolve("run"))).isEqualTo(42);
    assertThat(Built.status("1 2\n**\n", scripts.resolve("run"))).isEqualTo(43);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "if (n > 2) return 9; | the reference failed: runtime error",
        "int few[3]; few[n] = 1; stars += few[n]; | the reference trips a sanitizer",
        "if (n > 2) fread(&found, 4, 1, fopen(\"/dev/urandom\", \"r\")); | two different answers"
      })
  void aFaultyReferenceIsShownOnASmallInputAndNothingIsWritten(String fault, String message)
      throws IOException {
    Cli.Result result = gen(write("faulty.c", FIND + fault + PRINT));
    assertThat(result.err()).contains(message).endsWith("3 1\n.\n.\n.\n");
    assertThat(result.status()).isEqualTo(3);
    assertThat(folder.resolve("t")).doesNotExist();
  }

  @Test
  void aReferenceMustAgreeWithTheSamples() throws IOException {
    assertThat(gen(write("wrong.c", FIND + "found++;" + PRINT)).err())
        .contains("the reference is wrong on the sample");
  }

  @Test
  void aTracebackIsTheFaultOfTheValidator() throws IOException {
    Programs.assumeInstalled("python3");
    Cli.Result result =
        Cli.pipe("1 1\n*\n", "validate", problem, "--validator", write("v.py", "1 / 0"));
    assertThat(result.err()).contains("the validator failed", "ZeroDivisionError");
  }

  @ParameterizedTest
  @CsvSource({"0, 0", "2, 0", "1, 1", "99, 3"})
  void theCheckerDecides(String output, int status) throws IOException {
    Path test = write("1.in", "1 3\n*.*\n");
    Path answer = write("1.ans", "2\n");
    assertThat(
            Cli.pipe(output, "check", problem, "--checker", checker(), test, "-", answer).status())
        .isEqualTo(status);
    assertThat(
            Cli.run("test", problem, test, "--checker", checker(), "--", "echo", output).status())
        .isEqualTo(status);
  }

  @Test
  void stressShrinksAFailureAndNamesTheGuessesOfADraft() throws IOException {
    problem("draft = true\nneeds = ['reference']");
    Path mine = write("mine.c", FIND.replace("int c = 0", "int c = 1") + PRINT);
    Path saved = folder.resolve("fail.in");
    Cli.Result result =
        Cli.run("stress", problem, "--reference", reference, mine, "--seed", 1, "--save", saved);
    assertThat(saved).hasContent("1 1\n*\n");
    assertThat(result.out())
        .contains(
            "the input",
            "rows is 1; if that is not allowed, correct limits.rows",
            "a grid lacks '.'");
    assertThat(result.status()).isOne();
  }

  @Test
  void auditListsTheEditsOfTheReferenceThatWouldPassAndFillCatchesThem() throws IOException {
    Path tests = write("t/1.in", "2 2\n.*\n..\n").getParent();
    Cli.Result before = Cli.run("audit", problem, tests, "--reference", reference, "--fill");
    assertThat(before.out())
        .contains("would pass: edited-reference", "+for (int c = 1; c < m; c++)");
    assertThat(Cli.run("audit", problem, tests, "--reference", reference).out())
        .doesNotContain("would pass");
  }
}
