package gridsolve.problems.buscaminas.gen;

import gridsolve.grid.Direction;
import gridsolve.grid.Grid;
import gridsolve.judge.model.Mistake;
import gridsolve.judge.model.Mistake.Variant;
import gridsolve.judge.model.Moves;
import gridsolve.problems.buscaminas.Minefield;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/** The known mistakes in buscaminas solutions. A value of -1 is a mine, as in a matrix. */
final class BuscaminasMistakes {
  /** The program that has none of them. */
  static final Variant<Minefield> RIGHT =
      safeCells((field, cell) -> minesAt(field, cell, Moves.EIGHT));

  static final List<Mistake<Minefield>> ALL =
      List.of(
          Mistake.of(
              "4-neighbours",
              "mines on the diagonals seem not to be counted",
              "a cell has eight neighbours",
              safeCells((field, cell) -> minesAt(field, cell, Moves.FOUR))),
          new Mistake<>(
              "in-place-sum",
              "counts already written seem to be counted again as if they were input",
              "read from the original field, and write into a copy",
              List.of(
                  inPlace(value -> -value, sum -> sum),
                  inPlace(value -> value, Math::abs),
                  inPlace(value -> value == 0 ? 0 : 1, sum -> sum),
                  inPlace(Math::abs, sum -> sum))),
          new Mistake<>(
              "mines-overwritten",
              "a mine seems to get a count like any other cell",
              "leave the mines as they are",
              List.of(
                  everyCell((field, cell) -> minesAt(field, cell, Moves.EIGHT)),
                  everyCell(
                      (field, cell) -> minesAt(field, cell, Moves.EIGHT) + mine(field, cell)))),
          Mistake.of(
              "negative-index-wraps",
              "the top row and the left column seem to count mines on the opposite side",
              "test row >= 0 and col >= 0: in Python, index -1 is the last item",
              looking((at, length) -> IntStream.of(at == 1 ? length : at - 1, at, at + 1))),
          Mistake.of(
              "numpy-slice-from-minus-1",
              "the top row and the left column seem to miss their neighbours",
              "a slice [i-1:i+2] starts at the far end when i is 0: use max(i - 1, 0)",
              looking((at, length) -> IntStream.rangeClosed(at == 1 ? length : at - 1, at + 1))),
          Mistake.missingMove(
              "one of the eight neighbours seems never to be counted",
              Moves.EIGHT,
              moves -> safeCells((field, cell) -> minesAt(field, cell, moves))));

  private BuscaminasMistakes() {}

  private interface Count {
    int at(Minefield field, int cell);
  }

  private static Variant<Minefield> everyCell(Count count) {
    return Variant.printingAll(
        field ->
            IntStream.range(0, field.grid().cells()).map(cell -> count.at(field, cell)).toArray());
  }

  private static Variant<Minefield> safeCells(Count count) {
    return everyCell((field, cell) -> field.mines().get(cell) ? -1 : count.at(field, cell));
  }

  /** Overwrites each safe cell, in reading order, with a sum over what its neighbours then hold. */
  private static Variant<Minefield> inPlace(IntUnaryOperator weight, IntUnaryOperator finish) {
    return Variant.printingAll(
        field -> {
          int[] values =
              IntStream.range(0, field.grid().cells()).map(cell -> -mine(field, cell)).toArray();
          for (int cell = 0; cell < values.length; cell++) {
            if (!field.mines().get(cell)) {
              IntStream around = neighbours(field.grid(), cell, Moves.EIGHT);
              values[cell] =
                  finish.applyAsInt(around.map(near -> weight.applyAsInt(values[near])).sum());
            }
          }
          return values;
        });
  }

  /** The rows or the columns that a program takes for those around one of so many. */
  private interface Around {
    IntStream of(int index, int length);
  }

  private static Variant<Minefield> looking(Around around) {
    return safeCells(
        (field, cell) -> {
          Grid grid = field.grid();
          int[] cols = around.of(grid.col(cell), grid.cols()).toArray();
          return around
              .of(grid.row(cell), grid.rows())
              .flatMap(row -> IntStream.of(cols).map(col -> mineAt(field, row, col)))
              .sum();
        });
  }

  private static int minesAt(Minefield field, int cell, List<Direction> moves) {
    return neighbours(field.grid(), cell, moves).map(near -> mine(field, near)).sum();
  }

  private static IntStream neighbours(Grid grid, int cell, List<Direction> moves) {
    return moves.stream().mapToInt(move -> grid.neighbour(cell, move)).filter(near -> near >= 0);
  }

  private static int mineAt(Minefield field, int row, int col) {
    return field.grid().contains(row, col) ? mine(field, field.grid().cell(row, col)) : 0;
  }

  private static int mine(Minefield field, int cell) {
    return field.mines().get(cell) ? 1 : 0;
  }
}
