package gridsolve.files;

import java.io.IOException;

/** A file that the user gave has a fault, or cannot be read. The message names its place. */
public final class BadFileException extends RuntimeException {
  private static final long serialVersionUID = 1;

  /** Makes something of a file. */
  public interface Reading<T> {
    T get() throws IOException;
  }

  public BadFileException(String message) {
    super(message);
  }

  public BadFileException(Input file, String problem) {
    this(file.name() + ": " + problem);
  }

  /** Blames the named file for whatever goes wrong while it is read. */
  public static <T> T blaming(String name, Reading<T> reading) {
    try {
      return reading.get();
    } catch (IOException failure) {
      throw new BadFileException(FileErrors.describe(name, failure));
    }
  }
}
