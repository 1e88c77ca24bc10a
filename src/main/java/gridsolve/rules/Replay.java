package gridsolve.rules;

import gridsolve.grid.Direction;
import gridsolve.message.Words;
import gridsolve.search.Move;
import gridsolve.text.CharSet;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashSet;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Follows a route of the letters U, D, L and R under a map's rules. It shares no code with the
 * search, so each can test the other.
 */
public final class Replay {
  /** The letter of each step, clockwise from north. */
  public static final String LETTERS = "URDL";

  /**
   * How a route ended.
   *
   * @param moves the number of legal moves
   * @param fault why it is not a legal route to a goal, if it is not
   */
  public record Result(int moves, long cost, Optional<String> fault) {}

  private final RuledMap ruled;
  private final Rules rules;
  private final long[] dangerSteps;
  private final BitSet visits;
  private final Rule.@Nullable Run run;

  public Replay(RuledMap ruled) {
    this.ruled = ruled;
    rules = ruled.rules();
    dangerSteps = rules.hazards().length == 0 ? new long[0] : ruled.dangerSteps();
    visits = ruled.map().cellsWith(CharSet.of(rules.visits()));
    run = rules.get(Rule.Run.class);
  }

  /** The letters do not name a start, so the best one counts: the cheapest, or the furthest. */
  public Result of(String letters) {
    return ruled.starts().stream()
        .mapToObj(start -> new Walker(start).follow(letters))
        .min(
            Comparator.comparing((Result result) -> result.fault().isPresent())
                .thenComparingInt(result -> -result.moves())
                .thenComparingLong(Result::cost))
        .orElseThrow();
  }

  private int price(int cell) {
    return rules.prices().getOrDefault(ruled.map().charAt(cell), 1);
  }

  private String place(int cell) {
    return ruled.map().numbering().describe(cell);
  }

  private boolean isCaught(int cell, int moves) {
    return dangerSteps.length > 0 && dangerSteps[cell] >= 0 && dangerSteps[cell] <= moves;
  }

  /** The place of a cell's character in a list, or -1. */
  private int indexIn(int[] characters, int cell) {
    for (int i = 0; i < characters.length; i++) {
      if (characters[i] == ruled.map().charAt(cell)) {
        return i;
      }
    }
    return -1;
  }

  /** One try from one start. Its checks return the reason for a refusal, or null. */
  private final class Walker {
    private final int start;
    private final Set<Integer> held = new HashSet<>();
    private final Set<Integer> visited = new HashSet<>();
    private @Nullable Direction heading = rules.facing().orElse(null);
    private int cell;
    private int moves;
    private int straight;
    private int broken;
    private long cost;

    Walker(int start) {
      this.start = start;
      cost = rules.countsStart() ? price(start) : 0;
      enter(start);
    }

    Result follow(String letters) {
      if (isCaught(start, 0)) {
        return failure("the route starts in the danger");
      }
      while (moves < letters.length()) {
        char letter = letters.charAt(moves);
        int index = LETTERS.indexOf(letter);
        String fault = index < 0 ? "is not U, D, L or R" : move(Direction.values()[2 * index]);
        if (fault != null) {
          return failure("move " + (moves + 1) + " (" + letter + ") " + fault);
        }
        moves++;
      }
      String fault = endFault();
      String end = moves == 0 ? "has no moves, so it ends" : "ends after move " + moves;
      return fault == null
          ? new Result(moves, cost, Optional.empty())
          : failure("the route " + end + " at " + place(cell) + ", " + fault);
    }

    private Result failure(String fault) {
      String from = ruled.starts().cardinality() > 1 ? "from the start " + place(start) + ", " : "";
      return new Result(moves, cost, Optional.of(from + fault));
    }

    private @Nullable String move(Direction way) {
      int next = ruled.grid().neighbour(cell, way);
      if (!rules.moves().contains(new Move(way.rowStep(), way.colStep()))) {
        return "is not one of this problem's moves";
      }
      if (next < 0) {
        return "leaves the map at " + place(cell);
      }
      int price = priceOfMove(way, next);
      if (price == Rule.ArrowCosts.NEVER) {
        return "is not allowed by the arrow at " + place(cell);
      }
      int apart = heading == null ? 0 : Math.abs(heading.ordinal() - way.ordinal()) / 2;
      int turns = Math.min(apart, 4 - apart);
      String fault = run == null || moves == 0 ? null : runFault(run, turns);
      fault = fault == null ? entryFault(next) : fault;
      if (fault == null) {
        cost += price + (long) turns * rules.turnCost();
        straight = turns == 0 ? straight + 1 : 1;
        heading = way;
        enter(next);
      }
      return fault;
    }

    private int priceOfMove(Direction way, int next) {
      int arrow = indexIn(rules.arrows(), cell);
      if (arrow < 0) {
        return price(next);
      }
      boolean isAlong = arrow * Direction.values().length / rules.arrows().length == way.ordinal();
      return isAlong ? rules.arrowCosts().along() : rules.arrowCosts().other();
    }

    private @Nullable String runFault(Rule.Run run, int turns) {
      if (turns == 2) {
        return "turns back at " + place(cell);
      }
      if (turns == 1) {
        return straight < run.least() ? "turns at " + place(cell) + " " + shortRun(run) : null;
      }
      return straight < run.most()
          ? null
          : "makes a run longer than " + Words.count(run.most(), "move");
    }

    private String shortRun(Rule.Run run) {
      return "after a run of " + Words.count(straight, "move") + ", but a run needs " + run.least();
    }

    private @Nullable String entryFault(int next) {
      if (ruled.blocked().get(next) && broken >= rules.breaks()) {
        String limit =
            broken == 0 ? "" : ", but only " + Words.count(broken, "wall") + " may be broken";
        return "enters the wall at " + place(next) + limit;
      }
      if (indexIn(rules.doors(), next) >= 0 && !holdsKeysFor(next)) {
        return "enters the door at " + place(next) + " without its key";
      }
      return isCaught(next, moves + 1)
          ? "enters "
              + place(next)
              + ", which the danger reaches in "
              + Words.count(dangerSteps[next], "step")
          : null;
    }

    private boolean holdsKeysFor(int door) {
      return IntStream.range(0, rules.doors().length)
          .filter(type -> rules.doors()[type] == ruled.map().charAt(door))
          .allMatch(type -> held.contains(rules.keys()[type]));
    }

    private void enter(int next) {
      cell = next;
      broken += ruled.blocked().get(cell) ? 1 : 0;
      if (indexIn(rules.keys(), cell) >= 0) {
        held.add(ruled.map().charAt(cell));
      }
      if (visits.get(cell)) {
        visited.add(cell);
      }
    }

    private @Nullable String endFault() {
      boolean returns = rules.to().kind() == Endpoint.Kind.START;
      if (returns ? cell != start : !ruled.goals().get(cell)) {
        return returns ? "which is not its start" : "which is not a goal";
      }
      if (run != null && moves > 0 && straight < run.least()) {
        return shortRun(run);
      }
      OptionalInt missed = visits.stream().filter(one -> !visited.contains(one)).findFirst();
      return missed.isPresent() ? "but it has not visited " + place(missed.getAsInt()) : null;
    }
  }
}
