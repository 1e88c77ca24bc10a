package gridsolve.judge.grade;

import gridsolve.files.InputFiles;
import gridsolve.files.ZipArchive;
import gridsolve.judge.run.Workspace;
import java.io.File;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.text.Collator;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The students of a class. Each file belongs to one of them, unless it is plainly no hand-in. */
public final class Roster {
  /** What a teacher or the system leaves beside the hand-ins. */
  private static final Pattern NO_HAND_IN =
      Pattern.compile(
          "(?is)(readme|licen[cs]e|statement|marks|grades)(\\.(txt|md|pdf|html))?|thumbs\\.db|desktop\\.ini|.*\\.(cdf|csv|xlsx?|ods|toml)");

  private final Tasks tasks;
  private final Sections sections;

  private final Charset zipNames;
  private final List<HandIn> handIns = new ArrayList<>();

  private Roster(List<HandedFile> files, Tasks tasks, Charset zipNames) {
    this.zipNames = zipNames;
    this.tasks = tasks;

    Map<Account, List<HandedFile>> byStudent = new HashMap<>();
    List<HandedFile> handed = ofStudents(files);
    SiteNames names = new SiteNames(handed);
    handed.stream()
        .filter(file -> !names.isOfEarlierAttempt(file))
        .forEach(file -> assign(file, names.atTopOf(file), byStudent));
    Map<String, Long> namesakes =
        byStudent.keySet().stream()
            .collect(Collectors.groupingBy(Account::name, Collectors.counting()));
    byStudent.forEach(
        (student, own) -> {
          boolean needsNumber =
              namesakes.getOrDefault(student.name(), 0L) > 1 && student.site() != Account.Site.NONE;
          handIns.add(
              new HandIn(
                  student.name() + (needsNumber ? " (" + student.number() + ")" : ""),
                  student,
                  own));
        });
    handIns.sort(
        Comparator.comparing(
                (HandIn handIn) -> InputFiles.withLongNumbers(handIn.student()),
                Collator.getInstance(Locale.ROOT))
            .thenComparing(HandIn::student));
    handIns.forEach(tasks::learnFrom);
    sections = new Sections(handIns, tasks);
  }

  /**
   * Lists a folder or a zip. It is an error if there is no student in it.
   *
   * @param teachers the tests and the reports, which may lie in that folder too
   */
  public static Roster open(String name, Tasks tasks, List<String> teachers, Charset zipNames)
      throws IOException {
    Roster roster = new Roster(list(name, tasks, teachers, zipNames), tasks, zipNames);
    if (roster.handIns.isEmpty()) {
      throw new IOException("expected sources, or a folder for each student; found neither");
    }
    return roster;
  }

  /** A zip stays open for as long as one of its files is in use. */
  private static List<HandedFile> list(
      String name, Tasks tasks, List<String> teachers, Charset zipNames) throws IOException {
    File file = new File(name);
    if (file.isDirectory()) {
      List<HandedFile> files =
          SiteNames.withoutTask(
              fullPath(name).toFile().getName(), HandedFiles.inFolder(file.toPath()));
      return isContest(files) ? files : without(teachers, file, files);
    }
    if (!file.exists()) {
      throw new NoSuchFileException(name);
    }
    if (!ZipArchive.isZipName(name)) {
      throw new IOException("expected a folder or a zip of submissions");
    }
    ZipArchive zip = ZipArchive.open(file, zipNames, ZipArchive.MOST_BYTES);
    return SiteNames.withoutTask(file.getName(), unwrapped(HandedFiles.inZip(zip, name), tasks));
  }

  /** The names of the students' code and zips. */
  public List<String> sourceNames() {
    return handIns.stream()
        .flatMap(handIn -> handIn.files().stream())
        .filter(file -> file.isCode() || file.isOtherProgram())
        .map(HandedFile::name)
        .toList();
  }

  /** The account of each student, by the name that the reports show. */
  public Map<String, Account> accounts() {
    return handIns.stream()
        .collect(Collectors.toMap(HandIn::student, HandIn::account, (first, twin) -> first));
  }

  List<HandIn> handIns() {
    return handIns;
  }

  HandIn.Choice choose(HandIn handIn, Workspace workspace) throws HandIn.Doubt {
    return handIn.choose(tasks, sections, workspace, zipNames);
  }

  /** A contest keeps its students in "source", and has a folder for each task in "data". */
  private List<HandedFile> ofStudents(List<HandedFile> files) {
    if (isContest(files)) {
      tasks.addContest(
          inside("data", files)
              .flatMap(file -> file.folders().stream().limit(1))
              .collect(Collectors.toSet()));
      return inside("source", files).toList();
    }
    // Moodle's names are sure, so the folders around them are no students.
    Set<String> aroundMoodles =
        files.stream()
            .filter(file -> moodleDepth(file) > 0)
            .map(file -> file.path().get(0))
            .collect(Collectors.toSet());
    return files.stream()
        .filter(
            file ->
                !file.isFolder()
                    || moodleDepth(file) >= 0
                    || !aroundMoodles.contains(file.path().get(0)))
        .map(file -> file.below(Math.max(0, moodleDepth(file))))
        .toList();
  }

  private static void assign(
      HandedFile file, Optional<SiteNames.Given> given, Map<Account, List<HandedFile>> byStudent) {
    boolean isInFolder = file.path().size() > 1;
    Account student =
        new Account(Account.Site.NONE, isInFolder ? file.path().get(0) : file.stem(), "");
    HandedFile own = isInFolder ? file.below(1) : file;
    if (given.isPresent()) {
      student = given.get().account();
      own =
          isInFolder ? own : file.withPath(List.of(given.get().fileName().orElse(file.fileName())));
    } else if (!isInFolder && (file.isFolder() || NO_HAND_IN.matcher(file.fileName()).matches())) {
      return;
    }
    byStudent.computeIfAbsent(student, first -> new ArrayList<>()).add(own);
  }

  /** The teacher's own files belong to no student. No source is taken for one of them. */
  private static List<HandedFile> without(List<String> teachers, File top, List<HandedFile> files) {
    Set<Path> own = teachers.stream().map(Roster::fullPath).collect(Collectors.toSet());
    Path root = fullPath(top.getPath());
    Predicate<HandedFile> isOwn =
        file ->
            file.path().size() > 1
                ? own.contains(root.resolve(file.path().get(0)))
                : !file.isSource() && own.contains(fullPath(file.name()));
    return files.stream().filter(isOwn.negate()).toList();
  }

  private static Path fullPath(String name) {
    return Path.of(name).toAbsolutePath().normalize();
  }

  /** LemonLime keeps a contest's settings in a .cdf file. */
  private static boolean isContest(List<HandedFile> files) {
    return inside("source", files).findAny().isPresent()
        && files.stream()
            .anyMatch(file -> file.path().size() == 1 && file.fileName().endsWith(".cdf"));
  }

  /** Zipping a folder puts that folder around all students. It is not a student itself. */
  private static List<HandedFile> unwrapped(List<HandedFile> files, Tasks tasks) {
    Set<String> tops = topNames(files);
    if (tops.size() != 1 || SiteNames.isMoodles(tops.iterator().next())) {
      return files;
    }
    List<HandedFile> inner = unwrapped(inside(tops.iterator().next(), files).toList(), tasks);
    boolean isOneStudent =
        topNames(inner).size() < 2
            || topNames(inner).stream()
                .allMatch(name -> tasks.isTask(name.replaceFirst("\\.\\w+$", "")));

    if (isOneStudent && inner.stream().noneMatch(SiteNames::isFromASite)) {
      return files;
    }
    return Stream.concat(inner.stream(), files.stream().filter(file -> file.path().size() == 1))
        .toList();
  }

  /** The names at the top that look like those of students. */
  private static Set<String> topNames(List<HandedFile> files) {
    return files.stream()
        .filter(file -> file.path().size() > 1 || file.isSource() || file.isOtherProgram())
        .map(file -> file.path().get(0))
        .collect(Collectors.toSet());
  }

  private static Stream<HandedFile> inside(String folder, List<HandedFile> files) {
    return files.stream().filter(file -> file.liesIn(List.of(folder))).map(file -> file.below(1));
  }

  /** The number of folders above the name that Moodle gave, or -1 if there is no such name. */
  private static int moodleDepth(HandedFile file) {
    return IntStream.range(0, file.path().size())
        .filter(i -> SiteNames.isMoodles(file.path().get(i)))
        .findFirst()
        .orElse(-1);
  }
}
