package gridsolve.judge.gen.file;

import gridsolve.grid.Grid;
import gridsolve.input.Bounds;
import gridsolve.judge.model.Draw;
import gridsolve.judge.model.Moves;
import gridsolve.judge.model.SeededRandom;
import gridsolve.judge.model.Shape;
import gridsolve.message.Words;
import gridsolve.problems.file.ProblemSpec;
import gridsolve.problems.file.layout.FileCase;
import gridsolve.problems.file.layout.Names;
import gridsolve.search.Move;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntConsumer;

/**
 * The cells of a map in layers, with a plain flood over them.
 *
 * @param layer the size of one layer
 */
record Board(Grid layer, int layers) {
  /** A move, which may also change the layer. */
  record Step(int layers, int rows, int cols) {
    String inWords() {
      if (layers != 0) {
        return layers < 0 ? "to the layer before" : "to the next layer";
      }
      int index = Move.EIGHT.indexOf(new Move(rows, cols));
      return index >= 0
          ? Moves.inWords(Moves.EIGHT.get(index))
          : Words.count(Math.abs(rows), "row")
              + (rows < 0 ? " up and " : " down and ")
              + Words.count(Math.abs(cols), "column")
              + (cols < 0 ? " left" : " right");
    }
  }

  /** Says whether a flood that reaches a cell after so many steps goes on from there. */
  interface Passable {
    boolean test(int cell, int steps);
  }

  static Board of(FileCase one) {
    return new Board(one.layer(), one.layers());
  }

  static List<Step> steps(ProblemSpec spec) {
    List<Step> steps = new ArrayList<>();
    spec.rules().moves().forEach(move -> steps.add(new Step(0, move.rows(), move.cols())));
    if (spec.input().has(Names.LAYERS) && spec.rules().hasMoves(Move.FOUR)) {
      steps.addAll(List.of(new Step(-1, 0, 0), new Step(1, 0, 0)));
    }
    return steps;
  }

  /** All layers, one below the other. */
  Grid grid() {
    return new Grid(layer.rows() * layers, layer.cols());
  }

  int cells() {
    return layer.cells() * layers;
  }

  boolean isOnRing(int cell) {
    int row = cell / layer.cols() % layer.rows();
    int col = cell % layer.cols();
    return row == 0 || col == 0 || row == layer.rows() - 1 || col == layer.cols() - 1;
  }

  /** Where a step from a cell lands, or -1 if that is outside. */
  int after(int cell, Step step) {
    int line = cell / layer.cols();
    return at(line / layer.rows(), line % layer.rows(), cell % layer.cols(), step);
  }

  /**
   * Draws a shape on each layer, perhaps turned on its side.
   *
   * @param isFramed whether the shape keeps off the border, if there is room
   * @param part by how much the sides of the shape are divided
   * @param marked gets the cells that the shape marks
   * @param beside gets those that it does not cover
   */
  void lay(
      Shape shape, Draw draw, boolean isFramed, int part, IntConsumer marked, IntConsumer beside) {
    int margin = isFramed && Math.min(layer.rows(), layer.cols()) > 2 ? 1 : 0;
    int rows = Math.max(1, (layer.rows() - 2 * margin) / part);
    int cols = Math.max(1, (layer.cols() - 2 * margin) / part);
    boolean isTurned = draw.style().percent(35);
    Grid drawn = isTurned ? new Grid(/* rows= */ cols, /* cols= */ rows) : new Grid(rows, cols);
    int seed = draw.style().below(Integer.MAX_VALUE);
    for (int depth = 0, cell = 0; depth < layers; depth++) {
      BitSet marks = shape.marks(drawn, depth, new SeededRandom(seed), draw.random());
      for (int row = -margin; row < layer.rows() - margin; row++) {
        for (int col = -margin; col < layer.cols() - margin; col++, cell++) {
          if (row < 0 || col < 0 || row >= rows || col >= cols) {
            beside.accept(cell);
          } else if (marks.get(isTurned ? col * rows + row : row * cols + col)) {
            marked.accept(cell);
          }
        }
      }
    }
  }

  /** The steps to each cell, or -1. A cell that stops the flood still has its number. */
  int[] flood(int[] sources, List<Step> steps, Passable passable) {
    int[] levels = new int[cells()];
    Arrays.fill(levels, -1);
    int[] queue = Arrays.copyOf(sources, cells());
    int size = sources.length;
    Arrays.stream(sources).forEach(source -> levels[source] = 0);
    Step[] all = steps.toArray(new Step[0]);
    for (int head = 0; head < size; head++) {
      int cell = queue[head];
      int line = cell / layer.cols();
      int depth = line / layer.rows();
      for (Step step : all) {
        int next = at(depth, line - depth * layer.rows(), cell - line * layer.cols(), step);
        if (next >= 0 && levels[next] < 0) {
          levels[next] = levels[cell] + 1;
          if (passable.test(next, levels[next])) {
            queue[size++] = next;
          }
        }
      }
    }
    return levels;
  }

  /**
   * Floods from each open cell that no flood has reached, row by row, and counts the floods. It
   * adds walls around a region that would grow too large, and on one that stays too small.
   */
  int regions(BitSet walls, List<Step> steps, Bounds sizes) {
    BitSet done = (BitSet) walls.clone();
    int[] queue = new int[cells()];
    int count = 0;
    for (int first = done.nextClearBit(0); first < queue.length; first = done.nextClearBit(first)) {
      count++;
      done.set(first);
      queue[0] = first;
      int size = 1;
      for (int head = 0; head < size; head++) {
        for (Step step : steps) {
          int next = after(queue[head], step);
          if (next >= 0 && !done.get(next)) {
            done.set(next);
            if (size < sizes.most()) {
              queue[size++] = next;
            } else {
              walls.set(next);
            }
          }
        }
      }
      Arrays.stream(queue, 0, size < sizes.least() ? size : 0).forEach(walls::set);
    }
    return count;
  }

  private int at(int depth, int row, int col, Step step) {
    int toDepth = depth + step.layers;
    int toRow = row + step.rows;
    int toCol = col + step.cols;
    return toDepth >= 0 && toDepth < layers && layer.contains(toRow + 1, toCol + 1)
        ? (toDepth * layer.rows() + toRow) * layer.cols() + toCol
        : -1;
  }
}
