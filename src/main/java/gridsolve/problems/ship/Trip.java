package gridsolve.problems.ship;

import gridsolve.grid.Grid;
import gridsolve.message.CellNumbering;
import gridsolve.output.JsonLine;
import gridsolve.output.Output;
import gridsolve.picture.Scene;
import gridsolve.problem.Question;
import gridsolve.search.Route;
import java.util.stream.IntStream;

/** One trip across a lake. {@code number} counts from 1 within the case. */
public record Trip(Lake lake, int number, int start, int goal) implements Question {
  /** A search spreads about this far even if the start and the goal are neighbours. */
  private static final int LEAST_REACH = 16;

  @Override
  public long work() {
    Grid grid = lake.grid();
    long rows = Math.abs(grid.row(start) - grid.row(goal));
    long cols = Math.abs(grid.col(start) - grid.col(goal));
    long reach = Math.max(rows, cols) + LEAST_REACH;
    return Math.min(reach * reach, grid.cells());
  }

  /** However short the trip is, each thread has tables for the whole lake. */
  @Override
  public double memory() {
    return 16.0 * lake.grid().cells();
  }

  @Override
  public void answer(Output out) {
    out.line(lake.search().cost(start, goal));
  }

  @Override
  public void facts(JsonLine json) {
    Route route = lake.search().route(start, goal);
    int[] cells = route.cells();
    json.number("answer", route.cost())
        .route(CellNumbering.of(lake.grid()), cells)
        .number("trip", number)
        .cell("start", lake.grid(), start)
        .cell("goal", lake.grid(), goal)
        .numbers(
            "paid",
            IntStream.range(1, cells.length)
                .filter(i -> !lake.isFree(cells[i - 1], cells[i]))
                .asLongStream()
                .toArray());
  }

  @Override
  public Scene scene() {
    return TripScene.of(this);
  }
}
