package gridsolve.judge.gen.file;

import gridsolve.grid.Direction;
import gridsolve.grid.Grid;
import gridsolve.input.Bounds;
import gridsolve.input.GridReader;
import gridsolve.judge.model.Mistake;
import gridsolve.judge.model.Mistake.Variant;
import gridsolve.judge.model.Moves;
import gridsolve.problems.file.CaseMap;
import gridsolve.problems.file.ProblemSpec;
import gridsolve.problems.file.layout.FileCase;
import gridsolve.problems.file.layout.InputFormat;
import gridsolve.problems.file.layout.Names;
import gridsolve.rules.Ask;
import gridsolve.rules.Rule;
import gridsolve.rules.RuledMap;
import gridsolve.rules.Rules;
import gridsolve.search.Move;
import gridsolve.text.CharSet;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.IntBinaryOperator;
import java.util.function.IntUnaryOperator;

/** The mistakes in reading, searching and printing, which leave the rules as they are. */
record Slips(ProblemSpec spec) {
  /** With more moves than this, a program has a loop and no table to get wrong. */
  private static final int MOST_MOVES = 16;

  /** It has a form for each move that a program may lack. */
  Optional<Mistake<FileCase>> missingMove() {
    List<Board.Step> all = Board.steps(spec);
    List<Variant<FileCase>> lacking = new ArrayList<>();
    for (Board.Step lost :
        all.size() < 2 || all.size() > MOST_MOVES ? List.<Board.Step>of() : all) {
      using(all.stream().filter(step -> !step.equals(lost)).toList())
          .ifPresent(program -> lacking.add(program.labelled(lost.inWords())));
    }
    String hint = "check that the table of moves and its loop cover them all";
    return lacking.isEmpty()
        ? Optional.empty()
        : Optional.of(
            new Mistake<>(Mistake.MISSING_MOVE, "one of the moves is never tried", hint, lacking));
  }

  List<Mistake<FileCase>> others() {
    Rules rules = spec.rules();
    InputFormat format = spec.input();
    boolean asksCost = rules.ask() == Ask.COST;
    List<Mistake<FileCase>> mistakes = new ArrayList<>();
    if (rules.hazards().length > 0) {
      mistakes.addAll(inFleeing());
    }
    boolean hasPlaces = format.has(Names.START) || format.has(Names.GOAL);
    if (hasPlaces || (format.hasGrid() && !format.has(Names.SIDE))) {
      Variant<FileCase> swapping =
          one ->
              (hasPlaces ? swappedEnds(one) : swappedSize(one))
                  .flatMap(other -> RuledCase.answer(spec, other));
      // An end that falls outside or on a wall is most often never reached.
      Variant<FileCase> lost = one -> swapping.predict(one).or(() -> Optional.of(new long[] {-1}));
      mistakes.add(
          new Mistake<>(
              "swap-row-col",
              "rows and columns are read in the wrong order",
              "check which of the two comes first in the input",
              hasPlaces && asksCost ? List.of(lost, swapping) : List.of(swapping)));
    }
    if (asksCost && spec.output().none().isPresent()) {
      mistakes.add(
          Mistake.of(
              "unreachable-prints-0",
              "it answers 0 where there is no route",
              "tell a cell that was never reached from one at distance 0",
              one ->
                  RuledCase.answer(spec, one).map(values -> new long[] {Math.max(0, values[0])})));
    }
    boolean isPlain = rules.hasOnly(Set.of(Rule.CountStart.class)) && rules.hasMoves(Move.FOUR);
    if (asksCost && isPlain && !format.has(Names.LAYERS)) {
      mistakes.addAll(inSearching());
    }
    return mistakes;
  }

  private List<Mistake<FileCase>> inFleeing() {
    return List.of(
        Mistake.of(
            "ties-with-hazard",
            "it enters a cell at the same time as the danger",
            "the walker must arrive strictly earlier",
            fleeing(Board.steps(spec), 1, Integer.MAX_VALUE)),
        Mistake.of(
            "first-hazard-only",
            "the danger spreads from only the first of its cells",
            "put every source in the queue at the start",
            fleeing(Board.steps(spec), 0, 1)));
  }

  private List<Mistake<FileCase>> inSearching() {
    IntBinaryOperator refusesNegative = (index, length) -> index < 0 ? Integer.MIN_VALUE : index;
    List<Variant<FileCase>> depthFirst = new ArrayList<>();
    for (boolean marksAtPush : List.of(true, false)) {
      for (List<Direction> order : Moves.orders(Moves.FOUR)) {
        depthFirst.add(searching(order, Deque::addFirst, marksAtPush, refusesNegative));
      }
    }
    return List.of(
        new Mistake<>(
            "negative-index-wraps",
            "a step off the top or left edge seems to come in on the other side",
            "test row >= 0 and col >= 0: in Python, index -1 is the last item",
            // It checks only the upper bounds, and wraps a negative index at once or keeps it.
            List.of(
                searching(Moves.FOUR, Deque::addLast, false, Math::floorMod),
                searching(Moves.FOUR, Deque::addLast, false, (index, length) -> index))),
        new Mistake<>(
            "stack-not-queue",
            "the search seems to go depth first, and keeps the first route that it finds",
            "take cells from the front of a queue, not from the top of a stack",
            depthFirst));
  }

  /** A program that reads one character at a time cuts the same cells into other rows. */
  private static Optional<FileCase> swappedSize(FileCase one) {
    Grid grid = new Grid(one.layer().cols() * one.layers(), one.layer().rows());
    return Optional.of(
        one.withCells(grid, one.layers(), one.cells(), one.values()).withWalls(one.listedWalls()));
  }

  private static Optional<FileCase> swappedEnds(FileCase one) {
    Optional<FileCase> swapped = Optional.of(one);
    for (String end : List.of(Names.START, Names.GOAL)) {
      if (one.cell(end) >= 0) {
        int cell = GridReader.swapped(one.grid(), one.cell(end));
        swapped = swapped.filter(other -> cell >= 0).map(other -> other.withCell(end, cell));
      }
    }
    return swapped;
  }

  /**
   * A search with these steps, on a map whose only other rule may be a danger.
   *
   * @param delay how much later than it should the danger comes
   * @param sources how many of the danger's cells count
   */
  private Variant<FileCase> fleeing(List<Board.Step> steps, int delay, int sources) {
    return walking(
        (board, ruled) -> {
          BitSet walls = ruled.blocked();
          BitSet hazards = ruled.map().cellsWith(CharSet.of(spec.rules().hazards()));
          int[] danger =
              board.flood(
                  hazards.stream().limit(sources).toArray(),
                  Board.steps(spec),
                  (cell, level) -> !walls.get(cell));
          Board.Passable isSafe =
              (cell, level) ->
                  !walls.get(cell) && (danger[cell] < 0 || level < danger[cell] + delay);
          int[] levels = board.flood(ruled.starts().stream().toArray(), steps, isSafe);
          return cell -> isSafe.test(cell, levels[cell]) ? levels[cell] : -1;
        });
  }

  /**
   * An item is a row and a column from 0, as {@code stored} leaves them, and a distance. Marking a
   * cell when it is popped behaves like a recursive search.
   */
  private Variant<FileCase> searching(
      List<Direction> order,
      BiConsumer<Deque<int[]>, int[]> push,
      boolean marksAtPush,
      IntBinaryOperator stored) {
    return walking(
        (board, ruled) -> {
          int rows = board.layer().rows();
          int cols = board.layer().cols();
          int[] distTo = new int[board.cells()];
          Arrays.fill(distTo, -1);
          Deque<int[]> todo = new ArrayDeque<>();
          ruled.starts().stream()
              .forEach(cell -> todo.add(new int[] {cell / cols, cell % cols, 0}));
          while (!todo.isEmpty()) {
            int[] at = todo.remove();
            int cell = Math.floorMod(at[0], rows) * cols + Math.floorMod(at[1], cols);
            boolean isNew = marksAtPush || distTo[cell] < 0;
            distTo[cell] = isNew ? at[2] : distTo[cell];
            for (Direction move : isNew ? order : List.<Direction>of()) {
              int row = at[0] + move.rowStep();
              int col = at[1] + move.colStep();
              int[] item = {stored.applyAsInt(row, rows), stored.applyAsInt(col, cols), at[2] + 1};
              int next = Math.floorMod(row, rows) * cols + Math.floorMod(col, cols);
              boolean isIndex = row < rows && col < cols && item[0] >= -rows && item[1] >= -cols;
              if (isIndex && !ruled.blocked().get(next) && distTo[next] < 0) {
                distTo[next] = marksAtPush ? item[2] : -1;
                push.accept(todo, item);
              }
            }
          }
          return cell -> distTo[cell];
        });
  }

  /** The program whose search gives these steps to each cell. */
  private Variant<FileCase> walking(BiFunction<Board, RuledMap, IntUnaryOperator> search) {
    return one ->
        RuledCase.of(spec, one).map(map -> map.nearestGoal(search.apply(map.board(), map.ruled())));
  }

  /** The rules cannot leave out a step between layers, or count regions with one-way steps. */
  private Optional<Variant<FileCase>> using(List<Board.Step> steps) {
    Rules rules = spec.rules();
    boolean isPlain = rules.hasOnly(Set.of(Rule.CountStart.class, Rule.Hazard.class));
    if (isPlain && rules.ask() == Ask.COST) {
      return Optional.of(fleeing(steps, 0, Integer.MAX_VALUE));
    }
    if (isPlain && rules.ask() == Ask.REGIONS) {
      Bounds anySize = new Bounds(1, Integer.MAX_VALUE);
      return Optional.of(
          Variant.printing(
              one ->
                  Board.of(one)
                      .regions(new CaseMap(spec, one, row -> 1).blocked(), steps, anySize)));
    }
    if (spec.input().has(Names.LAYERS)) {
      return Optional.empty();
    }
    List<Move> moves = steps.stream().map(step -> new Move(step.rows(), step.cols())).toList();
    return spec.withRules(rules.with(new Rule.Moves(moves)))
        .map(other -> one -> RuledCase.answer(other, one));
  }
}
