package gridsolve.problems.file.draft;

import gridsolve.input.GridReader;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.function.LongPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The simple properties that all the grids of the samples share. */
final class GridFacts {
  /** Among more kinds of cell than this, one that is in every grid is there by chance. */
  private static final int FEW_KINDS = 6;

  private final List<SeenCase> cases;
  private final Set<String> kinds;

  GridFacts(List<SeenCase> cases) {
    this.cases = cases;
    kinds = kindsAt(SeenCase::cells);
  }

  /** {@code ends} are the kinds of cell on which a start or a goal lies. */
  void addTo(Table input, boolean areNumbers, Set<String> ends) {
    boolean areFew = areFew(areNumbers);
    if (!areNumbers) {
      input.add("cells", spelled(kinds), "Add any character that the samples lack.");
    } else if (kinds.stream().allMatch(kind -> kind.length() == 1)
        && !"0123456789".contains(String.join("", kinds))) {
      input.add("cells", spelled(kinds), "Are the other digits ruled out?");
    }
    Set<String> single = kindsWith(count -> count == 1);
    Set<String> present = kindsWith(count -> count > 0);
    present.removeAll(single);
    if (!single.isEmpty() && (areFew || !areNumbers)) {
      input.add("single", spelled(single), "Does each of these occur exactly once?");
    }
    if (!present.isEmpty() && areFew) {
      input.add(
          "counts",
          "{ " + spelled(present) + " = [1, " + GridReader.MAX_CELLS + "] }",
          "Must each of these occur?");
    }
    Set<String> border = kindsAt(GridFacts::ring);
    if (areFew || border.size() == 1) {
      restrict(
          input, "border", border, kinds, "Does the statement say this of the outermost cells?");
    }
    Set<String> corners =
        kindsAt(
            seen ->
                Stream.of(
                    seen.rows.get(0).get(0),
                    seen.rows.get(seen.rows.size() - 1).get(seen.width() - 1)));
    if ((areFew && !areNumbers) || corners.size() == 1) {
      restrict(
          input, "corners", corners, border, "Does it say this of the first and the last cell?");
    }
    if (kinds.size() <= FEW_KINDS) {
      restrict(input, "ends", ends, kinds, "Do the start and the goal lie only on these?");
    }
  }

  /** A few numbers that all differ are no kinds of cell. */
  private boolean areFew(boolean areNumbers) {
    return kinds.size() <= FEW_KINDS
        && (!areNumbers || cases.stream().flatMap(SeenCase::cells).count() >= 2L * kinds.size());
  }

  private static void restrict(
      Table input, String key, Set<String> seen, Set<String> wider, String check) {
    if (!seen.isEmpty() && !seen.equals(wider) && seen.stream().allMatch(c -> c.length() == 1)) {
      input.add(key, spelled(seen), check);
    }
  }

  private Set<String> kindsAt(Function<SeenCase, Stream<String>> cells) {
    return cases.stream().flatMap(cells).collect(Collectors.toCollection(TreeSet::new));
  }

  /** The characters whose count in every case passes a test. */
  private Set<String> kindsWith(LongPredicate isCount) {
    Set<String> found = new TreeSet<>(kinds);
    for (SeenCase seen : cases) {
      Map<String, Long> counts =
          seen.cells().collect(Collectors.groupingBy(kind -> kind, Collectors.counting()));
      found.removeIf(kind -> kind.length() > 1 || !isCount.test(counts.getOrDefault(kind, 0L)));
    }
    return found;
  }

  private static Stream<String> ring(SeenCase seen) {
    return IntStream.range(0, seen.rows.size())
        .boxed()
        .flatMap(
            index -> {
              List<String> row = seen.rows.get(index);
              return index % seen.height() == 0 || (index + 1) % seen.height() == 0
                  ? row.stream()
                  : Stream.of(row.get(0), row.get(row.size() - 1));
            });
  }

  /** A dash goes last, where it makes no range. */
  private static String spelled(Set<String> characters) {
    return Table.quoted(
        String.join("", characters).replace("-", "") + (characters.contains("-") ? "-" : ""));
  }
}
