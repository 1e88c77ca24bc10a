package gridsolve.picture;

import gridsolve.grid.Grid;
import gridsolve.message.CellNumbering;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * Describes what to draw, without knowing any problem's rules. Its text is printable, and only the
 * title may go beyond ASCII. A label may be a character of the user's map, so it must never be
 * treated as markup.
 */
public final class Scene {
  /**
   * A part of the route. Each leg begins where the previous one ends.
   *
   * @param jumps the moves, counted from 0, that pass through a portal or to another layer
   */
  public record Leg(int[] cells, Pen pen, BitSet jumps) {}

  private final CellNumbering numbering;
  private final Grid grid;
  private final String title;
  private final IntFunction<Tile> tiles;
  private Supplier<Stream<Edge>> edges = Stream::empty;
  private final List<Marker> markers = new ArrayList<>();
  private final List<Leg> legs = new ArrayList<>();
  private final List<String> notes = new ArrayList<>();
  private boolean showsEdges;
  private boolean numbersLegs;

  public Scene(Grid grid, String title, IntFunction<Tile> tiles) {
    this(CellNumbering.of(grid), title, tiles);
  }

  public Scene(CellNumbering numbering, String title, IntFunction<Tile> tiles) {
    this.numbering = numbering;
    this.grid = numbering.grid();
    this.title = title;
    this.tiles = tiles;
  }

  /** Numbers the legs, and lists the legends of their pens below the drawing. */
  public Scene withNumberedLegs() {
    numbersLegs = true;
    return this;
  }

  /**
   * Numbers the legs, and leaves space for edges and for a route that visits a cell more than once.
   * Each edge is made when it is drawn, because a large maze has millions.
   */
  public Scene withEdges(Supplier<Stream<Edge>> all) {
    edges = all;
    showsEdges = true;
    return withNumberedLegs();
  }

  public Scene mark(Marker marker) {
    markers.add(marker);
    return this;
  }

  public Scene draw(int[] cells, Pen pen) {
    return draw(cells, pen, new BitSet());
  }

  public Scene draw(int[] cells, Pen pen, BitSet jumps) {
    legs.add(new Leg(cells, pen, jumps));
    return this;
  }

  /** Adds a sentence below the drawing. */
  public Scene note(String note) {
    notes.add(note);
    return this;
  }

  public Grid grid() {
    return grid;
  }

  public CellNumbering numbering() {
    return numbering;
  }

  public String title() {
    return title;
  }

  public Tile tileAt(int cell) {
    return tiles.apply(cell);
  }

  public Stream<Edge> edges() {
    return edges.get();
  }

  public List<Marker> markers() {
    return Collections.unmodifiableList(markers);
  }

  public List<Leg> legs() {
    return Collections.unmodifiableList(legs);
  }

  public List<String> notes() {
    return Collections.unmodifiableList(notes);
  }

  /** Whether there is space for edges, even if there are none. */
  public boolean showsEdges() {
    return showsEdges;
  }

  public boolean numbersLegs() {
    return numbersLegs;
  }

  /** Whether a move passes over other cells, as a knight's does, without being a jump. */
  public boolean isLeap(Leg leg, int move) {
    int from = leg.cells()[move];
    int to = leg.cells()[move + 1];
    return !leg.jumps().get(move)
        && (Math.abs(grid.row(to) - grid.row(from)) > 1
            || Math.abs(grid.col(to) - grid.col(from)) > 1);
  }

  /** Whether an edge stands between two cells of one row. */
  public boolean isUpright(Edge edge) {
    return grid.row(edge.cell()) == grid.row(edge.neighbour());
  }
}
