package gridsolve.judge.gen.file;

import gridsolve.problems.file.layout.FileCase;
import gridsolve.problems.file.layout.InputFormat;
import gridsolve.problems.file.layout.Names;
import gridsolve.problems.file.layout.Part;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** Writes a case in the exact layout of its problem file, and knows on which line each part is. */
record CaseWriter(InputFormat format) {
  String write(FileCase one) {
    return write(one, format.layout());
  }

  private String write(FileCase one, List<Part> parts) {
    StringBuilder text = new StringBuilder();
    for (Part part : parts) {
      if (part instanceof Part.Line line) {
        text.append(line.with(at -> format.written(one).applyAsLong(line.names().get(at))))
            .append('\n');
      } else if (part instanceof Part.Listing list) {
        List<String> names = list.line().names();
        List<String> lines =
            list.linesIn(one).stream()
                .map(values -> list.line().with(at -> values[at] + format.shift(names.get(at))))
                .toList();
        (list.isOnOneLine() ? List.of(String.join(" ", lines)) : lines)
            .forEach(line -> text.append(line).append('\n'));
      } else {
        writeGrid(one, part, text);
      }
    }
    return text.toString();
  }

  /** The line of the case, from 1, that has a number or begins a list. It is 1 if there is none. */
  int lineOf(FileCase one, String name) {
    return lineOf(
        one,
        part ->
            part instanceof Part.Line line
                ? line.names().contains(name)
                : part instanceof Part.Listing list && list.name().equals(name));
  }

  /** The line of a row from 0, counted through all layers. */
  int lineOfRow(FileCase one, int row) {
    return format.hasGrid()
        ? lineOf(one, Part.Block.class::isInstance)
            + row
            + (format.hasGaps() ? row / one.layer().rows() : 0)
        : lineOf(one, Names.START);
  }

  /** Where on its line a cell stands. */
  int columnOf(FileCase one, int cell) {
    int col = cell % one.grid().cols();
    if (format.hasNumberGrid()) {
      return 1
          + IntStream.range(cell - col, cell)
              .map(before -> Long.toString(one.value(before)).length() + 1)
              .sum();
    }
    return columnOf(col + 1);
  }

  /** Where on its line the cell of a column stands, if each cell is one character. */
  int columnOf(int col) {
    return !format.hasGrid() ? 1 : format.layout().contains(Part.Block.GRID) ? col : 2 * col - 1;
  }

  private int lineOf(FileCase one, Predicate<Part> isWanted) {
    List<Part> before = format.layout().stream().takeWhile(isWanted.negate()).toList();
    return before.size() == format.layout().size()
        ? 1
        : 1 + (int) write(one, before).lines().count();
  }

  private void writeGrid(FileCase one, Part block, StringBuilder text) {
    int cols = one.grid().cols();
    int height = one.layer().rows();
    boolean hasGaps = format.hasGaps();
    for (int row = 0, cell = 0; row < one.grid().rows(); row++) {
      for (int col = 0; col < cols; col++, cell++) {
        if (block != Part.Block.GRID && col > 0) {
          text.append(' ');
        }
        if (block == Part.Block.NUMBER_GRID) {
          text.append(one.value(cell));
        } else {
          text.append(one.cells()[cell]);
        }
      }
      text.append(hasGaps && (row + 1) % height == 0 ? "\n\n" : "\n");
    }
    text.append(format.needsLineAfter(block) ? "\n" : "");
  }
}
