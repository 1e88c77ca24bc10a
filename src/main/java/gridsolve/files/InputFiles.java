package gridsolve.files;

import gridsolve.text.Characters;
import java.io.File;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Finds and names test files. It uses {@link File}, which starts faster than {@code Path}. */
public final class InputFiles {
  /** Those of an answer that lies beside its input, under the same stem. */
  public static final List<String> ANSWER_SUFFIXES =
      List.of(".ans", ".ANS", ".out", ".OUT", ".ok", ".OK");

  private static final String SUFFIX = ".in";
  private static final int NUMBER_WIDTH = 20;

  private InputFiles() {}

  /**
   * Every {@code *.in} below a folder, in either case, {@code 2.in} before {@code 10.in}. A folder
   * that cannot be listed stands in the list itself.
   */
  public static List<File> below(File folder) {
    List<File> found = new ArrayList<>();
    collect(folder, false, new HashSet<>(), found);
    return found;
  }

  /** Like {@link #below}, but with the files of every name. It enters no hidden folder. */
  static List<File> allBelow(File folder) {
    List<File> found = new ArrayList<>();
    collect(folder, true, new HashSet<>(), found);
    return found;
  }

  /** The file beside an input that has its name and another suffix, such as {@code ".out"}. */
  public static File sibling(File input, String suffix) {
    String name = input.getName();
    int dot = name.lastIndexOf('.');
    return new File(input.getParentFile(), (dot > 0 ? name.substring(0, dot) : name) + suffix);
  }

  /** Whether a file in a folder is a test, by its name. macOS keeps attributes in "._NAME". */
  public static boolean isTestName(String name) {
    return !name.startsWith("._")
        && name.regionMatches(true, name.length() - SUFFIX.length(), SUFFIX, 0, SUFFIX.length());
  }

  /** Whether a file would lie somewhere below a folder. The file need not exist yet. */
  public static boolean isBelow(File file, File folder) {
    return folder.isDirectory() && realName(file).startsWith(realName(folder) + File.separator);
  }

  public static boolean isSame(String name, String other) {
    return realName(new File(name)).equals(realName(new File(other)));
  }

  /** Puts zeros before each number, so that s2 sorts before s10. */
  public static String withLongNumbers(String name) {
    StringBuilder padded = new StringBuilder();
    for (int start = 0, end; start < name.length(); start = end) {
      end = start;
      while (end < name.length() && Characters.isDigit(name.charAt(end))) {
        end++;
      }
      if (end == start) {
        end++;
      } else {
        padded.append("0".repeat(Math.max(0, NUMBER_WIDTH - (end - start))));
      }
      padded.append(name, start, end);
    }
    return padded.toString();
  }

  private static void collect(
      File folder, boolean takesAll, Set<String> ancestors, List<File> found) {
    String[] names = folder.list();
    if (names == null) {
      found.add(folder);
      return;
    }
    String real = realName(folder);
    if (!ancestors.add(real)) {
      return; // a link back to a folder above
    }
    Arrays.sort(names, new NaturalOrder());
    for (String name : names) {
      File file = new File(folder, name);
      if (file.isDirectory()) {
        if (!takesAll || !name.startsWith(".")) {
          collect(file, takesAll, ancestors, found);
        }
      } else if (takesAll || isTestName(name) || FileNames.isUndecodableFolder(folder, name)) {
        found.add(file);
      }
    }
    ancestors.remove(real);
  }

  private static String realName(File folder) {
    try {
      return folder.getCanonicalPath();
    } catch (IOException unresolved) {
      return folder.getAbsolutePath();
    }
  }

  /** Compares runs of digits by their value, and all else by character. */
  static final class NaturalOrder implements Comparator<String> {
    @Override
    public int compare(String left, String right) {
      int order = withLongNumbers(left).compareTo(withLongNumbers(right));
      return order != 0 ? order : left.compareTo(right);
    }
  }
}
