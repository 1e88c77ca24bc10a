package gridsolve.judge.grade;

import gridsolve.files.FileErrors;
import gridsolve.files.TempFolder;
import gridsolve.judge.run.Workspace;
import gridsolve.judge.source.Languages;
import gridsolve.judge.source.Source;
import java.io.IOException;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** The files of one student, by their paths in that student's own folder. */
record HandIn(String student, Account account, List<HandedFile> files) {
  private static final int NAMES_SHOWN = 5;

  /**
   * What the names of the files say.
   *
   * @param source the source that counts; there is none if nothing was handed in for this task
   * @param rivals the other programs that the student may have meant
   * @param dataFiles the files that the program names, and may not find when it is graded
   */
  record Choice(
      Optional<Source> source,
      List<Rival> rivals,
      boolean hasMoreCode,
      List<HandedFile> dataFiles) {}

  /** A program that is prepared only if it could change the mark. */
  interface Rival {
    Source source() throws Doubt;
  }

  /** It is not sure which program should be graded, or it cannot be read. The message says why. */
  static final class Doubt extends Exception {
    private static final long serialVersionUID = 1;

    Doubt(String reason) {
      super(reason);
    }

    Doubt(HandedFile file, IOException unreadable) {
      this(FileErrors.describe(file.name(), unreadable));
    }
  }

  Choice choose(Tasks tasks, Sections sections, Workspace workspace, Charset zipNames)
      throws Doubt {
    Project project = new Project(opened(tasks, workspace.newFolder(), zipNames));
    List<HandedFile> own = only(project.files, file -> !tasks.isForAnother(file, student));
    if (own.isEmpty()) {
      List<HandedFile> unsure =
          only(project.files, file -> file.isSource() && !tasks.isForListedTask(file, student));
      return new Choice(Optional.empty(), rivals(unsure, project, workspace), false, List.of());
    }
    if (account.site() == Account.Site.NONE
        && sections.mayBeOne(only(own, project::mayStartAProgram))) {
      throw new Doubt(
          "it may be a folder of students, with "
              + names(only(own, HandedFile::isSource), true)
              + "; if so, grade it by itself");
    }
    HandedFile chosen = chosen(own, project, tasks);
    List<HandedFile> others =
        only(
            own,
            file ->
                !file.equals(chosen)
                    && (file.isSource()
                        || file.isOtherProgram()
                        || (tasks.isNamed(file) && !tasks.isNamed(chosen) && !file.isData())));
    return new Choice(
        Optional.of(project.prepared(chosen, workspace)),
        rivals(others, project, workspace),
        only(own, HandedFile::isCode).size() > 1,
        project.dataFilesOf(chosen, tasks));
  }

  private static List<Rival> rivals(
      List<HandedFile> programs, Project project, Workspace workspace) {
    return programs.stream().<Rival>map(file -> () -> project.prepared(file, workspace)).toList();
  }

  /** Its files, with those of each zip in place of the zip, unless a named source settles it. */
  private List<HandedFile> opened(Tasks tasks, TempFolder folder, Charset zipNames) throws Doubt {
    boolean isSettled = files.stream().anyMatch(file -> file.isSource() && tasks.isNamed(file));
    List<HandedFile> opened = new ArrayList<>();
    for (HandedFile file : files) {
      try {
        if (file.isFolder()) {
          file.contents().read(0);
        } else if (file.isZip() && !isSettled && !tasks.isForAnother(file, student)) {
          opened.addAll(
              only(HandedFiles.unzipped(file, folder, zipNames), inner -> !inner.isFolder()));
        } else {
          opened.add(file);
        }
      } catch (IOException failure) {
        throw new Doubt(file, failure);
      }
    }
    return opened;
  }

  private HandedFile chosen(List<HandedFile> own, Project project, Tasks tasks) throws Doubt {
    if (own.stream().noneMatch(HandedFile::isSource)) {
      throw new Doubt("no source in " + Languages.titles() + ", only " + names(own, false));
    }
    List<HandedFile> programs = only(own, file -> file.isSource() || file.isOtherProgram());
    List<HandedFile> inOurFolder = preferring(project.programs(programs), tasks::isOurs);
    List<HandedFile> candidates =
        preferring(inOurFolder, file -> !file.isZip() && tasks.isNamed(file));
    HandedFile first = candidates.get(0);
    for (HandedFile other : candidates) {
      if (!other.isSource()
          || !other.fileName().equals(first.fileName())
          || !Arrays.equals(other.read(), first.read())) {
        throw new Doubt(
            "ambiguous: " + names(candidates.size() > 1 ? candidates : programs, false));
      }
    }
    if (tasks.mayBeForAnother(first, student)) {
      throw new Doubt(String.join("/", first.path()) + " is named after another problem");
    }
    return first;
  }

  private static String names(List<HandedFile> files, boolean needsFolders) {
    boolean namesDiffer =
        files.stream().map(HandedFile::fileName).distinct().count() == files.size();
    return files.stream()
            .limit(NAMES_SHOWN)
            .map(
                file ->
                    namesDiffer && !needsFolders ? file.fileName() : String.join("/", file.path()))
            .collect(Collectors.joining(", "))
        + (files.size() > NAMES_SHOWN ? ", ..." : "");
  }

  private static List<HandedFile> only(List<HandedFile> files, Predicate<HandedFile> isKept) {
    return files.stream().filter(isKept).toList();
  }

  private static List<HandedFile> preferring(
      List<HandedFile> files, Predicate<HandedFile> isBetter) {
    return files.stream().anyMatch(isBetter) ? only(files, isBetter) : files;
  }
}
