package gridsolve.judge.export;

import static gridsolve.files.BadFileException.blaming;

import gridsolve.files.BadFileException;
import gridsolve.files.Input;
import gridsolve.files.ZipArchive;
import gridsolve.judge.export.CheckedTests.Group;
import gridsolve.judge.export.CheckedTests.Test;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Luogu's flat zip. A name may have only one run of digits, so the tests are numbered anew. */
final class LuoguLayout {
  private static final int MOST_MEGABYTES = 100;
  private static final String CHECKER = "checker.cpp";

  /** A test has one subtask on Luogu, so a test of several subtasks is written once for each. */
  private record Slot(Test test, int score, int subtaskId) {}

  private LuoguLayout() {}

  static void fill(Parcel parcel, Task task, CheckedTests checked, String out) {
    List<Slot> slots = slots(checked, parcel);
    YamlMap config = new YamlMap();
    for (int i = 0; i < slots.size(); i++) {
      Slot slot = slots.get(i);
      String stem = SafeNames.number(i + 1, slots.size());
      parcel.addTest(stem, ".out", slot.test());
      config.map(
          stem + ".in",
          new YamlMap()
              .number("timeLimit", slot.test().time().toMillis())
              .number("memoryLimit", slot.test().megabytes() * 1024L)
              .number("score", slot.score())
              .number("subtaskId", slot.subtaskId()));
    }
    parcel.add("config.yml", config.toYaml());
    if (task.programs().needChecker()) {
      addChecker(parcel, task.programs(), checked);
      parcel.warn("on Luogu, give the problem the tag Special Judge");
    }
    warn(parcel, slots, out);
  }

  /** Tests whose points do not depend on each other stay in subtask 0, where Luogu adds them up. */
  private static List<Slot> slots(CheckedTests checked, Parcel parcel) {
    List<Group> groups = checked.groups();
    boolean isSum =
        groups.stream()
            .allMatch(group -> group.tests().size() == 1 || group.points().signum() == 0);
    List<Slot> slots = new ArrayList<>();
    for (int i = 0; i < groups.size(); i++) {
      int points = groups.get(i).pointsWithin(0, "Luogu").intValue();
      for (Test test : groups.get(i).tests()) {
        slots.add(new Slot(test, points, isSum ? 0 : i + 1));
      }
    }
    if (!isSum) {
      parcel.warn(
          "each test has its subtask's full points; on Luogu, set each subtask to score the"
              + " minimum");
    }
    return slots;
  }

  /** A checker that lies beside the tests comes before that of gridsolve. */
  private static void addChecker(Parcel parcel, JudgePrograms programs, CheckedTests checked) {
    Optional<Input> beside = checked.beside(CHECKER).filter(file -> programs.checker().isEmpty());
    if (beside.isPresent()) {
      parcel.add(CHECKER, blaming(beside.get().name(), beside.get()::readAll));
    } else if (!programs.addTestlibChecker(parcel, checked).equals(CHECKER)) {
      throw new BadFileException("Luogu runs only a checker in C++");
    }
  }

  private static void warn(Parcel parcel, List<Slot> slots, String out) {
    if (!ZipArchive.isZipName(out)) {
      parcel.warn("Luogu takes only a zip; end OUT in .zip to get one");
    }
    long bytes =
        slots.stream()
            .mapToLong(slot -> (long) slot.test.inputBytes() + slot.test.answerBytes())
            .sum();
    if (bytes > (long) MOST_MEGABYTES << 20) {
      parcel.warn("Luogu takes at most " + MOST_MEGABYTES + " MB of tests, and these are larger");
    }
  }
}
