package gridsolve.judge.gen.file;

import gridsolve.grid.Grid;
import gridsolve.message.Place;
import gridsolve.problems.file.layout.InputFormat;
import gridsolve.problems.file.layout.Names;
import gridsolve.rules.Ask;
import gridsolve.rules.Endpoint;
import gridsolve.rules.Rule;
import gridsolve.rules.Rules;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/** Chooses the start and the goal of a draft. */
record Ends(Draft draft) {
  void place() {
    Rules rules = draft.spec.rules();
    InputFormat format = draft.spec.input();
    String mark = draft.palette.startMark();
    char holds = holds(mark);
    boolean isFree = format.has(Names.START) || !mark.isEmpty();
    draft.start = settle(isFree ? freeStart(holds) : named(rules.from()), holds, mark);
    draft.levels = draft.floodFrom(draft.start);
    Endpoint.Kind kind = rules.to().kind();
    if (rules.ask() == Ask.COST && kind != Endpoint.Kind.ANYWHERE && kind != Endpoint.Kind.START) {
      mark = draft.palette.goalMark();
      holds = holds(mark);
      isFree = format.has(Names.GOAL) || !mark.isEmpty() || kind == Endpoint.Kind.BORDER;
      draft.goal = settle(isFree ? freeGoal(holds) : named(rules.to()), holds, mark);
    }
  }

  private char holds(String mark) {
    String ends = Palette.only(draft.spec.input().ends(), c -> !draft.palette.isWall(c));
    return draft.anyOf(!mark.isEmpty() ? mark : ends.isEmpty() ? draft.palette.floors : ends);
  }

  private int settle(int cell, char c, String mark) {
    boolean stays = mark.isEmpty() && draft.spec.input().ends().isEmpty() && draft.isOpen(cell);
    draft.fix(cell, stays || draft.fixed.get(cell) ? draft.cells[cell] : c);
    return cell;
  }

  /** A place outside the grid gives a case that is not legal, wherever the end is put. */
  private int named(Endpoint end) {
    Grid grid = draft.board.grid();
    Place place = end.place();
    if (place != null && grid.contains(place.row(), place.col())) {
      return grid.cell(place.row(), place.col());
    }
    return end.kind() == Endpoint.Kind.TOP_LEFT ? 0 : grid.cells() - 1;
  }

  /** The first good cell from a corner, from the middle or from anywhere. */
  private int freeStart(char c) {
    Grid layer = draft.board.layer();
    int count = draft.cells.length;
    int middle = draft.board.layers() / 2 * layer.cells() + layer.rows() / 2 * layer.cols();
    int anywhere = draft.random.below(count);
    int from = draft.style.pick(List.of(count - 1, middle + layer.cols() / 2, anywhere, anywhere));
    boolean avoidsRing = leavesByBorder() && draft.style.percent(80);
    return IntStream.range(0, count)
        .map(index -> draft.isHarsh ? index : Math.floorMod(from - index, count))
        .filter(cell -> draft.isOpen(cell) && draft.fits(c, cell))
        .filter(cell -> !avoidsRing || !draft.board.isOnRing(cell))
        .findFirst()
        .orElse(anywhere);
  }

  /** A cell that is at least some share of the way to the farthest, or else any. */
  private int freeGoal(char c) {
    boolean mayShare = !draft.spec.input().hasDistinctEnds() && draft.palette.goalMark().isEmpty();
    boolean isBorder = leavesByBorder();
    IntPredicate possible =
        cell ->
            (cell == draft.start ? mayShare : draft.fits(c, cell))
                && (!isBorder || draft.board.isOnRing(cell));
    long[] costs =
        steeredCosts().orElseGet(() -> Arrays.stream(draft.levels).asLongStream().toArray());
    long farthest =
        IntStream.range(0, costs.length)
            .filter(possible)
            .mapToLong(cell -> costs[cell])
            .max()
            .orElse(0);
    int percent = draft.isHarsh ? 100 : draft.style.pick(List.of(-1, 0, 50, 80, 100));
    long least = percent < 0 ? -1 : farthest * percent / 100;
    return Arrays.stream(draft.some(1, at -> costs[at] >= least && possible.test(at)))
        .findFirst()
        .orElse(draft.start);
  }

  private boolean leavesByBorder() {
    return draft.spec.rules().to().kind() == Endpoint.Kind.BORDER;
  }

  /** The plain flood knows nothing of some rules, so its far cells are often out of their reach. */
  private Optional<long[]> steeredCosts() {
    Rules rules = draft.spec.rules();
    boolean isSteered =
        rules.slides()
            || rules.has(Rule.Turning.class)
            || rules.has(Rule.Arrows.class)
            || !rules.cutsCorners();
    Rules toAll =
        rules.without(Rule.To.class).without(Rule.Visit.class).with(new Rule.Asks(Ask.DISTANCES));
    return draft
        .spec
        .withRules(toAll)
        .filter(spec -> isSteered)
        .flatMap(spec -> RuledCase.answer(spec, draft.asCase()));
  }
}
