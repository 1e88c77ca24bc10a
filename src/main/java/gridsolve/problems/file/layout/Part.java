package gridsolve.problems.file.layout;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.function.ToLongFunction;
import java.util.stream.IntStream;

/** An entry of {@code input.layout}: a line, or a block of lines. */
public sealed interface Part {
  /** How a help text shows it. */
  String shown();

  /**
   * A line of numbers. Without names it is an empty line.
   *
   * @param gaps what stands before each name: nothing, a space, a comma or both
   */
  record Line(List<String> names, List<String> gaps) implements Part {
    /** The line with a value for each name. */
    public String with(IntFunction<Object> valueAt) {
      StringBuilder text = new StringBuilder();
      for (int at = 0; at < names.size(); at++) {
        text.append(gaps.get(at)).append(valueAt.apply(at));
      }
      return text.toString();
    }

    @Override
    public String shown() {
      return with(names::get);
    }
  }

  /** The cells of the grid. */
  enum Block implements Part {
    GRID,
    SPACED_GRID,
    NUMBER_GRID;

    @Override
    public String shown() {
      return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
  }

  /**
   * Lines that all have the same numbers.
   *
   * @param count how many; without it, they are all that are left
   * @param isOnOneLine whether spaces stand between them in place of line ends
   */
  record Listing(
      String name, Optional<Bound> count, Line line, boolean isDistinct, boolean isOnOneLine)
      implements Part {
    public int width() {
      return line.names.size();
    }

    public int lengthIn(FileCase one) {
      return one.list(name).length / width();
    }

    /** The lines of the list in a case. */
    public List<long[]> linesIn(FileCase one) {
      long[] all = one.list(name);
      return IntStream.range(0, lengthIn(one))
          .mapToObj(at -> Arrays.copyOfRange(all, at * width(), (at + 1) * width()))
          .toList();
    }

    /** The numbers of one of its lines as they are written, and then those of the case. */
    public ToLongFunction<String> written(long[] values, InputFormat format, FileCase one) {
      return number -> {
        int at = line.names.indexOf(number);
        return (at < 0 ? one.number(number) : values[at]) + format.shift(number);
      };
    }

    /** The number that is its count and nothing more. */
    public Optional<String> counter() {
      return count
          .filter(Bound.Name.class::isInstance)
          .map(bound -> ((Bound.Name) bound).name())
          .filter(number -> !Names.isSize(number));
    }

    @Override
    public String shown() {
      return name.equals(Names.WALLS)
          ? name
          : name + (isOnOneLine ? " on one line" : "") + ", each as: " + line.shown();
    }
  }
}
