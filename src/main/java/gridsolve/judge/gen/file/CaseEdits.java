package gridsolve.judge.gen.file;

import gridsolve.grid.Direction;
import gridsolve.grid.Grid;
import gridsolve.judge.model.Crop;
import gridsolve.judge.model.Padding;
import gridsolve.judge.model.Reshaping;
import gridsolve.judge.model.SeededRandom;
import gridsolve.judge.model.Span;
import gridsolve.problems.file.ProblemSpec;
import gridsolve.problems.file.layout.FileCase;
import gridsolve.problems.file.layout.Names;
import java.util.Arrays;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Makes smaller, simpler, padded and slightly changed cases. The caller checks that they are legal.
 */
record CaseEdits(ProblemSpec spec, Palette palette) {
  /**
   * Crops every layer. A character that must be there and would be lost moves to the nearest cell.
   */
  FileCase cropped(FileCase one, Crop crop) {
    FileCase after = reshaped(one, crop);
    IntStream.of(one.start(), one.goal())
        .filter(end -> end >= 0 && after.values().length == 0)
        .forEach(end -> after.cells()[inLayers(crop, end)] = one.cells()[end]);
    String all = new String(one.cells());
    for (char mark : marks().toCharArray()) {
      int was = all.indexOf(mark);
      if (was >= 0 && new String(after.cells()).indexOf(mark) < 0) {
        after.cells()[inLayers(crop, was)] = mark;
      }
    }
    return after;
  }

  /** {@code plainer} are the cases with plainer cells. */
  Stream<FileCase> simpler(FileCase one, Stream<FileCase> plainer) {
    ListEdits lists = new ListEdits(spec);
    Stream<FileCase> fewerLayers =
        Span.of(one.layers()).stream()
            .filter(span -> span.length() < one.layers())
            .map(span -> withoutLayers(one, span))
            .map(lists::fitted);
    return Stream.concat(
        Stream.concat(fewerLayers, lists.shorter(one)), Stream.concat(plainer, lists.lower(one)));
  }

  /** Changes a number, swaps two cells, or gives a cell another character. */
  FileCase changed(FileCase one, SeededRandom random) {
    ListEdits lists = new ListEdits(spec);
    if (lists.canChange() && random.percent(spec.input().hasGrid() ? 30 : 100)) {
      return lists.changed(one, random);
    }
    char[] cells = one.cells().clone();
    int cell = random.below(cells.length);
    if (random.percent(50)) {
      int other = random.below(cells.length);
      cells[cell] = cells[other];
      cells[other] = one.cells()[cell];
    } else {
      // Only what adds no states to a search is put in.
      String plain =
          Palette.only(palette.floors + palette.walls + palette.repeatable, palette::has);
      cells[cell] = plain.isEmpty() ? cells[cell] : plain.charAt(random.below(plain.length()));
    }
    return one.withCells(one.grid(), one.layers(), cells, one.values());
  }

  /** Adds a line of walls, where that cannot change the answer. */
  Optional<FileCase> padded(FileCase one, Direction side) {
    boolean canBreak = one.breaks() > 0 || spec.rules().breaks() > 0;
    return walls().isEmpty() || canBreak || !endsMoveAlong()
        ? Optional.empty()
        : Optional.of(reshaped(one, new Padding(one.layer(), side)));
  }

  /** Changes every layer, and moves the listed cells along. */
  FileCase reshaped(FileCase one, Reshaping change) {
    return new ListEdits(spec).moved(one, withCellsMoved(one, change, one.layers()), change);
  }

  private boolean endsMoveAlong() {
    boolean start = spec.input().has(Names.START) || !palette.startMark().isEmpty();
    boolean goal = spec.input().has(Names.GOAL) || !palette.goalMark().isEmpty();
    return switch (spec.rules().ask()) {
      case COST -> start && goal;
      case FARTHEST -> start;
      case REGIONS -> true;
      case DISTANCES -> false;
    };
  }

  /** Clears all cells of one character, since portals go in pairs, and then runs of cells. */
  Stream<FileCase> plainer(FileCase one) {
    Board board = Board.of(one);
    char[] cells = one.cells();
    String text = new String(cells);
    String needed = Palette.only(marks(), c -> text.indexOf(c) == text.lastIndexOf(c));
    int[] busy =
        IntStream.range(0, cells.length)
            .filter(
                cell ->
                    cells[cell] != palette.filler(board, cell) && needed.indexOf(cells[cell]) < 0)
            .toArray();
    Stream<IntStream> kinds =
        Arrays.stream(busy)
            .map(cell -> cells[cell])
            .distinct()
            .mapToObj(c -> Arrays.stream(busy).filter(cell -> cells[cell] == c));
    Stream<IntStream> runs =
        Span.of(busy.length).stream().map(span -> Arrays.stream(busy, span.from(), span.to()));
    return Stream.concat(kinds, runs)
        .map(
            cleared -> {
              char[] rest = cells.clone();
              cleared.forEach(cell -> rest[cell] = palette.filler(board, cell));
              return one.withCells(one.grid(), one.layers(), rest, one.values());
            });
  }

  private String marks() {
    return palette.startMark()
        + palette.goalMark()
        + Palette.only(palette.alphabet, c -> palette.count(c).least() > 0);
  }

  private String walls() {
    return Palette.only(palette.walls, palette::has);
  }

  /** The layers lie one below the other, so this is a crop of the rows of the whole grid. */
  private FileCase withoutLayers(FileCase one, Span layers) {
    int height = one.layer().rows();
    Span rows = new Span(layers.from() * height, layers.to() * height);
    return withCellsMoved(
        one, new Crop(one.grid(), rows, Crop.NOTHING), one.layers() - layers.length());
  }

  /** New cells are walls. */
  private FileCase withCellsMoved(FileCase one, Reshaping change, int layers) {
    int before = change.before().cells();
    Grid grid = new Board(change.after(), one.cells().length / before).grid();
    char[] cells = new char[grid.cells()];
    long[] values = new long[one.values().length == 0 ? 0 : cells.length];
    if (change instanceof Padding) {
      Arrays.fill(cells, walls().charAt(0));
    }
    for (int cell = 0; cell < one.cells().length; cell++) {
      if (!change.drops(cell % before)) {
        int to = inLayers(change, cell);
        cells[to] = one.cells()[cell];
        if (values.length > 0) {
          values[to] = one.values()[cell];
        }
      }
    }
    return one.withCells(grid, layers, cells, values);
  }

  /** Where a cell goes if every layer changes alike. */
  private static int inLayers(Reshaping change, int cell) {
    int size = change.before().cells();
    return cell / size * change.after().cells() + change.move(cell % size);
  }
}
