package gridsolve.judge.author;

import gridsolve.judge.model.Solution;
import java.nio.charset.StandardCharsets;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/** Reads from a reference's output what the search for tests wants to know. */
public final class PrintedAnswer {
  private static final Pattern NUMBER = Pattern.compile("-?[0-9]{1,18}");

  /** Words with which statements say that there is no answer. */
  private static final Pattern NO_ANSWER =
      Pattern.compile("(?i)(no|not|none|neither|never|impossible|fail\\w*|trapped)\\W*");

  private PrintedAnswer() {}

  /**
   * The answer is the largest number, or else how many different words there are. The work of a run
   * cannot be counted without a clock, so all cases of one size count as equal work.
   */
  public static Solution of(byte[] output, int cells) {
    List<String> tokens =
        List.of(new String(output, StandardCharsets.UTF_8).strip().split("\\s+", -1));
    long[] values = new long[tokens.size()];
    long largest = Long.MIN_VALUE;
    Set<String> words = new HashSet<>();
    for (int at = 0; at < values.length; at++) {
      String token = tokens.get(at);
      if (NUMBER.matcher(token).matches()) {
        values[at] = Long.parseLong(token);
        largest = Math.max(largest, values[at]);
      } else {
        values[at] = Long.MIN_VALUE + Integer.toUnsignedLong(token.hashCode());
        words.add(token);
      }
    }
    boolean saysNo = words.stream().allMatch(NO_ANSWER.asMatchPredicate());
    long answer = largest > Long.MIN_VALUE ? Math.max(-1, largest) : saysNo ? -1 : 1 + words.size();
    return new Solution(values, answer, cells, 0);
  }
}
