package gridsolve.rules;

import gridsolve.grid.Direction;
import gridsolve.grid.Grid;
import gridsolve.input.InputException;
import gridsolve.input.map.CellMap;
import gridsolve.input.map.ThinWalls;
import gridsolve.message.Printable;
import gridsolve.message.Words;
import gridsolve.search.Move;
import gridsolve.search.Movement;
import gridsolve.text.CharSet;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Turns the characters of a map into the cells that the core's rules name. */
public final class MovementCompiler {
  private static final int SMALL_PRICE = 31;

  private final Rules rules;
  private final CellMap map;
  private final Movement movement;

  private MovementCompiler(Rules rules, CellMap map, Movement movement) {
    this.rules = rules;
    this.map = map;
    this.movement = movement;
  }

  static Movement compile(Rules rules, CellMap map, BitSet blocked, BitSet leftOut, BitSet starts)
      throws InputException {
    if (rules.has(Rule.Turning.class) && map.numbering().layers() > 1) {
      throw map.error(
          "expected a map of one layer, because the turning rules have no meaning between layers");
    }
    if (map.thinWalls() != null && (!rules.hasMoves(Move.FOUR) || rules.breaks() > 0)) {
      throw map.error(
          "this map has walls between its cells, which cannot be used together with --break,"
              + " --diagonal or other --moves than 4");
    }
    MovementCompiler compiler = new MovementCompiler(rules, map, compileWalls(map, blocked));
    Movement movement = compiler.movement;
    compiler.addMoves();
    if (rules.breaks() > 0) {
      BitSet holes = map.outside();
      holes.or(leftOut);
      movement.holes(holes);
    }
    compiler.addPrices();
    compiler.addKeys(starts);
    compiler.addPortals();
    compiler.addArrows();
    return movement
        .visit(compiler.cellsWith(rules.visits()))
        .hazard(compiler.cellsWith(rules.hazards()));
  }

  /** Only the layers and the walls of a map. */
  public static Movement compileWalls(CellMap map, BitSet blocked) {
    Grid grid = map.numbering().grid();
    Movement movement = new Movement(grid).layers(map.numbering().layers()).walls(blocked);
    ThinWalls thin = map.thinWalls();
    for (int cell = 0; thin != null && cell < grid.cells(); cell++) {
      if (thin.hasEastWall(cell) && grid.col(cell) < grid.cols()) {
        movement.barrier(cell, cell + 1);
      }
      if (thin.hasSouthWall(cell) && grid.row(cell) < grid.rows()) {
        movement.barrier(cell, cell + grid.cols());
      }
    }
    return movement;
  }

  /** Adds the rules that do not depend on the characters of the map. */
  private void addMoves() {
    movement.moves(rules.moves()).breaks(rules.breaks()).turnCost(rules.turnCost());
    movement.arrowCosts(rules.arrowCosts().along(), rules.arrowCosts().other());
    Rule.Run run = rules.get(Rule.Run.class);
    if (run != null) {
      movement.run(run.least(), run.most());
    }
    if (rules.facing().isPresent()) {
      movement.facing(rules.facing().get());
    }
    if (!rules.cutsCorners()) {
      movement.noCornerCutting();
    }
    if (rules.countsStart()) {
      movement.countStart();
    }
    if (rules.slides()) {
      movement.slide();
    }
  }

  private void addPrices() {
    if (!rules.prices().isEmpty()) {
      // Small prices are their own kinds of terrain, so the search can copy them as they are.
      int dearest = Math.max(1, Collections.max(rules.prices().values()));
      List<Integer> prices = new ArrayList<>();
      for (int price = 0; dearest <= SMALL_PRICE && price <= dearest; price++) {
        prices.add(price);
      }
      byte[] table = new byte[Math.max(128, Collections.max(rules.prices().keySet()) + 1) + 1];
      Arrays.fill(table, terrainOf(1, prices));
      for (Map.Entry<Integer, Integer> price : rules.prices().entrySet()) {
        table[price.getKey()] = terrainOf(price.getValue(), prices);
      }
      table['\t'] = table[' '];
      int[] priceOfTerrain = new int[prices.size()];
      for (int terrain = 0; terrain < priceOfTerrain.length; terrain++) {
        priceOfTerrain[terrain] = prices.get(terrain);
      }
      movement.prices(map.lookUp(table), priceOfTerrain);
    }
  }

  private static byte terrainOf(int price, List<Integer> prices) {
    if (!prices.contains(price)) {
      prices.add(price);
    }
    return (byte) prices.indexOf(price);
  }

  /** A key's type is its place in the list, counted from 1. */
  private void addKeys(BitSet starts) throws InputException {
    for (int type = 1; type <= rules.keys().length; type++) {
      for (int cell : cellList(rules.keys()[type - 1])) {
        movement.key(cell, type);
      }
      for (int cell : cellList(rules.doors()[type - 1])) {
        if (starts.get(cell)) {
          throw map.errorAt(
              cell,
              "expected the start on an open cell, found "
                  + map.numbering().describe(cell)
                  + ", which is a door");
        }
        movement.door(cell, type);
      }
    }
  }

  private void addPortals() throws InputException {
    Map<Integer, BitSet> groups = new TreeMap<>();
    BitSet portals = cellsWith(rules.portals());
    for (int cell = portals.nextSetBit(0); cell >= 0; cell = portals.nextSetBit(cell + 1)) {
      BitSet group = groups.get(map.charAt(cell));
      if (group == null) {
        group = new BitSet();
        groups.put(map.charAt(cell), group);
      }
      group.set(cell);
    }
    for (BitSet group : groups.values()) {
      if (group.cardinality() > 1) {
        movement.portals(group);
      }
    }
    BitSet forced = CharSet.of(rules.forcedPortals()).toBitSet();
    for (int c = forced.nextSetBit(0); c >= 0; c = forced.nextSetBit(c + 1)) {
      int[] ends = cellList(c);
      if (ends.length == 2) {
        movement.forcedPortal(ends[0], ends[1]);
      } else if (ends.length > 0) {
        throw map.errorAt(
            ends[Math.min(2, ends.length - 1)],
            "expected the portal "
                + Printable.quote(Character.toString(c))
                + " twice or not at all, found it "
                + Words.count(ends.length, "time"));
      }
    }
  }

  private void addArrows() {
    int[] arrows = rules.arrows();
    for (int i = 0; i < arrows.length; i++) {
      Direction direction = Direction.values()[i * Direction.values().length / arrows.length];
      for (int cell : cellList(arrows[i])) {
        movement.arrow(cell, direction);
      }
    }
  }

  private int[] cellList(int character) {
    return cellsWith(new int[] {character}).stream().toArray();
  }

  private BitSet cellsWith(int[] characters) {
    return characters.length == 0 ? new BitSet() : map.cellsWith(CharSet.of(characters));
  }
}
