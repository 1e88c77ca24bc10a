package gridsolve.judge.gen.file;

import gridsolve.input.Bounds;
import gridsolve.judge.model.Draw;
import gridsolve.judge.model.SeededRandom;
import gridsolve.judge.model.Shape;
import gridsolve.problems.file.ProblemSpec;
import gridsolve.problems.file.layout.FileCase;
import gridsolve.problems.file.layout.InputFormat;
import gridsolve.problems.file.layout.Names;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/** A map while it is being drawn. */
final class Draft {
  /** Up to this many cells are found by guessing, which saves a pass over a large map. */
  private static final int MOST_GUESSED = 64;

  private static final int MOST_ITEMS = 20;

  final ProblemSpec spec;
  final Palette palette;
  final Board board;
  final Draw draw;
  final SeededRandom style;
  final SeededRandom random;
  final char[] cells;
  final List<Board.Step> steps;

  /** The cells that have their final character. */
  final BitSet fixed = new BitSet();

  int start = -1;
  int goal = -1;
  final int breaks;

  /** Whether every choice aims at a dear route: a start at one end, a far goal and a dear floor. */
  final boolean isHarsh;

  /** The plain steps from the start to each cell, as they were before any obstacle was added. */
  int[] levels = {};

  Draft(ProblemSpec spec, Palette palette, Board board, Draw draw) {
    this.spec = spec;
    this.palette = palette;
    this.board = board;
    this.draw = draw;
    style = draw.style();
    random = draw.random();
    isHarsh = style.percent(35);
    int usual = random.between(0, 2 + (board.layer().rows() + board.layer().cols()) / 6);
    breaks =
        spec.input().has(Names.BREAK)
            ? draw.count(FileCounts.BREAKS, usual)
            : spec.rules().breaks();
    cells = new char[board.cells()];
    steps = Board.steps(spec);
  }

  boolean isOpen(int cell) {
    return !palette.isWall(cells[cell]);
  }

  boolean fits(int c, int cell) {
    return palette.fits(c, board, cell);
  }

  boolean isFree(int c, int cell) {
    return !fixed.get(cell) && fits(c, cell);
  }

  boolean isReached(int cell) {
    return levels.length > 0 && levels[cell] >= 0 && isOpen(cell);
  }

  char filler(int cell) {
    return palette.filler(board, cell);
  }

  char anyOf(String characters) {
    return characters.charAt(characters.length() == 1 ? 0 : random.below(characters.length()));
  }

  void paint(int cell, char c) {
    cells[cell] = fits(c, cell) ? c : filler(cell);
  }

  void fix(int cell, int c) {
    cells[cell] = (char) c;
    fixed.set(cell);
  }

  int[] floodFrom(int cell) {
    return board.flood(new int[] {cell}, steps, (next, level) -> isOpen(next));
  }

  /** Puts a character on so many free cells, on preferred ones as far as there are any. */
  void scatter(int c, int count, IntPredicate preferred) {
    int[] best = some(count, cell -> isFree(c, cell) && preferred.test(cell));
    Arrays.stream(best).forEach(cell -> fix(cell, c));
    Arrays.stream(some(count - best.length, cell -> isFree(c, cell))).forEach(cell -> fix(cell, c));
  }

  /** So many different random cells that are wanted, or all of them if there are fewer. */
  int[] some(int count, IntPredicate wanted) {
    if (count <= 0) {
      return new int[0];
    }
    Set<Integer> guessed = new LinkedHashSet<>();
    for (int tries = 0; count <= MOST_GUESSED && tries < 10 * count + cells.length / 100; tries++) {
      int cell = random.below(cells.length);
      if (wanted.test(cell) && guessed.add(cell) && guessed.size() == count) {
        return guessed.stream().mapToInt(each -> each).toArray();
      }
    }
    return random.some(count, IntStream.range(0, cells.length).filter(wanted).toArray());
  }

  /** Makes the counts fit their limits, and turns walls into a list where the layout has one. */
  FileCase finish() {
    InputFormat format = spec.input();
    spec.limits().regionSize().ifPresent(this::limitRegions);
    int[] listed = format.has(Names.WALL_COUNT) ? listWalls() : new int[0];
    if (format.hasGrid()) {
      for (int corner : format.corners().isEmpty() ? new int[0] : new int[] {0, cells.length - 1}) {
        fix(
            corner,
            format.corners().indexOf(cells[corner]) < 0 ? anyOf(format.corners()) : cells[corner]);
      }
      List<Character> counted = new ArrayList<>(format.counts().keySet());
      // The first of them may take all the room.
      style.shuffle(counted);
      counted.forEach(c -> trim(c, wanted(c)));
      counted.forEach(c -> topUp(c, wanted(c)));
    } else {
      // The input has no place for a mark, so the case must not be solved as if it had one.
      Arrays.fill(cells, FileCase.FLOOR);
    }
    return asCase().withWalls(listed);
  }

  /** It has only those of the ends and the breaks that the layout gives. */
  FileCase asCase() {
    InputFormat format = spec.input();
    FileCase one = FileCase.of(board.grid(), board.layers(), cells);
    one = format.has(Names.START) ? one.withCell(Names.START, Math.max(0, start)) : one;
    one = format.has(Names.GOAL) ? one.withCell(Names.GOAL, Math.max(0, goal)) : one;
    return format.has(Names.BREAK) ? one.withNumber(Names.BREAK, breaks) : one;
  }

  private void limitRegions(Bounds sizes) {
    BitSet walls = Shape.where(board.grid(), cell -> !isOpen(cell));
    board.regions(walls, steps, sizes);
    walls.stream().filter(this::isOpen).forEach(cell -> paint(cell, spec.wall()));
  }

  private int[] listWalls() {
    int[] walls = some(cells.length, cell -> !isOpen(cell));
    int wanted = palette.has(spec.wall()) ? walls.length / 2 : walls.length;
    int count = Math.min(cells.length, draw.count(FileCounts.WALLS, wanted));
    int[] more = some(count - walls.length, cell -> isOpen(cell) && !fixed.get(cell));
    for (int index = 0; index < walls.length; index++) {
      if (index < count || !palette.has(cells[walls[index]])) {
        cells[walls[index]] = filler(walls[index]);
      }
    }
    return IntStream.concat(Arrays.stream(walls).limit(count), Arrays.stream(more)).toArray();
  }

  /** More items than a search can bear are not asked for, whatever their limit. */
  private Bounds wanted(char c) {
    Bounds range = palette.count(c);
    String items = Palette.text(spec.rules().visits()) + Palette.text(spec.rules().doors());
    long all = items.chars().mapToLong(item -> palette.count(item).most()).sum();
    boolean isBearable = items.indexOf(c) < 0 || (draw.isFull() && all <= MOST_ITEMS);
    return switch (draw.amount()) {
      case LEAST -> new Bounds(range.least(), range.least());
      case SOME -> range;
      case MOST -> isBearable ? new Bounds(range.most(), range.most()) : range;
    };
  }

  private void trim(char c, Bounds range) {
    int surplus = FileCounts.of(c, cells) - range.most();
    Arrays.stream(some(surplus, at -> cells[at] == c && at != start && at != goal))
        .forEach(cell -> cells[cell] = filler(cell));
  }

  private void topUp(char c, Bounds range) {
    boolean isPaired = Palette.text(spec.rules().forcedPortals()).indexOf(c) >= 0;
    int least = isPaired && range.least() > 0 ? 2 : Math.min(cells.length, range.least());
    Arrays.stream(some(least, cell -> cells[cell] == c)).forEach(fixed::set);
    scatter(c, least - FileCounts.of(c, cells), cell -> palette.isWall(c) || isReached(cell));
  }
}
