package gridsolve.judge.finding;

import gridsolve.judge.run.Limits;
import gridsolve.judge.run.Program;
import gridsolve.judge.run.RunSettings;
import gridsolve.judge.verdict.Execution;
import java.util.Optional;
import java.util.OptionalInt;

/** The program does not end on a tiny input, or prints without end. */
record Hang<C>(Lab<C> lab) {
  /** No search of a grid this small takes a second, not even one that tries every route. */
  private static final int TINY_CELLS = 16;

  private static final int MORE_MEGABYTES = 1024;

  Optional<Finding> afterTheAnswer() {
    return answeredFirst() ? observe() : Optional.empty();
  }

  Optional<Finding> observe() {
    String size = lab.sizeOf(lab.failure.test());
    if (lab.tester.work(lab.failure.test()) > TINY_CELLS && !printsWithoutEnd()) {
      return Optional.empty();
    }
    String advice =
        answeredFirst()
            ? " It prints the right answer first, so check how it finds the end of the input."
            : " Check the loop that reads the input, and that the search marks the cells that it"
                + " has seen.";
    String symptom =
        switch (lab.outcome.execution().ending()) {
          case TOO_MUCH_OUTPUT -> "It prints without end";
          case OUT_OF_TIME -> "It does not end in time";
          case OUT_OF_MEMORY -> endsWithMoreMemory() ? "" : "It keeps taking more memory";
          case EXITED, TOO_MANY_PROCESSES -> "";
        };
    if (symptom.isEmpty()) {
      return Optional.empty();
    }
    int line = new TracedSearch<>(lab).spinningLine();
    String loop = line > 0 ? ", and never leaves this loop." : ".";
    return Optional.of(
        new Finding(Finding.Kind.HANG, symptom + " on a " + size + " input" + loop + advice, line));
  }

  private boolean answeredFirst() {
    return OutputText.printed(lab.failure).startsWith(OutputText.expected(lab.failure));
  }

  /** A table that is merely too large is no hang. */
  private boolean endsWithMoreMemory() {
    lab.checkTime();
    Program program = lab.program();
    Limits limits = program.settings().limits();
    int megabytes = limits.memoryMegabytes().orElse(0) + MORE_MEGABYTES;
    RunSettings roomy = program.settings().withLimits(limits.withMemory(OptionalInt.of(megabytes)));
    return program
            .with(roomy)
            .runOnce(lab.failure.input(), lab.failure.expected())
            .execution()
            .ending()
        == Execution.Ending.EXITED;
  }

  /** On a large input, a flood may also be a debug print in a loop. */
  private boolean printsWithoutEnd() {
    return lab.outcome.execution().ending() == Execution.Ending.TOO_MUCH_OUTPUT
        && lab.tester.work(lab.failure.test()) <= TINY_CELLS * TINY_CELLS;
  }
}
