package gridsolve.rules.report;

import gridsolve.input.map.CellMap;
import gridsolve.message.Words;
import gridsolve.picture.Ink;
import gridsolve.picture.Marker;
import gridsolve.picture.Scene;
import gridsolve.picture.Tile;
import gridsolve.rules.Ask;
import gridsolve.rules.RuledMap;
import java.util.List;
import java.util.stream.IntStream;

/** Draws the answers that concern every cell: distances, the farthest cell and regions. */
final class DistanceReport {
  private static final Tile CUT_OFF =
      new Tile(Tile.Face.BLANK, "·", ".", Ink.GREY, Ink.WHITE, "no route");
  private static final int NEAR_FILL = 0xFFF3B0;
  private static final int FAR_FILL = 0x56A8E0;
  private static final int SHADES = 32;
  private static final int MOST_LISTED = 10;

  /** The number of colours does not divide that of the letters, so a pair repeats only late. */
  private static final List<Ink> REGION_INKS =
      List.of(
          Ink.SKY,
          Ink.ORANGE,
          Ink.GREEN,
          Ink.PURPLE,
          new Ink(0xF0E442, "1;33"),
          Ink.BLUE,
          Ink.VERMILION);

  private static final int LETTERS = 26;

  private final Solution solution;
  private final RuledMap ruled;
  private final MapDrawing map;
  private final long[] costTo;
  private final int farthest;
  private final boolean isPriced;

  private DistanceReport(Solution solution) {
    this.solution = solution;
    ruled = solution.ruled;
    map = new MapDrawing(solution, List.of());
    costTo = solution.distances();
    farthest = solution.farthest();
    isPriced = ruled.rules().hasPrices();
  }

  static Scene of(String problem, Solution solution) {
    return solution.ruled.rules().ask() == Ask.REGIONS
        ? regions(problem, solution)
        : new DistanceReport(solution).distances(problem);
  }

  private Scene distances(String problem) {
    String far =
        isPriced
            ? "costs " + costTo[farthest]
            : "is " + Words.count(costTo[farthest], "step") + " away";
    Scene scene =
        new Scene(ruled.map().numbering(), problem + ": the farthest cell " + far, this::tileAt);
    if (ruled.rules().ask() == Ask.FARTHEST) {
      scene.withNumberedLegs().mark(new Marker(farthest, Marker.Kind.FARTHEST, "*"));
      scene.note("The farthest cell is " + scene.numbering().describe(farthest) + ".");
    }
    // Numbered legs leave room for a distance beside each marker.
    return map.finish(solution.special.marked().isEmpty() ? scene : scene.withNumberedLegs());
  }

  private Tile tileAt(int cell) {
    boolean isWall = ruled.blocked().get(cell);
    if (costTo[cell] < 0) {
      return isWall ? Tile.WALL : CUT_OFF;
    }
    long shade = costTo[cell] * SHADES / Math.max(costTo[farthest], 1);
    int fill = Ink.blend(NEAR_FILL, FAR_FILL, (double) shade / SHADES);
    String number = Long.toString(costTo[cell]);
    boolean hasMarker =
        map.hasMarker(cell) || (cell == farthest && ruled.rules().ask() == Ask.FARTHEST);
    Tile.Face face = hasMarker ? Tile.Face.SIDE_TEXT : Tile.Face.TEXT;
    return isWall
        ? new Tile(
            face,
            "#" + number,
            "#" + number,
            Ink.BLACK,
            Ink.blend(fill, Tile.WALL.fill(), 0.4),
            "wall that can be broken")
        : new Tile(
            face,
            number,
            number,
            Ink.BLACK,
            fill,
            isPriced ? "cost from the start" : "steps from the start");
  }

  private static Scene regions(String problem, Solution solution) {
    RegionReport regions = solution.regions();
    List<RegionReport.Region> all = regions.all();
    CellMap map = solution.ruled.map();
    List<Tile> tiles =
        IntStream.range(0, LETTERS * REGION_INKS.size()).mapToObj(DistanceReport::regionTile).toList();
    Scene scene =
        new Scene(
            map.numbering(),
            problem + ": " + Words.count(all.size(), "region"),
            cell ->
                regions.numberAt(cell) < 0
                    ? Tile.WALL
                    : tiles.get(regions.numberAt(cell) % tiles.size()));
    for (int i = 0; i < Math.min(all.size(), MOST_LISTED); i++) {
      scene.note(
          ("Region "
                  + tiles.get(i).ascii()
                  + " begins at "
                  + map.numbering().describe(all.get(i).firstCell()))
              + (" and has " + Words.count(all.get(i).size(), "cell") + "."));
    }
    if (all.size() > MOST_LISTED) {
      int largest = all.stream().mapToInt(RegionReport.Region::size).max().orElseThrow();
      scene.note(
          ("The largest of all "
                  + all.size()
                  + " regions has "
                  + Words.count(largest, "cell")
                  + ".")
              + (all.size() > LETTERS ? " Letters and colours repeat." : ""));
    }
    return MapDrawing.withThinWalls(scene, map);
  }

  private static Tile regionTile(int number) {
    String letter = Character.toString('a' + number % LETTERS);
    Ink ink = REGION_INKS.get(number % REGION_INKS.size());
    return new Tile(
        Tile.Face.TEXT,
        letter,
        letter,
        new Ink(Ink.BLACK.rgb(), ink.ansi()),
        Ink.blend(ink.rgb(), Ink.WHITE, 0.45),
        "region");
  }
}
