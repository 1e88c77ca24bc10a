package gridsolve.judge.trace;

import gridsolve.judge.model.TrueSearch.Step;
import gridsolve.judge.trace.Watched.Visit;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Finds the first step that a search needs and that a program does not take.
 *
 * @param all the containers of that search, with the one that is examined
 */
record MissingStep(Container container, List<Container> all) {
  /** A program that answers as soon as it sees the goal may leave out the steps of so much cost. */
  private static final int LAST_COSTS = 2;

  Optional<Observation> find() {
    List<Watched> passing = container.passing();
    // What is also missing where the program is right is only its way of searching.
    boolean isUsual =
        2 * passing.stream().filter(run -> first(run).isPresent()).count() > passing.size();
    return isUsual ? Optional.empty() : first(container.failing()).map(this::explain);
  }

  private Optional<Step> first(Watched run) {
    if (run.countsRegions()) {
      return inRegions(run);
    }
    if (run.hasRightGoal()) {
      return Optional.empty();
    }
    List<Step> needed = run.truth.needed();
    boolean notesGoals =
        run.truth.goals().isEmpty() || container.runs().stream().anyMatch(Watched::visitsGoal);
    Map<Integer, Integer> times = new HashMap<>();
    return needed.stream()
        .filter(
            step -> notesGoals || step.cost() + LAST_COSTS <= needed.get(needed.size() - 1).cost())
        .filter(
            step ->
                container.hasCost()
                    ? run.at(step.to()).stream().noneMatch(visit -> visit.cost() == step.cost())
                    : run.at(step.to()).size() < times.merge(step.to(), 1, Integer::sum))
        .findFirst();
  }

  /** A cell beside one of a region is never visited, or begins a region of its own. */
  private static Optional<Step> inRegions(Watched run) {
    List<Step> missing = new ArrayList<>();
    for (int cell = 0; cell < run.truth.distances().length; cell++) {
      int to = cell;
      IntStream neighbours =
          run.at(to).isEmpty()
              ? IntStream.of(run.sample.before()[to]).filter(from -> !run.at(from).isEmpty())
              : run.at(to).stream()
                  .limit(1)
                  .filter(run::isSeed)
                  .flatMapToInt(run::reachedNeighbours);
      neighbours
          .filter(from -> !run.truth.walls().get(from) && !run.truth.walls().get(to))
          .forEach(from -> missing.add(new Step(from, to, 0)));
    }
    return missing.stream().min(Comparator.comparingInt(step -> run.at(step.from()).get(0).time()));
  }

  private Observation explain(Step step) {
    return queuedLate(step)
        .or(() -> takenDearly(step))
        .or(() -> withoutDistance(step))
        .or(() -> notQueued(step))
        .or(() -> markedForAllStates(step))
        .orElseGet(() -> notTaken(step));
  }

  /** The step's cell is reached, but only at a higher cost. */
  private Optional<Observation> takenDearly(Step step) {
    Watched run = container.failing();
    String instead =
        " instead. Check the order in which cells are taken, and the tests before this line.";
    return run.at(step.to()).stream()
        .filter(visit -> visit.cost() > step.cost())
        .min(Comparator.comparingLong(Visit::cost))
        .map(
            dearer ->
                run.parent(dearer).isEmpty()
                    ? new WrongStep(container, run).explain(dearer)
                    : observed(step, dearer.line(), container.tell(dearer) + instead));
  }

  /** The first missing step, if its cell is queued but never gets into the table of distances. */
  Optional<Observation> withoutDistance() {
    return first(container.failing()).flatMap(this::withoutDistance);
  }

  private Optional<Observation> withoutDistance(Step step) {
    if (!container.hasCost() || !container.failing().at(step.to()).isEmpty()) {
      return Optional.empty();
    }
    String text = "Line %s queues that cell, but it never gets a distance in '%s'.";
    return queues()
        .flatMap(queue -> queue.at(step.to()).stream())
        .findFirst()
        .map(push -> observed(step, push.line(), text.formatted(push.line(), container.name())));
  }

  /** The cell that the step leaves has its distance, but is in no queue. */
  private Optional<Observation> notQueued(Step step) {
    Watched run = container.failing();
    boolean isInNoQueue =
        queues().findAny().isPresent()
            && queues().allMatch(queue -> queue.at(step.from()).isEmpty());
    String but = ", but that cell is never queued, so the search stops there.";
    return run.at(step.from()).stream()
        .filter(visit -> isInNoQueue && !run.truth.starts().get(step.from()))
        .findFirst()
        .map(visit -> observed(step, visit.line(), container.tell(visit) + but));
  }

  /** The step leads to a cell that was seen before, and is marked there by its place alone. */
  private Optional<Observation> markedForAllStates(Step step) {
    if (!container.hasCost() || container.failing().at(step.to()).isEmpty()) {
      return Optional.empty();
    }
    String earlier =
        " earlier, and it is not searched again. A cell must be searched once for each set of keys"
            + " or number of broken walls.";
    return all.stream()
        .filter(Container::holdsOnlyCells)
        .flatMap(
            marks ->
                marks.failing().at(step.to()).stream()
                    .map(mark -> observed(step, mark.line(), marks.tell(mark) + earlier)))
        .findFirst();
  }

  /** What the queues got in the failing run. */
  private Stream<Watched> queues() {
    return all.stream().filter(Container::isQueue).map(Container::failing);
  }

  private Observation notTaken(Step step) {
    int line = new Blame(container).lineThatShouldTake(step);
    return observed(
        step,
        line,
        "The program has %s in '%s', but %snever takes this step. Check the table of moves and the tests that allow a move."
            .formatted(
                container.failing().name(step.from()),
                container.name(),
                line > 0 ? "line " + line + " " : ""));
  }

  /** Says what a right search does, and then what the program does instead. */
  private Observation observed(Step step, int line, String instead) {
    Watched run = container.failing();
    String barrier = run.truth.moves().between(step.from(), step.to());
    String text =
        "A right search moves from %s to %s%s%s. %s"
            .formatted(
                run.name(step.from()),
                run.name(step.to()),
                barrier.isEmpty() ? "" : " through " + barrier,
                container.atDistance(step.cost()),
                instead);
    return new Observation(text, line, Optional.of(Distances.of(container, step.to())));
  }

  /** A free move put the cell that the step leaves behind a dearer cell in a queue. */
  private Optional<Observation> queuedLate(Step step) {
    Watched run = container.failing();
    List<Step> needed = run.truth.needed();
    int index = needed.indexOf(step);
    boolean wasFree =
        index > 0 && run.truth.moves().price(needed.get(index - 1).from(), step.from()) == 0;
    if (!wasFree || !container.hasCost() || run.trace.hasHeap()) {
      return Optional.empty();
    }
    long cost = needed.get(index - 1).cost();
    String text =
        "Line %s puts %s at the back of the queue after a free move, behind cells that cost more.";
    return queues()
        .flatMap(queue -> queue.at(step.from()).stream().filter(push -> isLate(queue, push, cost)))
        .findFirst()
        .map(
            push ->
                observed(step, push.line(), text.formatted(push.line(), run.name(step.from()))));
  }

  private boolean isLate(Watched queue, Visit push, long cost) {
    return push.event().site().kind() == Site.Kind.PUSH
        && costOf(push) == cost
        && queue.visits.stream()
            .takeWhile(other -> !other.equals(push))
            .anyMatch(other -> costOf(other) > cost);
  }

  /** A queue may hold only cells. Then the cost is what the table got at about the same time. */
  private long costOf(Visit push) {
    return container.failing().at(push.cell()).stream()
        .min(Comparator.comparingInt(visit -> Math.abs(visit.time() - push.time())))
        .map(Visit::cost)
        .orElse(Watched.NO_COST);
  }
}
