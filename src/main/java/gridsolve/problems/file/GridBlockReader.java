package gridsolve.problems.file;

import gridsolve.grid.Grid;
import gridsolve.input.CharCells;
import gridsolve.input.CharReader;
import gridsolve.input.Comments;
import gridsolve.input.GridReader;
import gridsolve.input.InputException;
import gridsolve.input.RowLengthCheck;
import gridsolve.input.RowReader;
import gridsolve.input.TokenReader;
import gridsolve.message.Printable;
import gridsolve.problems.file.layout.CaseCells;
import gridsolve.problems.file.layout.FileCase;
import gridsolve.problems.file.layout.Part;
import gridsolve.text.CharSet;
import gridsolve.text.Characters;
import java.io.IOException;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/** Reads the rows of a grid as the four solvers do, unless a separator is one of its cells. */
final class GridBlockReader {
  private static final CharSet SPACE = CharSet.of(" ");
  private static final CharSet SEPARATORS = CharSet.of(" ,;\"`");

  private final ProblemSpec spec;
  private final TokenReader in;
  private final int mostCells;
  private final CharSet named;
  private final CharCells cells;
  private final LongStream.Builder values = LongStream.builder();
  private final RowReader reader;
  private final NavigableMap<Integer, Long> lines;
  private @Nullable Grid grid;

  GridBlockReader(ProblemSpec spec, TokenReader in, int mostCells) {
    this.spec = spec;
    this.in = in;
    this.mostCells = mostCells;
    named = spec.namedCells();
    boolean isStrict = !spec.input().cells().isEmpty() || named.intersects(SEPARATORS);
    cells =
        new CharCells(
            spec.input().hasNumberGrid() && !spec.hasSolver()
                ? CharSet.of("0123456789" + FileCase.NO_DIGIT)
                : isStrict ? named : null);
    reader = new RowReader(in, cells);
    lines = reader.trackLines();
  }

  /** A size of 0 is that of the text. */
  void read(long rows, int cols) throws IOException {
    Comments.skipAfterSize(in, named);
    in.expectCells(named);
    if (rows > 0 && cols > 0) {
      grid = GridReader.size(in, Math.min(rows, Integer.MAX_VALUE), cols, mostCells);
    }
    if (grid != null && spec.input().hasNumberGrid()) {
      readNumbers(grid);
    } else if (grid != null && !named.intersects(SEPARATORS)) {
      reader.readBlock(grid.rows(), grid.cols());
    } else {
      readLines(rows, cols);
    }
    in.expectCells(CharSet.NONE);
  }

  Grid grid() {
    return Objects.requireNonNull(grid);
  }

  CaseCells cells() {
    return new CaseCells(cells.finish());
  }

  long[] values() {
    return spec.input().hasNumberGrid() ? values.build().toArray() : new long[0];
  }

  /** The line of the input on which a row begins. Rows count from 0. */
  long lineOf(int row) {
    Map.Entry<Integer, Long> known = Objects.requireNonNull(lines.floorEntry(row));
    return known.getValue() + row - known.getKey();
  }

  /** Moves to the next row, and tells whether there is one. */
  static boolean skipEmptyLines(TokenReader in, CharSet named) throws IOException {
    CharReader text = in.text();
    // What follows a number on its line is padding, even if it could be cells.
    while (text.peek() != CharReader.END
        && (text.line() == in.line() ? in.atLineEnd() : atLineEnd(in, named))) {
      text.skipLine();
    }
    return text.peek() != CharReader.END;
  }

  private void readNumbers(Grid size) throws IOException {
    RowLengthCheck lengths = new RowLengthCheck(in, "row", size.rows(), size.cols());
    for (int cell = 0; cell < size.cells(); cell++) {
      addValue(lengths.number("a cell"));
      if (cell % size.cols() == 0) {
        lines.put(cell / size.cols(), in.line());
      }
    }
  }

  /** Each line is a row. Without a height, they end at an empty line or the end of the input. */
  private void readLines(long height, int width) throws IOException {
    CharReader text = in.text();
    int cols = width;
    for (int row = 1; height > 0 ? row <= height : row == 1 || !atLineEnd(in, named); row++) {
      if (!skipEmptyLines(in, named)) {
        in.begin("row " + row + (height > 0 ? " of " + height : ""));
      }
      if (text.line() == in.line() && named.intersects(SEPARATORS)) {
        throw text.error("expected the end of the line before row " + row);
      }
      lines.put(row - 1, text.line());
      int length = readLine(cols);
      cols = cols == 0 ? Math.max(1, length) : cols;
      if (length != cols) {
        throw text.error(RowLengthCheck.wrongLength("row", row, length, cols));
      }
      grid = GridReader.size(in, row, cols, mostCells);
      text.skipLine();
    }
  }

  private int readLine(int cols) throws IOException {
    CharReader text = in.text();
    boolean hasGapsLikeCells =
        named.contains(' ') && spec.input().layout().contains(Part.Block.SPACED_GRID);
    int length = 0;
    while (length <= mostCells && !endsRow(cols > 0 && length >= cols)) {
      int c = text.peek();
      if (spec.input().hasNumberGrid()) {
        addValue(in.number("a cell"));
        length++;
      } else if (cells.addMark(c)) {
        text.skip();
        length++;
        if (hasGapsLikeCells && text.peek() == ' ') {
          text.skip();
        }
      } else if (Characters.isVariationSelector(c)) {
        text.skip();
      } else {
        String found = Printable.quote(Character.toString(c));
        throw text.error("expected " + cells.expected() + ", found " + found);
      }
    }
    // Editors remove the spaces at the end of a line.
    while (length > 0 && length < cols && cells.addMark(' ')) {
      length++;
    }
    return length;
  }

  /** Where spaces are cells, skipping a separator would take the spaces after it away too. */
  private boolean endsRow(boolean isFull) throws IOException {
    if (!named.contains(' ')) {
      return atLineEnd(in, named);
    }
    int next = in.text().peek();
    return isFull ? atLineEnd(in, named.minus(SPACE)) : next == '\n' || next == CharReader.END;
  }

  private static boolean atLineEnd(TokenReader in, CharSet named) throws IOException {
    while (in.text().peek() == ' ' && !named.contains(' ')) {
      in.text().skip();
    }
    return !named.contains(in.text().peek()) && in.atLineEnd();
  }

  private void addValue(long value) throws InputException {
    if (!cells.addMark(FileCase.characterOf(value))) {
      throw in.error("expected " + cells.expected() + ", found " + value);
    }
    values.add(value);
  }
}
