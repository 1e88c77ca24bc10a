package gridsolve.judge.grade;

import gridsolve.files.TempFolder;
import gridsolve.judge.run.Workspace;
import gridsolve.judge.source.JavaLanguage;
import gridsolve.judge.source.Language;
import gridsolve.judge.source.Source;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * One student's files as a project. It tells which sources start a program and which are its parts
 * or its tests, and puts a program together with the files that it needs.
 */
final class Project {
  private static final Pattern TEST_NAME =
      Pattern.compile("(?i:tests?_?.*|.*[._-](tests?|spec)|conftest)|.*Tests?");
  private static final Pattern TEST_LIBRARY =
      Pattern.compile(
          "(?m)^\\h*(import (static )?org\\.(junit|testng)|(import|from) (unittest|pytest)\\b|def"
              + " test_|#\\h*include\\h*[<\"](gtest|catch|doctest))");

  /** What stands before the name of a module that a script imports. */
  private static final String IMPORT =
      "(?m)(^\\h*(import|from)\\h[^#\\n]{0,200}?|(require\\(|from\\h).\\.[./\\w]{0,99}/)";

  /** The last name of a path between quotation marks. */
  private static final Pattern QUOTED =
      Pattern.compile("(?<=['\"`/\\\\])[^'\"`/\\\\\\n]{1,60}(?=['\"`])");

  private static final String COMMENT = "(?m)^\\h*(//|#\\h++(?!define|include)).*";
  private static final String FIRST_ARGUMENT = "\\h*[({]\\h*['\"][^'\"\\v]{1,60}['\"]";

  /** A line of comment, or a name that is plainly written. A guess here could cost a mark. */
  private static final Pattern NEEDS_NO_FILE =
      Pattern.compile(
          String.join(
              "|",
              COMMENT,
              "open" + FIRST_ARGUMENT + "\\h*,\\h*(mode\\h*=\\h*)?['\"][wa][bt]?['\"]",
              "(ofstream\\h*\\w*|Writer|writeFile\\w*)" + FIRST_ARGUMENT));

  /** What a build or a run on the student's own machine has read or written. */
  private static final Pattern RUN_FILE =
      Pattern.compile(
          "(?i).*\\.(exe|inp|log|err)|(in|out|input|output|test|sample|log|debug|error)[-_\\d]*(\\.txt|\\.dat)?");

  /** What Python's tools read, and no program of the student's. */
  private static final Set<String> SETTINGS = Set.of("__init__.py", "setup.py", "conftest.py");

  /** Among more scripts than this, no choice could be trusted anyway. */
  private static final int MOST_READ = 30;

  private static final int MOST_COMPANIONS = 200;

  final List<HandedFile> files;

  private final Set<HandedFile> unitTests = new HashSet<>();
  private final Set<HandedFile> madeByTools = new HashSet<>();
  private final Set<HandedFile> parts = new HashSet<>();

  Project(List<HandedFile> handed) {
    files = withoutEnvironments(handed);
    files.forEach(file -> readable(file).ifPresent(source -> classify(file, source)));
  }

  /** Leaves out tests and parts, as long as another source of their language starts a program. */
  List<HandedFile> programs(List<HandedFile> some) {
    List<HandedFile> rest = without(some, unitTests, madeByTools);
    return without(rest, parts, imported(rest));
  }

  /** A folder that holds only parts or unit tests belongs to a project, and is no student. */
  boolean mayStartAProgram(HandedFile file) {
    return !parts.contains(file) && !unitTests.contains(file);
  }

  /** The code beside and below a source is copied, so that no compiler sees the submissions. */
  Source prepared(HandedFile file, Workspace workspace) throws HandIn.Doubt {
    if (!file.isSource()) {
      throw new HandIn.Doubt(file.fileName() + " may be the program, and cannot be run");
    }
    Source source = file.source();
    List<String> root = sourceRoot(file.folders(), source);
    // The folder src may use the modules and the headers of its project.
    boolean isInSrc = !root.isEmpty() && root.get(root.size() - 1).equals("src");
    int top = root.size() - (isInSrc ? 1 : 0);
    TempFolder copy = workspace.newFolder();
    Path own = copy.folders(String.join("/", file.below(top).folders()));
    for (HandedFile other : companions(file, root.subList(0, top))) {
      String path = String.join("/", other.below(top).path());
      copy.write(path, source.language().forCompiler(other.read()));
    }
    return source.withFolder(Optional.of(own));
  }

  /** The files that a program or one of its parts names, and that are not code. */
  List<HandedFile> dataFilesOf(HandedFile program, Tasks tasks) {
    boolean isBuilt = program.language().filter(Language::hasMainFunction).isPresent();
    List<HandedFile> others =
        files.stream()
            .filter(file -> !file.isCode() && !file.isData())
            .filter(file -> !RUN_FILE.matcher(file.fileName()).matches())
            // A built program has the name of its source or its task, without a suffix.
            .filter(file -> !(isBuilt && file.fileName().equals(program.stem())))
            .filter(file -> !tasks.isTask(file.fileName()))
            .toList();
    Set<String> names = others.isEmpty() ? Set.of() : quotedNames(program);
    return others.stream().filter(file -> names.contains(file.fileName())).toList();
  }

  private Set<String> quotedNames(HandedFile program) {
    return Stream.of(Set.of(program), parts, imported(files))
        .flatMap(Set::stream)
        .flatMap(file -> readable(file).stream())
        .map(source -> NEEDS_NO_FILE.matcher(source.text()).replaceAll(" "))
        .flatMap(text -> QUOTED.matcher(text).results().map(MatchResult::group))
        .collect(Collectors.toSet());
  }

  /** A virtual environment of Python may have any name. */
  private static List<HandedFile> withoutEnvironments(List<HandedFile> files) {
    List<List<String>> environments =
        files.stream()
            .filter(file -> file.fileName().equals("pyvenv.cfg") && !file.folders().isEmpty())
            .map(HandedFile::folders)
            .toList();
    return files.stream().filter(file -> environments.stream().noneMatch(file::liesIn)).toList();
  }

  private void classify(HandedFile file, Source source) {
    if (TEST_NAME.matcher(file.stem()).matches() && TEST_LIBRARY.matcher(source.text()).find()) {
      unitTests.add(file);
    }
    if (SETTINGS.contains(file.fileName()) || isTemplate(source)) {
      madeByTools.add(file);
    }
    if (!source.isProgram()) {
      parts.add(file);
    }
  }

  /** PyCharm begins each project with this script. */
  private static boolean isTemplate(Source source) {
    return source.text().contains("print_hi('PyCharm')")
        && !source.text().matches("(?s).*(import|input).*");
  }

  /** Any script can be run, so only an import shows that one is a part. */
  private static Set<HandedFile> imported(List<HandedFile> files) {
    List<HandedFile> scripts =
        files.stream()
            .filter(file -> file.language().filter(own -> !own.hasMainFunction()).isPresent())
            .toList();
    Set<HandedFile> imported = new HashSet<>();
    for (HandedFile user : scripts.stream().limit(MOST_READ).toList()) {
      String text = readable(user).map(Source::text).orElse("");
      scripts.stream()
          .filter(other -> other.language().equals(user.language()))
          .filter(other -> !other.stem().equals(user.stem()) && imports(text, other))
          .forEach(imported::add);
    }
    return imported;
  }

  /** JavaScript imports a file index.js by the name of its folder. */
  private static boolean imports(String script, HandedFile file) {
    List<String> path = file.path();
    boolean isIndex = file.fileName().equals("index.js") && path.size() > 1;
    String folder = isIndex ? "|" + Pattern.quote(path.get(path.size() - 2)) + "/?['\"]" : "";
    String name = "\\b(" + Pattern.quote(file.stem()) + "\\b" + folder + ")";
    return Pattern.compile(IMPORT + name).matcher(script).find();
  }

  private static List<HandedFile> without(
      List<HandedFile> files, Set<HandedFile> some, Set<HandedFile> others) {
    Predicate<HandedFile> isKept = file -> !some.contains(file) && !others.contains(file);
    Set<Optional<Language>> started =
        files.stream().filter(isKept).map(HandedFile::language).collect(Collectors.toSet());
    return files.stream().filter(isKept.or(file -> !started.contains(file.language()))).toList();
  }

  /** A Java class may use other packages, which lie beside the folders of its own. */
  private static List<String> sourceRoot(List<String> folders, Source source) {
    List<String> inner = JavaLanguage.packageOf(source);
    int top = folders.size() - inner.size();
    return top >= 0 && folders.subList(top, folders.size()).equals(inner)
        ? folders.subList(0, top)
        : folders;
  }

  private List<HandedFile> companions(HandedFile source, List<String> folders) {
    return files.stream()
        .filter(file -> source.mayLoad(file) && file.liesIn(folders))
        .filter(file -> !file.equals(source) && !unitTests.contains(file))
        .filter(file -> file.path().stream().allMatch(name -> name.matches("\\P{Cntrl}{1,60}")))
        .sorted(Comparator.comparingInt(file -> file.path().size()))
        .limit(MOST_COMPANIONS)
        .toList();
  }

  private static Optional<Source> readable(HandedFile file) {
    try {
      return file.isSource() ? Optional.of(file.source()) : Optional.empty();
    } catch (HandIn.Doubt reportedIfItIsChosen) {
      return Optional.empty();
    }
  }
}
