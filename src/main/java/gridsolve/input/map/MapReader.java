package gridsolve.input.map;

import gridsolve.input.CharReader;
import gridsolve.input.InputException;
import gridsolve.input.lines.LineRange;
import gridsolve.input.lines.TextLines;
import gridsolve.input.map.MapRows.Ends;
import gridsolve.text.CharSet;
import gridsolve.text.Characters;
import java.io.IOException;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/**
 * Reads a map in steps. It finds the lines that hold the map, turns lists, separated values and
 * rooms into plain rows, and decides which white space is floor. What is left unexplained then is
 * in {@link Doubt}.
 */
public final class MapReader {
  /** A map, and the cells that it leaves in doubt, if any. */
  public record Result(TextMap map, @Nullable Doubt doubt) {}

  private static final CharSet NOT_UTF_8 = CharSet.of(Character.toString(Characters.UNKNOWN));
  private static final CharSet HASH = CharSet.of("#");
  private static final CharSet BLOCKS = CharSet.of("█▉▊▇▓■◼◾⬛🧱");

  /** Out of bounds (two kinds), trees, and water, which cannot be entered from land. */
  private static final CharSet MOVING_AI_WALLS = CharSet.of("@OTW");

  private static final CharSet MOVING_AI_CELLS = CharSet.of("GS@OTW");

  private final CharReader text;
  private final MapFormat format;
  private final MapHeader header;
  private final MapSymbols symbols;

  private MapReader(CharReader text, MapFormat format, MapSymbols given) throws IOException {
    this.text = text;
    this.format = format;
    header = MapHeader.read(text);
    CharSet walls = format == MapFormat.RAW ? HASH : HASH.plus(BLOCKS.minus(given.marks()));
    symbols =
        header.isMovingAi()
            ? given.inFormat(MOVING_AI_WALLS, MOVING_AI_CELLS)
            : given.inFormat(walls, CharSet.NONE);
  }

  public static Result read(CharReader text, MapFormat format, MapSymbols symbols)
      throws IOException {
    MapReader reader = new MapReader(text, format, symbols);
    TextLines lines = TextLines.read(text, format == MapFormat.RAW);
    if (format == MapFormat.RAW) {
      return reader.raw(lines);
    }
    ListedCells list = format == MapFormat.AUTO ? ListedCells.find(lines, reader.symbols) : null;
    if (list == null) {
      return reader.drawn(lines);
    }
    list.warn(text);
    return list.isText() ? reader.drawn(list.rows()) : reader.listed(list);
  }

  private Result raw(TextLines lines) throws InputException {
    DeclaredSize size = header.size();
    int from = size.isGiven() && !header.isMovingAi() ? 1 : 0;
    while (from < lines.count() && (lines.length(from) == 0 || lines.isFence(from))) {
      from++;
    }
    int to = endOfRaw(lines, from);
    int width = 0;
    for (int line = from; line < to; line++) {
      boolean isPadded = size.isGiven() && lines.length(line) > size.cols();
      int textEnd = lines.isBlank(line) ? 0 : lines.textEnd(line) - lines.start(line);
      width = Math.max(width, isPadded ? textEnd : lines.length(line));
    }
    if (from == to) {
      throw noMap();
    }
    MapRows rows =
        MapRows.of(
            lines, new LineRange(from, to), 1, Ends.AS_WRITTEN, 0, Math.max(width, size.cols()));
    size.check(rows, true);
    return new Result(map(rows, null), null);
  }

  /** The line after the last row, before a closing fence and the blank lines that are no rows. */
  private int endOfRaw(TextLines lines, int from) throws InputException {
    int to = from;
    while (to < lines.count() && !lines.isFence(to)) {
      to++;
    }
    for (int line = to + 1; line < lines.count(); line++) {
      if (!lines.isBlank(line)) {
        throw lines.error(line, 1, "expected one map, found more text after its closing fence");
      }
    }
    long lastDue = header.size().isGiven() ? from + header.size().rows() : Long.MAX_VALUE;
    while (to > from && (lines.length(to - 1) == 0 || (to > lastDue && lines.isBlank(to - 1)))) {
      to--;
    }
    return to;
  }

  private Result listed(ListedCells list) throws InputException {
    TextLines rows = list.rows();
    LineRange all = new LineRange(0, rows.count());
    TextLines values = list.areStrings() ? SeparatedCells.read(rows, all, symbols) : null;
    TextLines cells = values != null ? values : rows;
    if (ThinWalls.areDrawn(cells, all, symbols)) {
      return rooms(cells, all, DeclaredSize.NONE);
    }
    MapRows exact = MapRows.of(cells, all, 1, Ends.AS_WRITTEN, 0, cells.longest(all));
    list.checkRectangle(cells);
    boolean hasDotFloor =
        cells.holds(MapSymbols.DOT.minus(symbols.walls()).minus(symbols.marks()), all);
    return checked(exact, values != null || !list.areStrings() || !hasDotFloor, new BitSet());
  }

  /** Reads a map whose rows are lines of the text. */
  private Result drawn(TextLines lines) throws InputException {
    if (new LineRange(0, lines.count()).withoutBlankEnds(lines).count() == 0) {
      throw noMap();
    }
    Surroundings around =
        new Surroundings(lines, header.isMovingAi() ? header.size() : DeclaredSize.NONE, symbols);
    try {
      Result result = within(around, lines);
      around.warn(text);
      return result;
    } catch (InputException error) {
      throw around.explained(error);
    }
  }

  private Result within(Surroundings around, TextLines lines) throws InputException {
    if (format == MapFormat.THIN || ThinWalls.areDrawn(lines, around.map, symbols)) {
      return rooms(lines, around.map, around.size);
    }
    TextLines values = SeparatedCells.read(lines, around.map, symbols);
    int shift = values != null ? -around.map.from() : 0;
    WhiteSpace spaces =
        new WhiteSpace(
            values != null ? values : lines,
            around.map.shifted(shift),
            around.sure.shifted(shift),
            around.size,
            symbols,
            values != null);
    spaces.size.check(spaces.rows, spaces.mayBeTrimmed());
    if (values == null && spaces.rows.ends() == Ends.PADDED) {
      SeparatedCells.checkOneSpaceIsOneCell(spaces.rows);
    }
    return checked(spaces.rows, spaces.isFloor, spaces.cellsInDoubt());
  }

  private Result rooms(TextLines lines, LineRange range, DeclaredSize size) throws InputException {
    ThinWalls walls =
        new ThinWalls(lines, range.withoutBlankEnds(lines), symbols, format == MapFormat.THIN);
    LineRange all = new LineRange(0, walls.rooms.count());
    MapRows rows = MapRows.of(walls.rooms, all, 1, Ends.AS_WRITTEN, 0, walls.rooms.length(0));
    LineRange drawing = range.withoutBlankEnds(lines);
    int width = lines.textLength(drawing.from());
    // A size may count the rooms or the characters.
    if (!size.turnedFor(drawing.count(), width).fits(drawing.count(), width)) {
      size.turnedFor(rows.count(), rows.width()).check(rows, false);
    }
    TextMap map = map(rows, walls);
    return new Result(map, Unexplained.in(map, symbols, true, new BitSet()));
  }

  private Result checked(MapRows rows, boolean spaceIsFloor, BitSet margins) throws InputException {
    TextMap map = map(rows, null);
    JoinedMaps.check(rows, symbols);
    checkNoRulers(map);
    return new Result(map, Unexplained.in(map, symbols, spaceIsFloor, margins));
  }

  /** Where digits are cells, nothing else shows the numbers above the columns of a table. */
  private static void checkNoRulers(TextMap map) throws InputException {
    int cols = map.numbering().grid().cols();
    if (cols < 3 || map.numbering().grid().rows() < 3 || map.charAt(0) != ' ') {
      return;
    }
    int base = map.charAt(1);
    if ((base == '0' || base == '1')
        && map.charAt(2) == base + 1
        && map.charAt(cols) == base
        && map.charAt(2 * cols) == base + 1) {
      throw map.error(
              "expected cells, found numbered rows and columns, such as a pandas header and index;"
                  + " remove the numbers, or use --format raw")
          .withKnownCause();
    }
  }

  private TextMap map(MapRows rows, @Nullable ThinWalls thinWalls) throws InputException {
    TextLines source = rows.lines();
    int index =
        source.chars.indexOf(
            NOT_UTF_8, source.start(rows.first()), source.start(rows.range().to()));
    if (index >= 0) {
      throw source.errorAt(index, "expected a character, found bytes that are not UTF-8");
    }
    return new TextMap(rows, symbols.walls(), thinWalls);
  }

  private InputException noMap() {
    return text.error("expected a map, found an empty input");
  }
}
