package gridsolve.input;

/** Receives the warnings of a reader. */
public interface WarningListener {
  /** The input is usable, but perhaps not what its author meant. */
  void warn(long line, long column, String message);
}
