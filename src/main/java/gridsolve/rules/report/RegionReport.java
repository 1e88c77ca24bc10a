package gridsolve.rules.report;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** The connected areas of a map, with the first cell and the size of each. */
final class RegionReport {
  /** One area. Its first cell is the first in reading order. */
  record Region(int firstCell, int size) {}

  private final int[] numbers;
  private final List<Region> all;

  RegionReport(int[] numbers) {
    this.numbers = numbers;
    int[] sizes = new int[Arrays.stream(numbers).max().orElseThrow() + 1];
    int[] firstCells = new int[sizes.length];
    for (int cell = 0; cell < numbers.length; cell++) {
      if (numbers[cell] >= 0 && sizes[numbers[cell]]++ == 0) {
        firstCells[numbers[cell]] = cell;
      }
    }
    all =
        IntStream.range(0, sizes.length)
            .mapToObj(i -> new Region(firstCells[i], sizes[i]))
            .toList();
  }

  List<Region> all() {
    return all;
  }

  /** The index of a cell's region, or -1 for a wall. */
  int numberAt(int cell) {
    return numbers[cell];
  }
}
