package gridsolve.judge.fix;

import gridsolve.judge.JudgedProblem;
import gridsolve.judge.author.ReferenceProgram;
import gridsolve.judge.code.Dialect;
import gridsolve.judge.gen.TestSet;
import gridsolve.judge.model.SeededRandom;
import gridsolve.judge.run.Parallel;
import gridsolve.judge.run.Program;
import gridsolve.judge.source.Source;
import gridsolve.judge.source.Submission;
import gridsolve.message.Progress;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Makes mistakes by editing the reference, and finds those that a set of tests would let pass. An
 * edit counts only if it changes the answer to some legal test.
 */
public final class Mutants<C> {
  private static final int MOST_EDITS = 60;
  private static final int SMALL_TESTS = 80;

  /** An edit may take this long, or ten times as long as the reference did. */
  private static final long LEAST_MILLIS = 500;

  /**
   * An edit that changes an answer.
   *
   * @param catcher the name of the first stored test that it fails
   * @param witness that test, or else a small one that it fails
   */
  public record Mutant<C>(Fix edit, Optional<String> catcher, List<C> witness) {}

  /** A test on which edits are tried. Only a stored one has a name. */
  private record Probe<C>(
      Optional<String> name, List<C> test, byte[] input, byte[] expected, Duration time) {}

  private final JudgedProblem<C> judged;
  private final Source source;
  private final Program program;
  private final QuickBuilder builder;
  private final List<Probe<C>> probes = new ArrayList<>();

  private Mutants(JudgedProblem<C> judged, Submission reference) {
    this.judged = judged;
    source = reference.source().orElseThrow();
    Program plain = reference.program();
    program =
        new Program(plain.workspace(), plain.executable(), plain.settings(), judged.check(false));
    builder = QuickBuilder.of(reference);
  }

  /**
   * {@code tests} are the legal stored tests by name, the smallest first. A command has no edits,
   * and neither has a source that cannot be split into tokens.
   */
  public static <C> List<Mutant<C>> of(
      JudgedProblem<C> judged, Map<String, List<C>> tests, Progress progress) {
    Optional<Submission> reference =
        judged.author().reference().map(ReferenceProgram::submission).filter(Dialect::canEdit);
    if (reference.isEmpty()) {
      return List.of();
    }
    Mutants<C> mutants = new Mutants<>(judged, reference.get());
    tests.forEach((name, test) -> mutants.addProbe(Optional.of(name), test));
    TestSet.ofSmall(judged, SMALL_TESTS, new SeededRandom(0))
        .forEachRemaining(test -> mutants.addProbe(Optional.empty(), test));
    List<Edit> edits = Edits.of(mutants.source, List.of()).stream().limit(MOST_EDITS).toList();
    progress.begin("editing the reference", edits.size());
    List<Mutant<C>> found = new ArrayList<>();
    new Parallel(Runtime.getRuntime().availableProcessors())
        .forEach(
            edits.iterator(),
            mutants::tryOut,
            mutant -> {
              mutant.ifPresent(found::add);
              progress.step();
              return true;
            });
    return found;
  }

  private void addProbe(Optional<String> name, List<C> test) {
    byte[] input = judged.input(test);
    byte[] expected = judged.answers(input);
    long millis = name.isEmpty() ? 0 : program.run(input, expected).usedMillis();
    Duration time = Duration.ofMillis(Math.max(LEAST_MILLIS, 10 * millis));
    probes.add(new Probe<>(name, test, input, expected, time));
  }

  private Optional<Mutant<C>> tryOut(Edit edit) {
    return builder
        .withBuild(edit.applyTo(source), built -> firstFailed(program.with(built)))
        .flatMap(failed -> failed)
        .map(probe -> new Mutant<>(Fix.of(source, edit), probe.name, probe.test));
  }

  private Optional<Probe<C>> firstFailed(Program edited) {
    return probes.stream()
        .filter(probe -> !edited.withTime(probe.time).run(probe.input, probe.expected).passed())
        .findFirst();
  }
}
