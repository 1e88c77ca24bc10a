package gridsolve.judge.gen.file;

import gridsolve.grid.Grid;
import gridsolve.judge.model.Draw.Amount;
import gridsolve.judge.model.SeededRandom;
import gridsolve.rules.Rule;
import gridsolve.rules.Rules;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/**
 * Adds the special cells. The cells at one distance from the start cut the map in two, so a door or
 * a wall on all of them cannot be walked around. Finer traps are left to the search.
 */
final class Obstacles {
  /** Each item doubles the states of a search, and they are kept to about this many. */
  private static final long MOST_STATES = 4_000_000;

  private static final int MOST_ITEMS = 16;
  private static final int USUAL_ITEMS = 6;

  private final Draft draft;
  private final SeededRandom random;
  private final Palette palette;
  private final Rules rules;
  private final boolean wantsMost;
  private final int length;

  Obstacles(Draft draft) {
    this.draft = draft;
    random = draft.random;
    palette = draft.palette;
    rules = draft.spec.rules();
    wantsMost = draft.draw.amount() == Amount.MOST;
    length =
        draft.goal >= 0 ? draft.levels[draft.goal] : Arrays.stream(draft.levels).max().orElse(0);
  }

  /** What would shorten or end the route is often left out of a harsh draft. */
  void add() {
    boolean keepsRouteLong = draft.style.percent(draft.isHarsh && !wantsMost ? 60 : 8);
    addItems();
    if (keepsRouteLong) {
      return;
    }
    seal(
        draft.breaks == 0
            ? 0
            : random.between(Math.min(draft.breaks, USUAL_ITEMS) - 1, draft.breaks));
    seal(rules.portals().length > 0 && random.percent(40) ? 1 : 0);
    for (int portal : some(rules.portals(), 1 + draft.cells.length / 15)) {
      draft.scatter(portal, random.pick(List.of(1, 2, 2, 3, 4)), draft::isOpen);
    }
    for (int portal : some(rules.forcedPortals(), 1 + draft.cells.length / 15)) {
      draft.scatter(portal, 2, draft::isOpen);
    }
    some(rules.hazards(), 1).forEach(this::addHazard);
    for (char c : palette.repeatable.toCharArray()) {
      draft.scatter(c, draft.style.percent(30) ? random.between(1, 2) : 0, draft::isOpen);
    }
  }

  /** Walls off the goal, often just before it, so that a search must visit all the rest. */
  void shutOut() {
    addItems();
    if (draft.style.percent(60)) {
      wallUp(level -> level > 0 && level < length && level >= length - 1 - draft.breaks);
    } else {
      seal(draft.breaks + 1);
    }
  }

  /** A program that searches once from each such cell improves half of the map each time. */
  void line() {
    Grid layer = draft.board.layer();
    int line = palette.isFramed() ? 2 : 1;
    IntUnaryOperator place = layer.rows() >= layer.cols() ? layer::col : layer::row;
    repeat(repeated(), cell -> cell < layer.cells() && place.applyAsInt(cell) == line);
  }

  /** Goals and dangers lie far from the start, and all else near it, so the search stays long. */
  void crowd() {
    char c = repeated();
    boolean liesFar = (palette.goalMark() + Palette.text(rules.hazards())).indexOf(c) >= 0;
    int[] sorted = Arrays.stream(draft.levels).filter(level -> level >= 0).sorted().toArray();
    int edge = sorted[(liesFar ? 2 : 1) * sorted.length / 3];
    repeat(c, cell -> draft.isReached(cell) && (draft.levels[cell] > edge) == liesFar);
  }

  private char repeated() {
    return palette.repeatable.charAt(draft.style.below(palette.repeatable.length()));
  }

  private void repeat(int c, IntPredicate where) {
    IntStream.range(0, draft.cells.length)
        .filter(cell -> where.test(cell) && draft.isFree(c, cell))
        .forEach(cell -> draft.cells[cell] = (char) c);
  }

  /** Puts up to so many walls across every route. */
  private void seal(int walls) {
    BitSet cuts = new BitSet();
    for (int tries = 0; length > 1 && tries < 100 && cuts.cardinality() < walls; tries++) {
      cuts.set(random.between(1, length - 1));
    }
    wallUp(cuts::get);
  }

  private void wallUp(IntPredicate isCut) {
    if (!palette.walls.isEmpty()) {
      repeat(
          palette.walls.charAt(0), cell -> draft.isReached(cell) && isCut.test(draft.levels[cell]));
    }
  }

  /** Adds keys, each somewhere before its doors, and cells to visit. */
  private void addItems() {
    long states =
        draft.cells.length
            * (Math.min(draft.breaks, 20) + 1L)
            * (rules.has(Rule.Turning.class) ? 4 : 1);
    int affordable = Math.max(1, 63 - Long.numberOfLeadingZeros(MOST_STATES / states));
    int usual = Math.min(USUAL_ITEMS, 1 + draft.cells.length / 8);
    int items = Math.min(affordable, wantsMost && draft.draw.isFull() ? MOST_ITEMS : usual);
    List<Integer> keys = some(rules.keys(), rules.visits().length > 0 ? (items + 1) / 2 : items);
    for (int key : keys) {
      int door = rules.doors()[Palette.text(rules.keys()).indexOf(key)];
      int level = random.between(Math.min(2, Math.max(1, length - 1)), Math.max(1, length - 1));
      if (palette.has(door)) {
        repeat(door, cell -> draft.isOpen(cell) && draft.levels[cell] == level);
      }
      draft.scatter(
          key,
          wantsMost || random.percent(80) ? 1 : random.below(3),
          cell -> draft.isReached(cell) && draft.levels[cell] < level);
    }
    String visits = palette.visits();
    for (int left = visits.isEmpty() ? 0 : howMany(Math.max(1, items - keys.size()));
        left > 0;
        left--) {
      draft.scatter(draft.anyOf(visits), 1, draft::isReached);
    }
  }

  /** The first danger reaches the goal together with the walker, or one step behind. */
  private void addHazard(int c) {
    int[] toGoal = draft.floodFrom(Math.max(0, draft.goal));
    int wanted = length + (draft.style.percent(70) ? 1 : 0);
    int more = draft.style.pick(List.of(0, 1, 2, 1 + draft.cells.length / 100));
    IntPredicate isFree = cell -> draft.isOpen(cell) && draft.isFree(c, cell);
    IntStream.concat(
            IntStream.of(draft.some(1, isFree.and(cell -> toGoal[cell] == wanted))),
            IntStream.of(draft.some(more, isFree.and(at -> toGoal[at] > length || toGoal[at] < 0))))
        .forEach(cell -> draft.cells[cell] = (char) c);
  }

  /** Up to so many of some characters, as far as a map may hold them. */
  private List<Integer> some(int[] characters, int most) {
    List<Integer> all = new ArrayList<>(palette.usable(characters).chars().boxed().toList());
    // A loop over the characters often misses the last, so it is taken most.
    Collections.reverse(all);
    random.shuffle(all.subList(all.isEmpty() || random.percent(50) ? 0 : 1, all.size()));
    return all.subList(0, howMany(Math.min(all.size(), most)));
  }

  private int howMany(int most) {
    return most == 0 || wantsMost ? most : 1 + most * draft.style.below(100) / 100;
  }
}
