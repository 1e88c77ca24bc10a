package gridsolve.judge.source;

import gridsolve.text.Text;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Follows the files that a source includes or imports, and those that they name in turn. */
final class LocalFiles {
  private static final Pattern INCLUDE =
      Pattern.compile("(?m)^\\h*#\\h*include\\h*\"([^\"\\n]+)\"");
  private static final int MOST_FILES = 200;

  private final Path top;
  private final Function<String, Stream<List<String>>> names;
  private final Set<Path> found = new LinkedHashSet<>();

  private LocalFiles(Path top, Function<String, Stream<List<String>>> names) {
    this.top = top;
    this.names = names;
  }

  /**
   * The files that a source leads to. None lies outside its {@link Source#project}.
   *
   * @param names gives a list of paths for each name in a text; the first that exists is meant
   */
  static Set<Path> of(Source source, Function<String, Stream<List<String>>> names) {
    if (source.folder().isEmpty()) {
      return Set.of();
    }
    LocalFiles files = new LocalFiles(source.project().orElseThrow(), names);
    files.follow(source.text(), source.folder().get().toFile());
    return files.found;
  }

  /**
   * The sources that may be parts of a program, the likely ones first: those of its headers, such
   * as lib/grid.cpp for lib/grid.h, and then the others beside it.
   */
  static List<List<String>> parts(Source source) {
    List<String> suffixes = source.language().suffixes;
    Set<Path> included = of(source, text -> includes(text).map(List::of));
    Set<Path> likely = of(source, text -> includes(text).flatMap(name -> withPart(name, suffixes)));
    Stream<Path> others =
        source.neighbours().stream().map(File::toPath).filter(file -> !likely.contains(file));
    return Stream.of(likely.stream(), others)
        .map(
            files ->
                files
                    .filter(file -> !included.contains(file))
                    .map(Path::toString)
                    .filter(file -> Languages.of(file).equals(Optional.of(source.language())))
                    .filter(file -> !Source.isProgram(file))
                    .toList())
        .toList();
  }

  static byte[] read(Path file) {
    try {
      return Files.readAllBytes(file);
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
  }

  private static Stream<String> includes(String text) {
    return INCLUDE.matcher(text).results().map(include -> include.group(1));
  }

  private static Stream<List<String>> withPart(String header, List<String> suffixes) {
    return Stream.of(
        List.of(header),
        suffixes.stream().map(suffix -> header.replaceFirst("\\.h\\w*$", suffix)).toList());
  }

  private void follow(String text, File folder) {
    for (List<String> paths : names.apply(text).toList()) {
      paths.stream()
          .map(path -> new File(folder, path))
          .filter(file -> file.isFile() && file.canRead() && file.length() <= Source.MOST_BYTES)
          .map(file -> file.toPath().normalize())
          .findFirst()
          .filter(file -> file.startsWith(top))
          .ifPresent(this::add);
    }
  }

  private void add(Path file) {
    if (found.size() < MOST_FILES && found.add(file)) {
      follow(Text.of(read(file)), file.resolveSibling("").toFile());
    }
  }
}
