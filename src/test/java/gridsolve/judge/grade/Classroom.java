package gridsolve.judge.grade;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import gridsolve.cli.Cli;
import gridsolve.judge.Programs;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** Builds a class for the tests: two tests of roboti, and small programs in C. */
public final class Classroom {
  /** The body of a program that prints the right answer to both tests. */
  public static final String RIGHT =
      "int n, m; scanf(\"%d %d\", &n, &m); printf(\"%d\\n\", m - 1);";

  /** The body of a program that passes only the first test. */
  public static final String HALF_RIGHT = "puts(\"1\");";

  private Classroom() {}

  /** Skips the test where a submission cannot be built and confined. */
  public static void assumeConfinement() {
    Programs.assumeInstalled("gcc");
    Programs.assumeInstalled("bwrap");
    Cli.Result probe =
        Cli.run("test", "roboti", "testdata/roboti/sample.in", "--confine", "--", "echo", 4);
    assumeFalse(probe.err().contains("bubblewrap cannot start"), probe.err());
  }

  public static Path tests(Path folder) throws IOException {
    write(folder.resolve("tests/1.in"), "1 2\n0 0\n1 1\n1 2\n");
    write(folder.resolve("tests/1.ans"), "1\n");
    write(folder.resolve("tests/2.in"), "1 3\n0 0 0\n1 1\n1 3\n");
    return folder.resolve("tests");
  }

  public static String program(String body) {
    return Stream.of("stdio", "stdlib", "string", "time", "unistd", "arpa/inet")
            .map(header -> "#include <" + header + ".h>\n")
            .collect(Collectors.joining())
        + "int main(void) {\n"
        + body
        + "\n}\n";
  }

  public static Path write(Path file, String text) throws IOException {
    Files.createDirectories(file.getParent());
    return Files.writeString(file, text);
  }

  /** {@code entries} are pairs of a name and its text, whose characters are bytes. */
  public static Path zip(Path file, String... entries) throws IOException {
    try (ZipOutputStream out = new ZipOutputStream(Files.newOutputStream(file))) {
      for (int i = 0; i < entries.length; i += 2) {
        out.putNextEntry(new ZipEntry(entries[i]));
        out.write(entries[i + 1].getBytes(StandardCharsets.ISO_8859_1));
      }
    }
    return file;
  }

  /** The JSON of {@code grade roboti}, by student. */
  static Map<String, JsonNode> grade(Object... rest) throws IOException {
    Cli.Result result =
        Cli.run(Stream.concat(Stream.of("grade", "roboti", "--json"), Stream.of(rest)).toArray());
    Map<String, JsonNode> students = new LinkedHashMap<>();
    for (String line : result.out().lines().toList()) {
      JsonNode student = new ObjectMapper().readTree(line);
      students.put(student.get("student").asText(), student);
    }
    boolean isWithheld =
        students.values().stream().anyMatch(student -> student.get("score").isNull());
    assertThat(result.status()).as(result.err()).isEqualTo(isWithheld ? 3 : 0);
    return students;
  }

  /** Grades without a sandbox, and lists each student with the score. */
  static String scores(Path tests, Path submissions, Object... options) throws IOException {
    return grade(
            Stream.concat(Stream.of(tests, submissions, "--unconfined"), Stream.of(options))
                .toArray())
        .entrySet()
        .stream()
        .map(student -> student.getKey() + " " + student.getValue().get("score"))
        .collect(Collectors.joining(", "));
  }
}
