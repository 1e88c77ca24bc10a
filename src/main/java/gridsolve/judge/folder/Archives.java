package gridsolve.judge.folder;

import static gridsolve.files.BadFileException.blaming;

import gridsolve.files.BadFileException;
import gridsolve.files.Input;
import gridsolve.files.TestTree;
import gridsolve.files.ZipArchive;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/** Looks into the archives that lie among the tests of a folder. */
public final class Archives {
  /** Another inner suffix, as in statement.synctex.gz, shows that a file is no test. */
  private static final String COMPRESSED =
      "((^|/)[^/.]+|\\.(tar|txt|dat))\\.(gz|bz2|xz|zst|z|lz\\w*)";

  public static final Predicate<String> IS_ARCHIVE =
      Pattern.compile("(?i)(\\.(zipx?|rar|7z|t[gbxl]z2?|tzst|tar)|" + COMPRESSED + ")$")
          .asPredicate();

  private static final Predicate<String> IS_LIBRARY =
      Pattern.compile("(^|/)(site-packages|node_modules)/").asPredicate();

  private Archives() {}

  /** A Kattis package may keep anything outside its folder of tests. */
  public static List<Input> in(TestFolder folder) {
    return folder
        .tree()
        .map(top -> KattisPackage.isAt(top) ? top.below("data/") : top)
        .map(top -> top.only(IS_ARCHIVE.and(IS_LIBRARY.negate())).files())
        .orElse(List.of());
  }

  /** The entries that hold a test. What cannot be searched is refused. */
  public static List<Input> inputs(Input archive, Charset zipNames, Predicate<Input> holdsTest) {
    if (archive.file() == null || !ZipArchive.isZipName(archive.name())) {
      throw unsearched(archive);
    }
    TestTree zip = blaming(archive.name(), () -> TestTree.of(archive.name(), zipNames));
    List<Input> inputs = new ArrayList<>();
    for (Input entry : zip.files()) {
      String path = zip.pathOf(entry);
      if (IS_ARCHIVE.test(path)) {
        throw unsearched(entry);
      }
      // A damaged test holds no test, but its name tells it from a file such as MANIFEST.in.
      boolean isNumbered = Pairs.isInput(path) && path.matches("(?s).*\\d[^/]*");
      if (Pairs.mayBeInput(path) && (isNumbered || holdsTest.test(entry))) {
        inputs.add(entry);
      }
    }
    return inputs;
  }

  private static BadFileException unsearched(Input archive) {
    return new BadFileException(
        archive, "gridsolve cannot look into this archive, which may hold tests; move it away");
  }
}
