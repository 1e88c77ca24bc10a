package gridsolve.judge.gen.file;

import gridsolve.input.Bounds;
import gridsolve.problems.file.ProblemSpec;
import gridsolve.problems.file.layout.FileCase;
import gridsolve.problems.file.layout.InputFormat;
import gridsolve.problems.file.layout.Interval;
import gridsolve.problems.file.layout.Names;
import java.util.List;
import java.util.function.ToLongFunction;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/**
 * What the cells of a grid can be, where no rule says what they mean. A symbol is a character, or
 * the value of a cell of a {@code number-grid}.
 */
final class CellSymbols {
  /** From a longer range of values, this many are taken. */
  private static final int MOST_VALUES = 100;

  /** All of them, in their natural order. */
  final List<Long> all;

  /** Those that may fill much of a grid. */
  final List<Long> bulk;

  private final InputFormat format;
  private final Palette palette;

  /** {@code numbers} are those of the case, as they are written. */
  CellSymbols(ProblemSpec spec, Palette palette, ToLongFunction<String> numbers) {
    format = spec.input();
    this.palette = palette;
    if (format.hasNumberGrid()) {
      Interval range = spec.limits().range(Names.VALUES).at(numbers);
      double step = Math.max(1, (double) (range.most() - range.least()) / MOST_VALUES);
      all =
          LongStream.concat(
                  LongStream.rangeClosed(-1, 9),
                  LongStream.rangeClosed(0, MOST_VALUES + 1)
                      .map(index -> range.least() + (long) (index * step)))
              .map(range::clamp)
              .filter(
                  value -> character(value) == FileCase.NO_DIGIT || palette.has(character(value)))
              .sorted()
              .distinct()
              .boxed()
              .toList();
    } else {
      all = palette.alphabet.chars().asLongStream().sorted().boxed().toList();
    }
    List<Long> many = all.stream().filter(symbol -> count(symbol).most() > 20).toList();
    bulk = many.isEmpty() ? all : many;
  }

  char character(long symbol) {
    return format.hasNumberGrid() ? FileCase.characterOf(symbol) : (char) symbol;
  }

  Bounds count(long symbol) {
    return palette.count(character(symbol));
  }

  boolean fits(long symbol, Board board, int cell) {
    char c = character(symbol);
    boolean isCorner = cell == 0 || cell == board.cells() - 1;
    return (!isCorner || format.corners().isEmpty() || format.corners().indexOf(c) >= 0)
        && palette.fits(c, board, cell);
  }

  /** The symbol if it may stand in a cell, and else another that may. */
  long fitting(long symbol, Board board, int cell) {
    return fits(symbol, board, cell)
        ? symbol
        : Stream.concat(bulk.stream(), all.stream())
            .filter(other -> fits(other, board, cell))
            .findFirst()
            .orElse(symbol);
  }

  long[] in(FileCase one) {
    return IntStream.range(0, one.cells().length)
        .mapToLong(cell -> format.hasNumberGrid() ? one.value(cell) : one.cells()[cell])
        .toArray();
  }

  /** A case with these symbols as its cells. */
  FileCase into(FileCase one, long[] symbols) {
    char[] cells = new char[symbols.length];
    for (int cell = 0; cell < cells.length; cell++) {
      cells[cell] = character(symbols[cell]);
    }
    return one.withCells(
        one.grid(), one.layers(), cells, format.hasNumberGrid() ? symbols : new long[0]);
  }
}
