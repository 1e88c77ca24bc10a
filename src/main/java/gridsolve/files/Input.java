package gridsolve.files;

import gridsolve.text.Text;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** One input: a file, an entry of a zip, or standard input. */
public final class Input {
  private final String name;
  private final @Nullable File file;
  private final @Nullable StandardInput standardInput;

  private final @Nullable ZippedFile zipped;

  /** Why a folder gave no input. It is reported in the order of the operands. */
  private final @Nullable IOException folderError;

  private Input(
      String name,
      @Nullable File file,
      @Nullable StandardInput standardInput,
      @Nullable IOException folderError) {
    this.name = name;
    this.file = file;
    this.standardInput = standardInput;
    this.folderError = folderError;
    this.zipped = null;
  }

  Input(ZippedFile zipped) {
    this.name = zipped.name();
    this.file = null;
    this.standardInput = null;
    this.folderError = null;
    this.zipped = zipped;
  }

  /** Stands for a folder or zip that gave no input, and fails when it is read. */
  private static Input failing(String name, IOException why) {
    return new Input(name, new File(name), null, why);
  }

  public static Input of(File file) {
    return new Input(file.getPath(), file, null, null);
  }

  /** The file that an operand names, or standard input for {@code -}. */
  public static Input of(String operand, StandardInput standardInput) {
    return operand.equals("-")
        ? new Input("<stdin>", null, standardInput, null)
        : new Input(operand, new File(operand), null, null);
  }

  /** The inputs that operands stand for, in order. A folder stands for every input below it. */
  public static List<Input> all(List<String> operands, StandardInput standardInput) {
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
    if (zipped != null) {
      return zipped.size();
    }
    return file == null ? 0 : file.length();
  }

  public InputStream open() throws IOException {
    if (folderError != null) {
      throw folderError;
    }
    if (zipped != null) {
      return zipped.open();
    }
    FileNames.check(name);
    return standardInput != null
        ? standardInput.openStandardInput()
        : new FileInputStream(Objects.requireNonNull(file));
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
      byte[] chunk = new byte[1 << 16];
      for (int count = stream.read(chunk); count >= 0; count = stream.read(chunk)) {
        bytes.write(chunk, 0, count);
      }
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
    return zipped != null || !mayWait();
  }

  /** Whether opening or reading it may have to wait for another process. */
  public boolean mayWait() {
    return file == null || !file.isFile();
  }

  private static void addFolder(String name, List<Input> inputs) {
    File folder = new File(name);
    List<File> files = InputFiles.below(folder);
    if (files.isEmpty()) {
      inputs.add(failing(name, new IOException("no *.in file in this folder")));
    }
    for (File file : files) {
      inputs.add(
          file.isDirectory()
              ? failing(file.getPath(), new IOException("cannot list this folder"))
              : of(file));
    }
  }
}
