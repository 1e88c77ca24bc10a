package gridsolve.files.tests;

import gridsolve.files.Digests;
import gridsolve.files.FileNames;
import gridsolve.files.Input;
import gridsolve.files.InputFiles;
import gridsolve.files.WriteFailure;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Collectors;

/** Adds tests to a folder, with numbers that follow those of the tests in it. */
public final class NumberedTests {
  private final File folder;
  private final long lastNumber;
  private final int digits;
  private final Map<Long, List<File>> oldTestsBySize;
  private final Map<Long, Set<String>> oldDigestsBySize = new HashMap<>();
  private int written;

  private NumberedTests(File folder, int count) {
    this.folder = folder;
    List<File> files = List.of(Objects.requireNonNullElse(folder.listFiles(), new File[0]));
    lastNumber =
        files.stream()
            .map(File::getName)
            .filter(name -> name.matches("(?i)\\d{1,8}\\.(in|ans|out)"))
            .mapToLong(name -> Long.parseLong(name.substring(0, name.indexOf('.'))))
            .max()
            .orElse(0);
    digits = Math.max(2, Long.toString(lastNumber + count).length());
    oldTestsBySize =
        files.stream()
            .filter(file -> InputFiles.isTestName(file.getName()) && file.isFile())
            .collect(Collectors.groupingBy(File::length));
  }

  /**
   * Creates the folder, and lets {@code adder} add up to {@code count} tests while other runs wait.
   *
   * @return the number of tests that were written
   */
  public static int addTo(String name, int count, Consumer<NumberedTests> adder) {
    File folder = new File(name);
    try {
      FileNames.check(name);
      Files.createDirectories(folder.getCanonicalFile().toPath());
    } catch (IOException failure) {
      throw new WriteFailure(name, failure);
    }
    return FolderLock.holding(
        folder,
        () -> {
          NumberedTests tests = new NumberedTests(folder, count);
          adder.accept(tests);
          return tests.written;
        });
  }

  /**
   * Writes a test, unless the folder held it before this run. A set may repeat a tiny test, and
   * such a repeat is written, so that the set has as many tests as were asked for.
   */
  public void add(byte[] input, Supplier<byte[]> answer) {
    Set<String> old = oldDigestsBySize.computeIfAbsent((long) input.length, this::oldDigests);
    if (old.isEmpty() || !old.contains(Digests.hex(input))) {
      String stem = String.format(Locale.ROOT, "%0" + digits + "d", lastNumber + written + 1);
      String free = NewTests.unusedStem(folder, stem);
      NewTests.save(free + ".in", input, free + ".ans", answer.get());
      written++;
    }
  }

  private Set<String> oldDigests(long size) {
    Set<String> digests = new HashSet<>();
    for (File file : oldTestsBySize.getOrDefault(size, List.of())) {
      try {
        digests.add(Digests.hex(Input.of(file).readAll()));
      } catch (IOException unreadable) {
        // A test that cannot be read does not count as a copy.
      }
    }
    return digests;
  }
}
