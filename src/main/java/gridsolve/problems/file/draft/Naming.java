package gridsolve.problems.file.draft;

import gridsolve.problems.file.draft.CellPairs.Pair;
import gridsolve.problems.file.draft.Column.Value;
import gridsolve.problems.file.draft.Guess.Block;
import gridsolve.problems.file.draft.Guess.Listed;
import gridsolve.problems.file.draft.Guess.Numbers;
import gridsolve.problems.file.draft.Guess.Piece;
import gridsolve.problems.file.draft.Guess.Size;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Gives each number of a fitted layout its name, and with that its meaning. */
final class Naming {
  /** The numbers of each piece, in the order of the pieces. */
  final List<List<Column>> lines = new ArrayList<>();

  /** The same, one after the other. */
  final List<Column> columns = new ArrayList<>();

  final CellPairs cells;

  private final Guess guess;

  /** The numbers outside the lists. */
  private final List<Column> numbers = new ArrayList<>();

  private final Map<String, Integer> uses = new HashMap<>();

  Naming(LayoutSearch.Fit fit) {
    guess = fit.guess();
    collect(fit.cases());
    lines.forEach(columns::addAll);
    Optional<Block> block = guess.block();
    block.ifPresent(grid -> nameSizes(grid.rows(), grid.cols()));
    block.ifPresent(grid -> name(grid.layers(), "layers"));
    for (Piece piece : guess.pieces()) {
      if (piece instanceof Listed list && list.count().isGiven() && source(list.count()).isFree()) {
        name(list.count(), fresh("count"));
      }
    }
    cells = block.map(this::cellsIn).orElseGet(this::cellsWithoutGrid);
    nameCells();
    columns.stream()
        .filter(Column::isFree)
        .forEach(free -> free.name = fresh(numbers.contains(free) ? "k" : "x"));
  }

  /** The first number that equals a given one in every sample. */
  Column source(Size size) {
    List<Long> values = numbers.get(size.index()).numbers();
    return numbers.stream()
        .filter(other -> other.numbers().equals(values))
        .findFirst()
        .orElseThrow();
  }

  /** The name, or that name with a number if it is taken. */
  String fresh(String name) {
    int use = uses.merge(name, 1, Integer::sum);
    return use == 1 ? name : name + use;
  }

  private void collect(List<SeenCase> cases) {
    int lists = 0;
    for (Piece piece : guess.pieces()) {
      List<Column> line = new ArrayList<>();
      lines.add(line);
      if (piece instanceof Numbers plain) {
        for (int at = 0; at <= plain.gaps().size(); at++) {
          int index = numbers.size();
          line.add(column(cases, seen -> Stream.of(seen.numbers.get(index))));
          numbers.add(line.get(at));
        }
      } else if (piece instanceof Listed listed) {
        int list = lists++;
        for (int at = 0; at <= listed.gaps().size(); at++) {
          int index = at;
          line.add(
              column(cases, seen -> seen.lists.get(list).stream().map(item -> item.get(index))));
        }
      }
    }
  }

  private static Column column(List<SeenCase> cases, Function<SeenCase, Stream<Long>> values) {
    Column column = new Column();
    cases.forEach(
        seen -> values.apply(seen).forEach(value -> column.values.add(new Value(seen, value))));
    return column;
  }

  private void nameSizes(Size rows, Size cols) {
    if (rows.isGiven() && cols.isGiven() && source(rows).equals(source(cols))) {
      name(rows, "side");
    } else {
      name(rows, "rows");
      name(cols, "cols");
    }
  }

  /** A number on the same line that always has the same value is kept so, as it could be meant. */
  private void name(Size size, String name) {
    if (!size.isGiven()) {
      return;
    }
    Column source = source(size);
    // Only the layers can find their source taken, and then they are one of its twins.
    Column own = source.isFree() ? source : numbers.get(size.index());
    own.name = name;
    for (List<Column> line : lines) {
      for (Column twin : line.contains(source) ? line : List.<Column>of()) {
        if (twin.isFree() && twin.numbers().equals(source.numbers())) {
          twin.name = fresh("twin");
          twin.limits = "[\"" + source.name + "\", \"" + source.name + "\"]";
          twin.check =
              name.equals("side")
                  ? "The samples are square, so they do not tell rows from columns. If they may"
                      + " differ, write rows and cols in the layout."
                  : "The samples do not tell this number from " + source.name + ".";
        }
      }
    }
  }

  /** A cell stands after the size, or else after the grid. */
  private CellPairs cellsIn(Block grid) {
    List<Column> early =
        grid.rows().isGiven() && grid.cols().isGiven()
            ? upTo(Math.max(grid.rows().index(), grid.cols().index()))
            : lines.subList(0, guess.pieces().indexOf(grid)).stream()
                .flatMap(List::stream)
                .toList();
    return new CellPairs(lines, early, SeenCase::height, SeenCase::width);
  }

  /** The size is the pair of numbers, or the one number, within which the most cells lie. */
  private CellPairs cellsWithoutGrid() {
    CellPairs best = new CellPairs(List.of(), List.of(), seen -> 0, seen -> 0);
    Runnable naming = () -> {};
    for (int first = 0; first < numbers.size(); first++) {
      for (int second = Math.min(first + 1, numbers.size() - 1); second >= first; second--) {
        int rows = first;
        int cols = second;

        CellPairs found =
            new CellPairs(
                lines, upTo(cols), seen -> seen.numbers.get(rows), seen -> seen.numbers.get(cols));
        if (canBeSize(rows) && canBeSize(cols) && found.pairs.size() > best.pairs.size()) {
          best = found;
          naming = () -> nameSizes(Size.given(rows), Size.given(cols));
        }
      }
    }
    naming.run();
    return best;
  }

  private boolean canBeSize(int index) {
    return source(Size.given(index)).isFree()
        && numbers.get(index).numbers().stream()
            .allMatch(size -> size >= 1 && size <= Drafter.LONGEST_SIDE);
  }

  /** All that stands in the layout up to a number, and that number. */
  private List<Column> upTo(int index) {
    return columns.subList(0, columns.indexOf(numbers.get(index)) + 1);
  }

  /** The pairs that are named start and goal: the first two on one list's line, or in no list. */
  List<Pair> ends() {
    Map<Integer, List<Pair>> byList =
        cells.pairs.stream()
            .collect(
                Collectors.groupingBy(
                    pair -> numbers.contains(pair.first()) ? -1 : pair.line(),
                    TreeMap::new,
                    Collectors.toList()));
    return byList.entrySet().stream()
        .filter(group -> group.getKey() < 0 || group.getValue().size() == 2)
        .limit(1)
        .flatMap(group -> group.getValue().stream().limit(2))
        .toList();
  }

  private void nameCells() {
    List<Pair> ends = ends();
    boolean isSquare = numbers.stream().anyMatch(column -> column.name.equals("side"));
    for (Pair pair : cells.pairs) {
      String cell =
          ends.contains(pair) ? List.of("start", "goal").get(ends.indexOf(pair)) : fresh("cell");
      boolean fitsBothOrders = pair.fitsRowFirst() && pair.fitsColFirst() && !isSquare;
      for (Column column : List.of(pair.row(), pair.col())) {
        boolean isRow = column.equals(pair.row());
        String size = fitsBothOrders ? "min(rows, cols)" : isRow ? "rows" : "cols";
        column.name = cell + (isRow ? "-row" : "-col");
        column.isOfCell = true;
        if (fitsBothOrders || cells.fitBothOrigins) {
          String most = size + (cells.origin == 0 || cells.fitBothOrigins ? " - 1" : "");
          column.limits = "[" + (cells.fitBothOrigins ? 1 : cells.origin) + ", \"" + most + "\"]";
          column.check =
              "The samples do not show "
                  + (fitsBothOrders
                      ? "whether the row comes first"
                      : "whether cells count from 0 or 1")
                  + ". Settle that in [input], and remove this line.";
        }
      }
    }
  }
}
