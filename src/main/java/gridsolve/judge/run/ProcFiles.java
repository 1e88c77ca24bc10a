package gridsolve.judge.run;

import gridsolve.files.Host;
import gridsolve.judge.verdict.Execution;
import gridsolve.text.Characters;
import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/** What Linux tells about processes under {@code /proc}. Elsewhere it finds nothing. */
final class ProcFiles {
  private static final File ROOT = new File("/proc");
  private static final int MILLIS_PER_TICK = 10;

  private static final int STATE_FIELD = 0;
  private static final int PARENT_FIELD = 1;
  private static final int THREADS_FIELD = 17;

  /** Where the four times (user and system, own and of ended children) begin after the name. */
  private static final int FIRST_TIME_FIELD = 11;

  private ProcFiles() {}

  /** The processes that may have been started since the one with this id. */
  static List<Long> startedSince(long pid) {
    String load = read("loadavg").strip();
    boolean idsWrapped = number(load.substring(load.lastIndexOf(' ') + 1)) < pid;
    return Stream.of(Objects.requireNonNullElse(ROOT.list(), new String[0]))
        .map(ProcFiles::number)
        .filter(other -> other > 0 && (idsWrapped || other >= pid))
        .toList();
  }

  static boolean exist() {
    return Host.THIS == Host.LINUX && new File(ROOT, "self/stat").exists();
  }

  /** The id of a process's parent, or 0 if it has ended. */
  static long parent(long pid) {
    List<String> stat = stat(Long.toString(pid));
    return stat.get(STATE_FIELD).equals("Z") && field(stat, THREADS_FIELD) <= 1
        ? 0
        : field(stat, PARENT_FIELD);
  }

  static long threads(List<Long> pids) {
    return pids.stream().mapToLong(pid -> field(stat(pid.toString()), THREADS_FIELD)).sum();
  }

  /** The processor time that the kernel has used for some processes, as for their page faults. */
  static long systemMillis(List<Long> pids) {
    return MILLIS_PER_TICK
        * pids.stream().mapToLong(pid -> field(stat(pid.toString()), FIRST_TIME_FIELD + 1)).sum();
  }

  /** Whether a thread of some processes runs, or waits only for a core or for the disk. */
  static boolean wantCore(List<Long> pids) {
    return pids.stream()
        .flatMap(
            pid ->
                Stream.of(
                        Objects.requireNonNullElse(
                            new File(ROOT, pid + "/task").list(), new String[0]))
                    .map(thread -> pid + "/task/" + thread))
        .anyMatch(thread -> List.of("R", "D").contains(stat(thread).get(STATE_FIELD)));
  }

  static String environment(long pid) {
    return read(pid + "/environ");
  }

  /**
   * The time that some processes have used so far, and their memory. That is the peak of the
   * largest, or what all hold together if that is more. The sum leaves out the libraries, which
   * each shell around the program would add again.
   */
  static Optional<Execution.Usage> usage(List<Long> pids) {
    long ticks = 0;
    long together = 0;
    long peak = 0;
    for (long pid : pids) {
      List<String> stat = stat(Long.toString(pid));
      for (int i = FIRST_TIME_FIELD; i < FIRST_TIME_FIELD + 4; i++) {
        ticks += field(stat, i);
      }
      String status = read(pid + "/status");
      together += kilobytes(status, "RssAnon:") + kilobytes(status, "RssShmem:");
      peak = Math.max(peak, kilobytes(status, "VmHWM:"));
    }
    return peak == 0
        ? Optional.empty()
        : Optional.of(new Execution.Usage(ticks * MILLIS_PER_TICK, Math.max(together, peak)));
  }

  private static long kilobytes(String status, String key) {
    return status
        .lines()
        .filter(line -> line.startsWith(key))
        .mapToLong(line -> number(line.replaceAll("\\D", "")))
        .sum();
  }

  /** The fields that follow the name, which may itself hold spaces and brackets. */
  private static List<String> stat(String folder) {
    String stat = read(folder + "/stat");
    return List.of(stat.substring(stat.lastIndexOf(')') + 1).strip().split(" ", -1));
  }

  private static long field(List<String> stat, int index) {
    return index < stat.size() ? number(stat.get(index)) : 0;
  }

  private static long number(String text) {
    return !text.isEmpty() && text.length() < 19 && text.chars().allMatch(Characters::isDigit)
        ? Long.parseLong(text)
        : 0;
  }

  private static String read(String name) {
    try (InputStream in = new FileInputStream(new File(ROOT, name))) {
      return new String(in.readAllBytes(), StandardCharsets.ISO_8859_1);
    } catch (IOException goneOrNotOurs) {
      return "";
    }
  }
}
