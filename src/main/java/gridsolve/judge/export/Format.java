package gridsolve.judge.export;

/** The judges that tests can be exported to. */
public enum Format {
  OJ,
  KATTIS,
  LUOGU,
  HYDRO;

  /**
   * Lays out a package, without writing anything.
   *
   * @param out the name that the folder or zip will have
   * @throws BadFileException if this judge cannot give the same verdicts, points or limits
   */
  public Parcel pack(Task task, CheckedTests checked, String out) {
    return switch (this) {
      case OJ -> OjLayout.pack(task, checked, out);
      case KATTIS -> KattisLayout.pack(task, checked, out);
      case LUOGU -> LuoguLayout.pack(task, checked, out);
      case HYDRO -> HydroLayout.pack(task, checked);
    };
  }
}
