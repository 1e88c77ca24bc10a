package gridsolve.judge.run;

import gridsolve.files.TempFolder;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** The temporary files of one run: the program's working folder, and our own files beside it. */
final class RunFolder implements AutoCloseable {
  private final TempFolder folder;
  private final TempFolder work;

  RunFolder(TempFolder folder) {
    this.folder = folder;
    work = folder.child("work");
  }

  Path work() {
    return work.path();
  }

  Path file(String name) {
    return folder.path().resolve(name);
  }

  Path usageFile() {
    return file("usage");
  }

  /** Writes the test where the program expects it, and returns its standard input. */
  Redirect provide(byte[] input, FileIo fileIo) {
    List<Path> files = fileIo.inputFiles().stream().map(name -> work.write(name, input)).toList();
    if (!fileIo.inputs().contains(FileIo.STREAM)) {
      return Redirect.PIPE;
    }
    return Redirect.from(
        (files.isEmpty() ? folder.write("test.in", input) : files.get(0)).toFile());
  }

  void place(Path script) {
    try {
      work.write(script.toFile().getName(), Files.readAllBytes(script));
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
  }

  /** On a full disk a run loses its files without a word, and would be blamed for that. */
  void requireRoom() {
    folder.write("room", new byte[1 << 16]);
  }

  @Override
  public void close() {
    folder.close();
  }
}
