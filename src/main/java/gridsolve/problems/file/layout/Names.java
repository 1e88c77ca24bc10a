package gridsolve.problems.file.layout;

import java.util.List;

/** The names that mean something in a layout. Any other is a plain number. */
public final class Names {
  public static final String ROWS = "rows";
  public static final String COLS = "cols";
  public static final String SIDE = "side";
  public static final String LAYERS = "layers";
  public static final String BREAK = "break";
  public static final String WALL_COUNT = "wall-count";
  public static final String WALLS = "walls";
  public static final String START = "start-row";
  public static final String GOAL = "goal-row";

  /** The key in {@code limits} for the cells of a {@code number-grid}. */
  public static final String VALUES = "values";

  static final List<String> SIZES = List.of(ROWS, COLS, SIDE, LAYERS);

  private Names() {}

  public static boolean isSize(String name) {
    return SIZES.contains(name);
  }

  /** Whether it is the row of a cell. A cell goes by this name. */
  public static boolean isRow(String name) {
    return name.equals("row") || name.endsWith("-row");
  }

  public static boolean isOfCell(String name) {
    return isRow(name) || name.equals("col") || name.endsWith("-col");
  }

  /** The column that goes with a row, or the row that goes with a column. */
  public static String partner(String name) {
    return name.substring(0, name.length() - "row".length()) + (isRow(name) ? "col" : "row");
  }

  /** A number in the words of a message. */
  public static String inWords(String name) {
    return switch (name) {
      case LAYERS, ROWS -> "the number of " + name;
      case COLS -> "the number of columns";
      case BREAK -> "the number of walls that may be broken";
      case WALL_COUNT -> "the number of walls";
      case SIDE, "row" -> "the " + name;
      case "col" -> "the column";
      default ->
          isOfCell(name)
              ? "the " + name.replace("-row", "'s row").replace("-col", "'s column")
              : name;
    };
  }
}
