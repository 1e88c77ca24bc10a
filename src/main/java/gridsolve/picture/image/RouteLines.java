package gridsolve.picture.image;

import gridsolve.grid.Grid;
import gridsolve.picture.Ink;
import gridsolve.picture.Pen;
import gridsolve.picture.Scene;
import gridsolve.picture.Scene.Leg;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.DoubleStream;

/**
 * Draws the route. Legs that share a cell are drawn side by side, in separate <em>lanes</em>. Each
 * leg has a number and arrowheads, so that the reader can follow their order.
 */
final class RouteLines {
  /**
   * A longer route would cover most of a large grid as a line, so its cells are coloured in the
   * bitmap instead.
   */
  private static final int LONGEST_LINE = 30_000;

  /** The share of a cell that the lanes may take up together. */
  private static final double ALL_LANES_WIDTH = 0.6;

  private static final double WIDEST_LANE = 0.2;

  private static final double SMALLEST_NUMBER = 9;

  private final Scene scene;
  private final Panel panel;
  private final Canvas canvas;
  private final Symbols symbols;
  private final boolean isDetailed;
  private final int[] lanes;
  private final int laneCount;
  private final double laneWidth;

  RouteLines(Panel panel, Canvas canvas) {
    this.panel = panel;
    this.canvas = canvas;
    scene = panel.scene();
    symbols = new Symbols(canvas);
    isDetailed = panel.view().isDetailed();
    lanes = scene.numbersLegs() && isDetailed ? assignLanes() : new int[scene.legs().size()];
    laneCount = Arrays.stream(lanes).max().orElse(0) + 1;
    laneWidth = Math.min(WIDEST_LANE, ALL_LANES_WIDTH / laneCount) * panel.symbolSize();
  }

  static boolean isTooLong(Scene scene) {
    return scene.legs().stream().mapToLong(leg -> leg.cells().length).sum() > LONGEST_LINE;
  }

  void paintLines() {
    if (!isDetailed && isTooLong(scene)) {
      return;
    }
    double width =
        isDetailed
            ? Math.max(1.5, laneWidth * (scene.showsEdges() ? 0.42 : 0.6))
            : 4 * panel.unit();
    for (int i = 0; !isDetailed && i < lanes.length; i++) {
      stretches(i).forEach(points -> canvas.line(points, 2 * width, Ink.WHITE, false));
    }
    for (int i = 0; i < lanes.length; i++) {
      Pen pen = scene.legs().get(i).pen();
      stretches(i)
          .forEach(
              points -> canvas.line(points, width, pen.ink().rgb(), pen.isDashed() && isDetailed));
      paintJumpsAndLeaps(i, width);
      if (isDetailed) {
        paintArrowheads(i, 1.3 * width);
      }
    }
  }

  /** Draws the number of each leg halfway along it. */
  void paintNumbers() {
    boolean needsNumbers = scene.showsEdges() || (scene.numbersLegs() && lanes.length > 1);
    for (int i = 0; needsNumbers && i < lanes.length; i++) {
      Leg leg = scene.legs().get(i);
      int move = (leg.cells().length - 1) / 2;
      if (shows(leg.cells(), move)) {
        double share = leg.cells().length == 2 ? 0.5 : 0;
        double radius = (isDetailed ? 0.13 : 0.36) * panel.symbolSize();
        if (!scene.showsEdges()) {
          radius = Math.max(radius, SMALLEST_NUMBER);
        }
        symbols.badge(
            Integer.toString(i + 1),
            x(i, move, share),
            y(i, move, share),
            radius,
            leg.pen().ink().rgb());
      }
    }
  }

  /** A jump is a thin dashed line. A leap ends in a dot, since the line passes other cells too. */
  private void paintJumpsAndLeaps(int leg, double width) {
    Leg drawn = scene.legs().get(leg);
    int rgb = drawn.pen().ink().rgb();
    for (int move = 0; move + 1 < drawn.cells().length; move++) {
      if (drawn.jumps().get(move) && shows(drawn.cells(), move)) {
        double[] ends = {x(leg, move, 0), y(leg, move, 0), x(leg, move, 1), y(leg, move, 1)};
        canvas.line(ends, Math.max(1.5, 0.6 * width), rgb, true);
      } else if (isDetailed && scene.isLeap(drawn, move) && shows(drawn.cells(), move)) {
        canvas.disc(x(leg, move, 1), y(leg, move, 1), 1.4 * width, rgb);
      }
    }
  }

  private void paintArrowheads(int leg, double radius) {
    Leg drawn = scene.legs().get(leg);
    // The arrowhead avoids the middle of a move, because a door's label is drawn there.
    double share = scene.showsEdges() ? 0.74 : 0.55;
    for (int move = 0; move + 1 < drawn.cells().length; move++) {
      if (!shows(drawn.cells(), move)) {
        continue;
      }
      double dx = x(leg, move, 1) - x(leg, move, 0);
      double dy = y(leg, move, 1) - y(leg, move, 0);
      symbols.arrowhead(
          x(leg, move, share), y(leg, move, share), dx, dy, radius, drawn.pen().ink().rgb());
    }
  }

  /** The parts of a leg that are in view, each as its ends and the points where it turns. */
  private List<double[]> stretches(int leg) {
    int[] cells = scene.legs().get(leg).cells();
    BitSet jumps = scene.legs().get(leg).jumps();
    List<double[]> stretches = new ArrayList<>();
    DoubleStream.Builder points = DoubleStream.builder();
    for (int i = 0; i < cells.length; i++) {
      boolean arrives = shows(cells, i - 1) && !jumps.get(i - 1);
      boolean leaves = shows(cells, i) && !jumps.get(i);
      if (arrives != leaves || (arrives && !goesStraight(cells[i - 1], cells[i], cells[i + 1]))) {
        points.add(panel.x(cells[i]) + offset(leg)).add(panel.y(cells[i]) + offset(leg));
      }
      if (arrives && !leaves) {
        stretches.add(points.build().toArray());
        points = DoubleStream.builder();
      }
    }
    return stretches;
  }

  private boolean shows(int[] cells, int move) {
    return move >= 0
        && move + 1 < cells.length
        && panel.view().shows(cells[move])
        && panel.view().shows(cells[move + 1]);
  }

  private boolean goesStraight(int before, int cell, int after) {
    Grid grid = scene.grid();
    return cell - before == after - cell
        && grid.col(cell) - grid.col(before) == grid.col(after) - grid.col(cell);
  }

  private double x(int leg, int move, double share) {
    int[] cells = scene.legs().get(leg).cells();
    return panel.x(cells[move]) * (1 - share) + panel.x(cells[move + 1]) * share + offset(leg);
  }

  private double y(int leg, int move, double share) {
    int[] cells = scene.legs().get(leg).cells();
    return panel.y(cells[move]) * (1 - share) + panel.y(cells[move + 1]) * share + offset(leg);
  }

  private double offset(int leg) {
    return (lanes[leg] - (laneCount - 1) / 2.0) * laneWidth;
  }

  /** Gives each leg the first lane that no earlier leg uses in a cell that it moves into. */
  private int[] assignLanes() {
    List<Leg> legs = scene.legs();
    Map<Integer, BitSet> lanesAt = new HashMap<>();
    int[] assigned = new int[legs.size()];
    for (int i = 0; i < assigned.length; i++) {
      List<BitSet> visited = new ArrayList<>();
      for (int cell : legs.get(i).cells()) {
        if (panel.view().shows(cell)) {
          visited.add(lanesAt.computeIfAbsent(cell, unused -> new BitSet()));
        }
      }
      BitSet taken = new BitSet();
      visited.stream().skip(1).forEach(taken::or);
      int lane = taken.nextClearBit(0);
      visited.forEach(used -> used.set(lane));
      assigned[i] = lane;
    }
    return assigned;
  }
}
