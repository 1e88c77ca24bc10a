package gridsolve.files;

import gridsolve.text.Text;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/** One input: a file, an entry of a zip, or standard input. */
public final class Input {
  /** Gives the bytes of an input that is not a plain file. */
  public interface Opener {
    InputStream open() throws IOException;
  }

  private final String name;
  private final @Nullable File file;
  private final @Nullable Opener opener;
  private final OptionalLong sizeInZip;

  private Input(String name, @Nullable File file, @Nullable Opener opener, OptionalLong sizeInZip) {
    this.name = name;
    this.file = file;
    this.opener = opener;
    this.sizeInZip = sizeInZip;
  }

  /** It is read in place, and named as if the zip were a folder, such as {@code tests.zip/1.in}. */
  static Input inZip(String zipName, ZipArchive zip, String entry) {
    Opener opener = () -> new ByteArrayInputStream(zip.read(entry));
    return new Input(
        new File(zipName, entry).getPath(), null, opener, OptionalLong.of(zip.size(entry)));
  }

  /**
   * Stands for a folder that gave no input, so that this is reported in the order of the operands.
   */
  private static Input failing(String name, String why) {
    Opener opener =
        () -> {
          throw new IOException(why);
        };
    return new Input(name, new File(name), opener, OptionalLong.empty());
  }

  public static Input of(File file) {
    return new Input(file.getPath(), file, null, OptionalLong.empty());
  }

  /** The file that an operand names, or standard input for {@code -}. */
  public static Input of(String operand, Opener standardInput) {
    return operand.equals("-")
        ? new Input("<stdin>", null, standardInput, OptionalLong.empty())
        : new Input(operand, new File(operand), null, OptionalLong.empty());
  }

  /** The inputs that operands stand for, in order. A folder stands for every input below it. */
  public static List<Input> all(List<String> operands, Opener standardInput) {
    List<Input> inputs = new ArrayList<>();
    for (String operand : operands.isEmpty() ? List.of("-") : operands) {
      if (!operand.equals("-") && !operand.isEmpty() && new File(operand).isDirectory()) {
        addFolder(operand, inputs);
      } else {
        inputs.add(of(operand, standardInput));
      }
    }
    return inputs;
  }

  public String name() {
    return name;
  }

  /** The file, or null for standard input and for an entry of a zip. */
  public @Nullable File file() {
    return file;
  }

  /** Its number of bytes, or 0 if that cannot be known without reading it. */
  public long size() {
    return file == null ? sizeInZip.orElse(0) : file.length();
  }

  public InputStream open() throws IOException {
    if (opener != null) {
      return opener.open();
    }
    FileNames.check(name);
    return new FileInputStream(Objects.requireNonNull(file));
  }

  /** Closes the stream that {@link #open} gave, unless it is standard input. */
  public void close(InputStream stream) throws IOException {
    if (file != null) {
      stream.close();
    }
  }

  public byte[] readAll() throws IOException {
    InputStream stream = open();
    try {
      // FileInputStream.readAllBytes asks for the position, which a pipe does not have.
      ByteArrayOutputStream bytes = new ByteArrayOutputStream();
      stream.transferTo(bytes);
      return bytes.toByteArray();
    } finally {
      close(stream);
    }
  }

  /** Its text as UTF-8. Marks are dropped wherever they are, because files may have been joined. */
  public byte[] readText() throws IOException {
    return Text.of(readAll()).replace("\uFEFF", "").getBytes(StandardCharsets.UTF_8);
  }

  /** Whether it gives the same bytes when it is read again, which a pipe does not. */
  public boolean isStored() {
    return sizeInZip.isPresent() || !mayWait();
  }

  /** Whether opening or reading it may have to wait for another process. */
  public boolean mayWait() {
    return file == null || !file.isFile();
  }

  private static void addFolder(String name, List<Input> inputs) {
    File folder = new File(name);
    List<File> files = InputFiles.below(folder);
    if (files.isEmpty()) {
      inputs.add(failing(name, "no *.in file in this folder"));
    }
    for (File file : files) {
      inputs.add(
          file.isDirectory() ? failing(file.getPath(), "cannot list this folder") : of(file));
    }
  }
}
