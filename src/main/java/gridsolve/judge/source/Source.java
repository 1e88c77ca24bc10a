package gridsolve.judge.source;

import gridsolve.files.Executables;
import gridsolve.files.TempFolder;
import gridsolve.text.Text;
import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A user's source file. Only a copy of it is ever built. */
public final class Source {
  public static final int MOST_BYTES = 4 << 20;

  private static final Pattern MAIN = Pattern.compile("\\bmain\\s*\\(");

  private final String name;
  private final Language language;
  private final byte[] bytes;
  private final String text;
  private final Optional<Path> folder;

  private Source(String name, byte[] bytes, Optional<Path> folder) {
    this.name = name;
    this.bytes = bytes;
    this.folder = folder;
    language = Languages.of(name).orElseThrow();
    text = Text.of(bytes).replace("\r\n", "\n").replace('\r', '\n');
  }

  /**
   * The source that a command stands for, if it has only source files that cannot be run as they
   * are. Of several it is the one with the main function, beside which the others are found.
   */
  public static Optional<String> nameIn(List<String> command) {
    if (command.isEmpty()
        || command.stream().anyMatch(word -> Languages.of(word).isEmpty())
        || Executables.find(command.get(0)).filter(Source::isScript).isPresent()) {
      return Optional.empty();
    }
    List<String> programs =
        command.stream().filter(word -> command.size() == 1 || isProgram(word)).toList();
    return programs.size() == 1 ? Optional.of(programs.get(0)) : Optional.empty();
  }

  public static Source read(String name) throws IOException {
    try (InputStream in = new FileInputStream(name)) {
      return of(name, in.readNBytes(MOST_BYTES + 1))
          .withFolder(Optional.ofNullable(Path.of(name).toAbsolutePath().getParent()));
    }
  }

  public static Source of(String name, byte[] bytes) throws IOException {
    if (bytes.length > MOST_BYTES) {
      throw new IOException("a source may have at most " + (MOST_BYTES >> 20) + " MB");
    }
    return new Source(name, bytes, Optional.empty());
  }

  public static Source of(String name, String text) {
    return new Source(name, text.getBytes(StandardCharsets.UTF_8), Optional.empty());
  }

  /** The file as the user named it. */
  public String name() {
    return name;
  }

  public Language language() {
    return language;
  }

  /** Its text, with {@code \n} for every line end. */
  public String text() {
    return text;
  }

  /** Where its own headers and modules are looked for. */
  public Optional<Path> folder() {
    return folder;
  }

  /** The folder that holds all files of its program. A folder named src is part of a project. */
  Optional<Path> project() {
    return folder.map(path -> path.endsWith("src") ? path.resolveSibling("") : path);
  }

  /** Where a quoted include is looked for, after the folder of the file that has it. */
  List<Path> headerFolders() {
    return Stream.of(folder, project(), project().map(top -> top.resolve("include")))
        .flatMap(Optional::stream)
        .filter(Files::isDirectory)
        .distinct()
        .toList();
  }

  /** A line, counted from 1, or an empty text if there is no such line. */
  public String line(int number) {
    return number < 1 ? "" : text.lines().skip(number - 1L).findFirst().orElse("");
  }

  public Source withText(String other) {
    return new Source(name, other.getBytes(StandardCharsets.UTF_8), folder);
  }

  public Source withFolder(Optional<Path> other) {
    return new Source(name, bytes, other.map(Path::normalize));
  }

  public String copyName() {
    return language.copyName(this);
  }

  /**
   * A tool's messages, with the user's name in place of that of a copy below {@code root}. The
   * other files there are named without their temporary folders.
   */
  String withOwnName(String messages, Path root) {
    // The root may hold spaces, and some tools write a path with other separators or from
    // elsewhere.
    String folder =
        "(?:" + Pattern.quote(root.toString()) + "|(?<![^\\s\"'(]))(?:[^\\s\"'(]{0,500}[/\\\\])?";
    return messages
        .replaceAll(folder + Pattern.quote(copyName()), Matcher.quoteReplacement(name))
        .replaceAll(
            "(file://)?" + Pattern.quote(root.toString()) + "[/\\\\]\\d+[/\\\\](work[/\\\\])?", "");
  }

  /** Whether it has the function with which a program starts, if its language has one. */
  public boolean isProgram() {
    return !language.hasMainFunction() || MAIN.matcher(text).find();
  }

  /** The other sources of its language in its folder. */
  List<File> neighbours() {
    List<String> excluded = List.of(new File(name).getName(), JavaLanguage.MODULE_FILE);
    return Stream.of(folder.map(path -> path.toFile().listFiles(File::isFile)).orElse(new File[0]))
        .filter(file -> Languages.of(file.getName()).equals(Optional.of(language)))
        .filter(file -> !excluded.contains(file.getName()))
        .sorted()
        .toList();
  }

  public Path copyTo(TempFolder target) {
    return target.write(copyName(), language.forCompiler(bytes));
  }

  static boolean isProgram(String name) {
    try {
      return read(name).isProgram();
    } catch (IOException unreadable) {
      return true; // Then it is no part of a program either, and reading it again tells why.
    }
  }

  private static boolean isScript(File file) {
    try (InputStream in = new FileInputStream(file)) {
      return in.read() == '#' && in.read() == '!';
    } catch (IOException unreadable) {
      return false;
    }
  }
}
