package gridsolve.cli.command;

import gridsolve.cli.command.Command.Manual;
import gridsolve.cli.option.AuthorOptions;
import gridsolve.cli.option.JudgingOptions;
import gridsolve.cli.option.Operand;
import gridsolve.cli.protocol.KattisArguments;
import gridsolve.cli.protocol.TestlibOptions;
import gridsolve.cli.terminal.ExitCode;
import gridsolve.cli.terminal.ProgressDisplay;
import gridsolve.cli.terminal.Terminal;
import gridsolve.files.BadFileException;
import gridsolve.files.FileErrors;
import gridsolve.files.Input;
import gridsolve.judge.Validator;
import gridsolve.judge.folder.TestFile;
import gridsolve.judge.folder.TestFolder;
import gridsolve.judge.model.AuthorRole;
import gridsolve.message.Words;
import gridsolve.option.Flag;
import gridsolve.option.OptionValues;
import gridsolve.option.UsageException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** {@code gridsolve validate}. */
public final class ValidateCommand extends JudgingCommand {
  private static final Flag NO_SUMMARY = new Flag(QUIET.names(), "Do not print the summary.");

  @Override
  public Manual manual() {
    return new Manual(
        "Check tests against the judge's limits and exact layout.",
        "PROBLEM [OPTIONS] [FILE|DIR]...",
        List.of(
            JudgingOptions.PROBLEM,
            new Operand("FILE|DIR", "0..*", "The tests. Without any, standard input is read.")),
        joined(
            List.of(JudgingOptions.JUDGE, AuthorOptions.VALIDATOR, JudgingOptions.ZIP_ENCODING),
            List.of(JudgingOptions.PROTOCOL, NO_SUMMARY),
            TestlibOptions.OF_VALIDATOR),
        """
        The exact layout has single spaces, LF line ends and no trailing white space.
        A folder's settings and points are checked too.
        The exit code is 0 if every test is legal, and 3 if not. With --protocol kattis
        it is 42 or 43, and a package's own arguments, such as maxn=10, are passed over.

        Example:
          gridsolve validate keys --judge hdu tests

        """);
  }

  @Override
  public List<String> ownArguments(List<String> args, Terminal terminal) {
    return KattisArguments.forValidate(args, manual().options(), terminal);
  }

  @Override
  Set<AuthorRole> uses(OptionValues options) {
    return Set.of(AuthorRole.VALIDATOR);
  }

  @Override
  int run(Call call) {
    OptionValues options = call.options();
    boolean kattis = JudgingOptions.isKattis(options);
    List<Input> tests = new ArrayList<>();
    List<Input> files = new ArrayList<>();
    boolean foldersAreRight = true;
    for (String operand : call.afterProblem().isEmpty() ? List.of("-") : call.afterProblem()) {
      try {
        TestFolder folder = call.tests(operand);
        folder.tests().stream().map(TestFile::input).distinct().forEach(tests::add);
        files.addAll(folder.files());
        folder.scoring();
      } catch (BadFileException fault) {
        call.say(String.valueOf(fault.getMessage()));
        foldersAreRight = false;
      }
    }
    if (options.has(TestlibOptions.MARKUP) && tests.size() > 1) {
      throw new UsageException(TestlibOptions.MARKUP.name() + " works with only one test");
    }
    TestlibOptions.claimFiles(options, call.guard(files));
    int legal = 0;
    try (ProgressDisplay progress = call.progress("validate", tests.size())) {
      for (Input test : tests) {
        try {
          byte[] bytes = test.readAll();
          Validator.validate(call.judged(), bytes);
          TestlibOptions.writeMarkup(options, bytes, call.terminal());
          legal++;
        } catch (IOException fault) {
          progress.say(FileErrors.describe(test.name(), fault));
        }
        progress.step();
      }
    }
    if (!options.has(NO_SUMMARY)
        && (tests.size() > 1 || call.terminal().isTerminal(Terminal.ERR))) {
      String count = Words.count(tests.size(), "test");
      call.say(legal + " of " + count + " legal for " + call.judged().judge().name());
    }
    if (foldersAreRight && legal == tests.size()) {
      TestlibOptions.writeOverview(options, call.terminal());
      return kattis ? ExitCode.KATTIS_ACCEPTED : ExitCode.ANSWERED;
    }
    return kattis ? ExitCode.KATTIS_REJECTED : ExitCode.BAD_INPUT;
  }
}
