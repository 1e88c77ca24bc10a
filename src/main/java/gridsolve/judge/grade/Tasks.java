package gridsolve.judge.grade;

import java.nio.file.Path;
import java.util.Collection;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Tells from the names of a student's file and folders which task it is meant for. */
public final class Tasks {
  /** Names that people and editors give to a program for any task. */
  private static final String ANY_TASK =
      "(main|sol|solution|program|project|app|consoleapplication|untitled|src|source|test)\\d*";

  private final Set<String> ours = new HashSet<>();
  private final Set<String> others = new HashSet<>();

  /** Those of the others that a contest lists. The rest are only learnt from the hand-ins. */
  private final Set<String> listed = new HashSet<>();

  /** Names of other problems, which a student may also have chosen for this one. */
  private final Set<String> doubtful = new HashSet<>();

  /** The name of the folder of tests, by which a contest knows this task. */
  private final String testsName;

  public Tasks(Collection<String> ownNames, Collection<String> knownProblems, String tests) {
    ownNames.forEach(name -> ours.add(plain(name)));
    knownProblems.forEach(name -> doubtful.add(plain(name)));
    testsName = plain(Path.of(tests).toAbsolutePath().normalize().toFile().getName());
  }

  /** Takes note of the tasks that a contest lists. */
  void addContest(Set<String> names) {
    Set<String> tasks = names.stream().map(Tasks::plain).collect(Collectors.toSet());
    if (tasks.contains(testsName)) {
      ours.add(testsName);
    }
    if (!Collections.disjoint(tasks, ours)) {
      others.addAll(tasks);
      listed.addAll(tasks);
    } else if (tasks.size() > 1) {
      doubtful.addAll(tasks);
    }
  }

  /** A student who handed in this task and another shows that the class has that task too. */
  void learnFrom(HandIn handIn) {
    List<HandedFile> sources = handIn.files().stream().filter(HandedFile::isSource).toList();
    List<HandedFile> own = sources.stream().filter(this::isOurs).toList();
    boolean hasTaskFolders = own.stream().anyMatch(Tasks::isNamedLikeItsFolder);
    for (HandedFile source : sources) {
      if (!own.isEmpty() && !own.contains(source)) {
        words(source).filter(doubtful::contains).forEach(others::add);
        if (hasTaskFolders
            && isNamedLikeItsFolder(source)
            && !plain(source.stem()).matches(ANY_TASK)) {
          others.add(plain(source.stem()));
        }
      }
    }
  }

  /** Whether its own name is that of this task. */
  boolean isNamed(HandedFile file) {
    return ours.contains(plain(file.stem()));
  }

  /** Whether its name, or that of a folder above it, is that of this task. */
  boolean isOurs(HandedFile file) {
    return words(file).anyMatch(ours::contains);
  }

  boolean isForAnother(HandedFile file, String student) {
    return isAmong(others, file, student);
  }

  boolean isForListedTask(HandedFile file, String student) {
    return isAmong(listed, file, student);
  }

  boolean mayBeForAnother(HandedFile file, String student) {
    return isAmong(doubtful, file, student);
  }

  boolean isTask(String name) {
    return Stream.of(ours, others, doubtful).anyMatch(names -> names.contains(plain(name)));
  }

  /** A student may be called Knight, but a contest's own names are sure. */
  private boolean isAmong(Set<String> names, HandedFile file, String student) {
    return !isOurs(file)
        && words(file)
            .filter(word -> listed.contains(word) || !word.equals(plain(student)))
            .anyMatch(names::contains);
  }

  private static boolean isNamedLikeItsFolder(HandedFile file) {
    List<String> folders = file.folders();
    return !folders.isEmpty() && plain(folders.get(folders.size() - 1)).equals(plain(file.stem()));
  }

  private static Stream<String> words(HandedFile file) {
    return Stream.concat(file.folders().stream(), Stream.of(file.stem())).map(Tasks::plain);
  }

  /** CountingRooms, counting_rooms and a browser's "counting-rooms (1)" are one name. */
  private static String plain(String name) {
    return name.toLowerCase(Locale.ROOT).replaceAll("\\(\\d+\\)$|[-_ ]", "");
  }
}
