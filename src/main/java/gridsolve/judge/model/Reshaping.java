package gridsolve.judge.model;

import gridsolve.grid.Direction;
import gridsolve.grid.Grid;

/** A change of a grid that takes its cells to other places: a crop, a padding or a reflection. */
public sealed interface Reshaping permits Crop, Padding, Reflection {
  Grid before();

  Grid after();

  /** Where a cell goes. A dropped cell goes to the nearest that stays. */
  int move(int cell);

  default boolean drops(int cell) {
    return false;
  }

  /** Where a direction points afterwards. */
  default Direction turn(Direction way) {
    return way;
  }
}
