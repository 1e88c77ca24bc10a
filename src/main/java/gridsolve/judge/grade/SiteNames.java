package gridsolve.judge.grade;

import gridsolve.judge.grade.Account.Site;
import java.util.ArrayList;
import java.util.List;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.BinaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads the names that a course's site gives to the files of a download. */
final class SiteNames {
  /** A name's account, and the student's own name for the file if it stands there too. */
  record Given(Account account, Optional<String> fileName) {}

  /** Moodle's default group has no number. */
  private static final Pattern MOODLE =
      Pattern.compile("(?s)(.+?)(?:_(\\d+))?_assignsubmission_[a-z]+(?:_(.*))?");

  private static final Pattern CANVAS =
      Pattern.compile(
          "(?is)(|\\d*[^_\\d][^_]*)(?:_late)?_(\\d+)_(?:\\d{3,}_(.+)|(?:text|link)\\.html)");

  /** It begins with the task and the user, which may both have underscores. */
  private static final Pattern BLACKBOARD =
      Pattern.compile("(?s)(.+_.+)_attempt_(\\d{4}(?:-\\d\\d){5})(?:_(.+)|\\.txt)");

  private static final BinaryOperator<String> LATER = BinaryOperator.maxBy(String::compareTo);

  /** The time of the last attempt in Blackboard, by the start of its names. */
  private final NavigableMap<String, String> lastAttempts = new TreeMap<>();

  SiteNames(List<HandedFile> files) {
    files.stream()
        .flatMap(file -> loose(BLACKBOARD, file).stream())
        .forEach(name -> lastAttempts.merge(name.group(1), name.group(2), LATER));
  }

  static boolean isMoodles(String name) {
    return MOODLE.matcher(name).matches();
  }

  static boolean isFromASite(HandedFile file) {
    return isMoodles(file.path().get(0))
        || loose(CANVAS, file).or(() -> loose(BLACKBOARD, file)).isPresent();
  }

  boolean isOfEarlierAttempt(HandedFile file) {
    return loose(BLACKBOARD, file)
        .filter(name -> !name.group(2).equals(lastAttempts.get(name.group(1))))
        .isPresent();
  }

  Optional<Given> atTopOf(HandedFile file) {
    return Optional.of(MOODLE.matcher(file.path().get(0)))
        .filter(Matcher::matches)
        .map(name -> given(Site.MOODLE, name.group(1), name.group(2), name.group(3)))
        .or(() -> loose(CANVAS, file).map(SiteNames::byCanvas))
        .or(() -> loose(BLACKBOARD, file).map(this::byBlackboard));
  }

  /** Only Moodle makes folders. The others put all files side by side. */
  private static Optional<Matcher> loose(Pattern name, HandedFile file) {
    return Optional.of(name.matcher(file.fileName()))
        .filter(found -> file.folders().isEmpty() && found.matches());
  }

  /** Canvas numbers a file that is handed in again, as in main-1.py. */
  private static Given byCanvas(Matcher name) {
    String file =
        Objects.toString(name.group(3), "text.html").replaceFirst("-\\d\\d?(?=\\.\\w+$)", "");
    return given(Site.CANVAS, name.group(name.group(1).isEmpty() ? 2 : 1), name.group(2), file);
  }

  /** The task is what the names of all users begin with. */
  private Given byBlackboard(Matcher name) {
    String taskAndUser = name.group(1);
    int end = taskAndUser.lastIndexOf('_');
    while (end > 0 && !beginsAll(taskAndUser.substring(0, end + 1))) {
      end = taskAndUser.lastIndexOf('_', end - 1);
    }
    return given(Site.BLACKBOARD, taskAndUser.substring(end + 1), taskAndUser, name.group(3));
  }

  private boolean beginsAll(String start) {
    return lastAttempts.firstKey().startsWith(start) && lastAttempts.lastKey().startsWith(start);
  }

  private static Given given(
      Site site, String name, @Nullable String number, @Nullable String file) {
    return new Given(
        new Account(site, name, Objects.toString(number, "")), Optional.ofNullable(file));
  }

  /** GitHub Classroom clones each repository TASK-USER into the folder TASK-submissions. */
  static List<HandedFile> withoutTask(String folder, List<HandedFile> files) {
    String task = folder.replaceFirst("(?i)(?<=-)submissions(\\.zip)?$", "");
    return files.stream()
        .map(
            file -> {
              List<String> path = new ArrayList<>(file.path());
              if (!task.equals(folder) && path.size() > 1 && path.get(0).startsWith(task)) {
                path.set(0, path.get(0).substring(task.length()));
              }
              return file.withPath(path);
            })
        .toList();
  }
}
