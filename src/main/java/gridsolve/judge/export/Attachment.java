package gridsolve.judge.export;

import static gridsolve.files.BadFileException.blaming;

import gridsolve.files.Input;
import java.io.File;
import java.util.Locale;

/** A solution or a statement, with the name of its file. */
public record Attachment(String name, byte[] bytes) {
  public static Attachment read(File file) {
    return new Attachment(file.getName(), blaming(file.getPath(), Input.of(file)::readAll));
  }

  /** The suffix in lower case and with its dot, or nothing if it has no plain one. */
  String suffix() {
    String suffix = name.substring(Math.max(0, name.lastIndexOf('.')));
    return suffix.matches("\\.[A-Za-z0-9]{1,10}") ? suffix.toLowerCase(Locale.ROOT) : "";
  }

  String stem() {
    return name.substring(0, name.length() - suffix().length());
  }
}
