package gridsolve.judge.gen.file;

import gridsolve.grid.Grid;
import gridsolve.input.GridReader;
import gridsolve.judge.model.Mistake;
import gridsolve.judge.model.Mistake.Variant;
import gridsolve.judge.model.Moves;
import gridsolve.problems.file.ProblemSpec;
import gridsolve.problems.file.layout.FileCase;
import gridsolve.problems.file.layout.InputFormat;
import gridsolve.problems.file.layout.Names;
import gridsolve.rules.Ask;
import gridsolve.rules.Rule;
import gridsolve.rules.Rules;
import gridsolve.search.Move;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** The mistakes in reading, searching and printing, which leave the rules as they are. */
record Slips(ProblemSpec spec) {
  List<Mistake<FileCase>> all() {
    Rules rules = spec.rules();
    InputFormat format = spec.input();
    boolean asksCost = rules.ask() == Ask.COST;
    List<Mistake<FileCase>> mistakes = new ArrayList<>();
    boolean hasPlaces = format.has(Names.START) || format.has(Names.GOAL);
    if (hasPlaces || (format.hasGrid() && !format.has(Names.SIDE))) {
      Variant<FileCase> swapping =
          one ->
              (hasPlaces ? swappedEnds(one) : swappedSize(one))
                  .flatMap(other -> Answers.of(spec, other));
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
              one -> Answers.of(spec, one).map(values -> new long[] {Math.max(0, values[0])})));
    }
    boolean isPlain = rules.hasOnly(Set.of(Rule.CountStart.class)) && rules.hasMoves(Move.FOUR);
    if (asksCost && isPlain && !format.has(Names.LAYERS)) {
      mistakes.addAll(inSearching(new FaultyWalks(spec)));
    }
    return mistakes;
  }

  private static List<Mistake<FileCase>> inSearching(FaultyWalks walks) {
    return List.of(
        new Mistake<>(
            "negative-index-wraps",
            "a step off the top or left edge seems to come in on the other side",
            "test row >= 0 and col >= 0: in Python, index -1 is the last item",
            List.of(walks.wrapping(false), walks.wrapping(true))),
        new Mistake<>(
            "stack-not-queue",
            "the search seems to go depth first, and keeps the first route that it finds",
            "take cells from the front of a queue, not from the top of a stack",
            Stream.of(true, false)
                .flatMap(
                    atPush ->
                        Moves.orders(Moves.FOUR).stream()
                            .map(order -> walks.depthFirst(order, atPush)))
                .toList()));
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
}
