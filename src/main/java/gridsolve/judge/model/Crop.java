package gridsolve.judge.model;

import gridsolve.grid.Grid;
import java.util.Comparator;
import java.util.stream.Stream;

/** Drops a span of rows and a span of columns, counted from 0, and moves the other cells along. */
public record Crop(Grid before, Span rows, Span cols) implements Reshaping {
  public static final Span NOTHING = new Span(0, 0);

  /** The ways to crop a grid, those that leave least first. */
  public static Stream<Crop> of(Grid grid) {
    Stream<Crop> ofRows = proper(grid.rows()).map(span -> new Crop(grid, span, NOTHING));
    Stream<Crop> ofCols = proper(grid.cols()).map(span -> new Crop(grid, NOTHING, span));
    // Some faults show only while the grid stays square, or keeps its diagonal.
    Stream<Crop> ofBoth =
        proper(Math.min(grid.rows(), grid.cols())).map(span -> new Crop(grid, span, span));
    return Stream.of(ofRows, ofCols, ofBoth)
        .flatMap(crops -> crops)
        .sorted(Comparator.comparingInt(crop -> crop.after().cells()));
  }

  @Override
  public Grid after() {
    return new Grid(before.rows() - rows.length(), before.cols() - cols.length());
  }

  @Override
  public boolean drops(int cell) {
    return holds(rows, before.row(cell)) || holds(cols, before.col(cell));
  }

  @Override
  public int move(int cell) {
    Grid after = after();
    return after.cell(
        Math.min(moved(rows, before.row(cell)), after.rows()),
        Math.min(moved(cols, before.col(cell)), after.cols()));
  }

  private static Stream<Span> proper(int count) {
    return Span.of(count).stream().filter(span -> span.length() < count);
  }

  private static boolean holds(Span span, int number) {
    return number > span.from() && number <= span.to();
  }

  private static int moved(Span span, int number) {
    return number <= span.from() ? number : Math.max(number - span.length(), span.from() + 1);
  }
}
