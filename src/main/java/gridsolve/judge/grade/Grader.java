package gridsolve.judge.grade;

import gridsolve.files.FileErrors;
import gridsolve.judge.RunRules;
import gridsolve.judge.StoredTest;
import gridsolve.judge.folder.TestFile;
import gridsolve.judge.run.Parallel;
import gridsolve.judge.run.Sandbox;
import gridsolve.judge.run.Workspace;
import gridsolve.judge.source.CompileError;
import gridsolve.judge.source.Source;
import gridsolve.judge.source.Submission;
import gridsolve.judge.verdict.Outcome;
import gridsolve.message.Progress;
import gridsolve.option.UsageException;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.nio.file.InvalidPathException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Grades a class in three phases: building, testing and explaining. Each test run is a job of its
 * own, so one slow submission does not leave the other cores idle.
 */
public record Grader(
    GradedTests tests,
    RunRules rules,
    Workspace workspace,
    Builder builder,
    Parallel parallel,
    Progress progress) {
  /** Builds a source, with a sanitized build too if that is asked for. */
  public interface Builder {
    Submission build(Source source, boolean sanitizes) throws CompileError;
  }

  private static final int MOST_RIVALS = 20;

  private record Contest(Attempt chosen, HandIn.Rival rival, Attempt other) {}

  private record Job(Attempt attempt, int index, SharedTest test) {}

  /** A step in the grading of one student. */
  private interface Step {
    void take() throws HandIn.Doubt;
  }

  public List<Grade> grade(Roster roster, Diagnoser<?> diagnoser) {
    List<Attempt> attempts = phase("compiling", roster.handIns(), handIn -> build(handIn, roster));
    test("testing", attempts);
    tryRivals(attempts);
    return phase("explaining", attempts, attempt -> explain(attempt, diagnoser));
  }

  private void test(String phase, List<Attempt> attempts) {
    List<Attempt> built =
        attempts.stream().filter(attempt -> attempt.submission.isPresent()).toList();
    List<Job> jobs = new ArrayList<>();
    for (int index = 0; index < tests.all().size(); index++) {
      SharedTest test = new SharedTest(tests.all().get(index), built.size());
      for (Attempt attempt : built) {
        jobs.add(new Job(attempt, index, test));
      }
    }
    phase(phase, jobs, this::run);
  }

  /**
   * Choosing a source by its name is a guess. The mark stands only if the program had all its
   * files, and no other program of that student would earn more. One that seems to be for another
   * task must pass every test to count.
   */
  private void tryRivals(List<Attempt> attempts) {
    List<Contest> contests = new ArrayList<>();
    for (Attempt attempt : attempts) {
      if (attempt.grade().isComplete()
          && score(attempt).compareTo(tests.scoring().maxScore()) < 0) {
        if (attempt.dataFile.isPresent()) {
          attempt.withhold("it may need " + attempt.dataFile.get() + ", which is not code");
        } else if (attempt.rivals.size() > MOST_RIVALS) {
          attempt.withhold("ambiguous: more than " + MOST_RIVALS + " other programs lie beside it");
        } else {
          attempt.rivals.forEach(
              rival ->
                  contests.add(new Contest(attempt, rival, new Attempt(attempt.student, tests))));
        }
      }
    }
    if (contests.isEmpty()) {
      return;
    }
    test("testing other sources", phase("compiling other sources", contests, this::build));
    contests.forEach(this::decide);
  }

  private void decide(Contest contest) {
    if (contest.chosen.doubt().isPresent()) {
      return;
    }
    Grade rival = contest.other.grade();
    String name = rival.source().orElseThrow().name();
    boolean isBetter =
        contest.chosen.source.isPresent()
            ? score(contest.other).compareTo(score(contest.chosen)) > 0
            : rival.passed().size() == tests.all().size();
    if (isBetter) {
      contest.chosen.withhold("ambiguous: " + name + " would earn more");
    }
    contest
        .other
        .doubt()
        .ifPresent(
            why -> contest.chosen.withhold("ambiguous: " + name + " may earn more, but " + why));
  }

  private BigDecimal score(Attempt attempt) {
    return tests.scoring().score(attempt.grade().passed()::contains);
  }

  /** A test that is in memory only from the start of its first run to the start of its last. */
  private final class SharedTest {
    private final TestFile file;
    private int runsLeft;
    private @Nullable StoredTest read;

    SharedTest(TestFile file, int runs) {
      this.file = file;
      runsLeft = runs;
    }

    synchronized StoredTest take() {
      StoredTest test = read != null ? read : tests.read(file);
      read = --runsLeft > 0 ? test : null;
      return test;
    }
  }

  /** The marks are already known, and are worth more than any finding. */
  private static Grade explain(Attempt attempt, Diagnoser<?> diagnoser) {
    Grade grade = attempt.grade();
    try {
      return attempt
          .submission
          .map(built -> grade.with(diagnoser.diagnose(built, grade)))
          .orElse(grade);
    } catch (CancellationException stopped) {
      throw stopped;
    } catch (RuntimeException | StackOverflowError fault) {
      return grade.withNote("no findings, because of a fault in gridsolve: " + fault);
    }
  }

  private <T, R> List<R> phase(String name, List<T> items, Function<T, R> work) {
    progress.begin(name, items.size());
    return parallel.map(
        items,
        item -> {
          R result = work.apply(item);
          step();
          return result;
        });
  }

  private synchronized void step() {
    progress.step();
  }

  private Attempt build(HandIn handIn, Roster roster) {
    Attempt attempt = new Attempt(handIn.student(), tests);
    orWithhold(
        attempt,
        () -> {
          HandIn.Choice choice = roster.choose(handIn, workspace);
          attempt.rivals.addAll(choice.rivals());
          attempt.dataFile =
              choice.dataFiles().stream()
                  .filter(file -> !tests.judged().isTest(file::open))
                  .map(HandedFile::fileName)
                  .findFirst();
          if (choice.source().isPresent()) {
            build(attempt, choice.source().get(), choice.hasMoreCode());
          }
        });
    return attempt;
  }

  private Attempt build(Contest contest) {
    orWithhold(contest.chosen, () -> build(contest.other, contest.rival.source(), false));
    return contest.other;
  }

  private void build(Attempt attempt, Source source, boolean hasMoreCode) throws HandIn.Doubt {
    attempt.source = Optional.of(source);
    try {
      attempt.submission = Optional.of(builder.build(source, false));
    } catch (CompileError error) {
      if (hasMoreCode && error.missesCode()) {
        throw new HandIn.Doubt("it may need its other files to be built: " + error.getMessage());
      }
      if (hasMoreCode && error.hasCodeTwice()) {
        throw new HandIn.Doubt("its files do not link together: " + error.getMessage());
      }
      if (error.blamesEncoding()) {
        throw new HandIn.Doubt("it is not in UTF-8: " + error.getMessage());
      }
      attempt.failAll(error.outcome());
    }
  }

  private Attempt run(Job job) {
    StoredTest test = job.test.take();
    Submission submission = job.attempt.on(test.file().settings(), rules);
    orWithhold(
        job.attempt,
        () -> {
          Outcome outcome =
              submission.program().run(test.input(), test.expected()).trimmed(test.expected());
          submission.doubtAbout(outcome).ifPresent(job.attempt::withhold);
          String errors = submission.withUserNames(outcome.errorTail());
          job.attempt.add(job.index, new Grade.Result(test.file(), outcome, errors));
        });
    return job.attempt;
  }

  /** A doubt or a fault of the machine costs one student the score, and the others go on. */
  private static void orWithhold(Attempt attempt, Step step) {
    try {
      step.take();
    } catch (Sandbox.Unavailable forEveryone) {
      throw forEveryone;
    } catch (UncheckedIOException unwritten) {
      attempt.withhold(FileErrors.describe(unwritten));
    } catch (HandIn.Doubt | UsageException | InvalidPathException failure) {
      attempt.withhold(String.valueOf(failure.getMessage()));
    }
  }
}
