package gridsolve.cli.command;

import gridsolve.cli.option.JudgingOptions;
import gridsolve.cli.option.Operand;
import gridsolve.cli.terminal.ExitCode;
import gridsolve.cli.terminal.Terminal;
import gridsolve.files.BadFileException;
import gridsolve.files.FileErrors;
import gridsolve.files.Input;
import gridsolve.judge.folder.TestFile;
import gridsolve.judge.folder.TestFolder;
import gridsolve.option.OptionValues;
import gridsolve.problems.file.draft.Drafter;
import gridsolve.problems.file.draft.Sample;
import gridsolve.text.Text;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** {@code gridsolve new}. */
public final class NewCommand implements Command {
  @Override
  public Manual manual() {
    return new Manual(
        "Draft a problem file from the samples of any grid problem.",
        "[OPTIONS] SAMPLE...",
        List.of(new Operand("SAMPLE", "1..*", "An input from the statement, or a folder of them.")),
        List.of(JudgingOptions.ZIP_ENCODING, QUIET),
        """
        An answer file beside a sample, such as 1.ans or 1.out, is copied into the draft.
        Example:
          gridsolve new sample1.in sample2.in > tomatoes.toml
          gridsolve stress tomatoes.toml --reference accepted.cpp mine.cpp
        """);
  }

  @Override
  public int run(OptionValues options, List<String> operands, Terminal terminal) {
    List<TestFile> tests = new ArrayList<>();
    for (String operand : operands) {
      tests.addAll(TestFolder.inputs(operand, terminal, JudgingOptions.zipEncoding(options)));
    }
    // A pattern such as sample* names the answers too.
    List<String> answers =
        tests.stream().flatMap(test -> test.answers().stream()).map(Input::name).toList();
    tests.removeIf(test -> answers.contains(test.name()));
    if (tests.isEmpty()) {
      throw new BadFileException("found no *.in file");
    }
    try {
      List<Sample> samples = new ArrayList<>();
      for (TestFile test : tests) {
        Optional<String> answer = test.answers().stream().findFirst().map(NewCommand::text);
        samples.add(Sample.of(test.name(), text(test.input()), answer));
      }
      terminal.out.text(Drafter.of(samples));
    } catch (Drafter.NoLayout refused) {
      throw new BadFileException(String.valueOf(refused.getMessage()));
    }
    if (!options.has(QUIET)) {
      terminal.say(
          "the limits are only those of the samples; copy the true ones from the statement, and"
              + " check each comment");
    }
    return ExitCode.ANSWERED;
  }

  private static String text(Input file) {
    try (InputStream in = file.open()) {
      byte[] bytes = new BufferedInputStream(in).readNBytes(Drafter.MOST_BYTES + 1);
      if (bytes.length > Drafter.MOST_BYTES) {
        throw new IOException("a sample may have at most " + (Drafter.MOST_BYTES >> 10) + " KB");
      }
      return Text.of(bytes);
    } catch (IOException unreadable) {
      throw new BadFileException(FileErrors.describe(file.name(), unreadable));
    }
  }
}
