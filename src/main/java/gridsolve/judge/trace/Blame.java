package gridsolve.judge.trace;

import gridsolve.grid.Grid;
import gridsolve.judge.model.TrueSearch.Step;
import gridsolve.judge.trace.Watched.Visit;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Finds the line that should have taken a missing step, from the steps that each line does take.
 */
record Blame(Container container) {
  /** With so many lines that take steps, each is likely to have one direction. */
  private static final int LINES_FOR_DIRECTIONS = 3;

  private record Taken(Watched run, Visit visit) {
    boolean entersWall() {
      return run.truth.walls().get(visit.cell());
    }
  }

  /** It is 0 unless just one line fits. */
  int lineThatShouldTake(Step step) {
    List<Taken> steps =
        container.runs().stream()
            .flatMap(run -> run.visits.stream().map(visit -> new Taken(run, visit)))
            .filter(taken -> !taken.run.isBeginning(taken.visit))
            .toList();
    Set<Site> sites =
        steps.stream().map(taken -> taken.visit.event().site()).collect(Collectors.toSet());
    boolean isWall = container.failing().truth.walls().get(step.to());
    Set<Integer> all = lines(steps, taken -> true);
    Set<Integer> unlike = lines(steps, taken -> !mayBeLike(taken, step));
    List<Collection<Integer>> guesses =
        List.of(
            sites.stream().filter(site -> isHandedInVain(site, step)).map(Site::line).toList(),
            lines(
                steps, taken -> all.size() < LINES_FOR_DIRECTIONS && taken.entersWall() == isWall),
            all.stream().filter(line -> !unlike.contains(line)).toList(),
            idleLines(sites));
    return guesses.stream()
        .filter(lines -> lines.size() == 1)
        .flatMap(Collection::stream)
        .findFirst()
        .orElse(0);
  }

  /** Whether the function around a site was called for the cell, and returned before the site. */
  private boolean isHandedInVain(Site site, Step step) {
    Watched run = container.failing();
    CellReading cells = container.reading().cells();
    return run.at(step.to()).isEmpty()
        && run.trace.events().stream()
            .anyMatch(event -> event.hands(site, cells.values(step.to(), run.truth.cells())));
  }

  /** Whether a visit may have come by a move in the direction of the step. */
  private boolean mayBeLike(Taken taken, Step step) {
    Grid own = container.failing().truth.cells().grid();
    Grid grid = taken.run.truth.cells().grid();
    int down = own.row(step.to()) - own.row(step.from());
    int right = own.col(step.to()) - own.col(step.from());
    int to = taken.visit.cell();
    IntStream neighbours = taken.run.reachedNeighbours(taken.visit);
    return neighbours.anyMatch(
        from -> grid.row(to) - grid.row(from) == down && grid.col(to) - grid.col(from) == right);
  }

  /** The lines that are like those which take steps, but that take none in any run. */
  private List<Integer> idleLines(Set<Site> sites) {
    Set<Integer> busy =
        container.runs().stream()
            .flatMap(run -> run.trace.events().stream())
            .filter(event -> event.site().name().equals(container.name()))
            .map(Event::line)
            .collect(Collectors.toSet());
    Set<String> functions = sites.stream().map(Site::function).collect(Collectors.toSet());
    boolean areCalled = sites.stream().noneMatch(site -> busy.contains(site.line()));
    return container.failing().trace.sites().stream()
        .filter(
            site ->
                areCalled ? functions.contains(site.name()) : site.name().equals(container.name()))
        .map(Site::line)
        .filter(line -> !busy.contains(line))
        .distinct()
        .toList();
  }

  private static Set<Integer> lines(List<Taken> steps, Predicate<Taken> fits) {
    return steps.stream().filter(fits).map(taken -> taken.visit.line()).collect(Collectors.toSet());
  }
}
