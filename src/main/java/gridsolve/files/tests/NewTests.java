package gridsolve.files.tests;

import gridsolve.files.InputFiles;
import gridsolve.files.OutputFile;
import java.io.File;
import java.util.stream.Stream;

/** Writes a test and its answer into a folder. */
final class NewTests {
  private NewTests() {}

  /** Both files are complete before either appears, so a full disk leaves no lone answer. */
  static void save(String inputName, byte[] input, String answerName, byte[] answer) {
    try (OutputFile inputFile = OutputFile.open(inputName);
        OutputFile answerFile = OutputFile.open(answerName)) {
      inputFile.write(input, 0, input.length);
      answerFile.write(answer, 0, answer.length);
      inputFile.commit();
      answerFile.commit();
    }
  }

  static String unusedStem(File folder, String name) {
    String[] suffixes =
        Stream.concat(Stream.of(".in", ".IN"), InputFiles.ANSWER_SUFFIXES.stream())
            .toArray(String[]::new);
    return OutputFile.freeStem(new File(folder, name).getPath(), suffixes);
  }
}
