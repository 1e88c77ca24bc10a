package gridsolve.search;

import gridsolve.grid.Direction;
import gridsolve.grid.Grid;
import gridsolve.kernel.CellRules;
import gridsolve.kernel.IntList;
import gridsolve.kernel.MoveSet;
import gridsolve.kernel.Prices;
import java.util.BitSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;

/**
 * The rules by which a walker moves on a grid. Without any, it steps to one of four neighbours at a
 * cost of 1. Each method adds a rule and returns this object. A {@link RuleSearch} copies the rules
 * when it is made, so later changes to this object, its sets or its arrays do not affect it.
 *
 * <p>A method throws {@link IllegalArgumentException} for a value outside its stated range.
 */
public final class Movement {
  /** The highest price of a cell, of an arrow and of a turn. */
  public static final int MAX_PRICE = CellRules.MAX_PRICE;

  private final Grid grid;
  private final CellRules rules;

  /**
   * Begins with an open grid.
   *
   * @param grid all cells
   */
  public Movement(Grid grid) {
    this.grid = grid;
    rules = new CellRules(grid);
  }

  /**
   * {@return these rules, with the rows split into layers that stand one below the other}
   *
   * @param count a divisor of the number of rows
   */
  public Movement layers(int count) {
    rules.layers = check(count, 1, count > 0 && grid.rows() % count == 0 ? count : 0, "layers");
    return this;
  }

  /**
   * {@return these rules, with walls}
   *
   * @param cells the cells that can be entered only by breaking them
   */
  public Movement walls(BitSet cells) {
    rules.walls = checked(cells);
    return this;
  }

  /**
   * {@return these rules, with cells that are not part of the map}
   *
   * @param cells the cells that can never be entered
   */
  public Movement holes(BitSet cells) {
    rules.holes = checked(cells);
    return this;
  }

  /**
   * {@return these rules, with a wall between two cells, which cannot be broken}
   *
   * @param cell any cell
   * @param neighbour a cell next to it
   */
  public Movement barrier(int cell, int neighbour) {
    add(rules.barriers, cell, grid.direction(cell, neighbour).ordinal());
    return this;
  }

  /**
   * {@return these rules, with other moves than {@link Move#FOUR}}
   *
   * @param allowed the moves
   */
  public Movement moves(List<Move> allowed) {
    List<Move> moves = List.copyOf(new LinkedHashSet<>(allowed));
    rules.moves = new MoveSet(new int[moves.size()], new int[moves.size()]);
    for (int i = 0; i < moves.size(); i++) {
      rules.moves.rows[i] = moves.get(i).rows();
      rules.moves.cols[i] = moves.get(i).cols();
    }
    return this;
  }

  /** {@return these rules, where a diagonal step needs both cells beside it to be no wall} */
  public Movement noCornerCutting() {
    rules.cutsCorners = false;
    return this;
  }

  /**
   * {@return these rules, where a move costs the price of the cell that it enters}
   *
   * @param priceOfCell a price from 0 to {@link #MAX_PRICE} for each cell
   */
  public Movement prices(int[] priceOfCell) {
    check(priceOfCell.length, grid.cells(), grid.cells(), "the number of prices");
    rules.prices = new Prices(null, priceOfCell);
    return this;
  }

  /**
   * {@return these rules, with prices by the kind of ground, which takes less time and memory}
   *
   * @param terrainOfCell for each cell, an index from 0 to 255 into the prices
   * @param priceOfTerrain prices from 0 to {@link #MAX_PRICE}
   */
  public Movement prices(byte[] terrainOfCell, int[] priceOfTerrain) {
    check(terrainOfCell.length, grid.cells(), grid.cells(), "the number of cells");
    rules.prices = new Prices(terrainOfCell, priceOfTerrain);
    return this;
  }

  /** {@return these rules, where the start's price is paid too} */
  public Movement countStart() {
    rules.countsStart = true;
    return this;
  }

  /**
   * {@return these rules, where the walker may enter walls}
   *
   * @param count how many times, from 0
   */
  public Movement breaks(int count) {
    rules.breaks = check(count, 0, Integer.MAX_VALUE, "breaks");
    return this;
  }

  /**
   * {@return these rules, with a key, which is picked up on entering its cell and never used up}
   *
   * @param cell where it lies
   * @param type any number
   */
  public Movement key(int cell, int type) {
    add(rules.keys, cell, type);
    return this;
  }

  /**
   * {@return these rules, with a cell that only the holder of a key may enter}
   *
   * @param cell the door
   * @param type the type of its key
   */
  public Movement door(int cell, int type) {
    add(rules.doors, cell, type);
    return this;
  }

  /**
   * {@return these rules, with cells that a route must enter before it ends}
   *
   * @param cells those cells
   */
  public Movement visit(BitSet cells) {
    rules.visits = checked(cells);
    return this;
  }

  /**
   * {@return these rules, with one more group of portals}
   *
   * @param cells cells from each of which one move may go to any other
   */
  public Movement portals(BitSet cells) {
    rules.portals.add(checked(cells));
    return this;
  }

  /**
   * {@return these rules, with two cells such that a move onto one ends on the other}
   *
   * @param cell one end
   * @param partner the other end
   */
  public Movement forcedPortal(int cell, int partner) {
    add(rules.forcedPortals, cell, Objects.checkIndex(partner, grid.cells()));
    add(rules.forcedPortals, partner, cell);
    return this;
  }

  /**
   * {@return these rules, where a move out of a cell is priced by {@link #arrowCosts}}
   *
   * @param cell the cell
   * @param direction where its arrow points
   */
  public Movement arrow(int cell, Direction direction) {
    add(rules.arrows, cell, direction.ordinal());
    return this;
  }

  /**
   * {@return these rules, with prices for arrows, where -1 forbids the move}
   *
   * @param along the price of the step that the arrow points to, by default 1
   * @param other the price of any other move, by default -1
   */
  public Movement arrowCosts(int along, int other) {
    rules.alongArrow = check(along, -1, MAX_PRICE, "a price");
    rules.acrossArrow = check(other, -1, MAX_PRICE, "a price");
    return this;
  }

  /**
   * {@return these rules, where turning costs extra}
   *
   * @param price the price of a quarter turn between two moves
   */
  public Movement turnCost(int price) {
    rules.turnCost = check(price, 0, MAX_PRICE, "a price");
    return this;
  }

  /**
   * {@return these rules, where the first move may pay for a turn too}
   *
   * @param direction north, east, south or west
   */
  public Movement facing(Direction direction) {
    if (direction.ordinal() % 2 == 1) {
      throw new IllegalArgumentException("a walker cannot face " + direction);
    }
    rules.facing = direction;
    return this;
  }

  /**
   * {@return these rules, where the walker turns left or right, or stops, only after a straight
   * run}
   *
   * @param least the fewest moves of a run, from 1
   * @param most the most moves of a run
   */
  public Movement run(int least, int most) {
    rules.leastRun = check(least, 1, most, "the shortest run");
    rules.mostRun = most;
    return this;
  }

  /** {@return these rules, where a move goes on until a wall or the edge stops it} */
  public Movement slide() {
    rules.slides = true;
    return this;
  }

  /**
   * {@return these rules, with a danger that spreads one step for each move, and must be outrun}
   *
   * @param cells where it begins
   */
  public Movement hazard(BitSet cells) {
    rules.hazard = checked(cells);
    return this;
  }

  CellRules rules() {
    return rules;
  }

  private void add(IntList pairs, int cell, int value) {
    pairs.add(Objects.checkIndex(cell, grid.cells()));
    pairs.add(value);
  }

  private static int check(int value, int min, int max, String what) {
    if (value < min || value > max) {
      throw new IllegalArgumentException(what + " cannot be " + value);
    }
    return value;
  }

  private BitSet checked(BitSet cells) {
    Objects.checkIndex(cells.length(), grid.cells() + 1);
    return cells;
  }
}
