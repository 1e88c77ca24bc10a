package gridsolve.judge.trace;

import java.util.List;
import java.util.OptionalLong;

/**
 * A place in a source that is watched.
 *
 * @param name the table, the queue or the function that is called
 * @param function the function in which it stands
 * @param indices how many of its first slots are the indices of a table
 */
record Site(Kind kind, String name, int line, String function, List<Slot> slots, int indices) {
  /** What happens there. */
  enum Kind {
    WRITE,
    /** Something is added to the back of a queue, or to a set or a heap. */
    PUSH,
    PUSH_FRONT,
    /** A function that writes or pushes is called. */
    CALL,
    /** A round of a loop begins. Its one slot is the condition, or the empty start of its body. */
    LOOP
  }

  /**
   * An expression, between two offsets of the source.
   *
   * @param literal its value if it is a plain constant, which needs no watching
   * @param computedAt the line just above that gives a variable in it its value, or 0
   */
  record Slot(int from, int to, OptionalLong literal, int computedAt) {}

  boolean isPush() {
    return kind == Kind.PUSH || kind == Kind.PUSH_FRONT;
  }

  /** Whether it puts something into a table or a queue. */
  boolean stores() {
    return kind == Kind.WRITE || isPush();
  }
}
