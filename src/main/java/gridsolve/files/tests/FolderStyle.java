package gridsolve.files.tests;

import gridsolve.files.Input;
import java.io.File;
import java.nio.charset.StandardCharsets;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Adds tests to a folder in the place, and with the names and suffixes, of those that it has. */
public final class FolderStyle {
  private static final Pattern NUMBERED = Pattern.compile("(\\D*)(\\d{1,9})\\.(?i:in)");

  private final File place;
  private final String inputSuffix;
  private final String answerSuffix;

  /** The name with the highest number, if the tests are numbered. */
  private final Optional<MatchResult> lastNumbered;

  private final Map<String, String> addedByText = new HashMap<>();

  public FolderStyle(File folder, List<Input> tests, List<Input> answers) {
    place = place(folder, tests.stream().map(test -> new File(test.name())).toList());
    inputSuffix = commonestSuffix(tests.stream(), ".in");
    answerSuffix = commonestSuffix(answers.stream(), ".ans");
    lastNumbered =
        lastNumbered(
            tests.stream()
                .map(test -> new File(test.name()))
                .filter(test -> place.equals(test.getParentFile()) && !isSample(test))
                .toList());
  }

  /**
   * Writes a test and its answer, unless the same test was added before.
   *
   * @param name its name, if the folder does not number its tests
   * @return the file that holds the test
   */
  public String add(String name, byte[] input, byte[] answer) {
    return addedByText.computeIfAbsent(
        new String(input, StandardCharsets.ISO_8859_1), text -> write(name, input, answer));
  }

  private String write(String name, byte[] input, byte[] answer) {
    // A failure to make the folder is reported by the first write.
    place.mkdirs();
    String stem =
        lastNumbered.map(this::nextNumbered).orElseGet(() -> NewTests.unusedStem(place, name));
    NewTests.save(stem + inputSuffix, input, stem + answerSuffix, answer);
    return stem + inputSuffix;
  }

  private String nextNumbered(MatchResult last) {
    String format = "%0" + last.group(2).length() + "d";
    for (long number = Long.parseLong(last.group(2)) + 1; ; number++) {
      String name = last.group(1) + String.format(Locale.ROOT, format, number);
      String stem = new File(place, name).getPath();
      if (stem.equals(NewTests.unusedStem(place, name))) {
        return stem;
      }
    }
  }

  private static File place(File folder, List<File> tests) {
    Optional<File> secret = secretFolder(folder);
    File top = secret.orElse(folder);
    List<File> used =
        tests.stream()
            .filter(test -> test.getPath().startsWith(top.getPath() + File.separator))
            .map(File::getParentFile)
            .distinct()
            .toList();
    if (used.isEmpty() || used.contains(top)) {
      return top;
    }
    // The last group of a Kattis package is usually the one that allows every test.
    File last = used.get(used.size() - 1);
    return secret.isPresent() || (used.size() == 1 && !isSample(last)) ? last : top;
  }

  /** Where the secret tests belong, if this is a Kattis package or its data folder. */
  private static Optional<File> secretFolder(File folder) {
    File secret = new File(folder, "data/secret");
    return secret.isDirectory() || new File(folder, "data/sample").isDirectory()
        ? Optional.of(secret)
        : Optional.of(new File(folder, "secret")).filter(File::isDirectory);
  }

  /** A new test is no sample, so it follows neither their names nor their place. */
  private static boolean isSample(File file) {
    return file.getName().toLowerCase(Locale.ROOT).startsWith("sample");
  }

  private static Optional<MatchResult> lastNumbered(List<File> tests) {
    List<MatchResult> numbered =
        tests.stream()
            .map(test -> NUMBERED.matcher(test.getName()))
            .filter(Matcher::matches)
            .map(Matcher::toMatchResult)
            .toList();
    return numbered.size() < tests.size()
        ? Optional.empty()
        : numbered.stream().max(Comparator.comparingLong(name -> Long.parseLong(name.group(2))));
  }

  private static String commonestSuffix(Stream<Input> files, String otherwise) {
    List<String> suffixes =
        files
            .map(file -> file.name().replaceFirst("(?s).*\\.", "."))
            .filter(suffix -> suffix.matches("(?i)\\.(in|ans|out|ok)"))
            .toList();
    return suffixes.stream()
        .distinct()
        .max(Comparator.comparingInt(suffix -> Collections.frequency(suffixes, suffix)))
        .orElse(otherwise);
  }
}
