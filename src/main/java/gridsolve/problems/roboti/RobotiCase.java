package gridsolve.problems.roboti;

import gridsolve.grid.Grid;
import gridsolve.message.CellNumbering;
import gridsolve.output.JsonLine;
import gridsolve.output.Output;
import gridsolve.picture.Scene;
import gridsolve.problem.Question;
import gridsolve.route.RouteResult;
import gridsolve.search.Bfs;
import gridsolve.search.Route;
import java.util.BitSet;

/** One case: the blocked cells, and where the robot starts and must go. */
public record RobotiCase(Grid grid, BitSet walls, int start, int goal) implements Question {
  public int steps() {
    return Bfs.fourWay(grid, walls).cost(start, goal);
  }

  @Override
  public long work() {
    return grid.cells();
  }

  @Override
  public void answer(Output out) {
    out.line(steps());
  }

  @Override
  public void facts(JsonLine json) {
    result().facts(json);
    json.cell("start", grid, start).cell("goal", grid, goal);
  }

  @Override
  public Scene scene() {
    return result().scene("roboti");
  }

  private RouteResult result() {
    Bfs search = Bfs.fourWay(grid, walls);
    int[] route = search.route(start, goal).map(Route::cells).orElse(new int[0]);
    BitSet reached = route.length == 0 ? search.reachable(only(start)) : new BitSet();
    return new RouteResult(CellNumbering.of(grid), walls, only(start), only(goal), route, reached);
  }

  private static BitSet only(int cell) {
    BitSet cells = new BitSet();
    cells.set(cell);
    return cells;
  }
}
