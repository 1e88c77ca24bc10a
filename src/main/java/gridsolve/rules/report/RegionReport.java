package gridsolve.rules.report;

import gridsolve.input.map.CellMap;
import gridsolve.message.Words;
import gridsolve.output.JsonLine;
import gridsolve.picture.Ink;
import gridsolve.picture.Scene;
import gridsolve.picture.Tile;
import gridsolve.rules.Answer;
import gridsolve.rules.RuledMap;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** The connected areas of a map, with the first cell and the size of each. */
final class RegionReport implements Report {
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

  private static final List<Tile> TILES =
      IntStream.range(0, LETTERS * REGION_INKS.size()).mapToObj(RegionReport::tile).toList();

  /** One area. Its first cell is the first in reading order. */
  private record Region(int firstCell, int size) {}

  private final CellMap map;
  private final List<Region> regions;

  /** The index of each cell's region, or -1 for a wall. */
  private final int[] numbers;

  RegionReport(RuledMap ruled) {
    map = ruled.map();
    numbers = ruled.regions();
    int[] sizes = new int[Arrays.stream(numbers).max().orElseThrow() + 1];
    int[] firstCells = new int[sizes.length];
    for (int cell = 0; cell < numbers.length; cell++) {
      if (numbers[cell] >= 0 && sizes[numbers[cell]]++ == 0) {
        firstCells[numbers[cell]] = cell;
      }
    }
    regions =
        IntStream.range(0, sizes.length)
            .mapToObj(i -> new Region(firstCells[i], sizes[i]))
            .toList();
  }

  @Override
  public Answer answer() {
    return new Answer.Value(regions.size());
  }

  @Override
  public void facts(JsonLine json) {
    json.number("answer", regions.size()).nothing("route");
    json.objects(
        "regions",
        regions,
        (region, fields) ->
            fields.cell("cell", map.numbering(), region.firstCell).number("size", region.size));
  }

  @Override
  public Scene scene(String problem) {
    String count = Words.count(regions.size(), "region");
    Scene scene = new Scene(map.numbering(), problem + ": " + count, this::tileAt);
    for (int i = 0; i < Math.min(regions.size(), MOST_LISTED); i++) {
      String place = map.numbering().describe(regions.get(i).firstCell);
      String size = Words.count(regions.get(i).size, "cell");
      scene.note(
          "Region " + TILES.get(i).ascii() + " begins at " + place + " and has " + size + ".");
    }
    if (regions.size() > MOST_LISTED) {
      int largest = regions.stream().mapToInt(Region::size).max().orElseThrow();
      String repeats = regions.size() > LETTERS ? " Letters and colours repeat." : "";
      scene.note(
          "The largest of all " + count + " has " + Words.count(largest, "cell") + "." + repeats);
    }
    return MapDrawing.withThinWalls(scene, map);
  }

  private Tile tileAt(int cell) {
    return numbers[cell] < 0 ? Tile.WALL : TILES.get(numbers[cell] % TILES.size());
  }

  private static Tile tile(int number) {
    String letter = Character.toString('a' + number % LETTERS);
    Ink ink = REGION_INKS.get(number % REGION_INKS.size());
    int fill = Ink.blend(ink.rgb(), Ink.WHITE, 0.45);
    return new Tile(
        Tile.Face.TEXT, letter, letter, new Ink(Ink.BLACK.rgb(), ink.ansi()), fill, "region");
  }
}
