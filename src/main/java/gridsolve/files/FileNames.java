package gridsolve.files;

import java.io.File;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * Recognises names that Java could not decode. It puts U+FFFD in place of the bad bytes, so such a
 * name no longer leads to the file that the user meant.
 */
public final class FileNames {
  private static final char REPLACEMENT = '\uFFFD';

  private FileNames() {}

  /** A file may really have U+FFFD in its name, so that alone proves nothing. */
  public static boolean isUndecodable(String name) {
    int last = name.lastIndexOf(REPLACEMENT);
    if (last < 0) {
      return false;
    }
    int slash = name.indexOf(File.separatorChar, last);
    return !new File(slash < 0 ? name : name.substring(0, slash)).exists();
  }

  /** Why an undecodable name cannot be used. */
  public static String reason() {
    String charset = System.getProperty("sun.jnu.encoding", "UTF-8");
    return "the name is not valid " + charset + ", so Java cannot use it; choose another name";
  }

  public static void check(String name) throws IOException {
    if (isUndecodable(name)) {
      throw new IOException(reason());
    }
  }

  /** Whether an entry is a folder with such a name. Only a listed {@link Path} keeps the bytes. */
  static boolean isUndecodableFolder(File parent, String name) {
    if (!isUndecodable(new File(parent, name).getPath())) {
      return false;
    }
    try (DirectoryStream<Path> entries = Files.newDirectoryStream(parent.toPath())) {
      for (Path entry : entries) {
        if (String.valueOf(entry.getFileName()).equals(name)) {
          return Files.isDirectory(entry);
        }
      }
      return false;
    } catch (IOException unlisted) {
      return true;
    }
  }
}
