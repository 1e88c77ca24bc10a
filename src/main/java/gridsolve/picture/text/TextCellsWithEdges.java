package gridsolve.picture.text;

import gridsolve.grid.Grid;
import gridsolve.picture.Edge;
import gridsolve.picture.Ink;
import gridsolve.picture.Marker;
import gridsolve.picture.Scene;
import gridsolve.picture.Scene.Leg;
import gridsolve.picture.Tile;
import gridsolve.picture.text.TextStyle.Word;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Draws a grid as text, with walls and doors between its cells. Arrows cannot show a route that
 * visits a cell twice. So each cell lists the steps at which the route visits it, on several lines
 * if needed.
 */
final class TextCellsWithEdges {
  private static final int WIDE_CELL = 7;
  private static final int NARROW_CELL = 4;
  private static final int MOST_WIDE_COLS = 7;

  private final Grid grid;
  private final TextStyle style;
  private final List<List<Word>> contents = new ArrayList<>();

  // The edge to the east and to the south of each cell.
  private final Map<Integer, Edge> east = new HashMap<>();
  private final Map<Integer, Edge> south = new HashMap<>();

  private final int cellWidth;
  private final int edgeWidth;
  private final int margin;

  /** Fills {@code legend} with what the drawing uses. */
  TextCellsWithEdges(Scene scene, TextStyle style, Map<String, Word> legend) {
    this.grid = scene.grid();
    this.style = style;
    IntStream.range(0, grid.cells()).forEach(cell -> contents.add(new ArrayList<>()));
    for (Marker marker : scene.markers()) {
      add(
          marker.cell(),
          new Word(marker.text(), marker.kind().ansi()),
          marker.kind().legend(),
          legend);
    }
    for (Edge edge : scene.edges().toList()) {
      (scene.isUpright(edge) ? east : south).put(edge.first(), edge);
      legend.putIfAbsent(edge.legend(), mark(edge, style.pick("│", "|")));
    }
    numberSteps(scene, legend);
    for (int cell = 0; cell < grid.cells(); cell++) {
      Tile tile = scene.tileAt(cell);
      if (!tile.legend().isEmpty()) {
        add(
            cell,
            new Word(style.pick(tile.glyph(), tile.ascii()), tile.ink()),
            tile.legend(),
            legend);
      }
    }
    edgeWidth = east.values().stream().mapToInt(edge -> edge.label().length() + 1).max().orElse(1);
    int widest = contents.stream().flatMap(List::stream).mapToInt(Word::length).max().orElse(0);
    int widestDoor =
        south.values().stream().mapToInt(edge -> edge.label().length() + 1).max().orElse(0);
    cellWidth =
        Math.max(
            Math.max(widest, widestDoor) + 1,
            grid.cols() <= MOST_WIDE_COLS ? WIDE_CELL : NARROW_CELL);
    margin = Integer.toString(grid.rows()).length() + 1;
  }

  /** The lines, or none if they would be too wide. */
  List<String> lines() {
    if (margin + (cellWidth + edgeWidth) * grid.cols() + 1 > TextPicture.WIDEST) {
      return List.of();
    }
    List<String> lines = new ArrayList<>();
    StringBuilder numbers = new StringBuilder(" ".repeat(margin + 1));
    for (int col = 1; col <= grid.cols(); col++) {
      numbers.append(style.centred(new Word(Integer.toString(col), Ink.GREY), cellWidth));
      numbers.append(" ".repeat(edgeWidth));
    }
    lines.add(numbers.toString());
    lines.add(border(style.pick("┌", "+"), style.pick("┐", "+")));
    for (int row = 1; row <= grid.rows(); row++) {
      addRow(row, lines);
      lines.add(
          row < grid.rows() ? edgesBelow(row) : border(style.pick("└", "+"), style.pick("┘", "+")));
    }
    return lines;
  }

  private void numberSteps(Scene scene, Map<String, Word> legend) {
    int step = 0;
    for (Leg leg : scene.legs()) {
      for (int i = 1; i < leg.cells().length; i++) {
        Word number = new Word(Integer.toString(++step), leg.pen().ink());
        add(leg.cells()[i], number, "step number", legend);
      }
    }
  }

  private void add(int cell, Word word, String meaning, Map<String, Word> legend) {
    contents.get(cell).add(word);
    legend.putIfAbsent(meaning, word);
  }

  private void addRow(int row, List<String> lines) {
    List<List<String>> cells =
        IntStream.rangeClosed(1, grid.cols())
            .mapToObj(col -> cellLines(grid.cell(row, col)))
            .toList();
    int height = cells.stream().mapToInt(List::size).max().orElseThrow();
    String side = style.pick("│", "|");
    for (int level = 0; level < height; level++) {
      StringBuilder line =
          new StringBuilder(
              level == 0 ? TextCells.rowNumber(row, margin, style) : " ".repeat(margin));
      line.append(side);
      for (int col = 1; col <= grid.cols(); col++) {
        List<String> cell = cells.get(col - 1);
        line.append(level < cell.size() ? cell.get(level) : " ".repeat(cellWidth));
        Edge edge = east.get(grid.cell(row, col));
        if (col < grid.cols()) {
          line.append(style.centred(edge == null ? new Word("", "") : mark(edge, side), edgeWidth));
        }
      }
      lines.add(line + side);
    }
  }

  /** Packs a cell's words into centred lines. Each line leaves at least one space free. */
  private List<String> cellLines(int cell) {
    List<String> lines = new ArrayList<>();
    List<Word> line = new ArrayList<>();
    for (Word word : contents.get(cell)) {
      if (!line.isEmpty() && length(line) + 1 + word.length() >= cellWidth) {
        lines.add(centred(line));
        line.clear();
      }
      line.add(word);
    }
    lines.add(centred(line));
    return lines;
  }

  private static int length(List<Word> words) {
    return Math.max(0, words.stream().mapToInt(word -> word.length() + 1).sum() - 1);
  }

  private String centred(List<Word> words) {
    int spare = cellWidth - length(words);
    return " ".repeat((spare + 1) / 2)
        + words.stream().map(style::paint).collect(Collectors.joining(" "))
        + " ".repeat(spare / 2);
  }

  private String edgesBelow(int row) {
    StringBuilder line = new StringBuilder(" ".repeat(margin) + style.pick("│", "|"));
    for (int col = 1; col <= grid.cols(); col++) {
      Edge edge = south.get(grid.cell(row, col));
      String wall = style.pick("─", "-").repeat(cellWidth);
      line.append(style.centred(edge == null ? new Word("", "") : mark(edge, wall), cellWidth));
      if (col < grid.cols()) {
        line.append(style.centred(new Word("+", Ink.GREY), edgeWidth));
      }
    }
    return line + style.pick("│", "|");
  }

  private String border(String left, String right) {
    int inner = (cellWidth + edgeWidth) * grid.cols() - edgeWidth;
    return " ".repeat(margin) + left + style.pick("─", "-").repeat(inner) + right;
  }

  private static Word mark(Edge edge, String wall) {
    return edge.isWall()
        ? new Word(wall, "")
        : new Word((edge.isLocked() ? "X" : "D") + edge.label(), edge.ink());
  }
}
