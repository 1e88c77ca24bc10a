package gridsolve.picture.image;

import gridsolve.picture.Edge;
import gridsolve.picture.Ink;
import gridsolve.picture.Marker;
import gridsolve.picture.Scene;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Draws one view of the grid, with its row and column numbers, edges, route and markers.
 *
 * @param unit how much larger than usual text and lines must be to suit the picture's size
 */
record Panel(Scene scene, View view, int left, int top, double unit) {
  private static final int GRID_LINES = 0xCBD0D6;
  private static final int NUMBERS = 0x5C636E;
  private static final double NUMBER_SIZE = 15;
  private static final int ROOMY_CELL = 60;
  private static final int MOST_BITMAP_MARKERS = 200;

  /** The width that the row numbers need to the left of a panel. */
  static double rowNumbersWidth(Scene scene, View view, double unit) {
    int last = scene.numbering().rowNumber(view.top() + view.rows() - 1);
    int layers = scene.numbering().layers();
    double layerNames = layers > 1 ? 22 + Glyphs.width("layer " + layers, NUMBER_SIZE) : 0;
    return (14 + Glyphs.width(Integer.toString(last), NUMBER_SIZE) + layerNames) * unit;
  }

  /** The x coordinate of a cell's centre. */
  double x(int cell) {
    return left + (view.grid().col(cell) - view.left() + 0.5) * view.cellWidth();
  }

  /** The y coordinate of a cell's centre. */
  double y(int cell) {
    return top + (view.grid().row(cell) - view.top() + 0.5) * view.cellHeight();
  }

  /**
   * The size of the symbols in a cell. If the cells are tiny, symbols are larger than a cell so
   * that they stay visible.
   */
  double symbolSize() {
    return view.isDetailed() ? view.cellWidth() : 30 * unit;
  }

  void paint(Canvas canvas) {
    Symbols symbols = new Symbols(canvas);
    paintNumbers(canvas);
    List<Edge> edges = view.isDetailed() ? shownEdges() : List.of();
    if (view.isDetailed()) {
      canvas.rect(left, top, view.width(), view.height(), GRID_LINES);
      view.cells()
          .forEach(cell -> symbols.tile(scene.tileAt(cell), x(cell), y(cell), view.cellWidth()));
    } else {
      new GridBitmap(this, canvas).paint();
    }
    paintBorder(canvas);
    paintLayers(canvas);
    for (Edge edge : edges) {
      symbols.bar(edge, x(edge), y(edge), scene.isUpright(edge), view.cellWidth());
    }
    RouteLines route = new RouteLines(this, canvas);
    route.paintLines();
    double plateSize = view.isDetailed() ? view.cellWidth() : 2 * symbolSize();
    (view.isDetailed() ? edges.stream().filter(edge -> !edge.isWall()) : fewDoors().stream())
        .forEach(door -> symbols.plate(door, x(door), y(door), plateSize));
    route.paintNumbers();
    paintMarkers(symbols);
  }

  private List<Edge> shownEdges() {
    return scene
        .edges()
        .filter(edge -> view.shows(edge.cell()) && view.shows(edge.neighbour()))
        .toList();
  }

  /** More doors than these would bury a bitmap, which then shows them only by their colour. */
  private List<Edge> fewDoors() {
    List<Edge> doors =
        scene.edges().filter(edge -> !edge.isWall()).limit(MOST_BITMAP_MARKERS + 1).toList();
    return doors.size() > MOST_BITMAP_MARKERS ? List.of() : doors;
  }

  private double x(Edge edge) {
    return (x(edge.cell()) + x(edge.neighbour())) / 2;
  }

  private double y(Edge edge) {
    return (y(edge.cell()) + y(edge.neighbour())) / 2;
  }

  private void paintBorder(Canvas canvas) {
    double right = left + view.width();
    double bottom = top + view.height();
    double[] corners = {left, top, right, top, right, bottom, left, bottom, left, top};
    boolean isWall = scene.showsEdges() && view.isDetailed() && view.isWhole();
    canvas.line(
        corners,
        isWall ? Math.max(2, 0.075 * view.cellWidth()) : 1.5 * unit,
        Ink.BLACK.rgb(),
        false);
  }

  /** Names each layer and rules it off from the one above, as far as there is room. */
  private void paintLayers(Canvas canvas) {
    int height = scene.grid().rows() / scene.numbering().layers();
    double size = NUMBER_SIZE * unit;
    if (scene.numbering().layers() == 1 || height * view.cellHeight() < size) {
      return;
    }
    double margin = left - rowNumbersWidth(scene, view, unit);
    for (int row = 0; row < view.rows(); row++) {
      int above = view.top() + row - 1;
      double y = top + row * view.cellHeight();
      if (row > 0 && above % height == 0) {
        canvas.rect(left - unit, y - 4 * unit, view.width() + 2 * unit, 8 * unit, Ink.WHITE);
        canvas.rect(margin, y - unit, left + view.width() - margin, 2 * unit, Ink.BLACK.rgb());
      }
      if (above % height == 0
          || (row == 0 && (height - above % height) * view.cellHeight() > 2 * size)) {
        canvas.text("layer " + (above / height + 1), margin, y + size, size, Ink.BLACK.rgb(), 0);
      }
    }
  }

  private void paintNumbers(Canvas canvas) {
    double size = NUMBER_SIZE * unit;
    double widest = Glyphs.width(Integer.toString(view.left() + view.cols()), size);
    for (int col : ticks(view.left(), view.cols(), (widest + size) / view.cellWidth())) {
      double x = left + (col - view.left() + 0.5) * view.cellWidth();
      canvas.text(Integer.toString(col), x, top - 1.3 * size, size, NUMBERS, 0.5);
    }
    for (int row : ticks(view.top(), view.rows(), 1.6 * size / view.cellHeight())) {
      double y = top + (row - view.top() + 0.5) * view.cellHeight();
      canvas.text(
          Integer.toString(scene.numbering().rowNumber(row)), left - size, y, size, NUMBERS, 1);
    }
  }

  /**
   * The numbers to write along an axis. They are multiples of 1, 5, 10, 50 and so on, depending on
   * the space.
   */
  private int[] ticks(int first, int count, double leastGap) {
    double wanted = view.isDetailed() ? leastGap : Math.max(leastGap, count / 12.0);
    int gap = 1;
    for (boolean byFive = true; gap < wanted; byFive = !byFive) {
      gap *= byFive ? 5 : 2;
    }
    int step = gap;
    return IntStream.range(first, first + count)
        .filter(number -> number % step == 0 || (number == 1 && step - 1 >= leastGap))
        .toArray();
  }

  /**
   * Markers in the same cell are arranged in a small square. The start is drawn last, so that it is
   * on top.
   */
  private void paintMarkers(Symbols symbols) {
    Map<Integer, List<Marker>> byCell =
        scene.markers().stream()
            .filter(marker -> view.shows(marker.cell()))
            .limit(view.isDetailed() ? Long.MAX_VALUE : MOST_BITMAP_MARKERS)
            .collect(Collectors.groupingBy(Marker::cell, LinkedHashMap::new, Collectors.toList()));
    List<List<Marker>> groups = new ArrayList<>(byCell.values());
    Collections.reverse(groups);
    boolean isSmall =
        view.isDetailed()
            && (scene.showsEdges() || (scene.numbersLegs() && view.cellWidth() >= ROOMY_CELL));
    double fullSize = symbolSize() * (isSmall ? 0.66 : 1);
    for (List<Marker> group : groups) {
      int across = (int) Math.ceil(Math.sqrt(group.size()));
      int down = (group.size() + across - 1) / across;
      double size = across == 1 ? fullSize : 1.2 * fullSize / across;
      for (int i = 0; i < group.size(); i++) {
        Marker marker = group.get(i);
        int line = i / across;
        double x = x(marker.cell()) + (i % across - (across - 1) / 2.0) * size;
        symbols.marker(marker, x, y(marker.cell()) + (line - (down - 1) / 2.0) * 0.8 * size, size);
      }
    }
  }
}
