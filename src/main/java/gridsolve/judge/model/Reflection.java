package gridsolve.judge.model;

import gridsolve.grid.Direction;
import gridsolve.grid.Grid;
import java.util.List;
import java.util.function.BiFunction;
import java.util.stream.Stream;

/** A grid as a mirror shows it. */
public record Reflection(Grid before, Rewriting.Kind kind) implements Reshaping {
  /** The three reflections as rewritings, given how a case follows one. */
  public static <C> List<Rewriting<C>> all(
      TestModel<C> model, BiFunction<C, Reshaping, C> reflected) {
    return Stream.of(Rewriting.Kind.MIRRORED, Rewriting.Kind.UPSIDE_DOWN, Rewriting.Kind.TRANSPOSED)
        .map(
            kind ->
                new Rewriting<C>(
                    kind, one -> reflected.apply(one, new Reflection(model.grid(one), kind))))
        .toList();
  }

  @Override
  public Grid after() {
    return kind == Rewriting.Kind.TRANSPOSED
        ? new Grid(/* rows= */ before.cols(), /* cols= */ before.rows())
        : before;
  }

  @Override
  public int move(int cell) {
    int row = before.row(cell);
    int col = before.col(cell);
    return switch (kind) {
      case MIRRORED -> before.cell(row, before.cols() + 1 - col);
      case UPSIDE_DOWN -> before.cell(before.rows() + 1 - row, col);
      default -> after().cell(/* row= */ col, /* col= */ row);
    };
  }

  @Override
  public Direction turn(Direction way) {
    Grid square = new Grid(3, 3);
    int middle = square.cell(2, 2);
    return square.direction(
        middle, new Reflection(square, kind).move(square.neighbour(middle, way)));
  }
}
