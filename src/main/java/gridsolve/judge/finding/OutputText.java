package gridsolve.judge.finding;

import gridsolve.judge.Trial;
import java.nio.charset.StandardCharsets;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.StringTokenizer;
import java.util.regex.Pattern;

/** Takes outputs apart, for the experiments that compare them in other ways than a judge does. */
final class OutputText {
  private static final Pattern NUMBER = Pattern.compile("-?\\d{1,18}");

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
}
