package gridsolve.judge.source;

import gridsolve.judge.run.Executable;
import gridsolve.judge.run.FileIo;
import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A file that a source plainly opens by name. */
public record OpenedFile(String name, int line, boolean isWritten) {
  private static final String SUFFIX = "\\.(?i:inp?|txt|dat|out|ans)";

  /** A text that is given to a function which opens files, or that ends as such a name does. */
  private static final Pattern NAME =
      Pattern.compile(
          "(?:\\b(?:f|fre)?open|fstream\\s*\\w*|File\\w*)\\s*[({]\\s*r?[\"']([^\"']+)[\"']"
              + "|[\"'`]([^\"'`]*"
              + SUFFIX
              + ")[\"'`]");

  private static final Pattern WORD = Pattern.compile("\"(\\w[\\w-]{1,30})\"");
  private static final Pattern NO_OPENING =
      Pattern.compile("//.*|^\\s*#(?!\\s*define).*|(?:^|;)[^;]*stderr");
  private static final Pattern OWN_FOLDER = Pattern.compile("__dirname|__file__");
  private static final Pattern OPTIONAL = Pattern.compile("[eE]xists|is_?[fF]ile|\\baccess\\(");
  private static final Pattern OUTPUT_NAME = Pattern.compile("(?i)(?<![a-z])out|\\.ans$");
  private static final String DEVICE = "(?i)/dev/.*|con|nul";
  private static final String MODE = "\\s*,\\s*((mode\\s*=\\s*)?[\"'][wa]|[\\w:]*::out).*";
  private static final Pattern WRITING =
      Pattern.compile("ofstream|Writer|PrintStream|[oO]utput|[cC]reate|write[FS]");

  private static final int LONGEST_LINE = 1000;
  private static final int MOST_FILES = 12;

  /**
   * The files of a source. One for which it first looks is left out, since the source can do
   * without it, and may take it for a sign that no judge is running it.
   */
  public static List<OpenedFile> in(Source source) {
    List<OpenedFile> files = new ArrayList<>();
    Set<String> optional = new HashSet<>();
    List<String> words =
        WORD.matcher(source.text())
            .results()
            .map(word -> word.group(1))
            .distinct()
            .limit(MOST_FILES / 3)
            .toList();
    List<String> lines = source.text().lines().toList();
    for (int i = 0; i < lines.size() && files.size() < MOST_FILES; i++) {
      String line = lines.get(i).length() > LONGEST_LINE ? "" : lines.get(i);
      String code = NO_OPENING.matcher(line).replaceAll("");
      Matcher found = NAME.matcher(code);
      for (int from = 0; found.find(); from = found.end()) {
        String before =
            code.substring(Math.max(from, code.lastIndexOf(';', found.start())), found.end());
        boolean writes =
            WRITING.matcher(before).find() || code.substring(found.end()).matches(MODE);
        String quoted = Objects.requireNonNullElse(found.group(1), found.group(2));
        for (String name :
            names(
                OWN_FOLDER.matcher(code).find()
                    ? quoted.replaceFirst("^(\\$\\{__dirname})?/(?!dev/)", "")
                    : quoted,
                words)) {
          files.add(
              new OpenedFile(
                  name,
                  i + 1,
                  !name.matches("(?i).*\\.inp?") && (writes || OUTPUT_NAME.matcher(name).find())));
          optional.add(OPTIONAL.matcher(code).find() ? name : "");
        }
      }
    }
    return files.stream().filter(file -> !optional.contains(file.name)).toList();
  }

  /** The files that a judge asks for, and those that the source opens. */
  public static FileIo provided(Source source, FileIo asked) {
    List<OpenedFile> files = in(source).stream().filter(OpenedFile::canBeProvided).toList();
    List<String> written =
        files.stream().filter(OpenedFile::isWritten).map(OpenedFile::name).toList();
    List<String> read =
        files.stream()
            .map(OpenedFile::name)
            .filter(name -> !written.contains(name) && !asked.outputs().contains(name))
            .toList();
    // A file that goes with no input may be a log, so it counts only if nothing is printed.
    Set<String> stems = read.stream().map(OpenedFile::stem).collect(Collectors.toSet());
    List<String> paired = written.stream().filter(name -> stems.contains(stem(name))).toList();
    return new FileIo(read, paired).or(asked).or(new FileIo(List.of(), written));
  }

  /** The words of a command, and the contents of the built programs and sources that it names. */
  public static Stream<String> textsOf(Executable program) {
    List<String> words = program.command();
    return Stream.concat(words.stream(), words.stream().map(OpenedFile::codeIn));
  }

  /** A run has only its own folder, so a file in any other cannot be provided. */
  private boolean canBeProvided() {
    return name.matches("\\w[\\w .-]{0,60}");
  }

  /** A bare suffix, as in {@code TASK ".in"}, is joined to each word that the source quotes. */
  private static List<String> names(String quoted, List<String> words) {
    if (quoted.matches(SUFFIX)) {
      return words.stream().map(word -> word + quoted).toList();
    }
    return quoted.matches(DEVICE) ? List.of() : List.of(quoted.replaceFirst("^\\./", ""));
  }

  private static String stem(String name) {
    return name.toLowerCase(Locale.ROOT).replaceAll("inp(ut)?|in|out(put)?|ans", "");
  }

  private static String codeIn(String word) {
    try (InputStream in =
        new File(word).isFile() ? new FileInputStream(word) : InputStream.nullInputStream()) {
      String text = new String(in.readNBytes(Source.MOST_BYTES), StandardCharsets.ISO_8859_1);
      return text.contains("\0") || Languages.of(word).isPresent() ? text : "";
    } catch (IOException unreadable) {
      return "";
    }
  }
}
