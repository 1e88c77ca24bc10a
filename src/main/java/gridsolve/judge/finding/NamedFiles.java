package gridsolve.judge.finding;

import gridsolve.judge.JudgeHabits;
import gridsolve.judge.Trial;
import gridsolve.judge.run.FileIo;
import gridsolve.judge.run.Program;
import gridsolve.judge.source.NativeLanguage;
import gridsolve.judge.source.OpenedFile;
import gridsolve.judge.source.Source;
import gridsolve.judge.source.Submission;
import gridsolve.judge.verdict.Outcome;
import gridsolve.message.Printable;
import gridsolve.message.ShellQuoting;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The program uses other files than its runs have, or than its judge has. */
record NamedFiles<C>(Lab<C> lab) {
  private static final Pattern INPUT_NAME =
      Pattern.compile(
          "(?<![\\w.-])\\w[\\w.-]{0,60}+(?<=\\.in|\\.txt|\\.inp|\\.dat|\\.IN|\\.INP|\\.TXT)");
  private static final Pattern MAYBE_UNUSED =
      Pattern.compile("(?s)/\\*.*?\\*/|#\\s*if.*?#\\s*endif");
  private static final int MOST_NAMES = 6;
  private static final int MORE_TESTS = 4;
  private static final int MOST_DRAWS = 200;

  Optional<Finding> observe() {
    Optional<Source> source = lab.submission().source();
    boolean hasItsFiles = source.isPresent() && !lab.program().settings().fileIo().isRequired();
    boolean mayLackFiles = !hasItsFiles && lab.canRun() && lab.history.failedFromTheStart();
    return source
        .flatMap(this::inAnotherFolder)
        .or(() -> mayLackFiles ? withOtherFiles() : Optional.empty());
  }

  /** The finding for a source that passed a test, if it does so only with files of its own. */
  static Optional<Finding> ofAPass(
      Submission submission, JudgeHabits judge, byte[] input, byte[] expected) {
    Program program = submission.program();
    FileIo provided = program.settings().fileIo();
    List<OpenedFile> own =
        submission.source().map(OpenedFile::in).orElse(List.of()).stream()
            .filter(file -> provided.names().contains(file.name()))
            .filter(file -> !judge.files().names().contains(file.name()))
            .toList();
    if (own.isEmpty()
        || provided.isRequired()
        || with(program, judge.files()).run(input, expected).passed()) {
      return Optional.empty();
    }
    String names = quoted(own.stream().map(OpenedFile::name).distinct());
    String asked =
        judge.files().isUsed()
            ? "Your judge asks for " + String.join(" and ", judge.files().names()) + "."
            : "Unless your judge asks for that, use standard input and output.";
    return Optional.of(
        new Finding(
            Finding.Kind.FILE_IO,
            "It passes only because it may use " + names + " here. " + asked,
            own.get(0).line()));
  }

  /** C and C++ say nothing when a file is missing, so their code must be plainly in use. */
  private Optional<Finding> inAnotherFolder(Source source) {
    String errors = lab.outcome.errorTail();
    String used =
        source.language() instanceof NativeLanguage
            ? MAYBE_UNUSED.matcher(source.text()).replaceAll("")
            : "";
    return OpenedFile.in(source).stream()
        .filter(file -> file.name().matches(".*[/\\\\].*[^/\\\\]"))
        .filter(
            file -> errors.contains(file.name()) || (used.contains(file.name()) && ignoresInput()))
        .findFirst()
        .map(
            file ->
                new Finding(
                    Finding.Kind.FILE_IO,
                    "It opens "
                        + Printable.quote(file.name())
                        + ", which no judge has. Remove the code that opens that file.",
                    file.line()));
  }

  private boolean ignoresInput() {
    Outcome failed = lab.outcome;
    return (lab.canRun() ? lab.runAll(testsWithDifferentAnswers()) : lab.probes())
        .stream()
            .map(Trial::outcome)
            .allMatch(
                outcome ->
                    outcome.failsLike(failed)
                        && (!failed.answered()
                            || Arrays.equals(outcome.output(), failed.output())));
  }

  /**
   * Runs the program with each name of an input that it holds, and with each file that it writes.
   */
  private Optional<Finding> withOtherFiles() {
    Program own = lab.program();
    Program program =
        own.with(own.executable().inOwnFolder(FileIo.NONE)).withTime(lab.shortLimit());
    Stream<String> texts =
        lab.submission()
            .source()
            .map(source -> Stream.of(source.text()))
            .orElseGet(() -> OpenedFile.textsOf(own.executable()));
    List<String> held =
        texts
            .flatMap(text -> INPUT_NAME.matcher(text).results().map(MatchResult::group))
            .distinct()
            .limit(MOST_NAMES)
            .toList();
    if (held.isEmpty() && lab.outcome.output().length > 0) {
      return Optional.empty();
    }
    Set<String> inputs = new LinkedHashSet<>(held);
    inputs.addAll(List.of(lab.judged.problem().name() + ".in", "input.txt", FileIo.STREAM));
    for (String input : inputs) {
      List<String> written =
          run(program, FileIo.of(input, FileIo.STREAM)).execution().filesWritten();
      Optional<String> output =
          Stream.concat(Stream.of(FileIo.STREAM), written.stream().limit(MOST_NAMES))
              .filter(name -> isProved(program, FileIo.of(input, name)))
              .findFirst();
      if (output.isPresent()) {
        return Finding.of(Finding.Kind.FILE_IO, advice(input, output.get()));
      }
    }
    return Optional.empty();
  }

  private boolean isProved(Program program, FileIo files) {
    return !files.equals(program.settings().fileIo())
        && run(program, files).passed()
        && testsWithDifferentAnswers()
            .map(lab.judged::input)
            .allMatch(
                input -> with(program, files).runOnce(input, lab.judged.answers(input)).passed());
  }

  /** A program that reads nothing can be right by luck, but not on all of these. */
  private Stream<List<C>> testsWithDifferentAnswers() {
    Set<ByteBuffer> answers = new HashSet<>();
    return lab.maker
        .probes(lab.random)
        .limit(MOST_DRAWS)
        .filter(test -> answers.add(ByteBuffer.wrap(lab.judged.answers(test))))
        .limit(MORE_TESTS);
  }

  private Outcome run(Program program, FileIo files) {
    lab.checkTime();
    return with(program, files).runOnce(lab.failure.input(), lab.failure.expected());
  }

  private static Program with(Program program, FileIo files) {
    return program.with(program.settings().withFileIo(files));
  }

  private String advice(String input, String output) {
    FileIo files = FileIo.of(input, output);
    if (!files.isUsed()) {
      return "It passes this test on standard input and output, and not with named files. Leave out"
          + " --file-io, or make it open the files.";
    }
    String options =
        files.equals(FileIo.named(lab.judged.problem().name()))
            ? "--file-io"
            : "--input-file %s --output-file %s"
                .formatted(ShellQuoting.quote(input), ShellQuoting.quote(output));
    return "It uses "
        + quoted(files.names().stream())
        + ", and passes this test when it is run that way. If your judge wants that, add "
        + options
        + "; if not, remove the code that opens files.";
  }

  private static String quoted(Stream<String> names) {
    return names.map(Printable::quote).collect(Collectors.joining(" and "));
  }
}
