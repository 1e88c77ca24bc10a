package gridsolve.rules;

import gridsolve.output.Output;

/** The answer to what the rules ask about a map. */
public sealed interface Answer {
  /** The answer for a least cost, which is -1 if there is no route. */
  static Answer ofCost(long cost) {
    return cost < 0 ? new None() : new Value(cost);
  }

  /** Its numbers in reading order, with -1 where there is no route. */
  long[] numbers();

  /** Writes those numbers as lines. */
  default void write(Output out) {
    out.line(numbers()[0]);
  }

  /** A cost, a distance or a count. */
  record Value(long value) implements Answer {
    @Override
    public long[] numbers() {
      return new long[] {value};
    }
  }

  /** A cost for each cell. */
  record Table(long[] numbers, int cols) implements Answer {
    @Override
    public void write(Output out) {
      for (int cell = 0; cell < numbers.length; cell++) {
        out.number(numbers[cell]);
        out.write((cell + 1) % cols == 0 ? '\n' : ' ');
      }
    }
  }

  /** A cost with the letters of a route that has it. */
  record Route(long cost, String moves) implements Answer {
    @Override
    public long[] numbers() {
      return new long[] {cost};
    }
  }

  /** The kind of {@link None}. */
  record None() implements Answer {
    @Override
    public long[] numbers() {
      return new long[] {-1};
    }
  }
}
