package gridsolve.files;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Objects;

/** A temporary folder, which is removed with all that is in it. */
public final class TempFolder implements AutoCloseable {
  private final Path path;

  private TempFolder(Path path) {
    this.path = path;
  }

  /** Makes a private folder under {@code TMPDIR}. */
  public static TempFolder create() {
    String chosen = Objects.requireNonNullElse(System.getenv("TMPDIR"), "");
    String parent = chosen.isEmpty() ? System.getProperty("java.io.tmpdir") : chosen;
    try {
      FileNames.check(parent);
      return new TempFolder(
          Files.createTempDirectory(Path.of(parent).toAbsolutePath(), "gridsolve-"));
    } catch (IOException failure) {
      String origin = chosen.isEmpty() ? " (set TMPDIR to use another folder)" : " (from TMPDIR)";
      throw new WriteFailure("temporary files in " + parent + origin, failure);
    }
  }

  /** Makes a folder inside this one. */
  public TempFolder child(String name) {
    try {
      return new TempFolder(Files.createDirectory(path.resolve(name)));
    } catch (IOException failure) {
      throw new WriteFailure("temporary files in " + path.getParent(), failure);
    }
  }

  public Path path() {
    return path;
  }

  /** Makes the folders of a path with slashes, and gives the last. */
  public Path folders(String names) {
    try {
      return names.isEmpty() ? path : Files.createDirectories(path.resolve(names));
    } catch (IOException failure) {
      throw new WriteFailure("temporary files in " + path, failure);
    }
  }

  /** Writes a file, and the folders that its name has. */
  public Path write(String name, byte[] bytes) {
    folders(name.substring(0, name.lastIndexOf('/') + 1));
    try {
      return Files.write(path.resolve(name), bytes);
    } catch (IOException failure) {
      throw new WriteFailure("temporary files in " + path, failure);
    }
  }

  @Override
  public void close() {
    remove(path.toFile());
  }

  /** Removes what it can, even what a program made read-only, and follows no link. */
  static void remove(File file) {
    if (Files.isDirectory(file.toPath(), LinkOption.NOFOLLOW_LINKS)) {
      file.setReadable(true);
      file.setWritable(true);
      file.setExecutable(true);
      for (File child : Objects.requireNonNullElse(file.listFiles(), new File[0])) {
        remove(child);
      }
    }
    file.delete();
  }
}
