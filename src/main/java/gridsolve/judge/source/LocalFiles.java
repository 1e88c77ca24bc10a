package gridsolve.judge.source;

import gridsolve.text.Text;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Finds the other files of a program. None lies outside its {@link Source#project}. */
final class LocalFiles {
  private static final Pattern INCLUDE =
      Pattern.compile("(?m)^\\h*#\\h*include\\h*\"([^\"\\n]+)\"");
  private static final Pattern NOT_OWN = Pattern.compile("(?s)\\..*|node_modules");

  // A source may lie in a folder as large as the user's home.
  private static final int DEEPEST = 5;
  private static final int MOST_FILES = 2000;
  private static final int MOST_FOLLOWED = 200;

  private final Source source;
  private final List<File> headerFolders;
  private final Set<Path> included = new HashSet<>();

  /** The sources that match an included header, such as lib/grid.cpp for lib/grid.h. */
  private final Set<Path> matching = new HashSet<>();

  private LocalFiles(Source source) {
    this.source = source;
    headerFolders = source.headerFolders().stream().map(Path::toFile).toList();
  }

  /** The files of a source's project, those near its top first. */
  static List<Path> ofProject(Source source) {
    List<File> files = new ArrayList<>();
    List<File> level = source.project().stream().map(Path::toFile).toList();
    for (int depth = 0; depth < DEEPEST; depth++) {
      level =
          level.stream()
              .flatMap(folder -> Stream.ofNullable(folder.listFiles()).flatMap(Stream::of))
              .filter(file -> !NOT_OWN.matcher(file.getName()).matches())
              .limit(MOST_FILES - files.size())
              .toList();
      files.addAll(level);
    }
    return files.stream().filter(LocalFiles::isReadable).map(File::toPath).toList();
  }

  /** The sets of sources with which a program may be linked, the most likely set first. */
  static List<List<String>> linkChoices(Source source) {
    LocalFiles files = new LocalFiles(source);
    source.folder().ifPresent(folder -> files.follow(source.text(), folder.toFile()));
    List<Path> beside = files.parts(source.neighbours().stream().map(File::toPath));
    List<Path> others = beside.stream().filter(file -> !files.included.contains(file)).toList();
    List<Path> matching =
        files.parts(files.matching.stream().filter(file -> !files.included.contains(file)));
    List<Path> both = Stream.concat(matching.stream(), others.stream()).distinct().toList();
    // An include may stand in a comment, so the last choice does not trust them.
    return Stream.of(both, matching, others, beside)
        .map(parts -> parts.stream().map(Path::toString).sorted().toList())
        .filter(parts -> !parts.isEmpty())
        .distinct()
        .toList();
  }

  static byte[] read(Path file) {
    try {
      return Files.readAllBytes(file);
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
  }

  private static boolean isReadable(File file) {
    return file.isFile() && file.canRead() && file.length() <= Source.MOST_BYTES;
  }

  private List<Path> parts(Stream<Path> files) {
    return files
        .filter(file -> Languages.of(file.toString()).equals(Optional.of(source.language())))
        .filter(file -> !Source.isProgram(file.toString()))
        .toList();
  }

  private void follow(String text, File folder) {
    for (String name : INCLUDE.matcher(text).results().map(include -> include.group(1)).toList()) {
      Optional<Path> header =
          addFirst(
              Stream.concat(Stream.of(folder), headerFolders.stream())
                  .map(place -> new File(place, name)),
              included);
      // The matching source lies beside the header, or at the same place below the program's
      // folder.
      addFirst(
          Stream.concat(
                  header.map(Path::toFile).stream(),
                  Stream.of(folder, source.folder().orElseThrow().toFile())
                      .map(place -> new File(place, name)))
              .flatMap(this::withSourceSuffixes),
          matching);
    }
  }

  private Stream<File> withSourceSuffixes(File header) {
    return source.language().suffixes.stream()
        .map(suffix -> new File(header.getPath().replaceFirst("\\.h\\w*$", suffix)));
  }

  /** Adds the first of some files that exists, and follows its own includes. */
  private Optional<Path> addFirst(Stream<File> files, Set<Path> found) {
    Optional<Path> first =
        files
            .filter(LocalFiles::isReadable)
            .map(file -> file.toPath().normalize())
            .findFirst()
            .filter(file -> file.startsWith(source.project().orElseThrow()));
    if (first.isPresent() && found.size() < MOST_FOLLOWED && found.add(first.get())) {
      follow(Text.of(read(first.get())), first.get().resolveSibling("").toFile());
    }
    return first;
  }
}
