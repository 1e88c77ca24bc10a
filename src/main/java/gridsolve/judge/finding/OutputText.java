package gridsolve.judge.finding;

import gridsolve.judge.Trial;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.StringTokenizer;
import java.util.regex.Pattern;

/** Takes outputs apart, for the experiments that compare them in other ways than a judge does. */
final class OutputText {
  private static final Pattern NUMBER = Pattern.compile("-?\\d{1,18}");

  /** A right token and the token that the program printed in its place. */
  record Pair(long expected, long printed) {}

  private OutputText() {}

  static String text(byte[] output) {
    return new String(output, StandardCharsets.UTF_8);
  }

  static String expected(Trial<?> trial) {
    return text(trial.expected());
  }

  static String printed(Trial<?> trial) {
    return text(trial.outcome().output());
  }

  static List<String> tokens(byte[] output) {
    return Collections.list(new StringTokenizer(text(output))).stream()
        .map(String.class::cast)
        .toList();
  }

  static Optional<Long> number(String token) {
    return NUMBER.matcher(token).matches() ? Optional.of(Long.parseLong(token)) : Optional.empty();
  }

  /** The numbers of an output beside the right ones, or nothing if anything else differs. */
  static Optional<List<Pair>> pairs(Trial<?> trial) {
    List<String> expected = tokens(trial.expected());
    List<String> printed = tokens(trial.outcome().output());
    if (!trial.outcome().answered() || expected.size() != printed.size()) {
      return Optional.empty();
    }
    List<Pair> pairs = new ArrayList<>();
    for (int i = 0; i < expected.size(); i++) {
      Optional<Long> right = number(expected.get(i));
      Optional<Long> given = number(printed.get(i));
      if (right.isPresent() && given.isPresent()) {
        pairs.add(new Pair(right.get(), given.get()));
      } else if (!expected.get(i).equals(printed.get(i))) {
        return Optional.empty();
      }
    }
    return Optional.of(pairs);
  }
}
