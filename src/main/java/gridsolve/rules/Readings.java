package gridsolve.rules;

import gridsolve.grid.Grid;
import gridsolve.input.InputException;
import gridsolve.input.map.CellMap;
import gridsolve.input.map.Doubt;
import gridsolve.search.Move;
import java.util.Arrays;
import java.util.BitSet;

/**
 * Settles a map that has cells in doubt, by solving it twice: with those cells as floor, and
 * without them. More floor never makes a route dearer, so the answer of every other reading lies
 * between these two. If they are equal, the doubt does not matter.
 */
public final class Readings {
  private final Rules rules;
  private final RuledMap asFloor;
  private final Doubt doubt;

  /** A whole row or column in doubt may be a title, a frame or a bar, and so take up no room. */
  private boolean mayBeSmaller;

  private boolean mayShiftPlaces;
  private boolean mayShortenMoves;

  public Readings(RuledMap asFloor, Doubt doubt) {
    this.asFloor = asFloor;
    this.doubt = doubt;
    rules = asFloor.rules();
    findLinesInDoubt();
  }

  /** Whether the numbers of the places depend on the doubt. */
  public boolean mayShiftPlaces() {
    return mayShiftPlaces;
  }

  public boolean mayReachMoreThan(BitSet reached) {
    return !reached.equals(asFloor.reachable());
  }

  public InputException refusal() {
    return doubt.refusal();
  }

  /** The map without its cells in doubt, if they cannot change the answer. */
  public RuledMap settled() throws InputException {
    BitSet holes = (BitSet) doubt.cells().clone();
    keepEnds(rules.from(), asFloor.starts(), holes);
    keepEnds(rules.to(), asFloor.goals(), holes);
    if (holes.isEmpty() && !dependsOnShape()) {
      return asFloor;
    }
    // For these rules, more floor may raise the answer.
    boolean hasNoBounds =
        rules.ask() == Ask.REGIONS
            || rules.ask() == Ask.FARTHEST
            || rules.has(Rule.NonMonotonic.class);
    if (hasNoBounds
        || dependsOnShape()
        || holes.intersects(asFloor.starts())
        || holes.intersects(asFloor.map().cellsWith(rules.symbols().marks()))
        || (isPlace(rules.to()) && holes.intersects(asFloor.goals()))) {
      throw doubt.refusal();
    }
    RuledMap without = new RuledMap(rules, asFloor.map(), holes);
    if (!Arrays.equals(without.answer().numbers(), asFloor.answer().numbers())) {
      throw doubt.refusal();
    }
    return without;
  }

  /** The character at a place that the user gave for the start or the goal is no wall. */
  private void keepEnds(Endpoint end, BitSet cells, BitSet holes) {
    int cell = cells.nextSetBit(0);
    if (isPlace(end) && cell >= 0 && asFloor.map().charAt(cell) != ' ') {
      holes.clear(cell);
    }
  }

  private boolean dependsOnShape() {
    boolean isCost = rules.ask() == Ask.COST;
    boolean usesFarSide =
        !isCost
            || rules.to().kind() == Endpoint.Kind.BORDER
            || rules.to().kind() == Endpoint.Kind.BOTTOM_RIGHT
            || rules.from().kind() == Endpoint.Kind.BOTTOM_RIGHT;
    boolean takesPlainSteps =
        rules.hasMoves(Move.FOUR)
            && !rules.has(Rule.Pricing.class)
            && !rules.has(Rule.Turning.class);
    return (mayBeSmaller && usesFarSide)
        || (mayShiftPlaces && (isPlace(rules.from()) || isPlace(rules.to())))
        || (mayShortenMoves && (!takesPlainSteps || asFloor.starts().cardinality() > 1));
  }

  private static boolean isPlace(Endpoint end) {
    return end.kind() == Endpoint.Kind.PLACE
        || end.kind() == Endpoint.Kind.TOP_LEFT
        || end.kind() == Endpoint.Kind.BOTTOM_RIGHT;
  }

  private void findLinesInDoubt() {
    Grid grid = asFloor.grid();
    BitSet sure = sureCells();
    BitSet rows = new BitSet();
    BitSet cols = new BitSet();
    for (int row = 0; row < grid.rows(); row++) {
      BitSet inRow = sure.get(row * grid.cols(), (row + 1) * grid.cols());
      rows.set(row, !inRow.isEmpty());
      cols.or(inRow);
    }
    noteLines(rows, grid.rows());
    noteLines(cols, grid.cols());
  }

  /** Takes the rows, or the columns, that have a cell that is not in doubt. */
  private void noteLines(BitSet sure, int count) {
    int first = Math.max(0, sure.nextSetBit(0));
    mayBeSmaller |= sure.cardinality() < count;
    mayShiftPlaces |= sure.isEmpty() || sure.cardinality() < sure.length();
    mayShortenMoves |= sure.cardinality() < sure.length() - first;
  }

  private BitSet sureCells() {
    CellMap map = asFloor.map();
    BitSet sure = map.outside();
    sure.or(doubt.cells());
    sure.flip(0, asFloor.grid().cells());
    return sure;
  }
}
