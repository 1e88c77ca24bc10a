package gridsolve.judge.grade;

import gridsolve.files.BadFileException.Reading;
import gridsolve.files.FileErrors;
import gridsolve.files.TempFolder;
import gridsolve.files.ZipArchive;
import gridsolve.judge.grade.HandedFile.Contents;
import gridsolve.judge.source.Source;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Lists the files of a folder or a zip. No zip is ever unpacked under the names that it holds. */
final class HandedFiles {
  /** What editors, build tools and macOS leave among a student's files. */
  private static final Pattern CLUTTER =
      Pattern.compile(
          "\\..*|__MACOSX|__pycache__|CMakeFiles|site-packages|node_modules|venv|tempCodeRunnerFile\\..*");

  private static final int MOST_ZIP_BYTES = 64 << 20;
  private static final int MOST_DATA_BYTES = 1 << 20;
  private static final int DEEPEST = 20;
  private static final String NO_FILE = "it is a link or a device, and no plain file";

  private HandedFiles() {}

  static List<HandedFile> inFolder(Path folder) throws IOException {
    List<HandedFile> files = new ArrayList<>();
    Set<String> names = new HashSet<>();
    for (Path top : children(folder)) {
      String name = String.valueOf(top.getFileName());
      // Names that are not valid UTF-8 can look alike.
      List<String> path = List.of(names.add(name) ? name : files.size() + " " + name);
      if (Files.isDirectory(top)) {
        addFolder(top, path, files);
      } else {
        files.add(Files.isRegularFile(top) ? file(top, path) : unreadable(top, path, NO_FILE));
      }
    }
    return files;
  }

  static List<HandedFile> inZip(ZipArchive zip, String zipName) {
    List<HandedFile> files = new ArrayList<>();
    for (String entry : zip.names()) {
      List<String> path = List.of(entry.split("/"));
      List<String> shown = path.stream().takeWhile(CLUTTER.asMatchPredicate().negate()).toList();
      if (shown.equals(path)) {
        Contents contents = most -> within(most, zip.size(entry), () -> zip.read(entry));
        files.add(new HandedFile(zipName + "/" + entry, path, contents));
      } else if (!shown.isEmpty()) {
        files.add(folder(zipName, shown));
      }
    }
    for (String entry : zip.folders()) {
      List<String> path = List.of(entry.split("/"));
      if (!entry.isEmpty() && path.stream().noneMatch(CLUTTER.asMatchPredicate())) {
        files.add(folder(zipName + "/" + entry, path));
      }
    }
    return files;
  }

  /** The files of a student's own zip, which is read whole so that it can be closed. */
  static List<HandedFile> unzipped(HandedFile zip, TempFolder folder, Charset names)
      throws IOException {
    List<String> place = below(zip.folders(), zip.stem());
    List<HandedFile> files = new ArrayList<>();
    try (TempFolder copy = folder.child(".zip");
        ZipArchive archive =
            ZipArchive.open(
                copy.write("a.zip", zip.contents().read(MOST_ZIP_BYTES)).toFile(),
                names,
                MOST_ZIP_BYTES)) {
      for (HandedFile file : inZip(archive, zip.name())) {
        files.add(
            new HandedFile(
                file.name(),
                Stream.concat(place.stream(), file.path().stream()).toList(),
                kept(file)));
      }
    }
    return files;
  }

  /** A whole class may be in memory at once, so only code, JSON and tests may be large. */
  private static Contents kept(HandedFile file) {
    try {
      boolean mayBeLarge = file.isCode() || file.fileName().matches("(?is).*\\.(json|txt|dat)");
      byte[] bytes = file.contents().read(mayBeLarge ? Source.MOST_BYTES : MOST_DATA_BYTES);
      return most -> bytes;
    } catch (IOException failure) {
      return most -> {
        throw failure;
      };
    }
  }

  /** A student's links are not followed, because they could lead to anything of the teacher's. */
  private static void addFolder(Path folder, List<String> path, List<HandedFile> files) {
    List<Path> children;
    try {
      children = children(folder);
    } catch (IOException unlisted) {
      files.add(unreadable(folder, below(path, ""), FileErrors.reason(unlisted)));
      return;
    }
    files.add(folder(folder.toString(), path));
    for (Path child : children) {
      List<String> childPath = below(path, String.valueOf(child.getFileName()));
      if (Files.isRegularFile(child, LinkOption.NOFOLLOW_LINKS)) {
        files.add(file(child, childPath));
      } else if (!Files.isDirectory(child, LinkOption.NOFOLLOW_LINKS)) {
        files.add(unreadable(child, childPath, NO_FILE));
      } else if (path.size() < DEEPEST) {
        addFolder(child, childPath, files);
      } else {
        files.add(unreadable(child, below(childPath, ""), "it lies too deep"));
      }
    }
  }

  private static List<Path> children(Path folder) throws IOException {
    try (Stream<Path> children = Files.list(folder)) {
      return children
          .filter(child -> !CLUTTER.matcher(String.valueOf(child.getFileName())).matches())
          .sorted()
          .toList();
    }
  }

  private static List<String> below(List<String> path, String name) {
    return Stream.concat(path.stream(), Stream.of(name)).toList();
  }

  private static HandedFile folder(String name, List<String> path) {
    return new HandedFile(name, below(path, ""), most -> new byte[0]);
  }

  private static HandedFile file(Path file, List<String> path) {
    return new HandedFile(
        file.toString(),
        path,
        most -> within(most, Files.size(file), () -> Files.readAllBytes(file)));
  }

  private static byte[] within(int most, long size, Reading<byte[]> reading) throws IOException {
    if (size > most) {
      throw new IOException("this file is larger than " + (most >> 20) + " MB");
    }
    return reading.get();
  }

  private static HandedFile unreadable(Path file, List<String> path, String reason) {
    return new HandedFile(
        file.toString(),
        path,
        most -> {
          throw new IOException(reason);
        });
  }
}
