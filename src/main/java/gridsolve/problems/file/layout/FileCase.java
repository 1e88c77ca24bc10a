package gridsolve.problems.file.layout;

import gridsolve.grid.Grid;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * One case of a problem file. The rows and columns of its listed cells count from 0.
 *
 * @param grid all layers, one below the other
 * @param characters the character in each cell; without a grid in the layout, all are floor
 * @param values the number in each cell whose character is {@link #NO_DIGIT}
 * @param numbers those of the lines of numbers, without the sizes
 * @param lists the numbers of each list, line after line
 */
public record FileCase(
    Grid grid,
    int layers,
    CaseCells characters,
    long[] values,
    Map<String, Long> numbers,
    Map<String, long[]> lists) {
  public static final char FLOOR = '.';

  /** The character of a value of a {@code number-grid} that is not from 0 to 9. */
  public static final char NO_DIGIT = '\uFFFD';

  /** A case without numbers and lists. */
  public static FileCase of(Grid grid, int layers, char[] cells) {
    return new FileCase(grid, layers, new CaseCells(cells), new long[0], Map.of(), Map.of());
  }

  public char[] cells() {
    return characters.array();
  }

  /** The same numbers and lists with other cells. */
  public FileCase withCells(Grid size, int depth, char[] otherCells, long[] otherValues) {
    return new FileCase(size, depth, new CaseCells(otherCells), otherValues, numbers, lists);
  }

  public FileCase withNumber(String name, long value) {
    Map<String, Long> changed = new HashMap<>(numbers);
    changed.put(name, value);
    return new FileCase(grid, layers, characters, values, changed, lists);
  }

  /** The case with a cell, which goes by the name of its row, in another place. */
  public FileCase withCell(String row, int cell) {
    return withNumber(row, cell / grid.cols()).withNumber(Names.partner(row), cell % grid.cols());
  }

  /** The case with these cells as the block {@code walls}. */
  public FileCase withWalls(int[] walls) {
    long[] lines =
        IntStream.of(walls)
            .flatMap(cell -> IntStream.of(cell / grid.cols(), cell % grid.cols()))
            .asLongStream()
            .toArray();
    return withNumber(Names.WALL_COUNT, walls.length).withList(Names.WALLS, lines);
  }

  public FileCase withList(String name, long[] lines) {
    Map<String, long[]> changed = new HashMap<>(lists);
    changed.put(name, lines);
    return new FileCase(grid, layers, characters, values, numbers, changed);
  }

  public static char characterOf(long value) {
    return value >= 0 && value <= 9 ? (char) ('0' + value) : NO_DIGIT;
  }

  /** The value in a cell of a {@code number-grid}. */
  public long value(int cell) {
    return cells()[cell] == NO_DIGIT ? values[cell] : cells()[cell] - '0';
  }

  /** The size of one layer. */
  public Grid layer() {
    return new Grid(grid.rows() / layers, grid.cols());
  }

  /** A size or another number outside the lists. */
  public long number(String name) {
    return switch (name) {
      case Names.ROWS, Names.SIDE -> grid.rows() / layers;
      case Names.COLS -> grid.cols();
      case Names.LAYERS -> layers;
      default -> numbers.getOrDefault(name, 0L);
    };
  }

  public long[] list(String name) {
    return lists.getOrDefault(name, new long[0]);
  }

  /** The cell of the first layer in a row and a column from 0, or -1 if there is none. */
  public int cellAt(long row, long col) {
    boolean isInside = row >= 0 && row < grid.rows() / layers && col >= 0 && col < grid.cols();
    return isInside ? (int) (row * grid.cols() + col) : -1;
  }

  /** The cell that goes by the name of its row, or -1 if the layout has none. */
  public int cell(String row) {
    return numbers.containsKey(row) ? cellAt(number(row), number(Names.partner(row))) : -1;
  }

  public int start() {
    return cell(Names.START);
  }

  public int goal() {
    return cell(Names.GOAL);
  }

  /** It is -1 if the layout does not give it. */
  public int breaks() {
    return numbers.getOrDefault(Names.BREAK, -1L).intValue();
  }

  /** The cells of the block {@code walls}, in their order. */
  public int[] listedWalls() {
    long[] walls = list(Names.WALLS);
    int[] cells = new int[walls.length / 2];
    for (int at = 0; at < cells.length; at++) {
      cells[at] = cellAt(walls[2 * at], walls[2 * at + 1]);
    }
    return cells;
  }
}
