package gridsolve.judge.gen.file;

import gridsolve.input.Bounds;
import gridsolve.message.Printable;
import gridsolve.problems.file.ProblemSpec;
import gridsolve.problems.file.layout.FileCase;
import gridsolve.problems.file.layout.InputFormat;
import gridsolve.problems.file.layout.Names;
import gridsolve.rules.Ask;
import gridsolve.rules.Endpoint;
import gridsolve.rules.Rule;
import gridsolve.rules.Rules;
import gridsolve.text.CharSet;
import java.util.Comparator;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;

/** The characters that a generated map may hold, sorted by what they do. */
final class Palette {
  private static final Bounds ANY_COUNT = new Bounds(0, Integer.MAX_VALUE);

  private final ProblemSpec spec;
  private final InputFormat format;
  private final CharSet blocking;
  private final boolean ringMatters;
  private final char ringFiller;
  private final char innerFiller;

  /** What a grid may hold. */
  final String alphabet;

  final String walls;

  /** The open cells that are no more than terrain, the plainest first. */
  final String floors;

  /** What mazes are built of: walls, or else the dearest floor. It may be empty. */
  final String obstacles;

  /** The floors that cost most, if prices differ. */
  final String dearest;

  /** The special characters that may fill much of a map, because they add no states. */
  final String repeatable;

  Palette(ProblemSpec spec) {
    this.spec = spec;
    format = spec.input();
    blocking = spec.hasSolver() ? spec.walls() : CharSet.NONE;
    Rules rules = spec.rules();
    String special =
        startMark()
            + goalMark()
            + rules.all(Rule.Mark.class).stream()
                .map(mark -> text(mark.characters()))
                .collect(Collectors.joining());
    alphabet = format.hasGrid() ? alphabet(special) : String.valueOf(FileCase.FLOOR);
    walls = only(alphabet + (format.has(Names.WALL_COUNT) ? spec.wall() : ""), this::isWall);
    String open = only(alphabet, c -> !isWall(c));
    String plain = only(open, c -> special.indexOf(c) < 0);
    floors = sorted(plain.isEmpty() ? open : plain);
    int most = floors.chars().map(this::price).max().orElse(0);
    dearest =
        floors.chars().allMatch(c -> price(c) == most) ? "" : only(floors, c -> price(c) == most);
    obstacles = walls.isEmpty() ? dearest : walls;
    String items = text(rules.visits()) + text(rules.keys()) + text(rules.forcedPortals());
    String starts = rules.to().kind() == Endpoint.Kind.START ? "" : startMark();

    repeatable =
        only(
            starts + goalMark() + text(rules.hazards()) + text(rules.portals()),
            c -> has(c) && items.indexOf(c) < 0 && count(c).most() > 2);
    ringMatters = !format.border().isEmpty() || !format.onBorder().isEmpty();
    ringFiller = filler(true);
    innerFiller = filler(false);
  }

  /** The cells to visit that have no other part. */
  String visits() {
    Rules rules = spec.rules();
    String taken = text(rules.keys()) + text(rules.forcedPortals()) + startMark() + goalMark();
    return only(usable(rules.visits()), c -> taken.indexOf(c) < 0);
  }

  /** Those of some characters that a map may hold. */
  String usable(int[] characters) {
    return only(text(characters), c -> has(c) && count(c).most() > 0);
  }

  /** The character that marks the start, if one does. */
  String startMark() {
    return !spec.hasSolver() || spec.rules().ask() == Ask.REGIONS ? "" : mark(spec.rules().from());
  }

  String goalMark() {
    return spec.hasSolver() && spec.rules().ask() == Ask.COST ? mark(spec.rules().to()) : "";
  }

  boolean isWall(int c) {
    return blocking.contains(c);
  }

  boolean has(int c) {
    return alphabet.indexOf(c) >= 0;
  }

  /** Whether the rules about the border let a character stand in a cell. */
  boolean fits(int c, Board board, int cell) {
    return !ringMatters || fits(c, board.isOnRing(cell));
  }

  /** The plainest character for a cell. */
  char filler(Board board, int cell) {
    return ringMatters && board.isOnRing(cell) ? ringFiller : innerFiller;
  }

  /** Whether the border is a wall all round. */
  boolean isFramed() {
    return isWall(ringFiller);
  }

  Bounds count(int c) {
    return format.counts().getOrDefault((char) c, ANY_COUNT);
  }

  private boolean fits(int c, boolean isOnRing) {
    return isOnRing
        ? format.border().isEmpty() || format.border().indexOf(c) >= 0
        : format.onBorder().indexOf(c) < 0;
  }

  private char filler(boolean isOnRing) {
    String fitting = only(floors + walls + alphabet, c -> fits(c, isOnRing));
    return (only(fitting, c -> count(c).most() > 2) + fitting + alphabet + FileCase.FLOOR)
        .charAt(0);
  }

  static String text(int[] characters) {
    return only(
        new String(characters, 0, characters.length), c -> !Character.isSurrogate((char) c));
  }

  static String only(String characters, IntPredicate wanted) {
    int[] kept = characters.chars().distinct().filter(wanted).toArray();
    return new String(kept, 0, kept.length);
  }

  private String alphabet(String special) {
    if (!format.cells().isEmpty()) {
      return format.cells();
    }
    Rules rules = spec.rules();
    String priced = text(rules.prices().keySet().stream().mapToInt(c -> c).sorted().toArray());
    String counted = text(format.counts().keySet().stream().mapToInt(c -> c).toArray());
    String wall = rules.walls();
    String floor = priced.contains("0123456789") ? "" : isWall(FileCase.FLOOR) ? "_" : ".";
    String all =
        floor
            + wall
            + special
            + priced
            + text(rules.arrows())
            + counted
            + format.border()
            + format.onBorder()
            + format.corners()
            + format.ends();
    return only(
        all,
        c ->
            c > ' '
                && !Character.isSurrogate((char) c)
                && Printable.of(Character.toString(c)).length() == 1);
  }

  private String sorted(String characters) {
    String arrows = text(spec.rules().arrows());
    return characters
        .chars()
        .boxed()
        .sorted(
            Comparator.comparingInt((Integer c) -> -count(c).most())
                .thenComparing(c -> arrows.indexOf(c) >= 0)
                .thenComparing(c -> c != FileCase.FLOOR)
                .thenComparingInt(this::price))
        .map(Character::toString)
        .collect(Collectors.joining());
  }

  private int price(int c) {
    return spec.rules().prices().getOrDefault(c, 1);
  }

  private static String mark(Endpoint end) {
    return end.kind() == Endpoint.Kind.MARK ? end.mark() : "";
  }
}
