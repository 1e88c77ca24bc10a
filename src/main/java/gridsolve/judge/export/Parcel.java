package gridsolve.judge.export;

import gridsolve.files.NewFile;
import gridsolve.judge.export.CheckedTests.Test;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;

/** The files of a package, and what its author should know before uploading it. */
public final class Parcel {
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
}
