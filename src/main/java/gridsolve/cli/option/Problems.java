package gridsolve.cli.option;

import gridsolve.files.Input;
import gridsolve.files.OverwriteGuard;
import gridsolve.judge.JudgedProblem;
import gridsolve.judge.gen.Kind;
import gridsolve.judge.model.JudgeLimits;
import gridsolve.judge.model.TestModel;
import gridsolve.message.Spelling;
import gridsolve.option.UsageException;
import gridsolve.problem.Problem;
import gridsolve.problems.buscaminas.Buscaminas;
import gridsolve.problems.file.Catalogue;
import gridsolve.problems.file.FileProblem;
import gridsolve.problems.keys.Keys;
import gridsolve.problems.maze.Maze;
import gridsolve.problems.roboti.Roboti;
import gridsolve.problems.ship.Ship;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** The list of all problems. A new problem is added here. */
public final class Problems {
  public static final List<Problem> ALL =
      List.of(new Roboti(), new Keys(), new Ship(), new Maze(), new Buscaminas());

  private Problems() {}

  /** The problem with this main name, or with this other name in any letter case. */
  public static Optional<Problem> named(String name) {
    for (Problem problem : ALL) {
      if (problem.name().equals(name)) {
        return Optional.of(problem);
      }
    }
    for (Problem problem : ALL) {
      if (impliedJudge(problem, name).isPresent()) {
        return Optional.of(problem);
      }
    }
    return FileProblem.isName(name) ? Optional.of(FileProblem.named(name)) : Optional.empty();
  }

  /** The judge that one of a problem's other names stands for. */
  public static Optional<String> impliedJudge(Problem problem, String name) {
    return Optional.ofNullable(problem.otherNames().get(name.toLowerCase(Locale.ROOT)));
  }

  /** The names of the problems that the judging commands take. */
  public static List<String> judgeableNames() {
    return Stream.concat(
            ALL.stream().filter(problem -> TestModels.of(problem).isPresent()).map(Problem::name),
            FileProblem.CATALOGUE.stream())
        .toList();
  }

  /** The main name of every problem. It reads no file. */
  public static List<String> names() {
    return Stream.concat(ALL.stream().map(Problem::name), FileProblem.CATALOGUE.stream()).toList();
  }

  /** Every problem. It reads all files of the catalogue, which takes a while. */
  public static List<Problem> withCatalogue() {
    return names().stream().map(Problems::required).toList();
  }

  public static Problem required(String name) {
    return named(name)
        .orElseThrow(
            () -> new UsageException(Catalogue.ambiguity(name).orElseGet(() -> unknown(name))));
  }

  /** The word that names a problem in a command: its name, or the path that the user gave. */
  public static String operand(Problem problem) {
    return problem instanceof FileProblem file ? file.operand() : problem.name();
  }

  /** A guard for some inputs, and for the problem's own file if it has one. */
  public static OverwriteGuard guard(Problem problem, List<Input> inputs) {
    OverwriteGuard guard = new OverwriteGuard(inputs);
    if (problem instanceof FileProblem file && !FileProblem.CATALOGUE.contains(file.operand())) {
      guard.protectProblemFile(file.operand());
    }
    return guard;
  }

  public static List<String> judgeNames(Problem problem) {
    Stream<String> ofTests =
        TestModels.of(problem).stream()
            .flatMap(model -> model.judges().stream())
            .map(JudgeLimits::name);
    List<String> ofCatalogue = problem instanceof FileProblem file ? file.judges() : List.of();
    return Stream.concat(ofTests, ofCatalogue.stream()).toList();
  }

  public static List<String> kindNames(Problem problem) {
    return TestModels.of(problem).map(model -> kindNames(problem, model)).orElse(List.of());
  }

  private static <C> List<String> kindNames(Problem problem, TestModel<C> model) {
    JudgedProblem<C> judged = new JudgedProblem<>(problem, model, model.judges().get(0));
    return Kind.of(judged).stream().map(Kind::name).toList();
  }

  private static String unknown(String name) {
    String hint = Spelling.hint(name, names());
    return "unknown problem '"
        + name
        + "'"
        + (hint.isEmpty() ? "; there are " + String.join(", ", names()) : hint);
  }
}
