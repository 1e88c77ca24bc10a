package gridsolve.cli.report;

import gridsolve.grid.Grid;
import gridsolve.judge.trace.Distances;
import gridsolve.output.JsonLine;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Draws a program's distances beside the true ones. Brackets mark the first wrong cell. */
record DistanceTables(Distances distances) {
  /** Of a larger grid, the part around the wrong cell is shown. */
  private static final int MOST_ROWS = 12;

  private static final int MOST_COLS = 8;
  private static final String OWN = "The program";

  List<String> lines() {
    Grid grid = distances.cells().grid();
    int[] rows = around(grid.row(distances.cell()), grid.rows(), MOST_ROWS);
    int[] cols = around(grid.col(distances.cell()), grid.cols(), MOST_COLS);
    int widest =
        IntStream.of(rows)
            .flatMap(row -> IntStream.of(cols).map(col -> widthOf(grid.cell(row, col))))
            .reduce(Integer.toString(cols[cols.length - 1]).length(), Math::max);
    int width = widest + "[]".length();
    String pair = "%-" + (Math.max(OWN.length(), 3 + width * cols.length) + 4) + "s%s";
    String ruler = "   " + line(cols, width, col -> col + " ");
    List<String> lines =
        new ArrayList<>(
            List.of(pair.formatted(OWN, "A right search"), pair.formatted(ruler, ruler)));
    for (int row : rows) {
      int number = distances.cells().rowNumber(row);
      if (distances.cells().layers() > 1 && (number == 1 || row == rows[0])) {
        lines.add("layer " + distances.cells().layer(grid.cell(row, 1)));
      }
      String label = "%2d:".formatted(number);
      lines.add(
          pair.formatted(
              label + line(cols, width, col -> marked(distances.program(), grid.cell(row, col))),
              label + line(cols, width, col -> marked(distances.right(), grid.cell(row, col)))));
    }
    return lines.stream().map(String::stripTrailing).toList();
  }

  /** A cell that was not reached is -1. Without distances, one that was reached is 0. */
  void json(JsonLine line) {
    line.rows("program", distances.cells(), cell -> number(distances.program()[cell]))
        .rows("right", distances.cells(), cell -> number(distances.right()[cell]))
        .cell("cell", distances.cells(), distances.cell());
  }

  private static long number(long value) {
    return value == Distances.NOT_REACHED ? -1 : value == Distances.REACHED ? 0 : value;
  }

  private static int[] around(int wanted, int count, int most) {
    int first = Math.max(1, Math.min(wanted - most / 2, count - most + 1));
    return IntStream.rangeClosed(first, count).limit(most).toArray();
  }

  private static String line(int[] cols, int width, IntFunction<String> text) {
    return IntStream.of(cols)
        .mapToObj(text)
        .map(("%" + width + "s")::formatted)
        .collect(Collectors.joining());
  }

  private int widthOf(int cell) {
    return Math.max(
        shown(distances.program(), cell).length(), shown(distances.right(), cell).length());
  }

  private String marked(long[] values, int cell) {
    return cell == distances.cell() ? "[" + shown(values, cell) + "]" : shown(values, cell) + " ";
  }

  private String shown(long[] values, int cell) {
    if (values[cell] == Distances.NOT_REACHED) {
      return distances.walls().get(cell) ? "#" : ".";
    }
    return values[cell] == Distances.REACHED ? "+" : Long.toString(values[cell]);
  }
}
