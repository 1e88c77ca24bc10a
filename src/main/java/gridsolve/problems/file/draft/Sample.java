package gridsolve.problems.file.draft;

import gridsolve.text.Characters;
import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * An input from a statement, with its answer if there is one.
 *
 * @param lines its lines, without the empty ones at its end
 */
public record Sample(String name, List<Line> lines, Optional<String> answer) {
  /**
   * One line, without the spaces at its end.
   *
   * @param isSpaced whether each word is one character
   * @param numbers its values if they are all whole numbers, and else nothing
   * @param gaps what stands between those numbers: a space, a comma or both
   */
  record Line(
      String text, List<String> words, boolean isSpaced, List<Long> numbers, List<String> gaps) {
    private static final Pattern NUMBER = Pattern.compile("0|-?[1-9][0-9]{0,17}");
    private static final Pattern GAP = Pattern.compile(" *+, *+| ++");

    static Line of(String text) {
      String values = text.strip();
      List<String> parts = List.of(GAP.split(values, -1));
      List<String> words = List.of(values.split(" +", -1));
      return new Line(
          text.stripTrailing(),
          words,
          words.stream().allMatch(word -> word.length() == 1),
          parts.stream().allMatch(NUMBER.asMatchPredicate())
              ? parts.stream().map(Long::valueOf).toList()
              : List.of(),
          GAP.matcher(values)
              .results()
              .map(MatchResult::group)
              .map(gap -> gap.isBlank() ? " " : gap.endsWith(",") ? "," : ", ")
              .toList());
    }

    boolean isBlank() {
      return text.isEmpty();
    }

    boolean hasNumbers(List<String> between) {
      return !numbers.isEmpty() && gaps.equals(between);
    }
  }

  /** Takes the text as the solvers would, whatever an editor or a web page did to it. */
  public static Sample of(String name, String text, Optional<String> answer) {
    StringBuilder plain = new StringBuilder();
    text.replace("\r\n", "\n")
        .codePoints()
        .map(Characters::plain)
        .filter(c -> c >= 0 && c != Characters.BYTE_ORDER_MARK)
        .forEach(plain::appendCodePoint);
    String values = plain.toString().replaceAll("(?m)^```\\w*$", "").stripTrailing();
    // Some web pages put an empty line after each line.
    List<String> lines = values.lines().toList();
    boolean isDoubleSpaced =
        lines.size() >= 5
            && IntStream.range(0, lines.size())
                .allMatch(at -> lines.get(at).isBlank() == (at % 2 == 1));
    return new Sample(
        name,
        lines.stream().filter(line -> !isDoubleSpaced || !line.isBlank()).map(Line::of).toList(),
        answer.map(given -> given.replace("\r\n", "\n")));
  }

  /** The index of the first line that is not empty. */
  int start() {
    return (int) lines.stream().takeWhile(Line::isBlank).count();
  }

  String text() {
    return lines.stream().skip(start()).map(line -> line.text + "\n").collect(Collectors.joining());
  }
}
