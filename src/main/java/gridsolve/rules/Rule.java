package gridsolve.rules;

import gridsolve.grid.Direction;
import gridsolve.search.Move;
import java.util.List;
import java.util.Map;

/**
 * One movement rule. The interfaces of a record are its traits, by which the other layers treat it
 * without naming it. Characters are code points, in the order in which they were given.
 */
public sealed interface Rule {
  /** A rule that gives a role to some characters. */
  sealed interface OfCharacters extends Rule {
    int[] characters();
  }

  /** Its characters are kinds of floor. */
  sealed interface Terrain extends OfCharacters {}

  /** Its characters mark single cells, and are no kind of floor. */
  sealed interface Mark extends OfCharacters {}

  /** It goes with every other rule, unless its value forbids that. */
  sealed interface Basic extends Rule {}

  /** With it, the cost of a route may differ from the number of its moves. */
  sealed interface Pricing extends Rule {}

  /** With it, a move may end further away than its offset says. */
  sealed interface Jumping extends Rule {}

  /** With it, turning a wall into floor may make a route dearer. */
  sealed interface NonMonotonic extends Rule {}

  /** It keeps its meaning when the walker has a heading. */
  sealed interface FitForTurning extends Rule {}

  /** It gives the walker a heading. */
  sealed interface Turning extends FitForTurning {}

  /** The characters that are walls, in the place of the usual ones. */
  record Walls(String characters) implements Basic {}

  /** More characters that are plain floor. */
  record Floor(int[] characters) implements Basic, Terrain {}

  /** The start. */
  record From(Endpoint end) implements Basic {}

  /** The goal. */
  record To(Endpoint end) implements Basic {}

  /** What is asked. */
  record Asks(Ask ask) implements Basic {}

  /** The moves, in the place of the four steps. */
  record Moves(List<Move> moves) implements Basic {}

  /** A diagonal step may not brush a wall. */
  record NoCornerCutting() implements Rule {}

  /** A move goes on until a wall or the edge stops it. */
  record Slide() implements Jumping, NonMonotonic {}

  /** The price of entering each character that does not cost 1. */
  record Prices(Map<Integer, Integer> byCharacter) implements Pricing, FitForTurning {}

  /** The start's price is paid too. */
  record CountStart() implements Pricing, FitForTurning {}

  /** So many walls may be entered. */
  record Breaks(int count) implements FitForTurning {}

  /** The nth key opens the nth door. */
  record Keys(int[] characters) implements Mark, FitForTurning {}

  /** As many as there are keys. */
  record Doors(int[] characters) implements Mark, FitForTurning {}

  /** Cells that a route must enter. */
  record Visit(int[] characters) implements Mark, FitForTurning {}

  /** A move may jump between cells with the same character. */
  record Portals(int[] characters) implements Mark, Jumping {}

  /** A move onto one of a pair ends on the other. */
  record ForcedPortals(int[] characters) implements Mark, Jumping {}

  /** 4 or 8 characters, clockwise from north. */
  record Arrows(int[] characters) implements Terrain, Pricing {}

  /** The price of leaving an arrow along it, and in any other way. */
  record ArrowCosts(int along, int other) implements Rule {
    /** The price of a move that is forbidden. */
    public static final int NEVER = -1;
  }

  /** The cells from which a danger spreads. */
  record Hazard(int[] characters) implements Mark, NonMonotonic {}

  /** The price of a quarter turn. */
  record TurnCost(int price) implements Turning, Pricing {}

  /** The direction before the first move. */
  record Facing(Direction direction) implements Turning {}

  /** The numbers of moves that a straight run may have. */
  record Run(int least, int most) implements Turning {}
}
