package gridsolve.judge.folder;

import gridsolve.judge.Judged;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;

/** Writes small folders of roboti tests, and describes how they are read. */
public final class Folders {
  public static final String TEST = "1 2\n0 0\n1 1\n1 2\n";

  private Folders() {}

  /**
   * Writes files, which are parted by " & ". {@code NAME=TEXT} has a semicolon for each line end.
   * Bare names are parted by spaces, and get a legal test or its answer.
   */
  public static Path write(Path folder, String files) throws IOException {
    for (String file : files.split(" & ")) {
      String[] parts = file.split("=", 2);
      for (String name : parts[0].split(" ")) {
        String usual = TestName.of(name).role() == TestName.Role.ANSWER ? "1\n" : TEST;
        Files.createDirectories(folder.resolve(name).getParent());
        Files.writeString(
            folder.resolve(name), parts.length > 1 ? parts[1].replace(';', '\n') : usual);
      }
    }
    return folder;
  }

  public static TestFolder read(Path folder) {
    return TestFolder.read(
        folder.toString(),
        InputStream::nullInputStream,
        StandardCharsets.UTF_8,
        Judged.of("roboti", "pbinfo"));
  }

  /** Each subtask as its points and the names of its tests, such as "30: 1 2". */
  static String points(Path folder) {
    return read(folder).scoring().parts().stream()
        .map(
            part ->
                part.roundedPoints()
                    + ":"
                    + part.tests().stream()
                        .map(test -> " " + stem(test))
                        .collect(Collectors.joining()))
        .collect(Collectors.joining(", "));
  }

  /** The milliseconds and the megabytes that each test's package states. */
  public static List<String> limits(Path folder) {
    return read(folder).tests().stream()
        .map(test -> test.settings().limits())
        .map(
            limits ->
                limits.time().map(time -> time.toMillis() + "").orElse("-")
                    + "/"
                    + limits.megabytes().map(String::valueOf).orElse("-"))
        .toList();
  }

  private static String stem(TestFile test) {
    return new File(test.name()).getName().replace(".in", "");
  }
}
