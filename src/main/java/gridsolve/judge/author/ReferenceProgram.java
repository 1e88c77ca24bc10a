package gridsolve.judge.author;

import gridsolve.judge.run.FileIo;
import gridsolve.judge.run.Program;
import gridsolve.judge.source.Submission;
import gridsolve.judge.verdict.Comparison;
import gridsolve.judge.verdict.CrashReport;
import gridsolve.judge.verdict.Outcome;
import gridsolve.judge.verdict.OutputCheck;
import java.time.Duration;
import java.util.Optional;

/** The author's right solution. It may use the named files or the standard streams. */
public final class ReferenceProgram {
  /** Stands for the answer, whose size sets how much a run may print. */
  private static final byte[] LONG_ANSWER = new byte[28 << 20];

  /** A sanitized build would take many seconds on a larger input. */
  private static final int MOST_SANITIZED_BYTES = 4 << 20;

  /** While an input is shrunk, a run that takes longer counts as a hang. */
  private static final Duration SHORT_TIME = Duration.ofSeconds(1);

  private final Submission submission;
  private final Remembered<byte[]> answers = new Remembered<>(this::run);

  public ReferenceProgram(Submission built) {
    Program plain = built.program();
    OutputCheck anyOutput = (input, expected, output) -> new Comparison(true, "", -1);
    submission =
        built.with(new Program(plain.workspace(), plain.executable(), plain.settings(), anyOutput));
  }

  public Submission submission() {
    return submission;
  }

  public byte[] answers(byte[] input) {
    return answers.of(input);
  }

  /** The answers, once a second run has given the same and the sanitizers have found nothing. */
  public byte[] confirmedAnswers(byte[] input) {
    byte[] first = answers(input);
    Optional<String> doubt = doubt(input, first);
    if (doubt.isPresent()) {
      throw new AuthorFailure("the reference " + doubt.get(), input, this::isDoubtful);
    }
    return first;
  }

  private boolean isDoubtful(byte[] input) {
    Outcome outcome = hurried(input);
    return outcome.answered() && doubt(input, outcome.output()).isPresent();
  }

  private Optional<String> doubt(byte[] input, byte[] first) {
    Outcome again = outcome(submission.program(), input);
    CrashReport report =
        input.length > MOST_SANITIZED_BYTES
            ? null
            : submission.sanitize(input, again, false).report();
    if (report != null) {
      return Optional.of("trips a sanitizer: " + report.message());
    }
    return Comparison.sameTokens(first, again.output())
        ? Optional.empty()
        : Optional.of("gives two different answers to one test");
  }

  private byte[] run(byte[] input) {
    Outcome outcome = outcome(submission.program(), input);
    if (!outcome.answered()) {
      throw new AuthorFailure(
          "the reference failed: " + AuthorFailure.inWords(outcome),
          input,
          other -> hurried(other).verdict() == outcome.verdict());
    }
    return outcome.output();
  }

  private Outcome hurried(byte[] input) {
    return outcome(submission.program().withTime(SHORT_TIME), input);
  }

  private static Outcome outcome(Program program, byte[] input) {
    Outcome outcome = program.run(input, LONG_ANSWER);
    boolean ignoredFiles =
        program.settings().fileIo().isUsed()
            && (!outcome.answered() || outcome.output().length == 0);
    return ignoredFiles
        ? program.with(program.settings().withFileIo(FileIo.NONE)).run(input, LONG_ANSWER)
        : outcome;
  }
}
