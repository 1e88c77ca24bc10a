package gridsolve.judge;

import static gridsolve.files.BadFileException.blaming;

import gridsolve.files.BadFileException;
import gridsolve.files.FileErrors;
import gridsolve.files.Input;
import gridsolve.judge.folder.TestFile;
import gridsolve.judge.verdict.Comparison;
import gridsolve.judge.verdict.Execution;
import gridsolve.judge.verdict.Outcome;
import gridsolve.judge.verdict.OutputCheck;
import gridsolve.message.Messages;
import gridsolve.message.Words;
import gridsolve.option.UsageException;
import gridsolve.text.Text;
import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/**
 * Reads a stored test, and lets none pass on which a right program could fail. Only sizes beyond
 * the judge's are left to the author.
 */
public record TestReader<C>(JudgedProblem<C> judged) {
  /** The reader of the judge that the tests were made for: this one, unless most do not suit it. */
  public TestReader<C> suiting(List<TestFile> tests) {
    if (others().isEmpty() || 2 * misfits(tests) <= tests.size()) {
      return this;
    }
    return others().stream().filter(other -> other.misfits(tests) == 0).findFirst().orElse(this);
  }

  /** Its answer is gridsolve's own, with the route of the answer file if there is one. */
  public StoredTest read(TestFile test) throws IOException {
    byte[] saved = test.input().readAll();
    List<C> cases = judged.read(saved);
    byte[] input = judged.input(cases);
    requireOwnLayout(saved, cases, input);
    Validator.refuseFlaws(judged, cases);
    if (judged.author().validator().isPresent()) {
      Validator.refuseByValidator(judged, cases);
    }
    byte[] own = own(test, input);
    OutputCheck check = RunRules.check(judged, test.settings(), false);
    byte[] expected = own;
    for (Input file : test.answers()) {
      byte[] answer = answer(file, own);
      Comparison comparison = check.compare(input, own, answer);
      if (!comparison.isRight()) {
        throw new IOException(
            "its answer file " + fileName(file) + " is wrong: " + comparison.detail());
      }
      expected = check.nearestAnswer(input, own, answer);
    }
    return new StoredTest(test, input, expected);
  }

  /** Reads each test, and reports every faulty one before it refuses, so that all can be mended. */
  public void readAll(List<TestFile> tests, Use use, Messages messages) {
    int faulty = 0;
    for (TestFile test : tests) {
      try {
        use.of(read(test));
        if (!test.input().isStored()) {
          throw new IOException("a pipe cannot be read twice; save the test in a file");
        }
      } catch (IOException fault) {
        messages.say(FileErrors.describe(test.name(), fault));
        faulty++;
      }
    }
    if (faulty > 0) {
      throw new BadFileException(
          "nothing was done, since " + Words.count(faulty, "test") + " cannot be used");
    }
  }

  /** Takes note of a test, or refuses it. */
  public interface Use {
    void of(StoredTest test) throws IOException;
  }

  /** Reads a test that was found right before. */
  public StoredTest readAgain(TestFile test) {
    return blaming(test.name(), () -> read(test));
  }

  /** Judges the answer files of a test as if a program had printed them. */
  public Outcome checkAnswerFiles(TestFile test, boolean exact) throws IOException {
    byte[] input = test.input().readAll();
    if (!judged.canAnswer()) {
      throw new UsageException("only --reference can check the answer files of this problem");
    }
    byte[] own =
        judged.answersToGiven(
            judged.author().reference().isPresent() ? judged.input(judged.read(input)) : input);
    OutputCheck check = RunRules.check(judged, test.settings(), exact);
    List<Outcome> outcomes = new ArrayList<>();
    for (Input file : test.answers()) {
      byte[] answer = answer(file, own);
      outcomes.add(Outcome.of(check.compare(input, own, answer), Execution.without(answer, "")));
    }
    return outcomes.stream()
        .min(Comparator.comparing(Outcome::passed))
        .orElseThrow(() -> new IOException("no .ans, .out or .ok file beside it"));
  }

  /** Without a solver and a reference, the answer file is believed. */
  private byte[] own(TestFile test, byte[] input) throws IOException {
    if (judged.canAnswer()) {
      return judged.answersToGiven(input);
    }
    if (test.answers().isEmpty()) {
      throw new UsageException(test.name() + " has no answer file, so --reference is needed");
    }
    String text = Text.of(answer(test.answers().get(0), new byte[0]));
    return text.replace("\r\n", "\n").getBytes(StandardCharsets.UTF_8);
  }

  private void requireOwnLayout(byte[] saved, List<C> cases, byte[] input) throws IOException {
    if (input.length == 0) {
      throw new IOException("this test is empty");
    }
    if (!isMisfit(saved, cases, input)) {
      return;
    }
    String fault =
        hasTooMany(cases)
            ? "expected one case, found " + cases.size()
            : "this is not the layout of " + judged.judge().name();
    throw new IOException(
        fault + fittingJudge(saved).map(name -> "; the test suits --judge " + name).orElse(""));
  }

  private long misfits(List<TestFile> tests) {
    return tests.stream().filter(test -> test.input().isStored() && isMisfit(test)).count();
  }

  private boolean isMisfit(TestFile test) {
    try {
      byte[] saved = test.input().readAll();
      List<C> cases = judged.read(saved);
      return isMisfit(saved, cases, judged.input(cases));
    } catch (IOException reportedWhenItIsRead) {
      return false;
    }
  }

  /**
   * Whether it has more cases than this judge's programs read, or another judge's form of answer.
   */
  private boolean isMisfit(byte[] saved, List<C> cases, byte[] input) throws IOException {
    return hasTooMany(cases)
        || (!Arrays.equals(saved, input)
            && !others().isEmpty()
            && !fits(saved)
            && fittingJudge(saved).isPresent());
  }

  private Optional<String> fittingJudge(byte[] saved) throws IOException {
    for (TestReader<C> other : others()) {
      if (other.fits(saved)) {
        return Optional.of(other.judged.judge().name());
      }
    }
    return Optional.empty();
  }

  private boolean fits(byte[] saved) throws IOException {
    List<C> cases = judged.read(saved);
    return !hasTooMany(cases)
        && judged.agree(Reference.answers(judged.problem(), saved), judged.answers(cases));
  }

  private boolean hasTooMany(List<C> cases) {
    return cases.size() > 1 && !judged.judge().manyCases() && judged.model().beginning(0).isEmpty();
  }

  private List<TestReader<C>> others() {
    return judged.atOtherJudges().stream().map(TestReader::new).toList();
  }

  private static byte[] answer(Input file, byte[] own) throws IOException {
    byte[] answer;
    try {
      answer = file.readText();
    } catch (IOException unreadable) {
      throw new IOException(FileErrors.describe(fileName(file), unreadable), unreadable);
    }
    if (Comparison.count(answer) == 0 && Comparison.count(own) > 0) {
      throw new IOException(fileName(file) + " is empty, but this test has an answer");
    }
    return answer;
  }

  private static String fileName(Input file) {
    return new File(file.name()).getName();
  }
}
