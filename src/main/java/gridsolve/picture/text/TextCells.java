package gridsolve.picture.text;

import gridsolve.grid.Grid;
import gridsolve.picture.Compass;
import gridsolve.picture.Ink;
import gridsolve.picture.Marker;
import gridsolve.picture.Scene;
import gridsolve.picture.Scene.Leg;
import gridsolve.picture.Tile;
import gridsolve.picture.Tile.Face;
import gridsolve.picture.text.TextStyle.Word;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * Draws a grid as text, with one line for each row. A cell on the route shows the move that leaves
 * it.
 */
final class TextCells {
  private final Scene scene;
  private final Grid grid;
  private final TextStyle style;
  private final Word[] words;

  /** The cells that keep their text when a marker is added. The marker goes before that text. */
  private final boolean[] isKept;

  /** Whether a cell shows its marker, its own text and the route side by side. */
  private final boolean isRoomy;

  private boolean hasArrowTiles;

  /** Fills {@code legend} with what the drawing uses. */
  TextCells(Scene scene, TextStyle style, Map<String, Word> legend, boolean isRoomy) {
    this.isRoomy = isRoomy;
    this.scene = scene;
    this.grid = scene.grid();
    this.style = style;
    words = new Word[grid.cells()];
    isKept = new boolean[grid.cells()];
    scene
        .markers()
        .forEach(
            marker ->
                legend.putIfAbsent(
                    marker.kind().legend(), new Word(marker.text(), marker.kind().ansi())));
    for (int cell = 0; cell < words.length; cell++) {
      Tile tile = scene.tileAt(cell);
      String glyph = style.pick(tile.glyph(), tile.ascii());
      words[cell] = new Word(tile.isRinged() ? "[" + glyph + "]" : glyph, tile.ink());
      isKept[cell] = isRoomy && tile.face() == Face.SIDE_TEXT;
      hasArrowTiles |= tile.face() == Face.ARROW;
      if (!tile.legend().isEmpty()) {
        legend.putIfAbsent(tile.legend(), words[cell]);
      }
    }
    drawRoute(legend);
    placeMarkers();
  }

  /** The lines, or none if they would be too wide. */
  List<String> lines() {
    int widest = Arrays.stream(words).mapToInt(Word::length).max().orElseThrow();
    int width = Math.max(widest, Integer.toString(grid.cols()).length()) + 1;
    int margin = Integer.toString(scene.numbering().rowNumber(grid.rows())).length() + 1;
    if (margin + width * grid.cols() > TextPicture.WIDEST) {
      return List.of();
    }
    List<String> lines = new ArrayList<>();
    StringBuilder line = new StringBuilder(" ".repeat(margin));
    for (int col = 1; col <= grid.cols(); col++) {
      line.append(style.centred(new Word(Integer.toString(col), Ink.GREY), width));
    }
    lines.add(line.toString());
    int layers = scene.numbering().layers();
    for (int row = 1; row <= grid.rows(); row++) {
      if (layers > 1 && (row - 1) % (grid.rows() / layers) == 0) {
        lines.add("layer " + scene.numbering().layer(grid.cell(row, 1)));
      }
      line = new StringBuilder(rowNumber(scene.numbering().rowNumber(row), margin, style));
      for (int col = 1; col <= grid.cols(); col++) {
        line.append(cell(grid.cell(row, col), width));
      }
      lines.add(line.toString());
    }
    return lines;
  }

  static String rowNumber(int row, int margin, TextStyle style) {
    String number = Integer.toString(row);
    return " ".repeat(margin - 1 - number.length()) + style.paint(number, Ink.GREY.ansi()) + " ";
  }

  private String cell(int cell, int width) {
    Word word = words[cell];
    return scene.tileAt(cell).face() == Face.SOLID && !isKept[cell]
        ? style.paint(word.text().repeat(width), word.ansi())
        : style.centred(word, width);
  }

  private void drawRoute(Map<String, Word> legend) {
    boolean hasLeaps =
        scene.legs().stream()
            .anyMatch(
                leg ->
                    IntStream.range(0, leg.cells().length - 1)
                        .anyMatch(move -> scene.isLeap(leg, move)));
    int order = 0;
    for (Leg leg : scene.legs()) {
      for (int move = 0; move + 1 < leg.cells().length; move++) {
        if (hasLeaps) {
          // An arrow cannot say where a leap lands, so the cells are numbered instead.
          put(
              leg.cells()[move + 1],
              new Word("(" + ++order + ")", leg.pen().ink()),
              "order on the route",
              legend);
        } else if (leg.jumps().get(move)) {
          drawJump(leg, move, legend);
        } else {
          drawStep(leg, move, legend);
        }
      }
    }
  }

  private void drawStep(Leg leg, int move, Map<String, Word> legend) {
    int cell = leg.cells()[move];
    String arrow = Compass.arrow(grid.direction(cell, leg.cells()[move + 1]), style.isAscii());
    // Among tiles that are arrows themselves, a bare arrow would not stand out.
    String text =
        leg.pen().isDashed() ? "[" + arrow + "]" : hasArrowTiles ? "(" + arrow + ")" : arrow;
    put(
        cell,
        new Word(text, leg.pen().ink()),
        scene.numbersLegs() ? "route" : leg.pen().legend(),
        legend);
    isKept[cell] |= hasArrowTiles && !scene.numbersLegs();
  }

  private void drawJump(Leg leg, int move, Map<String, Word> legend) {
    int from = leg.cells()[move];
    int distance = leg.cells()[move + 1] - from;
    Ink ink = leg.pen().ink();
    if (Math.abs(distance) != grid.cells() / scene.numbering().layers()) {
      put(from, new Word("~", ink), "jump", legend);
    } else if (distance > 0) {
      put(from, new Word("+", ink), "to the next layer", legend);
    } else {
      put(from, new Word("-", ink), "to the layer before", legend);
    }
  }

  private void put(int cell, Word move, String meaning, Map<String, Word> legend) {
    legend.putIfAbsent(meaning, move);
    Tile tile = scene.tileAt(cell);
    String beside =
        isRoomy && tile.face() == Face.SIDE_TEXT ? style.pick(tile.glyph(), tile.ascii()) : "";
    words[cell] = new Word(beside + move.text(), move.ansi());
    isKept[cell] = isRoomy;
  }

  /** Without room, a marker hides a bare arrow, but not the brackets that tell a move's kind. */
  private void placeMarkers() {
    for (Marker marker : scene.markers()) {
      String kept = isKept[marker.cell()] ? words[marker.cell()].text() : "";
      words[marker.cell()] = new Word(marker.text() + kept, marker.kind().ansi());
      isKept[marker.cell()] = true;
    }
  }
}
