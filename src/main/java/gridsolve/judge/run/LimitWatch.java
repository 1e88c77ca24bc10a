package gridsolve.judge.run;

import gridsolve.judge.verdict.Execution.Ending;
import gridsolve.judge.verdict.Execution.Usage;
import java.util.List;
import java.util.Optional;

/** Compares the time, the memory and the processes of one run with its limits. */
final class LimitWatch {
  /** A program that sleeps, or that waits for memory, is ended after this many time limits. */
  private static final int WAITING_CAP = 3;

  /** Even on a machine where it hardly gets a core, a run ends after this many time limits. */
  static final int STARVED_CAP = 100;

  /** Memory counts as growing for so long after it last grew, in processor time. */
  private static final int GROWTH_MILLIS = 200;

  private final Limits limits;
  private final boolean isConfined;
  private Optional<Usage> usage = Optional.empty();
  private boolean hasTooManyProcesses;
  private long millis;
  private long idleMillis;
  private long systemMillis;
  private long cpuMillisAtGrowth;

  LimitWatch(Limits limits, boolean isConfined) {
    this.limits = limits;
    this.isConfined = isConfined;
  }

  /** Looks at the processes that run after {@code now} milliseconds. */
  void look(long now, List<Long> pids) {
    hasTooManyProcesses |= isConfined && pids.size() > Sandbox.MOST_PROCESSES;
    if (!hasTooManyProcesses) {
      hasTooManyProcesses = isConfined && ProcFiles.threads(pids) > Sandbox.MOST_THREADS;
      ProcFiles.usage(pids).ifPresent(this::note);
      if (ending() == Ending.OUT_OF_TIME) {
        noteSystemTime(ProcFiles.systemMillis(pids));
      }
      if (limits.countsProcessorTime() && now > limitMillis() && !ProcFiles.wantCore(pids)) {
        idleMillis += now - millis;
      }
    }
    millis = now;
  }

  void noteTime(long now) {
    millis = now;
  }

  void noteSystemTime(long now) {
    systemMillis = now;
  }

  void note(Usage now) {
    Usage before = usage.orElse(now);
    if (now.peakKilobytes() > before.peakKilobytes()) {
      cpuMillisAtGrowth = now.cpuMillis();
    }
    usage =
        Optional.of(
            new Usage(
                Math.max(before.cpuMillis(), now.cpuMillis()),
                Math.max(before.peakKilobytes(), now.peakKilobytes())));
  }

  long millis() {
    return millis;
  }

  Optional<Usage> usage() {
    return usage;
  }

  /** The limit that the run has passed, or {@code EXITED} if there is none. */
  Ending ending() {
    if (hasTooManyProcesses) {
      return Ending.TOO_MANY_PROCESSES;
    }
    if (kilobytes() > limitKilobytes()) {
      return Ending.OUT_OF_MEMORY;
    }
    return isOutOfTime() ? Ending.OUT_OF_TIME : Ending.EXITED;
  }

  /**
   * Whether the verdict is known. A busy machine hands out memory slowly, so a program that needs
   * too much of it could run out of time first. Such a run goes on while its memory grows.
   */
  boolean isDecided() {
    return switch (ending()) {
      case EXITED -> false;
      case OUT_OF_TIME -> !isWaitingForMemory();
      default -> true;
    };
  }

  /** Most time went to the system, and at this pace the memory passes its limit within the cap. */
  private boolean isWaitingForMemory() {
    long cpuMillis = cpuMillis();
    return cpuMillis > limitMillis()
        && 2 * systemMillis > cpuMillis
        && cpuMillis - cpuMillisAtGrowth < GROWTH_MILLIS
        && kilobytes() * WAITING_CAP * limitMillis() / cpuMillis > limitKilobytes();
  }

  /** Waiting for a core is not the program's fault, so it does not count toward the cap. */
  private boolean isOutOfTime() {
    if (!limits.countsProcessorTime()) {
      return millis > limitMillis();
    }
    return cpuMillis() > limitMillis()
        || (millis > WAITING_CAP * limitMillis() && idleMillis > limitMillis())
        || millis > STARVED_CAP * limitMillis();
  }

  private long cpuMillis() {
    return usage.map(Usage::cpuMillis).orElse(0L);
  }

  private long kilobytes() {
    return usage.map(Usage::peakKilobytes).orElse(0L);
  }

  private long limitKilobytes() {
    return 1024L * limits.memoryMegabytes().orElse(Integer.MAX_VALUE);
  }

  private long limitMillis() {
    return limits.time().toMillis();
  }
}
