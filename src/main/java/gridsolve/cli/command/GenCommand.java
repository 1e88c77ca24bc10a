package gridsolve.cli.command;

import gridsolve.cli.command.Command.Manual;
import gridsolve.cli.option.AuthorOptions;
import gridsolve.cli.option.JudgingOptions;
import gridsolve.cli.terminal.ExitCode;
import gridsolve.cli.terminal.ProgressDisplay;
import gridsolve.files.tests.NumberedTests;
import gridsolve.input.Bounds;
import gridsolve.input.GridReader;
import gridsolve.judge.JudgedProblem;
import gridsolve.judge.author.Author;
import gridsolve.judge.folder.SubtasksFile;
import gridsolve.judge.gen.ChosenTests;
import gridsolve.judge.gen.Kind;
import gridsolve.judge.gen.TestSet;
import gridsolve.judge.model.AuthorRole;
import gridsolve.judge.model.SeededRandom;
import gridsolve.message.Progress;
import gridsolve.message.Words;
import gridsolve.option.Flag;
import gridsolve.option.NumberOption;
import gridsolve.option.OptionValues;
import gridsolve.option.PathOption;
import gridsolve.option.SizeOption;
import gridsolve.option.TextOption;
import gridsolve.option.UsageException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** {@code gridsolve gen}. */
public final class GenCommand extends JudgingCommand {
  private static final int USUAL_COUNT = 20;

  private static final TextOption KIND =
      new TextOption("--kind", "KIND", "The kind of test to make.");
  private static final Flag LIST = new Flag("--list", "List the kinds.");
  private static final SizeOption SIZE =
      new SizeOption("--size", GridReader.MAX_CELLS, "Rows and columns, such as 10x10.");
  private static final PathOption DIR =
      PathOption.folder("--dir", "Write a set of tests there, as numbered .in and .ans files.");
  private static final NumberOption COUNT =
      new NumberOption(
              "--count",
              "N",
              1,
              "The number of tests in the set (default: 20 for each subtask with limits).")
          .atMost(100_000);

  @Override
  public Manual manual() {
    return new Manual(
        "Make a legal test, or a set of tests with their answers.",
        "PROBLEM [OPTIONS]",
        List.of(JudgingOptions.PROBLEM),
        joined(
            List.of(KIND, LIST, SIZE, JudgingOptions.SEED, DIR, COUNT, JudgingOptions.JUDGE),
            AuthorOptions.ALL),
        """
        A set has small tests that expose the known mistakes, and large tests at the
        judge's limits. It is the set that stress runs. If a subtasks.toml in the
        folder gives limits to subtasks, each of them gets such a set.

        Examples:
          gridsolve gen keys --kind chain --size 6x6 --seed 1
          gridsolve gen ship --count 20 --dir tests

        """);
  }

  @Override
  Set<AuthorRole> uses(OptionValues options) {
    return options.has(LIST) ? Set.of() : Set.of(AuthorRole.REFERENCE, AuthorRole.VALIDATOR);
  }

  @Override
  int run(Call call) {
    if (call.has(LIST)) {
      Stream.of(KIND, SIZE, JudgingOptions.SEED, DIR, COUNT)
          .forEach(other -> call.options().refuseTogether(LIST, other));
      for (Kind<?> kind : Kind.of(call.judged())) {
        call.terminal().print(String.format("%-14s%s", kind.name(), kind.intent()));
      }
    } else {
      generate(call.judged(), call);
    }
    return ExitCode.ANSWERED;
  }

  private static <C> void generate(JudgedProblem<C> judged, Call call) {
    OptionValues options = call.options();
    if (options.has(COUNT) && !options.has(DIR)) {
      throw new UsageException("--count needs --dir, the folder for the tests");
    }
    Optional<Kind<C>> kind = kind(judged, options);
    ChosenTests<C> chosen = new ChosenTests<>(judged, kind, options.find(SIZE));
    if (!options.has(DIR)) {
      byte[] input = judged.input(chosen.one(new SeededRandom(call.seed())));
      call.terminal().out.write(input, 0, input.length);
      return;
    }
    String folder = options.required(DIR);
    List<Map<String, Bounds>> subtasks =
        options.has(SIZE) ? List.of(Map.of()) : SubtasksFile.limitsIn(folder, judged);
    int count = options.get(COUNT, USUAL_COUNT * subtasks.size());
    if (count < subtasks.size()) {
      throw new UsageException(
          "--count must be at least " + subtasks.size() + ", to give each subtask a test");
    }
    SeededRandom random = new SeededRandom(call.seed());
    Set<Integer> hashes = new HashSet<>();
    List<Iterator<List<C>>> sets = new ArrayList<>();
    for (int index = 0; index < subtasks.size(); index++) {
      JudgedProblem<C> part = judged.within(subtasks.get(index));
      int share = (count + index) / subtasks.size();
      sets.add(
          options.has(KIND) || options.has(SIZE)
              ? new ChosenTests<>(part, kind, options.find(SIZE)).set(share, random)
              : new TestSet<>(part, share, random).unlike(hashes));
    }
    int written;
    try (ProgressDisplay progress = call.progress("gen", count)) {
      Stream<byte[]> inputs =
          sets.stream()
              .flatMap(
                  set ->
                      Stream.generate(() -> set).takeWhile(Iterator::hasNext).map(Iterator::next))
              .map(judged::input);
      written = write(judged, inputs, folder, count, progress);
    }
    if (written < count) {
      String skipped = Words.count(count - written, "test");
      call.say("warning: skipped " + skipped + " that " + folder + " already has");
    }
    call.say("wrote " + Words.count(written, "test") + " to " + folder);
  }

  /** An author's program may fail on any test, and then none is written. */
  private static int write(
      JudgedProblem<?> judged, Stream<byte[]> inputs, String folder, int count, Progress progress) {
    if (judged.author().equals(Author.NONE)) {
      return NumberedTests.addTo(
          folder,
          count,
          to ->
              inputs.forEach(
                  input -> {
                    to.add(input, () -> judged.answers(input));
                    progress.step();
                  }));
    }
    List<Map.Entry<byte[], byte[]>> tests = new ArrayList<>();
    inputs.forEach(
        input -> {
          tests.add(Map.entry(input, judged.confirmedAnswers(input)));
          progress.step();
        });
    return NumberedTests.addTo(
        folder, count, to -> tests.forEach(test -> to.add(test.getKey(), test::getValue)));
  }

  private static <C> Optional<Kind<C>> kind(JudgedProblem<C> judged, OptionValues options) {
    List<Kind<C>> kinds = Kind.of(judged);
    List<String> names = kinds.stream().map(Kind::name).toList();
    return options.has(KIND)
        ? Optional.of(kinds.get(names.indexOf(options.oneOf(KIND, names))))
        : Optional.empty();
  }
}
