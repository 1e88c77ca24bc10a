package gridsolve.judge.export;

import gridsolve.files.BadFileException;
import gridsolve.files.NewFile;
import gridsolve.judge.export.CheckedTests.Test;
import gridsolve.judge.folder.TestSettings;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** The files of a package, and what its author should know before uploading it. */
public final class Parcel {
  /** What only some judges can be told about a run. */
  enum Setting {
    FILES,
    EXACT,
    ANY_CASE
  }

  private final List<NewFile> files = new ArrayList<>();
  private final List<String> warnings = new ArrayList<>();

  private final CheckedTests checked;

  Parcel(CheckedTests checked) {
    this.checked = checked;
  }

  public List<NewFile> files() {
    return List.copyOf(files);
  }

  public List<String> warnings() {
    return List.copyOf(warnings);
  }

  void add(String path, byte[] bytes) {
    files.add(new NewFile(path, () -> bytes, false));
  }

  void add(String path, String text) {
    add(path, text.getBytes(StandardCharsets.UTF_8));
  }

  void addScript(String path, String line) {
    files.add(
        new NewFile(
            path, () -> ("#!/bin/sh\n" + line + "\n").getBytes(StandardCharsets.UTF_8), true));
  }

  void addTest(String stem, String answerSuffix, Test test) {
    files.add(new NewFile(stem + ".in", () -> checked.read(test).input(), false));
    files.add(new NewFile(stem + answerSuffix, () -> checked.read(test).expected(), false));
  }

  void warn(String warning) {
    warnings.add(warning);
  }

  /** Refuses what a package said of its runs, if another judge cannot be told the same. */
  void requireKept(String judge, Set<Setting> possible) {
    TestSettings settings = checked.settings();
    String lost = "";
    if (settings.fileStem().isPresent() && !possible.contains(Setting.FILES)) {
      lost = "that programs read " + settings.fileStem().get() + ".in";
    } else if (settings.isExact() && !possible.contains(Setting.EXACT)) {
      lost = "that all white space matters";
    } else if (settings.ignoresCase()
        && !possible.contains(Setting.ANY_CASE)
        && checked.answersHaveLetters()) {
      lost = "that the case of letters does not matter";
    }
    if (!lost.isEmpty()) {
      throw new BadFileException(
          "a package for "
              + judge
              + " cannot say "
              + lost
              + "; remove that setting, or choose another judge");
    }
  }

  /** For a format that holds neither a solution nor a statement. */
  void leaveOutAttachments(Task task, String judge) {
    Stream.concat(task.solution().stream(), task.statement().stream())
        .forEach(
            file ->
                warn(
                    file.name()
                        + " is left out, since "
                        + judge
                        + " has no place for it among the tests"));
  }
}
