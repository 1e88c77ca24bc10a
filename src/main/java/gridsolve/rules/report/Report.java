package gridsolve.rules.report;

import gridsolve.output.JsonLine;
import gridsolve.picture.Scene;
import gridsolve.rules.Answer;

/** An answer with the details behind it. Making one runs the search, which all its forms share. */
sealed interface Report permits RouteReport, DistanceReport, RegionReport {
  Answer answer();

  void facts(JsonLine json);

  Scene scene(String problem);
}
