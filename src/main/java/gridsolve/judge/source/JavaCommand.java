package gridsolve.judge.source;

import gridsolve.files.Host;
import gridsolve.judge.run.Executable;
import gridsolve.judge.run.Limits;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The command that runs compiled Java classes within the limits. */
final class JavaCommand {
  /** What a JVM holds besides its heap. */
  private static final int JVM_MEGABYTES = 40;

  private static final String MAIN_DESCRIPTOR = "([Ljava/lang/String;)V";

  /** From this version on, main needs no parameter. */
  private static final int FIRST_WITH_PLAIN_MAIN = 25;

  private static final Pattern TYPE =
      Pattern.compile("\\b(?:class|enum|record|interface)\\s+([\\p{L}\\w$]+)");

  private JavaCommand() {}

  static Executable of(Path bin, Source source, String classes) throws CompileError {
    List<String> java =
        List.of(
            bin.resolve(Host.isWindows() ? "java.exe" : "java").toString(),
            "-XX:+UseSerialGC",
            "-XX:-UsePerfData",
            "-DONLINE_JUDGE=true",
            "-cp",
            classes,
            mainClass(source, Path.of(classes)));
    return Executable.built(java, Map.of(), List.of()).withLimitFlags(JavaCommand::jvmFlags);
  }

  /** The same command for other classes. */
  static Executable withClasses(Executable original, String classes) {
    List<String> command = new ArrayList<>(original.command());
    command.set(command.indexOf("-cp") + 1, classes);
    return original.withCommand(command);
  }

  private static List<String> jvmFlags(Limits limits) {
    List<String> flags = new ArrayList<>();
    flags.add("-Xss" + Math.min(limits.stackMegabytes(), 1024) + "m");
    limits
        .memoryMegabytes()
        .ifPresent(
            all -> {
              // Without a bound, the heap grows past the limit with garbage that could have been
              // collected. One array must fit in the old generation, so the young one is small.
              int heap = Math.max(16, all - Math.max(all / 8, JVM_MEGABYTES));
              int young = Math.min(64, heap / 12 + 1);
              flags.addAll(
                  List.of("-Xmx" + heap + "m", "-Xmn" + young + "m", "-Xms" + 2 * young + "m"));
            });
    return flags;
  }

  /**
   * Of the classes that have a main method, one that is public or named after the file comes first,
   * and then the first in the source.
   */
  private static String mainClass(Source source, Path classes) throws CompileError {
    List<String> order = new ArrayList<>();
    JavaLanguage.publicType(source).ifPresent(order::add);
    order.add(new File(source.name()).getName().replace(".java", ""));
    TYPE.matcher(JavaLanguage.code(source)).results().forEach(type -> order.add(type.group(1)));
    order.add(source.copyName().replace(".java", "")); // The class of a source that declares none.
    try (Stream<Path> files = Files.walk(classes)) {
      Optional<Path> main =
          files
              .filter(JavaCommand::hasMain)
              .min(
                  Comparator.comparingInt((Path file) -> rank(file, order))
                      .thenComparing(Path::toString));
      if (main.isEmpty()) {
        throw new CompileError(
            source, source.name() + ": error: no class has a method main(String[])");
      }
      String path = classes.relativize(main.get()).toString();
      return path.replaceAll("\\.class$", "").replace(File.separatorChar, '.');
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
  }

  private static int rank(Path classFile, List<String> order) {
    int index = order.indexOf(String.valueOf(classFile.getFileName()).replace(".class", ""));
    return index < 0 ? order.size() : index;
  }

  private static boolean hasMain(Path file) {
    try {
      String constants =
          Files.isRegularFile(file) ? Files.readString(file, StandardCharsets.ISO_8859_1) : "";
      return constants.contains("\0\4main")
          && (constants.contains(MAIN_DESCRIPTOR)
              || Runtime.version().feature() >= FIRST_WITH_PLAIN_MAIN);
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
  }
}
