package gridsolve.problems.file.layout;

import gridsolve.input.Bounds;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.ToLongFunction;

/**
 * The section {@code input} of a problem file. In each list of characters, ranges are spelled out,
 * and an empty list sets no limit.
 *
 * @param layout the lines of one case
 * @param cells the characters that a grid may hold
 * @param counts how often a character may occur in one case; it includes those of {@code single}
 * @param border the only characters that the outer ring may hold
 * @param onBorder the characters that occur only there
 * @param corners the only characters that the first and the last cell may hold
 * @param ends the only characters that the start and the goal may hold
 * @param origin the number that the input gives the first row and column
 * @param isOpenEnded whether only an empty line or the end of the file ends the grid
 */
public record InputFormat(
    List<Part> layout,
    Cases cases,
    String cells,
    Map<Character, Bounds> counts,
    String border,
    String onBorder,
    String corners,
    String ends,
    int origin,
    boolean hasDistinctEnds,
    boolean hasLineAfterLayer,
    boolean isOpenEnded) {
  /** How the end of the cases is marked. */
  public enum Cases {
    ONE,
    COUNTED,
    UNTIL_END,
    UNTIL_ZEROS,
    UNTIL_FIRST_IS_ZERO;

    /** Whether a line that begins with 0 follows the last case. */
    public boolean endAtZero() {
      return this == UNTIL_ZEROS || this == UNTIL_FIRST_IS_ZERO;
    }

    /** Its name in a problem file. */
    public String key() {
      return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    /** The whole input for a help text, given the lines of one case. */
    public String around(String layout) {
      return switch (this) {
        case ONE -> layout;
        case COUNTED -> "the number of cases, and then for each:\n" + layout;
        case UNTIL_END -> layout + "and more cases, up to the end of the input\n";
        case UNTIL_ZEROS -> layout + "and more cases, up to a line of zeros\n";
        case UNTIL_FIRST_IS_ZERO -> layout + "and more cases, up to a line that begins with 0\n";
      };
    }
  }

  public boolean has(String number) {
    return numbers().contains(number);
  }

  /** Whether a line gives the layers, the rows or the columns, perhaps as the side. */
  public boolean gives(String size) {
    return has(size) || (has(Names.SIDE) && !size.equals(Names.LAYERS));
  }

  /** The numbers outside the lists, in their order. */
  public List<String> numbers() {
    List<String> names = new ArrayList<>();
    for (Part part : layout) {
      names.addAll(part instanceof Part.Line line ? line.names() : List.of());
    }
    return names;
  }

  public List<Part.Listing> lists() {
    return layout.stream()
        .filter(Part.Listing.class::isInstance)
        .map(Part.Listing.class::cast)
        .toList();
  }

  /** The first list whose count is this number and nothing more. */
  public Optional<Part.Listing> countedBy(String number) {
    return lists().stream().filter(list -> list.counter().equals(Optional.of(number))).findFirst();
  }

  /** What is added to a row or a column from 0 to write it. It is 0 for any other number. */
  public int shift(String name) {
    return Names.isOfCell(name) ? origin : 0;
  }

  /** The numbers of a case as they are written, which is how formulas see them. */
  public ToLongFunction<String> written(FileCase one) {
    return name -> one.number(name) + shift(name);
  }

  /** The numbers that end the input if all are 0, and so may not be in a case. */
  public List<String> closingNumbers() {
    if (!cases.endAtZero()) {
      return List.of();
    }
    List<String> first = ((Part.Line) layout.get(0)).names();
    // Only a plain number may begin a case with 0.
    boolean needsAll =
        cases == Cases.UNTIL_ZEROS && !LayoutParser.MEANINGFUL.contains(first.get(0));
    return needsAll ? first : first.subList(0, 1);
  }

  /** Whether an empty line follows each layer. */
  public boolean hasGaps() {
    return has(Names.LAYERS) && hasLineAfterLayer;
  }

  /** Whether a grid without a height needs an empty line before the next part of its case. */
  public boolean needsLineAfter(Part grid) {
    int next = layout.indexOf(grid) + 1;
    return isOpenEnded && next < layout.size() && !layout.get(next).shown().isEmpty();
  }

  /** Whether movement rules have a use for all its numbers and lists. */
  public boolean hasOnlyNamesOfRules() {
    return LayoutParser.MEANINGFUL.containsAll(numbers())
        && lists().stream().allMatch(list -> list.name().equals(Names.WALLS));
  }

  /** Whether a case begins with a grid of characters. */
  public boolean beginsWithCells() {
    for (Part part : layout) {
      if (!(part instanceof Part.Line line && line.names().isEmpty())) {
        return part == Part.Block.GRID || part == Part.Block.SPACED_GRID;
      }
    }
    return false;
  }

  public boolean hasNumberGrid() {
    return layout.contains(Part.Block.NUMBER_GRID);
  }

  public boolean hasGrid() {
    for (Part part : layout) {
      if (part instanceof Part.Block) {
        return true;
      }
    }
    return false;
  }
}
