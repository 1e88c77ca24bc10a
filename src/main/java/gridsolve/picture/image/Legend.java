package gridsolve.picture.image;

import gridsolve.picture.Edge;
import gridsolve.picture.Ink;
import gridsolve.picture.Marker;
import gridsolve.picture.Pen;
import gridsolve.picture.Scene;
import gridsolve.picture.Scene.Leg;
import gridsolve.picture.Tile;
import gridsolve.picture.WordWrap;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;

/**
 * The part below the grid. It shows a sample of each symbol with its meaning, and then the notes.
 */
final class Legend {
  private static final double TEXT_SIZE = 17;
  private static final double SAMPLE_SIZE = 28;
  private static final double LINE_HEIGHT = 36;
  private static final double PROSE_HEIGHT = 26;

  /** Draws a sample centred on a point. */
  private interface Sample {
    void paint(Canvas canvas, double x, double y, double size);
  }

  private record Item(@Nullable Sample sample, String text, double x, double y) {}

  private final double width;
  private final double unit;
  private final List<Item> items = new ArrayList<>();
  private double height;

  Legend(Scene scene, View view, double width, double unit) {
    this.width = width;
    this.unit = unit;
    flow(samples(scene, view));
    scene.notes().forEach(note -> prose(null, note));
    for (int i = 0; scene.numbersLegs() && i < scene.legs().size(); i++) {
      Pen pen = scene.legs().get(i).pen();
      String number = Integer.toString(i + 1);
      prose(
          (canvas, x, y, size) ->
              new Symbols(canvas).badge(number, x, y, 0.4 * size, pen.ink().rgb()),
          pen.legend());
    }
    if (!view.isDetailed()) {
      boolean hasArrows = scene.tileAt(0).arrow() != null;
      prose(
          null,
          "Left, the whole grid"
              + (hasArrows ? ", with the most common arrow of each block" : "")
              + ". Right, a close-up.");
    }
    if (!view.isWhole()) {
      prose(
          null,
          "Only the route's part of the "
              + scene.grid().rows()
              + "x"
              + scene.grid().cols()
              + " grid is shown.");
    }
  }

  double height() {
    return height;
  }

  void paint(Canvas canvas, double left, double top) {
    for (Item item : items) {
      double x = left + item.x;
      if (item.sample != null) {
        item.sample.paint(canvas, x + SAMPLE_SIZE / 2 * unit, top + item.y, SAMPLE_SIZE * unit);
        x += indent();
      }
      canvas.text(item.text, x, top + item.y, TEXT_SIZE * unit, Ink.BLACK.rgb(), 0);
    }
  }

  private static Map<String, Sample> samples(Scene scene, View view) {
    Map<String, Sample> samples = new LinkedHashMap<>();
    for (Marker marker : scene.markers()) {
      samples.putIfAbsent(
          marker.kind().legend(),
          (canvas, x, y, size) -> new Symbols(canvas).marker(marker, x, y, 1.15 * size));
    }
    Map<String, Tile> tiles = new LinkedHashMap<>();
    view.cells().mapToObj(scene::tileAt).forEach(tile -> tiles.putIfAbsent(tile.legend(), tile));
    tiles.remove("");
    tiles.forEach((meaning, tile) -> samples.put(meaning, sample(tile)));
    scene.edges().forEach(edge -> samples.computeIfAbsent(edge.legend(), meaning -> sample(edge)));
    for (Leg leg : scene.numbersLegs() ? List.<Leg>of() : scene.legs()) {
      samples.computeIfAbsent(leg.pen().legend(), meaning -> sample(leg.pen()));
    }
    if (scene.legs().stream().anyMatch(leg -> !leg.jumps().isEmpty())) {
      String meaning = scene.numbering().layers() > 1 ? "jump or change of layer" : "jump";
      samples.put(meaning, sample(new Pen(Ink.GREY, true, meaning)));
    }
    return samples;
  }

  private static Sample sample(Tile tile) {
    if (tile.face() == Tile.Face.SIDE_TEXT) {
      // A sample is too small for text in its corner.
      return sample(
          new Tile(
              Tile.Face.TEXT,
              tile.glyph(),
              tile.ascii(),
              tile.ink(),
              tile.fill(),
              tile.legend(),
              null,
              tile.isRinged()));
    }
    return (canvas, x, y, size) -> {
      canvas.rect(x - size / 2 - 1, y - size / 2 - 1, size + 2, size + 2, Ink.GREY.rgb());
      new Symbols(canvas).tile(tile, x, y, size);
    };
  }

  private static Sample sample(Edge edge) {
    return edge.isWall()
        ? (canvas, x, y, size) ->
            canvas.rect(x - size / 2, y - size / 12, size, size / 6, edge.ink().rgb())
        : (canvas, x, y, size) -> new Symbols(canvas).plate(edge, x, y, 2.4 * size);
  }

  private static Sample sample(Pen pen) {
    return (canvas, x, y, size) ->
        canvas.line(
            new double[] {x - size / 2, y, x + size / 2, y},
            size / 6,
            pen.ink().rgb(),
            pen.isDashed());
  }

  /** Sets the samples side by side, on as many lines as they need. */
  private void flow(Map<String, Sample> samples) {
    double x = 0;
    for (Map.Entry<String, Sample> entry : samples.entrySet()) {
      double needed = indent() + Glyphs.width(entry.getKey(), TEXT_SIZE * unit);
      if (x > 0 && x + needed > width) {
        x = 0;
        height += LINE_HEIGHT * unit;
      }
      items.add(new Item(entry.getValue(), entry.getKey(), x, height + LINE_HEIGHT / 2 * unit));
      x += needed + 1.4 * TEXT_SIZE * unit;
    }
    height += (LINE_HEIGHT + 6) * unit;
  }

  private void prose(@Nullable Sample sample, String sentence) {
    double inset = sample == null ? 0 : indent();
    ToDoubleFunction<String> measure = text -> Glyphs.width(text, TEXT_SIZE * unit);
    List<String> lines =
        sample == null
            ? WordWrap.lines(sentence, width, measure)
            : WordWrap.linesOfMoves(sentence, width - inset, measure);
    for (int i = 0; i < lines.size(); i++) {
      double y = height + PROSE_HEIGHT / 2 * unit;
      items.add(
          i == 0 ? new Item(sample, lines.get(i), 0, y) : new Item(null, lines.get(i), inset, y));
      height += PROSE_HEIGHT * unit;
    }
  }

  private double indent() {
    return (SAMPLE_SIZE + 10) * unit;
  }
}
