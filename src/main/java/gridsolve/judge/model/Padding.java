package gridsolve.judge.model;

import gridsolve.grid.Direction;
import gridsolve.grid.Grid;

/** Adds a row or a column on one of a grid's four sides, and moves the other cells along. */
public record Padding(Grid before, Direction side) implements Reshaping {
  @Override
  public Grid after() {
    return new Grid(
        before.rows() + Math.abs(side.rowStep()), before.cols() + Math.abs(side.colStep()));
  }

  @Override
  public int move(int cell) {
    return after()
        .cell(
            before.row(cell) + (side.rowStep() < 0 ? 1 : 0),
            before.col(cell) + (side.colStep() < 0 ? 1 : 0));
  }
}
