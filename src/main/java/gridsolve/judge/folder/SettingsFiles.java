package gridsolve.judge.folder;

import static gridsolve.files.BadFileException.blaming;

import gridsolve.files.BadFileException;
import gridsolve.files.Input;
import gridsolve.files.TestTree;
import gridsolve.input.InputException;
import gridsolve.input.yaml.YamlValue;
import gridsolve.message.Printable;
import java.math.BigDecimal;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** What the readers of all judges' settings share. */
final class SettingsFiles {
  static final String WAY_OUT = "state the points in a " + SubtasksFile.NAME;

  /** Such as SYZOJ's data.yml, UOJ's problem.conf, Polygon's problem.xml and Subtasks.toml. */
  private static final Pattern MAY_GIVE_POINTS =
      Pattern.compile(
          "(?i)(?!\\.|desktop\\.ini).*\\.(ya?ml|json|xml|conf|cfg|ini)(\\.txt)?|info(\\.toml)?|config\\.toml"
              + "|(sub-?tasks?|points|scores?|scoring)(\\.\\w+)*(?<!\\.in|\\.ans|\\.out|\\.ok)");

  private static final int LEAST_MILLIS = 10;
  private static final int MOST_MILLIS = 3_600_000;
  private static final int MOST_MEGABYTES = 1 << 20;

  /** Makes something of a file's YAML. */
  interface Reading<T> {
    T of(YamlValue top) throws InputException;
  }

  private SettingsFiles() {}

  /** A file that is not there reads like an empty one. */
  static <T> T read(Optional<Input> file, Reading<T> reading) {
    return blaming(
        file.map(Input::name).orElse(""),
        () ->
            reading.of(file.isPresent() ? YamlValue.parse(file.get().readAll()) : YamlValue.EMPTY));
  }

  /** The file that has one of two names. */
  static Optional<Input> either(TestTree tree, String one, String other) {
    Optional<Input> first = tree.file(one);
    if (first.isPresent() && tree.file(other).isPresent()) {
      throw new BadFileException(first.get(), "there is also " + other + "; remove one of them");
    }
    return first.or(() -> tree.file(other));
  }

  /**
   * Passing over settings beside or above a test could give other marks than their author meant.
   */
  static void refuseUnread(TestTree tree, List<TestFile> tests, Optional<Input> read) {
    List<String> inputs = tests.stream().map(test -> tree.pathOf(test.input())).toList();
    Set<String> stems =
        inputs.stream().map(path -> TestName.of(path).stem()).collect(Collectors.toSet());
    for (String path : tree.paths()) {
      String folder = path.substring(0, path.lastIndexOf('/') + 1);
      String name = path.substring(folder.length());
      if (MAY_GIVE_POINTS.matcher(name).matches()
          && !name.equals(SubtasksFile.NAME)
          && !tree.file(path).equals(read)
          && Pairs.stemsOf(path).noneMatch(stems::contains)
          && inputs.stream().anyMatch(input -> input.startsWith(folder))) {
        throw new BadFileException(
            tree.file(path).orElseThrow(),
            "gridsolve does not read this file, which may give points; remove it, or " + WAY_OUT);
      }
    }
  }

  static BigDecimal points(YamlValue value) throws InputException {
    if (!value.text().matches("\\d{1,7}(\\.\\d{0,20})?")) {
      throw value
          .error("expected points, found " + Printable.quote(value.text()))
          .withHint(WAY_OUT);
    }
    return new BigDecimal(value.text());
  }

  /** The points at a key, which may be missing. */
  static BigDecimal points(YamlValue map, String key, BigDecimal otherwise) throws InputException {
    return map.find(key).isPresent() ? points(map.at(key)) : otherwise;
  }

  /** A time, where {@code units} has the milliseconds of each suffix that its number may have. */
  static Optional<Duration> time(Optional<YamlValue> value, Map<String, Double> units)
      throws InputException {
    return amount(value, units, LEAST_MILLIS, MOST_MILLIS, "a time from 10 ms to an hour")
        .map(millis -> Duration.ofMillis(Math.round(millis)));
  }

  /** A size, where {@code units} has the megabytes of each suffix that its number may have. */
  static Optional<Integer> megabytes(Optional<YamlValue> value, Map<String, Double> units)
      throws InputException {
    return amount(value, units, 1, MOST_MEGABYTES, "a memory of 1 MB or more")
        .map(size -> (int) Math.ceil(size));
  }

  private static Optional<Double> amount(
      Optional<YamlValue> value, Map<String, Double> units, int least, int most, String what)
      throws InputException {
    if (value.isEmpty()) {
      return Optional.empty();
    }
    String text = value.get().text();
    Matcher parts =
        Pattern.compile("(\\d+\\.?\\d*)([a-z]*)").matcher(text.toLowerCase(Locale.ROOT));
    double amount =
        parts.matches()
            ? Double.parseDouble(parts.group(1)) * units.getOrDefault(parts.group(2), 0.0)
            : 0;
    if (amount < least || amount > most) {
      throw value
          .get()
          .error("expected " + what + " in this judge's units, found " + Printable.quote(text));
    }
    return Optional.of(amount);
  }
}
