package gridsolve.picture.image;

import gridsolve.grid.Direction;
import gridsolve.grid.Grid;
import gridsolve.picture.Edge;
import gridsolve.picture.Ink;
import gridsolve.picture.Scene;
import gridsolve.picture.Scene.Leg;
import gridsolve.picture.Tile;
import java.util.Arrays;

/**
 * Draws the cells and edges as one bitmap, for a grid that is too large to draw with shapes. It is
 * paler than a detailed grid, so that the route is easy to see. Each block of cells gets one arrow,
 * which shows the most common direction in the block.
 */
final class GridBitmap {
  private static final int ARROWS_ALONG = 40;
  private static final int PIXELS_WITH_EDGES = 4;

  private final Scene scene;
  private final Panel panel;
  private final Canvas canvas;
  private final Grid grid;
  private final int width;
  private final int height;
  private final Pixels pixels;

  GridBitmap(Panel panel, Canvas canvas) {
    this.panel = panel;
    this.canvas = canvas;
    scene = panel.scene();
    grid = scene.grid();
    long perCell =
        scene.edges().findAny().isEmpty()
            ? 1
            : Math.max(1, Math.min(PIXELS_WITH_EDGES, (int) panel.view().cellWidth()));
    width = (int) Math.min(View.BITMAP_PIXELS, perCell * grid.cols());
    height = (int) Math.min(View.BITMAP_PIXELS, perCell * grid.rows());
    pixels = new Pixels(width, height);
  }

  /** The one colour that stands for a tile. */
  private static int colourOf(Tile tile) {
    return switch (tile.face()) {
      case SOLID -> 0xA9AFB8;
      case BURST -> tile.isRinged() ? tile.fill() : tile.ink().rgb();
      case DOT -> Ink.blend(tile.fill(), tile.ink().rgb(), 0.6);
      default -> tile.fill();
    };
  }

  private static int colourOf(Edge edge) {
    return edge.isLocked() ? edge.ink().rgb() : Ink.blend(edge.ink().rgb(), Ink.WHITE, 0.55);
  }

  void paint() {
    paintCells();
    scene.edges().forEach(this::paintEdge);
    if (RouteLines.isTooLong(scene)) {
      scene.legs().forEach(this::paintLeg);
    }
    View view = panel.view();
    canvas.raster(pixels.image(), panel.left(), panel.top(), view.width(), view.height());
    if (scene.tileAt(0).arrow() != null) {
      paintArrows();
    }
  }

  private void paintCells() {
    int[] colours = new int[width];
    for (int y = 0, lastRow = -1; y < height; y++) {
      int row = (int) ((long) y * grid.rows() / height);
      for (int x = 0; x < width; x++) {
        if (row != lastRow) {
          int col = (int) ((long) x * grid.cols() / width);
          colours[x] = colourOf(scene.tileAt(row * grid.cols() + col));
        }
        pixels.set(x, y, colours[x]);
      }
      lastRow = row;
    }
  }

  private void paintEdge(Edge edge) {
    boolean upright = scene.isUpright(edge);
    paintCell(edge.first(), colourOf(edge), upright, !upright);
  }

  private void paintLeg(Leg leg) {
    for (int cell : leg.cells()) {
      paintCell(cell, leg.pen().ink().rgb(), false, false);
    }
  }

  /** Colours a cell's pixels, or only its last column or row of them. */
  private void paintCell(int cell, int rgb, boolean eastSide, boolean southSide) {
    int left = (int) ((grid.col(cell) - 1L) * width / grid.cols());
    int top = (int) ((grid.row(cell) - 1L) * height / grid.rows());
    int right = Math.max(left, (int) ((long) grid.col(cell) * width / grid.cols()) - 1);
    int bottom = Math.max(top, (int) ((long) grid.row(cell) * height / grid.rows()) - 1);
    for (int y = southSide ? bottom : top; y <= bottom; y++) {
      for (int x = eastSide ? right : left; x <= right; x++) {
        pixels.set(x, y, rgb);
      }
    }
  }

  private void paintArrows() {
    View view = panel.view();
    double gap = (double) Math.max(view.width(), view.height()) / ARROWS_ALONG;
    int down = Math.max(1, (int) (view.height() / gap));
    int across = Math.max(1, (int) (view.width() / gap));
    int[][] counts = new int[down * across][Direction.values().length];
    for (int cell = 0; cell < grid.cells(); cell++) {
      Direction way = scene.tileAt(cell).arrow();
      long blockRow = (grid.row(cell) - 1L) * down / grid.rows();
      long blockCol = (grid.col(cell) - 1L) * across / grid.cols();
      if (way != null) {
        counts[(int) (blockRow * across + blockCol)][way.ordinal()]++;
      }
    }
    Symbols symbols = new Symbols(canvas);
    for (int block = 0; block < counts.length; block++) {
      if (Arrays.stream(counts[block]).sum() == 0) {
        continue;
      }
      int blockRow = block / across;
      double x = panel.left() + (block % across + 0.5) * view.width() / across;
      double y = panel.top() + (blockRow + 0.5) * view.height() / down;
      symbols.arrow(
          mostCommon(counts[block]), x, y, 0.55 * gap, Ink.blend(Ink.GREY.rgb(), Ink.WHITE, 0.4));
    }
  }

  private static Direction mostCommon(int[] counts) {
    int best = 0;
    for (int way = 1; way < counts.length; way++) {
      best = counts[way] > counts[best] ? way : best;
    }
    return Direction.values()[best];
  }
}
