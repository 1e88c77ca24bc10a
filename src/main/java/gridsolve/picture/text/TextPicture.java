package gridsolve.picture.text;

import gridsolve.picture.Scene;
import gridsolve.picture.Scene.Leg;
import gridsolve.picture.WordWrap;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Draws a scene as text. The text is complete without colour. */
public final class TextPicture {
  static final int WIDEST = 132;

  private static final int TALLEST = 80;
  private static final int PROSE_WIDTH = 78;

  private TextPicture() {}

  /**
   * Returns the title, the grid with its legend, and the notes. A grid too large for a terminal is
   * left out.
   */
  public static String of(Scene scene, TextStyle style) {
    return of(scene, style, "--image FILE.png draws it.");
  }

  /** {@code imageAdvice} says how to get a picture of a grid that is too large for text. */
  public static String of(Scene scene, TextStyle style, String imageAdvice) {
    List<String> lines = new ArrayList<>(List.of(style.paint(scene.title(), "1"), ""));
    Map<String, TextStyle.Word> legend = new LinkedHashMap<>();
    List<String> grid = List.of();
    if (scene.grid().rows() <= TALLEST && 2 * scene.grid().cols() <= WIDEST) {
      grid = gridLines(scene, style, legend);
    }
    if (grid.isEmpty() || grid.size() > TALLEST) {
      String size = scene.grid().rows() + "x" + scene.grid().cols();
      lines.add("The " + size + " grid is too large for a terminal; " + imageAdvice);
    } else {
      grid.forEach(line -> lines.add(line.stripTrailing()));
      lines.add("");
      lines.addAll(legendLines(legend, style));
    }
    scene.notes().forEach(note -> lines.addAll(WordWrap.lines(note, PROSE_WIDTH, String::length)));
    for (int i = 0; scene.numbersLegs() && i < scene.legs().size(); i++) {
      Leg leg = scene.legs().get(i);
      String number = (i + 1) + ".";
      int width = scene.showsEdges() ? WIDEST : PROSE_WIDTH - number.length() - 1;
      String lead = style.paint(number, leg.pen().ink().ansi());
      for (String line : WordWrap.linesOfMoves(leg.pen().legend(), width, String::length)) {
        lines.add(lead + " " + line);
        lead = " ".repeat(number.length());
      }
    }
    return String.join("\n", lines) + "\n";
  }

  private static List<String> gridLines(
      Scene scene, TextStyle style, Map<String, TextStyle.Word> legend) {
    if (scene.showsEdges()) {
      return new TextCellsWithEdges(scene, style, legend).lines();
    }
    List<String> lines = new TextCells(scene, style, legend, scene.numbersLegs()).lines();
    if (lines.isEmpty() && scene.numbersLegs()) {
      // The grid may still fit if each cell shows only one thing.
      legend.clear();
      return new TextCells(scene, style, legend, false).lines();
    }
    return lines;
  }

  private static List<String> legendLines(Map<String, TextStyle.Word> legend, TextStyle style) {
    List<String> lines = new ArrayList<>();
    int used = PROSE_WIDTH;
    for (Map.Entry<String, TextStyle.Word> entry : legend.entrySet()) {
      String item = style.paint(entry.getValue()) + " " + entry.getKey();
      int length = entry.getValue().length() + entry.getKey().length() + 4;
      if (used + length > PROSE_WIDTH) {
        lines.add(item);
        used = 0;
      } else {
        lines.set(lines.size() - 1, lines.get(lines.size() - 1) + "   " + item);
      }
      used += length;
    }
    return lines;
  }
}
