package gridsolve.judge.gen.file;

import gridsolve.input.Bounds;
import gridsolve.judge.model.Draw;
import gridsolve.judge.model.Draw.Amount;
import gridsolve.judge.model.SeededRandom;
import gridsolve.judge.model.Shape;
import gridsolve.problems.file.ProblemSpec;
import gridsolve.problems.file.layout.FileCase;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/**
 * Draws one case without knowing what its cells mean. A style picks one symbol for the wall and one
 * for the floor, and a place for the others. The search finds out which styles matter.
 */
final class BlindDrawer {
  /** What the cells between the walls hold. */
  private enum Floor {
    PLAIN,
    MIXED,
    /** The symbols rise with the distance from the start. */
    SLOPE
  }

  private static final List<Board.Step> STEPS =
      List.of(
          new Board.Step(0, 0, 1),
          new Board.Step(0, 1, 0),
          new Board.Step(0, 0, -1),
          new Board.Step(0, -1, 0),
          new Board.Step(1, 0, 0),
          new Board.Step(-1, 0, 0));

  private final ProblemSpec spec;
  private final Draw draw;
  private final SeededRandom style;
  private final SeededRandom random;
  private final NumberDrawer numbers;
  private final CellSymbols symbols;
  private final Board board;
  private final long[] cells;
  private final BitSet walls = new BitSet();

  /** The cells that have their final symbol. */
  private final BitSet fixed = new BitSet();

  /**
   * Whether every choice aims at a long way: plain ground, and the rare symbols at its two ends.
   */
  private final boolean isHarsh;

  private final long wall;
  private final long floor;

  BlindDrawer(ProblemSpec spec, Palette palette, Draw draw) {
    this.spec = spec;
    this.draw = draw;
    style = draw.style();
    random = draw.random();
    isHarsh = style.percent(50);
    numbers = new NumberDrawer(spec, draw);
    symbols = new CellSymbols(spec, palette, numbers::number);
    board = numbers.board();
    cells = new long[board.cells()];
    wall = usual(symbols.bulk);
    List<Long> others = symbols.bulk.stream().filter(symbol -> symbol != wall).toList();
    floor = others.isEmpty() ? wall : usual(others);
  }

  FileCase make(Shape shape) {
    // Now and then the shape covers only a part of the grid, and walls cover the rest.
    int part = style.percent(isHarsh ? 0 : 25) ? style.between(2, 4) : 1;
    board.lay(shape, draw, !spec.input().border().isEmpty(), part, walls::set, walls::set);
    int first = Math.min(walls.nextClearBit(0), cells.length - 1);
    int[] levels = board.flood(new int[] {first}, STEPS, (cell, level) -> !walls.get(cell));
    int far = first;
    for (int cell = 0; cell < cells.length; cell++) {
      far = !walls.get(cell) && levels[cell] > levels[far] ? cell : far;
    }
    FileCase one = FileCase.of(board.grid(), board.layers(), new char[cells.length]);
    Arrays.fill(one.cells(), FileCase.FLOOR);
    if (spec.input().hasGrid()) {
      paint(levels, levels[far]);
      addOthers(new ArrayDeque<>(List.of(first, far)), levels);
      one = symbols.into(one, cells);
    }
    return numbers.complete(one, walls, new int[] {first, far});
  }

  /** Among many symbols, the first, the last and 0 are the likeliest to be special. */
  private long usual(List<Long> among) {
    List<Long> likely =
        List.of(among.get(0), among.get(among.size() - 1), among.contains(0L) ? 0L : among.get(0));
    return style.pick(among.size() > 4 && style.percent(75) ? likely : among);
  }

  private void paint(int[] levels, int farthest) {
    List<Long> ground =
        symbols.bulk.stream().filter(symbol -> symbol != wall || symbol == floor).toList();
    boolean isRich = ground.size() > 3;
    Floor kind =
        style.pick(
            isHarsh
                ? List.of(Floor.PLAIN, isRich ? Floor.SLOPE : Floor.PLAIN)
                : List.of(
                    Floor.PLAIN, Floor.MIXED, Floor.MIXED, isRich ? Floor.SLOPE : Floor.PLAIN));
    int kinds = style.percent(40) ? Math.min(ground.size(), style.between(2, 4)) : ground.size();
    int offset = style.below(ground.size() - kinds + 1);
    boolean falls = style.percent(20);
    for (int cell = 0; cell < cells.length; cell++) {
      int height = (int) ((long) Math.max(0, levels[cell]) * ground.size() / (farthest + 1L));
      long symbol =
          walls.get(cell)
              ? wall
              : switch (kind) {
                case PLAIN -> floor;
                case MIXED -> ground.get(offset + random.below(kinds));
                case SLOPE -> ground.get(falls ? ground.size() - 1 - height : height);
              };
      cells[cell] = symbols.fitting(symbol, board, cell);
    }
  }

  /** Puts in the symbols that are neither wall nor floor, and makes all counts fit their limits. */
  private void addOthers(Deque<Integer> ends, int[] levels) {
    List<Long> order = new ArrayList<>(symbols.all);
    style.shuffle(order);
    // What occurs only once is most likely a start or a goal, so it gets the ends.
    order.sort(Comparator.comparing(symbol -> symbols.count(symbol).most() > 1));
    boolean isFew = symbols.all.size() <= (style.percent(50) ? 6 : 10);
    for (long symbol : order) {
      Bounds range = symbols.count(symbol);
      int have = (int) Arrays.stream(cells).filter(cell -> cell == symbol).count();
      boolean isOther = symbol != wall && symbol != floor && (isFew || range.most() <= 20);
      int wanted = range.clamp(isOther ? Math.max(have, amount()) : have);
      if (draw.amount() != Amount.SOME
          && spec.input().counts().containsKey(symbols.character(symbol))
          && isOther) {
        wanted = draw.amount() == Amount.LEAST ? range.least() : range.clamp(cells.length - 4);
      }
      if (have > wanted) {
        long instead = symbol == floor ? wall : floor;
        some(have - wanted, cell -> cells[cell] == symbol && !fixed.get(cell))
            .forEach(cell -> cells[cell] = symbols.fitting(instead, board, cell));
      }
      some(Math.min(have, range.least()), cell -> cells[cell] == symbol).forEach(fixed::set);
      put(symbol, wanted - have, ends, levels);
    }
  }

  /** How many of a symbol that is neither wall nor floor. */
  private int amount() {
    int few = random.between(2, 3 + board.layer().rows() / 3);
    return style.pick(
        isHarsh
            ? List.of(0, 1, 1, 1)
            : List.of(0, 1, few, few, cells.length / 20 + 1, cells.length / 3 + 1));
  }

  /** It prefers an end of the longest way, and then the cells that can be reached. */
  private void put(long symbol, int count, Deque<Integer> ends, int[] levels) {
    IntPredicate isFree =
        cell -> !fixed.get(cell) && cells[cell] != symbol && symbols.fits(symbol, board, cell);
    int end = isHarsh && count > 0 && !ends.isEmpty() ? ends.remove() : -1;
    // When both ends are taken, the next rare symbol goes as far from the first as it can.
    int near = isHarsh && end < 0 && count == 1 ? farthestFree(isFree, levels) : end;
    int left = count;
    for (IntPredicate place :
        List.<IntPredicate>of(
            cell -> cell == near, cell -> levels[cell] >= 0 && !walls.get(cell), cell -> true)) {
      for (int cell : some(left, isFree.and(place)).toArray()) {
        cells[cell] = symbol;
        fixed.set(cell);
        left--;
      }
    }
  }

  private int farthestFree(IntPredicate isFree, int[] levels) {
    int sign = style.percent(50) ? 1 : -1;
    return IntStream.range(0, cells.length)
        .filter(isFree.and(cell -> levels[cell] >= 0 && !walls.get(cell)))
        .reduce((best, cell) -> sign * levels[cell] > sign * levels[best] ? cell : best)
        .orElse(-1);
  }

  private IntStream some(int count, IntPredicate wanted) {
    return count <= 0
        ? IntStream.empty()
        : Arrays.stream(
            random.some(count, IntStream.range(0, cells.length).filter(wanted).toArray()));
  }
}
