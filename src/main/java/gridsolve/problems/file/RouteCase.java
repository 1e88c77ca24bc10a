package gridsolve.problems.file;

import gridsolve.grid.Grid;
import gridsolve.rules.Answer;
import gridsolve.rules.Replay;
import gridsolve.rules.RuledMap;
import gridsolve.search.Walk;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One solved case whose answer has a route. It tells which other routes are right too. */
final class RouteCase {
  final int number;

  private final OutputFormat format;
  private final Grid grid;
  private final Optional<Walk> best;
  private final RuledMap ruled;
  private @Nullable Replay replay;

  RouteCase(OutputFormat format, int number, RuledMap ruled) {
    this.format = format;
    this.number = number;
    this.ruled = ruled;
    grid = ruled.grid();
    best = ruled.walk();
  }

  boolean hasRoute() {
    return best.isPresent();
  }

  int cells() {
    return grid.cells();
  }

  /** The letters of the solver's own route, or none. */
  String ownRoute() {
    int[] cells = best.map(Walk::cells).orElse(new int[0]);
    StringBuilder letters = new StringBuilder();
    for (int i = 1; i < cells.length; i++) {
      letters.append(Replay.LETTERS.charAt(grid.direction(cells[i - 1], cells[i]).ordinal() / 2));
    }
    return letters.toString();
  }

  /** The output with a right route. Where any route is right, the answer is its length. */
  String text(String route) {
    return text(route, route);
  }

  /** The same output with some other text in the route's place. */
  String text(String route, String shown) {
    if (best.isEmpty()) {
      return format.text(number, new Answer.None());
    }
    long cost = format.acceptsAnyRoute() ? route.length() : best.get().cost();
    return format.text(number, new Answer.Route(cost, shown));
  }

  /** Why a route is wrong, if it is. */
  Optional<String> fault(String route) {
    replay = replay == null ? new Replay(ruled) : replay;
    Replay.Result result = replay.of(route);
    long least = best.map(Walk::cost).orElse(-1L);
    if (result.fault().isPresent() || result.cost() == least) {
      return result.fault();
    }
    if (!format.acceptsAnyRoute()) {
      return Optional.of(
          "the route is legal, but it costs " + result.cost() + " and the least cost is " + least);
    }
    return route.length() <= cells()
        ? Optional.empty()
        : Optional.of(
            "the route has " + route.length() + " moves, but at most " + cells() + " are allowed");
  }
}
