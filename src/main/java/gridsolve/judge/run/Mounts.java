package gridsolve.judge.run;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Decides which files a confined command sees: the system's programs and libraries, the
 * installation that its own program belongs to, and the files that the command names. Where a
 * secret lies inside those, or they lie inside a secret, the deeper path wins.
 */
final class Mounts {
  private static final Pattern SYSTEM = Pattern.compile("usr|s?bin|lib(32|64|x32)?");
  private static final Pattern SETTINGS =
      Pattern.compile("alternatives|ld\\.so\\..*|(java|python|fpc).*");
  private static final Pattern INSTALLATION =
      Pattern.compile("bin|lib|lib64|libexec|include|conf|pyvenv\\.cfg|.*-linux-.*");

  private enum Access {
    READ,
    WRITE,
    NONE
  }

  private record Mount(Path path, Access access) {}

  private final List<Path> systemFolders = new ArrayList<>();
  private final List<Path> settings = children(Path.of("/etc"), SETTINGS);
  private final List<String> systemLinks = new ArrayList<>();
  private final List<Path> secrets;

  Mounts(List<Path> secrets) {
    this.secrets = secrets.stream().filter(Files::exists).map(Mounts::real).distinct().toList();
    for (Path path : children(Path.of("/"), SYSTEM)) {
      if (Files.isSymbolicLink(path)) {
        systemLinks.addAll(List.of("--symlink", real(path).toString(), path.toString()));
      } else {
        systemFolders.add(path);
      }
    }
  }

  /** The arguments for bubblewrap. The command's program must be an absolute path. */
  List<String> arguments(Executable executable) {
    List<Mount> mounts = new ArrayList<>();
    List<Path> shown = new ArrayList<>(systemFolders);
    // Each mount takes time, and a compiled program needs only those that find libraries.
    boolean isCompiled = Path.of(executable.command().get(0)).endsWith(Executable.BINARY);
    settings.stream()
        .filter(
            path -> !isCompiled || path.endsWith("ld.so.cache") || path.endsWith("alternatives"))
        .forEach(shown::add);
    needs(executable).stream()
        .sorted(Comparator.comparingInt(Path::getNameCount))
        .filter(
            path -> !isShown(path, shown) && executable.writes().filter(path::startsWith).isEmpty())
        .forEachOrdered(shown::add);
    shown.forEach(path -> mounts.add(new Mount(path, Access.READ)));
    executable.writes().ifPresent(folder -> mounts.add(new Mount(folder, Access.WRITE)));
    for (Path secret : secrets) {
      shown.stream()
          .filter(path -> secret.startsWith(real(path)))
          .forEach(
              path ->
                  mounts.add(new Mount(path.resolve(real(path).relativize(secret)), Access.NONE)));
    }
    mounts.sort(Comparator.comparingInt(mount -> mount.path.getNameCount()));
    List<String> arguments = new ArrayList<>(systemLinks);
    mounts.forEach(mount -> arguments.addAll(arguments(mount)));
    // The empty folder over a secret is sealed last, because other mounts may lie inside it.
    mounts.stream()
        .filter(mount -> mount.access == Access.NONE && Files.isDirectory(mount.path))
        .forEach(mount -> arguments.addAll(List.of("--remount-ro", mount.path.toString())));
    return arguments;
  }

  private static List<String> arguments(Mount mount) {
    String path = mount.path.toString();
    return switch (mount.access) {
      case READ -> List.of("--ro-bind", path, path);
      case WRITE -> List.of("--bind", path, path);
      case NONE ->
          Files.isDirectory(mount.path)
              ? List.of("--tmpfs", path)
              : List.of("--ro-bind", "/dev/null", path);
    };
  }

  private static List<Path> needs(Executable executable) {
    List<Path> paths = new ArrayList<>(executable.reads());
    for (String word : executable.command()) {
      if (word.startsWith("/") && !word.matches("/(dev|proc)/.*") && new File(word).exists()) {
        paths.add(Path.of(word).normalize());
      }
    }
    Path program = Path.of(executable.command().get(0));
    paths.add(real(program));
    Stream.of(program, real(program)).forEach(path -> paths.addAll(installationOf(path)));
    return paths;
  }

  /** A program in PREFIX/bin, such as a JDK or a Python of one's own, needs PREFIX/lib too. */
  private static List<Path> installationOf(Path program) {
    Path bin = program.normalize().getParent();
    Path prefix = bin == null || !bin.endsWith("bin") ? null : bin.getParent();
    return prefix != null && Files.isDirectory(prefix.resolve("lib"))
        ? children(prefix, INSTALLATION)
        : List.of();
  }

  private boolean isShown(Path path, List<Path> shown) {
    boolean isLinked = path.getNameCount() > 0 && systemLinks.contains("/" + path.getName(0));
    return isLinked
        || shown.stream()
            .anyMatch(
                folder ->
                    path.startsWith(folder)
                        && secrets.stream()
                            .noneMatch(
                                secret -> secret.startsWith(folder) && path.startsWith(secret)));
  }

  private static List<Path> children(Path folder, Pattern names) {
    return Stream.of(Objects.requireNonNullElse(folder.toFile().list(), new String[0]))
        .filter(names.asMatchPredicate())
        .map(folder::resolve)
        .filter(Files::exists)
        .toList();
  }

  private static Path real(Path path) {
    try {
      return path.toRealPath();
    } catch (IOException gone) {
      return path;
    }
  }
}
