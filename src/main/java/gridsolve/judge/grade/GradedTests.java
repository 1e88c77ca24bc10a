package gridsolve.judge.grade;

import gridsolve.files.Digests;
import gridsolve.files.Input;
import gridsolve.judge.JudgedProblem;
import gridsolve.judge.StoredTest;
import gridsolve.judge.TestReader;
import gridsolve.judge.folder.Scoring;
import gridsolve.judge.folder.TestFile;
import gridsolve.judge.folder.TestFolder;
import gridsolve.message.Messages;
import java.io.File;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * The tests that a class is graded on, all found usable, and the points that they give. Only the
 * smallest stay in memory, where the findings study them.
 */
public final class GradedTests {
  private static final int MOST_STUDIED = 200;
  private static final long MOST_STUDIED_BYTES = 16 << 20;

  private final TestFolder folder;
  private final TestReader<?> reader;
  private final Scoring scoring;
  private final Map<TestFile, StoredTest> studied = new HashMap<>();

  /** Whether the students will read the findings, and may not see the secret tests. */
  final boolean keepsSecrets;

  private final Set<String> secrets = new HashSet<>();

  /** The length of the folders that the names of all tests begin with. */
  private final int sharedLength;

  /** A test that cannot be used stops the grading, because it would cost everyone marks. */
  public GradedTests(
      TestFolder folder, TestReader<?> reader, boolean keepsSecrets, Messages messages) {
    this.keepsSecrets = keepsSecrets;
    this.folder = folder;
    this.reader = reader;
    scoring = folder.scoring();
    sharedLength = sharedFolder(folder.tests()).length();
    Set<TestFile> smallest = smallest(folder.tests());
    reader.readAll(
        folder.tests(),
        test -> {
          if (keepsSecrets && !folder.isShown(test.file())) {
            secrets.add(Digests.hex(test.input()));
          }
          if (smallest.contains(test.file())) {
            studied.put(test.file(), test);
          }
        },
        messages);
  }

  public JudgedProblem<?> judged() {
    return reader.judged();
  }

  public List<TestFile> all() {
    return folder.tests();
  }

  public Scoring scoring() {
    return scoring;
  }

  public StoredTest read(TestFile test) {
    StoredTest kept = studied.get(test);
    return kept != null ? kept : reader.readAgain(test);
  }

  /** A test's name without the folders that all tests share, and without its suffix. */
  public String label(TestFile test) {
    return test.name().substring(sharedLength).replaceFirst("(?i)\\.in$", "");
  }

  /** The files that may have been read. */
  public List<Input> files() {
    return folder.files();
  }

  /** Whether the students may see a test. */
  public boolean isShown(TestFile test) {
    return folder.isShown(test);
  }

  boolean isSecret(byte[] input) {
    return secrets.contains(Digests.hex(input));
  }

  public boolean isStudied(TestFile test) {
    return studied.containsKey(test);
  }

  private static Set<TestFile> smallest(List<TestFile> tests) {
    Set<TestFile> smallest = new HashSet<>();
    long bytes = 0;
    for (TestFile test :
        tests.stream()
            .sorted(Comparator.comparingLong(one -> one.input().size()))
            .limit(MOST_STUDIED)
            .toList()) {
      bytes += test.input().size();
      if (bytes <= MOST_STUDIED_BYTES) {
        smallest.add(test);
      }
    }
    return smallest;
  }

  private static String sharedFolder(List<TestFile> tests) {
    String shared = tests.get(0).name();
    for (TestFile test : tests) {
      while (!shared.isEmpty()
          && !(shared.endsWith(File.separator) && test.name().startsWith(shared))) {
        shared = shared.substring(0, shared.length() - 1);
      }
    }
    return shared;
  }
}
