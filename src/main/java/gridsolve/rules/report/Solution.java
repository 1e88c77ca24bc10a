package gridsolve.rules.report;

import gridsolve.rules.Answer;
import gridsolve.rules.RuledMap;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The searches behind a report. Each runs when it is first needed, and only once. */
final class Solution {
  final RuledMap ruled;
  final SpecialCells special;

  private boolean hasWalked;
  private @Nullable RouteReport events;
  private @Nullable Impasse impasse;
  private long @Nullable [] distances;
  private @Nullable RegionReport regions;

  Solution(RuledMap ruled) {
    this.ruled = ruled;
    special = new SpecialCells(ruled);
  }

  Answer answer() {
    return switch (ruled.rules().ask()) {
      case COST -> Answer.ofCost(events().map(RouteReport::cost).orElse(-1L));
      case REGIONS -> new Answer.Value(regions().all().size());
      case FARTHEST -> new Answer.Value(distances()[farthest()]);
      case DISTANCES -> new Answer.Table(distances(), ruled.grid().cols());
    };
  }

  Optional<RouteReport> events() {
    if (!hasWalked) {
      events =
          ruled
              .walk(ruled.starts(), ruled.goals())
              .map(walk -> new RouteReport(ruled, special, walk.cells(), walk.costs()))
              .orElse(null);
      hasWalked = true;
    }
    return Optional.ofNullable(events);
  }

  /** Only for a map with no route. */
  Impasse impasse() {
    if (impasse == null) {
      impasse = new Impasse(ruled, special);
    }
    return impasse;
  }

  long[] distances() {
    if (distances == null) {
      distances = ruled.distances(ruled.starts());
    }
    return distances;
  }

  /** The first cell with the largest distance. */
  int farthest() {
    long[] costTo = distances();
    int farthest = 0;
    for (int cell = 1; cell < costTo.length; cell++) {
      farthest = costTo[cell] > costTo[farthest] ? cell : farthest;
    }
    return farthest;
  }

  RegionReport regions() {
    if (regions == null) {
      regions = new RegionReport(ruled.regions());
    }
    return regions;
  }
}
