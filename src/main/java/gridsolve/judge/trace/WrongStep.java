package gridsolve.judge.trace;

import gridsolve.judge.trace.Watched.Visit;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Finds the first step of a program that a right search could not take. */
record WrongStep(Container container, Watched run) {
  /** Whether the first wrong step comes from no cell that the container has. */
  static boolean hasGap(Container container) {
    Watched run = container.failing();
    return new WrongStep(container, run)
        .first()
        .filter(visit -> run.reachedNeighbours(visit).findAny().isEmpty())
        .isPresent();
  }

  static Optional<Observation> in(Container container) {
    WrongStep failing = new WrongStep(container, container.failing());
    return failing.first().filter(visit -> !failing.isStyle(visit)).map(failing::explain);
  }

  /** Right programs may note steps that they sort out later. That shows in many runs that pass. */
  private boolean isStyle(Visit wrong) {
    List<Watched> passing = container.passing();
    long alike =
        passing.stream()
            .filter(
                other -> new WrongStep(container, other).first().flatMap(other::parent).isPresent())
            .count();
    return !isWall(wrong) && run.parent(wrong).isPresent() && 3 * alike > passing.size();
  }

  /** A wall is no fault by itself, since many programs look at a cell only when they leave it. */
  private boolean isWrong(Visit visit) {
    if (isWall(visit) || run.isTooGood(visit)) {
      return !isWall(visit);
    }
    return !container.hasCost()
        && !run.isBeginning(visit)
        && run.reachedNeighbours(visit).allMatch(this::isWall);
  }

  /** If the first wrong step leads out of a wall, the step into that wall is the fault. */
  private Optional<Visit> first() {
    Optional<Visit> found = run.visits.stream().filter(this::isWrong).findFirst();
    while (found.flatMap(this::wallBefore).isPresent()) {
      found = found.flatMap(this::wallBefore);
    }
    return found;
  }

  private Optional<Visit> wallBefore(Visit visit) {
    return run.parent(visit)
        .flatMap(from -> run.at(from).stream().findFirst())
        .filter(this::isWall);
  }

  private boolean isWall(Visit visit) {
    return isWall(visit.cell());
  }

  private boolean isWall(int cell) {
    return run.truth.walls().get(cell) && run.truth.distances()[cell] < 0;
  }

  Observation explain(Visit visit) {
    int own = visit.line();
    Optional<Integer> mispriced = mispricedFrom(visit);
    int line = mispriced.isPresent() && computedAt(visit) > 0 ? computedAt(visit) : own;
    String reason =
        mispriced
            .map(
                from ->
                    ", but the cheapest move from the cells that it has so far, from %s, gives %s."
                        .formatted(run.name(from), container.shown(costFrom(from, visit))))
            .orElseGet(() -> whyNot(visit));
    return new Observation(
        container.tell(visit)
            + reason
            + (line == own ? "" : " Line " + line + " works out that value."),
        line,
        Optional.of(Distances.of(container, visit.cell())));
  }

  /** The cheapest cell that leads to a visit, if a move is possible but none gives its cost. */
  private Optional<Integer> mispricedFrom(Visit visit) {
    if (isWall(visit) || run.parent(visit).isPresent() || blockedNeighbour(visit).isPresent()) {
      return Optional.empty();
    }
    return run.reachedNeighbours(visit)
        .boxed()
        .min(Comparator.comparingLong(from -> costFrom(from, visit)));
  }

  private String whyNot(Visit visit) {
    if (isWall(visit)) {
      return ", but that cell is a wall.";
    }
    Optional<Integer> blocked = blockedNeighbour(visit);
    if (blocked.isPresent()) {
      String barrier = run.truth.moves().between(blocked.get(), visit.cell());
      return ", but %s lies between %s and %s.%s"
          .formatted(barrier, run.name(blocked.get()), run.name(visit.cell()), truth(visit));
    }
    return run.parent(visit)
        .map(
            from ->
                ", one move from %s.%s Check what should forbid this move."
                    .formatted(run.name(from), truth(visit)))
        .orElse(", but no move leads there from the cells that it has so far." + truth(visit));
  }

  /** A cell from which the program seems to have come through a wall or a door between cells. */
  private Optional<Integer> blockedNeighbour(Visit visit) {
    return IntStream.range(0, run.truth.distances().length)
        .filter(from -> !run.truth.moves().between(from, visit.cell()).isEmpty())
        .filter(
            from ->
                run.costsBefore(from, visit.time())
                    .anyMatch(cost -> visit.cost() == Watched.NO_COST || cost == visit.cost() - 1))
        .boxed()
        .findFirst();
  }

  private long costFrom(int from, Visit visit) {
    return run.costsBefore(from, visit.time()).min(Long::compare).orElseThrow()
        + run.truth.moves().price(from, visit.cell());
  }

  private int computedAt(Visit visit) {
    List<Site.Slot> slots = visit.event().site().slots();
    return slots.size() == visit.event().fields().length
        ? slots.get(container.reading().costField()).computedAt()
        : 0;
  }

  private String truth(Visit visit) {
    long least = run.truth.distances()[visit.cell()];
    if (least < 0) {
      return " A right search never gets there.";
    }
    return container.hasCost() ? " The right distance is " + container.shown(least) + "." : "";
  }
}
