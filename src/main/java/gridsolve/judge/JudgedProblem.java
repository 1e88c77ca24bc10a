package gridsolve.judge;

import gridsolve.files.BadFileException.Reading;
import gridsolve.files.Input;
import gridsolve.grid.Grid;
import gridsolve.input.Bounds;
import gridsolve.input.TokenReader;
import gridsolve.judge.author.Author;
import gridsolve.judge.author.PrintedAnswer;
import gridsolve.judge.folder.TestSizes;
import gridsolve.judge.model.Count;
import gridsolve.judge.model.JudgeLimits;
import gridsolve.judge.model.Mistake;
import gridsolve.judge.model.Mistake.Variant;
import gridsolve.judge.model.Solution;
import gridsolve.judge.model.TestModel;
import gridsolve.judge.model.TestModel.Violation;
import gridsolve.judge.verdict.Comparison;
import gridsolve.judge.verdict.OutputCheck;
import gridsolve.message.Words;
import gridsolve.problem.Problem;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * A problem as one judge sets it. A test is a list of cases.
 *
 * @param <C> one case
 */
public record JudgedProblem<C>(
    Problem problem, TestModel<C> model, JudgeLimits judge, Author author) implements TestSizes {
  /** What one run of an author's program costs, counted in cells that are drawn and checked. */
  private static final int COST_OF_A_RUN = 5000;

  public JudgedProblem(Problem problem, TestModel<C> model, JudgeLimits judge) {
    this(problem, model, judge, Author.NONE);
  }

  public JudgedProblem<C> with(Author other) {
    return new JudgedProblem<>(problem, model, judge, other);
  }

  public List<Mistake<C>> mistakes() {
    return model.mistakes();
  }

  List<JudgedProblem<C>> atOtherJudges() {
    return model.judges().stream()
        .filter(other -> !other.equals(judge))
        .map(other -> new JudgedProblem<>(problem, model, other, author))
        .toList();
  }

  /** A test in the judge's exact layout. */
  public byte[] input(List<C> test) {
    String cases =
        test.stream()
            .map(one -> model.write(one, judge))
            .collect(Collectors.joining(model.between()));
    return (model.beginning(test.size()) + cases + model.ending(judge))
        .getBytes(StandardCharsets.UTF_8);
  }

  /** Whether there is a solver or a reference, so that any test can be answered. */
  public boolean canAnswer() {
    return problem.hasSolver() || author.reference().isPresent();
  }

  /** The right output for a test. */
  public byte[] answers(List<C> test) {
    return test.isEmpty() ? new byte[0] : answers(input(test));
  }

  /** The right output for an input that gridsolve has written. */
  public byte[] answers(byte[] input) {
    try {
      return answersToGiven(input);
    } catch (IOException unreadable) {
      throw new IllegalStateException(
          "cannot read back a test: " + unreadable.getMessage(), unreadable);
    }
  }

  /** The same for an input of the user's, which may have a fault. */
  byte[] answersToGiven(byte[] input) throws IOException {
    return author.reference().isPresent()
        ? author.reference().get().answers(input)
        : Reference.answers(problem, input);
  }

  /**
   * The same, for a test that will be kept or judged by, where a faulty reference would do harm.
   */
  public byte[] confirmedAnswers(byte[] input) {
    return author
        .reference()
        .map(program -> program.confirmedAnswers(input))
        .orElseGet(() -> answers(input));
  }

  /** Decides which outputs are right. If {@code exact}, white space matters too. */
  public OutputCheck check(boolean exact) {
    return author.checker().isPresent() ? author.checker().get() : problem.outputCheck(exact);
  }

  /** The solution of a case whose size the judge allows, or nothing if the case is not legal. */
  public Optional<Solution> solve(C one) {
    List<C> test = Collections.nCopies(judge.cases().clamp(1), one);
    if (problem.hasSolver()) {
      return model.solve(one, judge).filter(solution -> refusal(test).isEmpty());
    }
    return model.violation(one, judge).isPresent() || refusal(test).isPresent()
        ? Optional.empty()
        : Optional.of(PrintedAnswer.of(answers(test), model.cells(one)));
  }

  /** What {@link #solve} costs beyond drawing and checking the cells. */
  public int costOfRuns() {
    return COST_OF_A_RUN
        * ((problem.hasSolver() ? 0 : 1) + (author.validator().isPresent() ? 1 : 0));
  }

  /** Why the author's validator refuses a test that keeps to all other limits. */
  public Optional<String> refusal(List<C> test) {
    return author.validator().flatMap(program -> program.refusal(input(test)));
  }

  public List<C> read(byte[] input) throws IOException {
    return model.read(Reference.values(input), judge);
  }

  /** Whether a file can be read as a test of this problem. */
  public boolean isTest(Reading<InputStream> file) {
    try (InputStream in = file.get()) {
      return !model.read(new TokenReader(in, (line, column, warning) -> {}), judge).isEmpty();
    } catch (IOException noTest) {
      return false;
    }
  }

  /** The cases of an input that gridsolve has written, or has read before. */
  public List<C> cases(byte[] input) {
    try {
      return read(input);
    } catch (IOException unreadable) {
      throw new IllegalStateException("cannot read back a test", unreadable);
    }
  }

  /** The first of the judge's limits that a test breaks, whatever its layout. */
  public Optional<String> brokenLimit(List<C> test) {
    return IntStream.range(0, test.size())
        .mapToObj(index -> violation(test, index))
        .flatMap(Optional::stream)
        .map(Violation::problem)
        .findFirst()
        .or(() -> tooFewCases(test))
        .or(() -> refusal(test));
  }

  Optional<String> tooFewCases(List<C> test) {
    return test.size() < judge.cases().least() ? Optional.of(wrongCount(test)) : Optional.empty();
  }

  private String wrongCount(List<C> test) {
    return "expected "
        + judge.cases()
        + (judge.manyCases() ? " cases" : " case")
        + ", found "
        + test.size();
  }

  Optional<Violation> violation(List<C> test, int index) {
    Grid grid = model.grid(test.get(index));
    if (index > 0 && !judge.manyCases()) {
      return Optional.of(new Violation(1, "expected one case, found another"));
    }
    if (index >= judge.cases().most()) {
      return Optional.of(new Violation(1, wrongCount(test)));
    }
    if (!judge.allows(grid)) {
      return Optional.of(
          new Violation(1, "expected " + judge.sizes() + ", found " + Words.size(grid)));
    }
    return model.violation(test.get(index), judge);
  }

  /** What a faulty program prints for a test, or nothing if that cannot be predicted. */
  public Optional<byte[]> prediction(Variant<C> variant, List<C> test) {
    StringBuilder output = new StringBuilder();
    for (int i = 0; i < test.size(); i++) {
      Optional<long[]> values = variant.predict(test.get(i));
      if (values.isEmpty()) {
        return Optional.empty();
      }
      output.append(model.output(test.get(i), i + 1, values.get(), judge));
    }
    return Optional.of(output.toString().getBytes(StandardCharsets.UTF_8));
  }

  /** Whether two outputs have the same tokens, apart from what may differ between right ones. */
  public boolean agree(byte[] one, byte[] other) {
    return Comparison.sameTokens(model.shared(one), model.shared(other));
  }

  /** Whether a faulty program surely fails a test. */
  public boolean exposes(List<C> test, Variant<C> variant) {
    return prediction(variant, test).filter(output -> !agree(answers(test), output)).isPresent();
  }

  /** The samples of the statement that are legal tests, each with its output. */
  public Map<List<C>, byte[]> samples() {
    Map<List<C>, byte[]> samples = new LinkedHashMap<>();
    for (Map.Entry<String, String> sample : model.samples().entrySet()) {
      samples.put(
          cases(sample.getKey().getBytes(StandardCharsets.UTF_8)),
          sample.getValue().getBytes(StandardCharsets.UTF_8));
    }
    samples.keySet().removeIf(test -> brokenLimit(test).isPresent());
    return samples;
  }

  /** The problem under the narrower limits of a subtask. */
  public JudgedProblem<C> within(Map<String, Bounds> limits) {
    return new JudgedProblem<>(problem, model, judge.within(limits), author);
  }

  @Override
  public Map<String, Bounds> allowed() {
    Map<String, Bounds> allowed = new LinkedHashMap<>();
    judge.limits().forEach(limit -> allowed.put(limit.key(), limit.bounds()));
    allowed.remove("");
    return allowed;
  }

  @Override
  public List<Map<String, Integer>> of(Input test) throws IOException {
    List<C> cases = read(test.readAll());
    List<Map<String, Integer>> sizes = new ArrayList<>();
    for (C one : cases) {
      Map<String, Integer> counts = model.counts(one);
      Map<String, Integer> byKey = new HashMap<>();
      judge
          .limits()
          .forEach(
              limit ->
                  byKey.put(
                      limit.key(), Count.of(limit.noun(), model.grid(one), cases.size(), counts)));
      sizes.add(byKey);
    }
    return sizes;
  }

  /** Whether a case is legal, and its answer says that there is no route. */
  public boolean hasNoRoute(C one) {
    return problem.hasSolver()
        && model.solve(one, judge).filter(solution -> !solution.hasRoute()).isPresent();
  }
}
