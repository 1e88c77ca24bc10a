package gridsolve.problems.file.draft;

import java.util.LongSummaryStatistics;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.tomlj.Toml;

/** A table of the draft. Each key may have a comment that says what to check. */
final class Table {
  private final StringBuilder text = new StringBuilder();

  void add(String key, String value, String check) {
    text.append(key + " = " + value + (check.isEmpty() ? "" : "  # " + check) + "\n");
  }

  /** Adds the range from the least value to the most. */
  void addRange(String key, Stream<? extends Number> values) {
    LongSummaryStatistics seen = values.mapToLong(Number::longValue).summaryStatistics();
    String range =
        seen.getCount() == 0 ? "[0, 0]" : "[" + seen.getMin() + ", " + seen.getMax() + "]";
    add(key, range, "Copy the limits from the statement.");
  }

  /** A text in quotes. One with line ends is written on several lines. */
  static String quoted(String value) {
    String escaped =
        Stream.of(value.split("\n", -1))
            .map(line -> Toml.tomlEscape(line).toString().replace("\\'", "'"))
            .collect(Collectors.joining("\n"));
    return value.contains("\n") ? "\"\"\"\n" + escaped + "\"\"\"" : "\"" + escaped + "\"";
  }

  @Override
  public String toString() {
    return text.toString();
  }
}
