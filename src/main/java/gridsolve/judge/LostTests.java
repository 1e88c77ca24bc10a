package gridsolve.judge;

import static gridsolve.files.BadFileException.blaming;

import gridsolve.files.BadFileException;
import gridsolve.files.Digests;
import gridsolve.files.Input;
import gridsolve.files.InputFiles;
import gridsolve.judge.folder.Archives;
import gridsolve.judge.folder.TestFile;
import gridsolve.judge.folder.TestFolder;
import java.io.File;
import java.io.IOException;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;

/**
 * Refuses a folder that holds a test which would be passed over, since that could change a mark.
 */
public record LostTests<C>(JudgedProblem<C> judged, TestFolder folder) {
  private interface Contents {
    byte[] of(Input file) throws IOException;
  }

  /**
   * {@code named} are the files that the command uses for something else, such as a class's zip.
   */
  public void refuse(Charset zipNames, List<String> named) {
    for (Input file : folder.leftovers()) {
      if (holdsTest(file)) {
        throw new BadFileException(
            file, "it holds a test of this problem; end its name in .in, or remove it");
      }
    }
    List<Input> zipped = new ArrayList<>();
    for (Input archive : Archives.in(folder)) {
      if (named.stream().noneMatch(name -> accountsFor(name, archive))) {
        zipped.addAll(Archives.inputs(archive, zipNames, this::holdsTest));
      }
    }
    // A folder often keeps the zip that it came from, or one that it was exported to.
    zipped = withoutCopies(withoutCopies(zipped, Input::readAll), this::inOwnLayout);
    if (!zipped.isEmpty()) {
      throw new BadFileException(
          zipped.get(0), "the folder lacks this test; unpack its zip, or move the zip away");
    }
  }

  /**
   * Whether an operand is the archive, or a folder around it that has no tests, such as a class.
   */
  private boolean accountsFor(String operand, Input archive) {
    Predicate<Input> isInside =
        file -> InputFiles.isBelow(new File(file.name()), new File(operand));
    return InputFiles.isSame(operand, archive.name())
        || (isInside.test(archive)
            && folder.tests().stream().map(TestFile::input).noneMatch(isInside));
  }

  private boolean holdsTest(Input file) {
    return judged.isTest(file::open);
  }

  private byte[] inOwnLayout(Input file) throws IOException {
    return holdsTest(file) ? judged.input(judged.read(file.readAll())) : file.readAll();
  }

  /** Leaves out the files that have the contents of a test of the folder, or of a sample. */
  private List<Input> withoutCopies(List<Input> files, Contents contents) {
    if (files.isEmpty()) {
      return files;
    }
    Set<String> digests = new HashSet<>();
    judged.samples().keySet().forEach(test -> digests.add(Digests.hex(judged.input(test))));
    folder.tests().forEach(test -> digests.add(digest(test.input(), contents)));
    return files.stream().filter(file -> !digests.contains(digest(file, contents))).toList();
  }

  private static String digest(Input file, Contents contents) {
    return Digests.hex(blaming(file.name(), () -> contents.of(file)));
  }
}
