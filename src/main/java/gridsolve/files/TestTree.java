package gridsolve.files;

import java.io.File;
import java.io.IOException;
import java.nio.charset.Charset;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/**
 * The files of a folder or a zip of tests, by their paths from its top and in natural order. A zip
 * stays open for as long as one of its files is in use, and the garbage collector then closes it.
 */
public final class TestTree {
  /** Hidden folders, and the attributes that macOS keeps beside each file. */
  private static final Pattern CLUTTER = Pattern.compile("(^|/)(__MACOSX/|\\._|\\.[^/]*/)");

  private final Map<String, Input> files;
  private final Map<Input, String> paths = new HashMap<>();

  private TestTree(Map<String, Input> files) {
    this.files = files;
    files.forEach((path, file) -> paths.put(file, path));
  }

  /** Whether an operand names a folder or a zip. */
  public static boolean isTree(String name) {
    File file = new File(name);
    return !name.equals("-")
        && (file.isDirectory() || (ZipArchive.isZipName(name) && file.isFile()));
  }

  public static TestTree of(String name, Charset zipNames) throws IOException {
    File top = new File(name);
    Map<String, Input> files = top.isDirectory() ? inFolder(top) : inZip(top, zipNames);
    files.keySet().removeIf(CLUTTER.asPredicate());
    return new TestTree(files);
  }

  /** The first folder of some paths with its slash, if they all have the same, or else nothing. */
  public static String sharedFolder(Collection<String> paths) {
    List<String> folders =
        paths.stream().map(path -> path.substring(0, path.indexOf('/') + 1)).distinct().toList();
    return folders.size() == 1 ? folders.get(0) : "";
  }

  public List<String> paths() {
    return List.copyOf(files.keySet());
  }

  public List<Input> files() {
    return List.copyOf(files.values());
  }

  public Optional<Input> file(String path) {
    return Optional.ofNullable(files.get(path));
  }

  /** The path of one of its files, with slashes. */
  public String pathOf(Input file) {
    return Objects.requireNonNull(paths.get(file));
  }

  /** Whether it has a file below a folder, whose name ends in a slash. */
  public boolean hasFolder(String folder) {
    return files.keySet().stream().anyMatch(path -> path.startsWith(folder));
  }

  /** The tree whose top is one of its folders. */
  public TestTree below(String folder) {
    Map<String, Input> inside = new LinkedHashMap<>();
    files.forEach(
        (path, file) -> {
          if (path.startsWith(folder)) {
            inside.put(path.substring(folder.length()), file);
          }
        });
    return new TestTree(inside);
  }

  public TestTree only(Predicate<String> isKept) {
    Map<String, Input> kept = new LinkedHashMap<>(files);
    kept.keySet().removeIf(isKept.negate());
    return new TestTree(kept);
  }

  private static Map<String, Input> inFolder(File top) throws IOException {
    Map<String, Input> files = new LinkedHashMap<>();
    int start = new File(top, "x").getPath().length() - 1;
    for (File file : InputFiles.allBelow(top)) {
      if (file.isDirectory()) {
        throw new IOException("cannot list the folder " + file);
      }
      if (FileNames.isUndecodableFolder(new File(file.getParent()), file.getName())) {
        throw new IOException(file.getName() + ": " + FileNames.reason());
      }
      files.put(file.getPath().substring(start).replace(File.separatorChar, '/'), Input.of(file));
    }
    return files;
  }

  private static Map<String, Input> inZip(File file, Charset names) throws IOException {
    ZipArchive zip = ZipArchive.open(file, names, ZipArchive.MOST_BYTES);
    Comparator<String> natural = new InputFiles.NaturalOrder();
    Map<String, Input> files = new LinkedHashMap<>();
    zip.names().stream()
        .sorted((left, right) -> Arrays.compare(left.split("/"), right.split("/"), natural))
        .forEach(entry -> files.put(entry, Input.inZip(file.getPath(), zip, entry)));
    return files;
  }
}
