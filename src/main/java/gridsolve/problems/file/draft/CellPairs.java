package gridsolve.problems.file.draft;

import gridsolve.problems.file.draft.Column.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.ToLongFunction;

/** Finds the neighbouring numbers that lie in the grid in every sample, and so may be cells. */
final class CellPairs {
  /** Two such numbers. Both flags are set if the samples fit both orders. */
  record Pair(Column first, Column second, boolean fitsRowFirst, boolean fitsColFirst, int line) {
    Column row() {
      return fitsRowFirst ? first : second;
    }

    Column col() {
      return fitsRowFirst ? second : first;
    }
  }

  final List<Pair> pairs;
  final int origin;

  /** Whether they also fit if they count from 0. */
  final boolean fitBothOrigins;

  private final ToLongFunction<SeenCase> rows;
  private final ToLongFunction<SeenCase> cols;

  /**
   * {@code lines} has the numbers of each line. Those that are {@code early} come too soon to be
   * cells.
   */
  CellPairs(
      List<List<Column>> lines,
      List<Column> early,
      ToLongFunction<SeenCase> rows,
      ToLongFunction<SeenCase> cols) {
    this.rows = rows;
    this.cols = cols;
    List<Pair> fromZero = find(lines, early, 0);
    List<Pair> fromOne = find(lines, early, 1);
    fitBothOrigins = fromZero.equals(fromOne) && !fromOne.isEmpty();
    // Listed cells often all lie on one kind of cell, such as the floor.
    boolean agreeFromZero =
        fitBothOrigins && cellsAt(fromZero, 0).size() < cellsAt(fromOne, 1).size();
    origin = fromZero.size() > fromOne.size() || agreeFromZero ? 0 : 1;
    pairs = origin == 0 ? fromZero : fromOne;
  }

  /** The cells of the grids that some pairs name. */
  static Set<String> cellsAt(List<Pair> some, int origin) {
    Set<String> cells = new TreeSet<>();
    for (Pair pair : some) {
      for (int i = 0; i < pair.first.values.size(); i++) {
        Value row = pair.row().values.get(i);
        int col = (int) pair.col().values.get(i).number() - origin;
        if (!row.seen().rows.isEmpty()) {
          cells.add(row.seen().rows.get((int) row.number() - origin).get(col));
        }
      }
    }
    return cells;
  }

  private List<Pair> find(List<List<Column>> lines, List<Column> early, int from) {
    List<Pair> found = new ArrayList<>();
    for (int index = 0; index < lines.size(); index++) {
      List<Column> line = lines.get(index);
      for (int at = 0; at + 1 < line.size(); at++) {
        Column first = line.get(at);
        Column second = line.get(at + 1);
        boolean rowFirst = fits(first, rows, from) && fits(second, cols, from);
        boolean colFirst = fits(first, cols, from) && fits(second, rows, from);
        if (first.isFree() && second.isFree() && !early.contains(first) && (rowFirst || colFirst)) {
          found.add(new Pair(first, second, rowFirst, colFirst, index));
          at++;
        }
      }
    }
    return found;
  }

  private static boolean fits(Column column, ToLongFunction<SeenCase> size, int from) {
    return !column.values.isEmpty()
        && column.values.stream()
            .allMatch(
                value ->
                    value.number() >= from
                        && value.number() - from < size.applyAsLong(value.seen()));
  }
}
