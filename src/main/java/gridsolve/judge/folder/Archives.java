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
  private static final String COMPRESSION = "(?i)\\.(gz|bz2|xz|zst|z|lz\\w*)$";

  /** Any archive or compressed file, except what the making of a statement leaves. */
  public static final Predicate<String> IS_ARCHIVE =
      Pattern.compile(
              "(?i)\\.(zipx?|rar|7z|t[gbxl]z2?|tzst|tar)$|(?<!\\.(synctex|ps|pdf))" + COMPRESSION)
          .asPredicate();

  /** Build tools name their templates as tests are named. */
  private static final Predicate<String> IS_TEMPLATE =
      Pattern.compile(
              "(?i)(manifest|makefile|doxyfile|configure|constraints|requirements[^/]*|\\.(h|pc|cmake|py|sh|txt))\\.in$")
          .asPredicate();

  private static final Predicate<String> IS_LIBRARY =
      Pattern.compile("(^|/)(site-packages|node_modules)/").asPredicate();

  private Archives() {}

  /** A Kattis package may keep anything outside its folder of tests. */
  public static List<Input> in(TestFolder folder) {
    return folder
        .tree()
        .map(top -> KattisPackage.isAt(top) ? top.below("data/") : top)
        .map(top -> top.only(path -> isArchive(path, top) && !IS_LIBRARY.test(path)).files())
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
      if (isArchive(path, zip)) {
        throw unsearched(entry);
      }
      // The name counts too, because a damaged test cannot be read as one.
      boolean isNamedAsTest = Pairs.isInput(path) && !IS_TEMPLATE.test(path);
      if (Pairs.mayBeInput(path) && (isNamedAsTest || holdsTest.test(entry))) {
        inputs.add(entry);
      }
    }
    return inputs;
  }

  /** A compressed file beside its original is only a copy. */
  private static boolean isArchive(String path, TestTree tree) {
    String original = path.replaceFirst(COMPRESSION, "");
    return IS_ARCHIVE.test(path) && (original.equals(path) || tree.file(original).isEmpty());
  }

  private static BadFileException unsearched(Input archive) {
    return new BadFileException(
        archive, "gridsolve cannot look into this archive, which may hold tests; move it away");
  }
}
