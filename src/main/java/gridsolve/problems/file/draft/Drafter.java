package gridsolve.problems.file.draft;

import gridsolve.message.Printable;
import gridsolve.problems.file.draft.CellPairs.Pair;
import gridsolve.problems.file.draft.Guess.Block;
import gridsolve.problems.file.draft.Guess.Listed;
import gridsolve.problems.file.draft.Guess.Numbers;
import gridsolve.problems.file.draft.Guess.Piece;
import gridsolve.problems.file.draft.Guess.Spelling;
import gridsolve.problems.file.layout.InputFormat.Cases;
import gridsolve.text.Characters;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Writes a problem file under which every sample is legal. It keeps each simple property that the
 * samples share, because a test that is legal in fact matters more than a wide one.
 */
public final class Drafter {
  /** The most that a sample may have. */
  public static final int MOST_BYTES = 256 << 10;

  /** Without a grid to show it, a larger number is not taken for a size. */
  static final int LONGEST_SIDE = 2000;

  /** The samples that are copied into the file have at most so many characters together. */
  private static final int MOST_COPIED = 20_000;

  /** No layout fits the samples. The message names the first line that none explains. */
  public static final class NoLayout extends Exception {
    private static final long serialVersionUID = 1;

    NoLayout(Sample sample, int index) {
      super(
          Printable.of(sample.name())
              + ":"
              + (index + 1)
              + ":1: no layout explains "
              + (index < sample.lines().size()
                  ? Printable.quote(sample.lines().get(index).text())
                  : "that the sample ends here")
              + "; a case may have lines of whole numbers, lists of such lines and one grid");
    }
  }

  private final LayoutSearch.Fit fit;
  private final Naming naming;
  private final Table input = new Table();
  private final Table limits = new Table();
  private int lists;

  private Drafter(LayoutSearch.Fit fit) {
    this.fit = fit;
    naming = new Naming(fit);
  }

  /** The text of the file. */
  public static String of(List<Sample> samples) throws NoLayout {
    Drafter draft = new Drafter(LayoutSearch.of(samples));
    draft.addSizes();
    draft.addLayout();
    draft.addCells();
    return """
    draft = true  # Remove this line when you have checked the file against the statement.
    needs = ["reference"]

    [input]
    """
        + (draft.input + "\n[limits]\n" + draft.limits)
        + copies(samples);
  }

  static boolean canBeCell(String cell) {
    char first = cell.charAt(0);
    return !Character.isSurrogate(first)
        && first != Characters.UNKNOWN
        && Printable.of(cell).equals(cell);
  }

  private void addSizes() {
    boolean hasGrid = fit.guess().block().isPresent();
    if (hasGrid) {
      limits.addRange("rows", fit.cases().stream().map(SeenCase::height));
      limits.addRange("cols", fit.cases().stream().map(SeenCase::width));
    }
    for (Column column : naming.columns) {
      if (List.of("rows", "cols", "side").contains(column.name)) {
        Stream.of("rows", "cols")
            .filter(key -> !hasGrid && List.of(key, "side").contains(column.name))
            .forEach(key -> limits.addRange(key, column.numbers().stream()));
      } else if (!column.limits.isEmpty()) {
        limits.add(column.name, column.limits, column.check);
      } else if (!column.isOfCell) {
        limits.addRange(column.name, column.numbers().stream());
      }
    }
  }

  private void addLayout() {
    Guess guess = fit.guess();
    List<String> entries = new ArrayList<>();
    for (int index = 0; index < guess.pieces().size(); index++) {
      entries.add(entry(guess.pieces().get(index), naming.lines.get(index)));
    }
    input.add(
        "layout",
        lists == 0
            ? "[" + String.join(", ", entries) + "]"
            : "[\n  " + String.join(",\n  ", entries) + ",\n]",
        "Does each number mean what its name says?" + (lists == 0 ? "" : " Is distinct true?"));
    if (guess.cases() != Cases.ONE) {
      input.add("cases", Table.quoted(guess.cases().key()), "Does a test have several cases?");
      limits.addRange("cases", fit.samples().stream().map(List::size));
    }
  }

  private String entry(Piece piece, List<Column> columns) {
    if (piece instanceof Numbers line) {
      return line(columns, line.gaps());
    }
    if (piece instanceof Listed listed) {
      int list = lists++;
      List<List<List<Long>>> seen = fit.cases().stream().map(one -> one.lists.get(list)).toList();
      String name = naming.fresh("items");
      if (!listed.count().isGiven()) {
        limits.addRange(name, seen.stream().map(List::size));
      }
      boolean isDistinct =
          seen.stream().allMatch(items -> Set.copyOf(items).size() == items.size());
      return "{ list = \"%s\", count = \"%s\", line = %s%s }"
          .formatted(
              name,
              listed.count().isGiven() ? naming.source(listed.count()).name : "until-end",
              line(columns, listed.gaps()),
              (isDistinct ? ", distinct = true" : "")
                  + (listed.isOnOneLine() ? ", one-line = true" : ""));
    }
    return Table.quoted(
        piece instanceof Block block
            ? switch (block.spelling()) {
              case WORD, DRAWING -> "grid";
              case SPACED -> "spaced-grid";
              case NUMBERS -> "number-grid";
            }
            : "");
  }

  private static String line(List<Column> columns, List<String> gaps) {
    return Table.quoted(
        IntStream.range(0, columns.size())
            .mapToObj(at -> (at == 0 ? "" : gaps.get(at - 1)) + columns.get(at).name)
            .collect(Collectors.joining()));
  }

  private void addCells() {
    List<Pair> ends = naming.ends();
    if (!naming.cells.pairs.isEmpty()) {
      input.add(
          "origin", Integer.toString(naming.cells.origin), "Do rows and columns count from this?");
    }
    if (ends.size() == 2 && areDistinct(ends.get(0), ends.get(1))) {
      input.add("distinct-ends", "true", "Is the start never the goal?");
    }
    fit.guess().block().ifPresent(this::addGrid);
  }

  private void addGrid(Block block) {
    boolean areNumbers = block.spelling() == Spelling.NUMBERS;
    if (block.layers().isGiven() && block.hasGaps() == areNumbers) {
      input.add("empty-line-after-layer", Boolean.toString(areNumbers), "");
    }
    if (areNumbers) {
      limits.addRange("values", fit.cases().stream().flatMap(SeenCase::cells).map(Long::valueOf));
    }
    new GridFacts(fit.cases())
        .addTo(input, areNumbers, CellPairs.cellsAt(naming.ends(), naming.cells.origin));
  }

  private static boolean areDistinct(Pair start, Pair goal) {
    return IntStream.range(0, start.row().values.size())
        .noneMatch(
            at ->
                start.row().values.get(at).equals(goal.row().values.get(at))
                    && start.col().values.get(at).equals(goal.col().values.get(at)));
  }

  private static String copies(List<Sample> samples) {
    StringBuilder text = new StringBuilder();
    for (Sample sample : samples) {
      Table table = new Table();
      table.add("input", Table.quoted(sample.text()), "");
      table.add("output", Table.quoted(sample.answer().orElse("")), "");
      if (sample.answer().isPresent() && text.length() + table.toString().length() <= MOST_COPIED) {
        text.append("\n[[samples]]\n").append(table);
      }
    }
    return text.toString();
  }
}
