package gridsolve.judge.grade;

import gridsolve.files.ZipArchive;
import gridsolve.judge.folder.Archives;
import gridsolve.judge.source.Language;
import gridsolve.judge.source.Languages;
import gridsolve.judge.source.Source;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * A file among the submissions, in a folder or in a zip.
 *
 * @param name the whole name, as reports show it
 * @param path its folders and its own name, below the top of the submissions or of a hand-in
 */
record HandedFile(String name, List<String> path, Contents contents) {
  /** A source that was saved as text or compressed, or one in another language. */
  private static final Pattern OTHER_PROGRAM =
      Pattern.compile(
          "(?is).*\\.((c|cc|cpp|java|py|js|rs|go|pas)\\.(txt|rtf|docx?)|ts|cs|kt|rb|ipynb)");

  private static final Pattern HEADER = Pattern.compile("(?is).*\\.(h|hh|hpp|hxx|inc|inl|[it]pp)");

  /** Reads the file when it is needed. */
  interface Contents {
    /** All its bytes, or an error if there are more than {@code most}. */
    byte[] read(int most) throws IOException;
  }

  /** A folder stands among the files with an empty name. Reading it fails if listing it did. */
  boolean isFolder() {
    return fileName().isEmpty();
  }

  String fileName() {
    return path.get(path.size() - 1);
  }

  List<String> folders() {
    return path.subList(0, path.size() - 1);
  }

  /** Its name without the suffix, and without both in a name such as a.py.txt or a.tar.gz. */
  String stem() {
    String stem = withoutSuffix(fileName());
    return !isSource() && (Languages.of(stem).isPresent() || stem.endsWith(".tar"))
        ? withoutSuffix(stem)
        : stem;
  }

  Optional<Language> language() {
    return Languages.of(fileName());
  }

  boolean isSource() {
    return language().isPresent();
  }

  boolean isZip() {
    return ZipArchive.isZipName(fileName());
  }

  /** Whether a compiler or an interpreter may need it. */
  boolean isCode() {
    return isSource() || HEADER.matcher(fileName()).matches();
  }

  /** JavaScript loads a JSON file as it loads a module. */
  boolean mayLoad(HandedFile other) {
    return other.isCode() || (fileName().endsWith("js") && other.fileName().endsWith(".json"));
  }

  /** Whether it is plainly a test or a document. */
  boolean isData() {
    return fileName().matches("(?is).*\\.(in|out|ans|ok|pdf|md|png|jpe?g)(\\.[gx]z)?");
  }

  boolean isOtherProgram() {
    return !isSource()
        && !isData()
        && (OTHER_PROGRAM.matcher(fileName()).matches() || Archives.IS_ARCHIVE.test(fileName()));
  }

  boolean liesIn(List<String> folders) {
    return folders.size() < path.size() && path.subList(0, folders.size()).equals(folders);
  }

  /** The same file, without some folders at the start of its path. */
  HandedFile below(int folders) {
    return withPath(path.subList(folders, path.size()));
  }

  HandedFile withPath(List<String> other) {
    return new HandedFile(name, other, contents);
  }

  byte[] read() throws HandIn.Doubt {
    try {
      return contents.read(Source.MOST_BYTES);
    } catch (IOException failure) {
      throw new HandIn.Doubt(this, failure);
    }
  }

  InputStream open() throws IOException {
    return new ByteArrayInputStream(contents.read(Source.MOST_BYTES));
  }

  Source source() throws HandIn.Doubt {
    try {
      Source source = Source.of(name, read());
      if (source.text().contains("\0") || source.text().startsWith("{\\rtf")) {
        throw new IOException("it is not plain text");
      }
      return source;
    } catch (IOException failure) {
      throw new HandIn.Doubt(this, failure);
    }
  }

  private static String withoutSuffix(String name) {
    return name.replaceFirst("\\.[^.]*$", "");
  }
}
