package gridsolve.judge;

import gridsolve.cli.option.Problems;
import gridsolve.cli.option.TestModels;
import gridsolve.grid.Grid;
import gridsolve.judge.model.Draw;
import gridsolve.judge.model.SeededRandom;
import gridsolve.judge.model.TestModel;
import gridsolve.problem.Problem;
import java.util.List;

/** Gives tests a problem as one judge sets it, and its cases. */
public final class Judged {
  private Judged() {}

  /** The type of a case is private to its problem, so tests see it as an object. */
  @SuppressWarnings("unchecked")
  public static JudgedProblem<Object> of(String name, String judge) {
    Problem problem = Problems.named(name).orElseThrow();
    TestModel<Object> model = (TestModel<Object>) TestModels.of(problem).orElseThrow();
    return new JudgedProblem<>(
        problem,
        model,
        model.judges().stream()
            .filter(each -> each.name().equals(judge))
            .findFirst()
            .orElseThrow());
  }

  /** A case of any kind and amount, with sides near a range. It need not be legal. */
  public static <C> C drawn(
      JudgedProblem<C> judged, int leastSide, int mostSide, SeededRandom random) {
    Grid size =
        judged
            .judge()
            .nearest(random.between(leastSide, mostSide), random.between(leastSide, mostSide));
    Draw.Amount amount = random.pick(List.of(Draw.Amount.values()));
    Draw draw = new Draw(size, judged.judge(), amount, random.fork(), random);
    return random.pick(judged.model().generators()).make().apply(draw);
  }
}
