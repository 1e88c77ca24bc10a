package gridsolve.judge.run;

import static org.assertj.core.api.Assertions.assertThat;

import gridsolve.judge.verdict.Execution;
import gridsolve.judge.verdict.Execution.Ending;
import java.time.Duration;
import java.util.List;
import java.util.OptionalInt;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LimitWatchTest {
  private static final Limits ONE_SECOND =
      new Limits(Duration.ofSeconds(1), true, OptionalInt.empty(), 8);

  @ParameterizedTest
  @CsvSource({"900, 50000, EXITED", "1100, 600, OUT_OF_TIME", "0, 200000, OUT_OF_TIME"})
  void waitingForACoreCostsNoTime(long cpuMillis, long wallMillis, Ending ending) {
    LimitWatch watch = new LimitWatch(ONE_SECOND, false);
    watch.note(new Execution.Usage(cpuMillis, 1));
    watch.noteTime(wallMillis);
    assertThat(watch.ending()).isEqualTo(ending);
  }

  @ParameterizedTest
  @CsvSource({
    "400, 1100, 900, 420, false, OUT_OF_TIME",
    "400, 1400, 1200, 520, true, OUT_OF_MEMORY",
    "400, 1100, 300, 420, true, OUT_OF_TIME",
    "400, 1100, 900, 400, true, OUT_OF_TIME",
    "100, 1100, 900, 110, true, OUT_OF_TIME",
    "400, 3100, 2900, 500, true, OUT_OF_TIME"
  })
  void aLateRunGoesOnOnlyWhileTheSystemHandsOutItsMemory(
      long earlierMegabytes,
      long cpuMillis,
      long systemMillis,
      long megabytes,
      boolean isDecided,
      Ending ending) {
    LimitWatch watch = new LimitWatch(ONE_SECOND.withMemory(OptionalInt.of(512)), false);
    watch.note(new Execution.Usage(0, 1));
    watch.note(new Execution.Usage(800, earlierMegabytes << 10));
    watch.note(new Execution.Usage(cpuMillis, megabytes << 10));
    watch.noteSystemTime(systemMillis);
    assertThat(watch.isDecided()).isEqualTo(isDecided);
    assertThat(watch.ending()).isEqualTo(ending);
  }

  @ParameterizedTest
  @CsvSource({"2900, EXITED", "3100, OUT_OF_TIME"})
  void aProgramThatWantsNoCoreHasThreeTimesTheLimit(long wallMillis, Ending ending) {
    LimitWatch watch = new LimitWatch(ONE_SECOND, false);
    watch.look(wallMillis, List.of());
    assertThat(watch.ending()).isEqualTo(ending);
  }
}
