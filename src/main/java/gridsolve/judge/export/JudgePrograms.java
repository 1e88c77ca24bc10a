package gridsolve.judge.export;

import gridsolve.files.BadFileException;
import gridsolve.judge.source.Language;
import gridsolve.judge.source.Languages;
import gridsolve.judge.standalone.Standalone;
import java.nio.charset.StandardCharsets;
import java.util.Map;
import java.util.Optional;

/**
 * The checker and the validators of a package. All are sources that the judge builds.
 *
 * @param validator the author's own, as is the checker
 * @param testlib the header that lies beside one of those
 */
public record JudgePrograms(
    Standalone standalone,
    Optional<Attachment> validator,
    Optional<Attachment> checker,
    Optional<Attachment> testlib) {
  public static final String TESTLIB = "testlib.h";

  /** How a judge turns a source into the file {@code $new}, by the suffix that it gets. */
  private static final Map<String, String> BUILDS =
      Map.of(
          ".cpp", "g++ -O2 -o $new source.cpp",
          ".c", "gcc -O2 -o $new source.c -lm",
          ".py", "{ echo '#!/usr/bin/env python3'; cat source.py; } > $new && chmod +x $new");

  private static final Map<Language, String> SUFFIXES =
      Map.of(Languages.CPP, ".cpp", Languages.C, ".c", Languages.PYTHON, ".py");

  /** Whether nearly every judge can build it. */
  public static boolean canTravel(String name) {
    return Languages.of(name).filter(SUFFIXES::containsKey).isPresent();
  }

  /** Whether a test can have several right outputs. */
  boolean needChecker() {
    return checker.isPresent() || standalone.hasChecker();
  }

  /** For a judge that reads the verdict from the words of testlib. It gives the file's name. */
  String addTestlibChecker(Parcel parcel, CheckedTests checked) {
    if (checker.isPresent() && !checked.checkerSaysOk()) {
      throw new BadFileException(
          checker.get().name()
              + " must begin its standard error with 'ok ' or 'wrong answer ', as testlib does,"
              + " because this judge takes the verdict from there");
    }
    Attachment source = testlibChecker(checked);
    parcel.add("checker" + suffix(source), source.bytes());
    return "checker" + suffix(source);
  }

  /** oj builds nothing, so the script does that when it first runs. */
  void addForOj(Parcel parcel, String folder, CheckedTests checked) {
    addWithScripts(
        parcel,
        folder,
        testlibChecker(checked),
        """
        [ -x "$here/program" ] || sh "$here/build" || exit 3
        exec "$here/program" "$@\"\
        """);
  }

  void addForKattis(Parcel parcel, CheckedTests checked) {
    parcel.add("input_validators/gridsolve/validator.cpp", standalone.validator());
    validator.ifPresent(
        source ->
            addWithScripts(
                parcel,
                "input_validators/author/",
                source,
                """
                "$here/program"
                case $? in 0 | 42) exit 42 ;; *) exit 43 ;; esac\
                """));
    if (checker.isPresent()) {
      addWithScripts(
          parcel,
          "output_validators/author/",
          checker.get(),
          """
          cat > "$3/output"
          "$here/program" "$1" "$3/output" "$2" > "$3/judgemessage.txt" 2>&1
          case $? in 0) exit 42 ;; 1 | 2) exit 43 ;; *) exit 3 ;; esac\
          """);
    } else if (standalone.hasChecker()) {
      parcel.add(
          "output_validators/gridsolve/checker.cpp",
          standalone.checker(true, checked.settings().isExact()));
    }
  }

  private Attachment testlibChecker(CheckedTests checked) {
    return checker.orElseGet(
        () ->
            new Attachment(
                "checker.cpp",
                standalone
                    .checker(false, checked.settings().isExact())
                    .getBytes(StandardCharsets.UTF_8)));
  }

  /** The source has a fixed name, so none of the user's text stands in a script. */
  private void addWithScripts(Parcel parcel, String folder, Attachment source, String run) {
    parcel.add(folder + "source" + suffix(source), source.bytes());
    testlib.ifPresent(header -> parcel.add(folder + TESTLIB, header.bytes()));
    parcel.addScript(
        folder + "build",
        "cd -- \"$(dirname -- \"$0\")\" && new=new$$ && chmod +x run &&\n"
            + BUILDS.get(suffix(source))
            + " && mv $new program");
    parcel.addScript(folder + "run", "here=$(dirname -- \"$0\")\n" + run);
  }

  private static String suffix(Attachment source) {
    return Languages.of(source.name()).map(SUFFIXES::get).orElseThrow();
  }
}
