package gridsolve.rules.report;

import gridsolve.input.InputException;
import gridsolve.input.map.Doubt;
import gridsolve.output.JsonLine;
import gridsolve.output.Output;
import gridsolve.picture.Scene;
import gridsolve.problem.Question;
import gridsolve.problem.RefusedException;
import gridsolve.rules.Answer;
import gridsolve.rules.Ask;
import gridsolve.rules.Readings;
import gridsolve.rules.RuledMap;
import org.jspecify.annotations.Nullable;

/** What the rules ask about one map. */
public final class RuleQuestion implements Question {
  private final String problem;
  private final RuledMap ruled;
  private final @Nullable Readings readings;

  /** A picture is drawn before its answer is written, and both use the same search. */
  private @Nullable Report report;

  /**
   * The question about a map. Its route, if it has one, enters no cell in doubt.
   *
   * @throws InputException if the answer depends on the doubt
   */
  public RuleQuestion(String problem, RuledMap asFloor, @Nullable Doubt doubt)
      throws InputException {
    this.problem = problem;
    readings = doubt == null ? null : new Readings(asFloor, doubt);
    ruled = readings == null ? asFloor : readings.settled();
  }

  public RuledMap ruled() {
    return ruled;
  }

  @Override
  public long work() {
    return ruled.rules().ask() == Ask.DISTANCES ? 0 : ruled.grid().cells();
  }

  @Override
  public double memory() {
    return 64.0 * ruled.mostStates();
  }

  public Answer answer() {
    return report == null ? ruled.answer() : report.answer();
  }

  @Override
  public void answer(Output out) {
    answer().write(out);
  }

  @Override
  public void facts(JsonLine json) {
    if (readings != null && (readings.mayShiftPlaces() || reachIsInDoubt(readings))) {
      throw new RefusedException(readings.refusal());
    }
    report().facts(json);
  }

  @Override
  public Scene scene() {
    return report().scene(problem);
  }

  private boolean reachIsInDoubt(Readings doubted) {
    return report() instanceof RouteReport route
        && route.impasse.isKnown()
        && doubted.mayReachMoreThan(route.impasse.reached());
  }

  private Report report() {
    if (report == null) {
      report =
          switch (ruled.rules().ask()) {
            case COST -> new RouteReport(ruled);
            case DISTANCES, FARTHEST -> new DistanceReport(ruled);
            case REGIONS -> new RegionReport(ruled);
          };
    }
    return report;
  }
}
