package gridsolve.judge.export;

import gridsolve.files.BadFileException;
import gridsolve.judge.folder.TestSettings;

/** The judges that tests can be exported to. */
public enum Format {
  OJ("oj", OjLayout::fill),
  KATTIS("Kattis", KattisLayout::fill),
  LUOGU("Luogu", LuoguLayout::fill),
  HYDRO("Hydro", (parcel, task, checked, out) -> HydroLayout.fill(parcel, task, checked));

  private interface Layout {
    void fill(Parcel parcel, Task task, CheckedTests checked, String out);
  }

  private final String judge;

  @SuppressWarnings("ImmutableEnumChecker") // A layout has no state.
  private final Layout layout;

  Format(String judge, Layout layout) {
    this.judge = judge;
    this.layout = layout;
  }

  /**
   * Lays out a package, without writing anything.
   *
   * @param out the name that the folder or zip will have
   * @throws BadFileException if this judge cannot give the same verdicts, points or limits
   */
  public Parcel pack(Task task, CheckedTests checked, String out) {
    Parcel parcel = new Parcel(checked);
    layout.fill(parcel, task, checked, out);
    requireSettingsKept(checked);
    if (this != KATTIS) {
      String leftOut = " is left out, since " + judge + " has no place for it among the tests";
      task.solution().ifPresent(file -> parcel.warn(file.name() + leftOut));
      task.statement().ifPresent(file -> parcel.warn(file.name() + leftOut));
    }
    return parcel;
  }

  /** Refuses what a package said of its runs, if this judge cannot be told the same. */
  private void requireSettingsKept(CheckedTests checked) {
    TestSettings settings = checked.settings();
    if (settings.fileStem().isPresent() && this != HYDRO) {
      throw cannotSay("programs read " + settings.fileStem().get() + ".in");
    }
    if (settings.isExact() && this != HYDRO && this != KATTIS) {
      throw cannotSay("all white space matters");
    }
    if (settings.ignoresCase() && this != KATTIS && checked.answersHaveLetters()) {
      throw cannotSay("the case of letters does not matter");
    }
  }

  private BadFileException cannotSay(String setting) {
    return new BadFileException(
        "a package for %s cannot say that %s; remove that setting, or choose another judge"
            .formatted(judge, setting));
  }
}
