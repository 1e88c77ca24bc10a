package gridsolve.problems.file;

import gridsolve.grid.Grid;
import gridsolve.input.GridReader;
import gridsolve.input.InputException;
import gridsolve.input.RowLengthCheck;
import gridsolve.input.TokenReader;
import gridsolve.message.Words;
import gridsolve.problems.file.layout.CaseCells;
import gridsolve.problems.file.layout.FileCase;
import gridsolve.problems.file.layout.InputFormat;
import gridsolve.problems.file.layout.Names;
import gridsolve.problems.file.layout.Part;
import java.io.IOException;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.IntToLongFunction;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/**
 * Reads one case, part by part. It takes any size, and leaves the limits to the validator. A grid
 * is read without lambdas, since the first one adds about 10 ms to the start-up.
 */
final class PartReader implements IntToLongFunction {
  private final ProblemSpec spec;
  private final InputFormat format;
  private final TokenReader in;
  private final int mostCells;
  private final long firstLine;

  /** The numbers outside the lists as they are written, and the sizes that the limits give. */
  private final Map<String, Long> numbers = new HashMap<>();

  private final Map<String, long[]> places = new HashMap<>();
  private final Map<String, long[]> lists = new HashMap<>();
  private @Nullable GridBlockReader block;

  PartReader(ProblemSpec spec, TokenReader in, int mostCells) {
    this.spec = spec;
    this.format = spec.input();
    this.in = in;
    this.mostCells = mostCells;
    firstLine = in.text().line();
    numbers.putAll(spec.fixedSizes());
  }

  /** Whether the line that ends the cases is next. A plain number may begin a case with 0. */
  boolean isEndMark() throws IOException {
    for (String name : format.closingNumbers()) {
      if (readNumber(name) != 0) {
        return false;
      }
      if (in.atLineEnd()) {
        break;
      }
    }
    return true;
  }

  FileCase read() throws IOException {
    for (Part part : format.layout()) {
      if (part instanceof Part.Line line) {
        for (String name : line.names()) {
          if (!places.containsKey(name)) {
            readNumber(name);
          }
        }
      } else if (part instanceof Part.Listing list) {
        lists.put(list.name(), readList(list));
      } else {
        block = new GridBlockReader(spec, in, mostCells);
        block.read((long) size(Names.LAYERS) * size(Names.ROWS), size(Names.COLS));
        numbers.putIfAbsent(Names.ROWS, (long) block.grid().rows());
        numbers.putIfAbsent(Names.COLS, (long) block.grid().cols());
      }
    }
    for (String row : List.of(Names.START, Names.GOAL)) {
      if (format.has(row) && spec.hasSolver()) {
        String what = row.equals(Names.START) ? "the start" : "the goal";
        requireInside(
            number(row), number(Names.partner(row)), what, Objects.requireNonNull(places.get(row)));
      }
    }
    return whole();
  }

  /** The line of the input on which a row of the grid begins. Rows count from 0. */
  @Override
  public long applyAsLong(int row) {
    return block == null ? firstLine : block.lineOf(row);
  }

  private FileCase whole() throws InputException {
    Grid grid = grid();
    int layers = size(Names.LAYERS);
    Map<String, Long> others = new HashMap<>();
    for (Map.Entry<String, Long> written : numbers.entrySet()) {
      if (!Names.isSize(written.getKey())) {
        others.put(written.getKey(), written.getValue() - format.shift(written.getKey()));
      }
    }
    if (block != null) {
      return new FileCase(grid, layers, block.cells(), block.values(), others, lists);
    }
    char[] floor = new char[grid.cells()];
    Arrays.fill(floor, FileCase.FLOOR);
    return new FileCase(grid, layers, new CaseCells(floor), new long[0], others, lists);
  }

  private long readNumber(String name) throws IOException {
    boolean isCount =
        Names.isSize(name) || name.equals(Names.BREAK) || name.equals(Names.WALL_COUNT);
    long value =
        isCount
            ? in.number(Names.inWords(name), 0, Integer.MAX_VALUE)
            : in.number(Names.inWords(name));
    for (String same :
        name.equals(Names.SIDE) ? List.of(name, Names.ROWS, Names.COLS) : List.of(name)) {
      numbers.put(same, value);
      places.put(same, new long[] {in.line(), in.column()});
    }
    return value;
  }

  private long[] readList(Part.Listing list) throws IOException {
    long count = list.count().map(bound -> bound.at(this::number)).orElse(0L);
    if (count < 0 || count > mostCells) {
      throw in.error("expected from 0 to " + mostCells + " " + list.name() + ", found " + count);
    }
    boolean areWalls = list.name().equals(Names.WALLS);
    List<String> names = list.line().names();
    List<String> words =
        names.stream().map(name -> Names.inWords(name).replace("the wall's", "a wall's")).toList();
    RowLengthCheck lengths =
        list.isOnOneLine()
            ? new RowLengthCheck(in, "line", 1, (int) Math.min(count * names.size(), mostCells))
            : new RowLengthCheck(in, areWalls ? "wall" : "line", (int) count, names.size());
    LongStream.Builder all = LongStream.builder();
    long[] line = new long[names.size()];
    for (long done = 0; list.count().isPresent() ? done < count : in.more(); done++) {
      long[] place = {};
      for (int at = 0; at < line.length; at++) {
        if (at > 0 && list.count().isEmpty() && in.atLineEnd()) {
          throw in.text().error(RowLengthCheck.wrongLength("line", done + 1, at, line.length));
        }
        line[at] = lengths.number(words.get(at));
        place = at == 0 ? new long[] {in.line(), in.column()} : place;
        all.add(line[at] - format.shift(names.get(at)));
      }
      if (areWalls) {
        requireInside(line[0], line[1], "a wall", place);
      }
    }
    return all.build().toArray();
  }

  private void requireInside(long row, long col, String what, long[] place) throws InputException {
    Grid grid = grid();
    int origin = format.origin();
    if (row < origin
        || row - origin >= grid.rows()
        || col < origin
        || col - origin >= grid.cols()) {
      String problem =
          origin == 1
              ? GridReader.outside(grid, what, row, col)
              : "expected %s inside the %s grid, found (%s,%s); rows and columns count from 0"
                  .formatted(what, Words.size(grid), row, col);
      throw in.errorAt(place[0], place[1], problem);
    }
  }

  private Grid grid() throws InputException {
    long rows = (long) size(Names.LAYERS) * size(Names.ROWS);
    return GridReader.size(in, Math.min(rows, Integer.MAX_VALUE), size(Names.COLS), mostCells);
  }

  /** It is 0 if only the text of the grid can tell. */
  private int size(String name) throws InputException {
    long[] place = places.get(name);
    if (place != null && number(name) == 0) {
      String what = Names.inWords(format.has(name) ? name : Names.SIDE);
      throw in.errorAt(place[0], place[1], "expected " + what + " (1 or more), found 0");
    }
    return (int) number(name);
  }

  private long number(String name) {
    return numbers.getOrDefault(name, 0L);
  }
}
