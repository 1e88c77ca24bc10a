package gridsolve.rules.report;

import gridsolve.message.Words;
import gridsolve.output.JsonLine;
import gridsolve.picture.Ink;
import gridsolve.picture.Marker;
import gridsolve.picture.Scene;
import gridsolve.picture.Tile;
import gridsolve.rules.Answer;
import gridsolve.rules.Ask;
import gridsolve.rules.Rule;
import gridsolve.rules.RuledMap;
import java.util.List;

/** The cost to every cell, of which the rules ask for all or for the largest. */
final class DistanceReport implements Report {
  private static final Tile CUT_OFF =
      new Tile(Tile.Face.BLANK, "·", ".", Ink.GREY, Ink.WHITE, "no route");
  private static final int NEAR_FILL = 0xFFF3B0;
  private static final int FAR_FILL = 0x56A8E0;
  private static final int SHADES = 32;

  private final RuledMap ruled;
  private final MapDrawing map;
  private final long[] costTo;
  private final boolean asksFarthest;
  private final boolean isPriced;

  /** The first cell with the largest distance. */
  private int farthest;

  DistanceReport(RuledMap ruled) {
    this.ruled = ruled;
    map = new MapDrawing(ruled, new SpecialCells(ruled), List.of());
    costTo = ruled.distances();
    asksFarthest = ruled.rules().ask() == Ask.FARTHEST;
    isPriced = ruled.rules().has(Rule.Pricing.class);
    for (int cell = 1; cell < costTo.length; cell++) {
      farthest = costTo[cell] > costTo[farthest] ? cell : farthest;
    }
  }

  @Override
  public Answer answer() {
    return asksFarthest
        ? new Answer.Value(costTo[farthest])
        : new Answer.Table(costTo, ruled.grid().cols());
  }

  @Override
  public void facts(JsonLine json) {
    if (asksFarthest) {
      json.number("answer", costTo[farthest]).nothing("route");
      json.cell("farthest", ruled.map().numbering(), farthest);
    } else {
      json.rows("answer", ruled.map().numbering(), cell -> costTo[cell]).nothing("route");
    }
  }

  @Override
  public Scene scene(String problem) {
    String far =
        isPriced
            ? "costs " + costTo[farthest]
            : "is " + Words.count(costTo[farthest], "step") + " away";
    Scene scene =
        new Scene(ruled.map().numbering(), problem + ": the farthest cell " + far, this::tileAt);
    if (asksFarthest) {
      scene.withNumberedLegs().mark(new Marker(farthest, Marker.Kind.FARTHEST, "*"));
      scene.note("The farthest cell is " + scene.numbering().describe(farthest) + ".");
    }
    // Numbered legs leave room for a distance beside each marker.
    return map.finish(map.hasSpecialCells() ? scene.withNumberedLegs() : scene);
  }

  private Tile tileAt(int cell) {
    boolean isWall = ruled.blocked().get(cell);
    if (costTo[cell] < 0) {
      return isWall ? Tile.WALL : CUT_OFF;
    }
    long shade = costTo[cell] * SHADES / Math.max(costTo[farthest], 1);
    int fill = Ink.blend(NEAR_FILL, FAR_FILL, (double) shade / SHADES);
    String number = Long.toString(costTo[cell]);
    boolean hasMarker = map.hasMarker(cell) || (cell == farthest && asksFarthest);
    Tile.Face face = hasMarker ? Tile.Face.SIDE_TEXT : Tile.Face.TEXT;
    if (isWall) {
      int darker = Ink.blend(fill, Tile.WALL.fill(), 0.4);
      return new Tile(
          face, "#" + number, "#" + number, Ink.BLACK, darker, "wall that can be broken");
    }
    String legend = isPriced ? "cost from the start" : "steps from the start";
    return new Tile(face, number, number, Ink.BLACK, fill, legend);
  }
}
