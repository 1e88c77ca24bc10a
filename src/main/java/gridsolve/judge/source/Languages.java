package gridsolve.judge.source;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** The languages whose sources gridsolve can build. */
public final class Languages {
  public static final NativeLanguage C =
      new NativeLanguage("C", ".c", "gcc", "CC", "gnu11 gnu2x gnu89");
  public static final NativeLanguage CPP =
      new NativeLanguage(
          "C++",
          ".cpp .cc .cxx .c++ .C",
          "g++",
          "CXX",
          "gnu++17 gnu++2c gnu++2b gnu++2a gnu++14 gnu++11 gnu++98");
  public static final Language JAVA = new JavaLanguage();
  public static final Language PYTHON = new PythonLanguage();

  static final List<Language> ALL =
      List.of(
          C,
          CPP,
          JAVA,
          PYTHON,
          new JavaScriptLanguage(),
          new RustLanguage(),
          new GoLanguage(),
          new PascalLanguage());

  private Languages() {}

  /** Their names, as a list in a sentence. */
  public static String titles() {
    List<String> titles = ALL.stream().map(Language::title).toList();
    return String.join(", ", titles.subList(0, ALL.size() - 1))
        + " or "
        + titles.get(ALL.size() - 1);
  }

  /** The language that a file's name shows. */
  public static Optional<Language> of(String fileName) {
    String suffix = fileName.substring(Math.max(0, fileName.lastIndexOf('.')));
    return Stream.of(suffix, suffix.toLowerCase(Locale.ROOT))
        .flatMap(spelling -> ALL.stream().filter(known -> known.suffixes.contains(spelling)))
        .findFirst();
  }
}
