package gridsolve.cli.report;

import gridsolve.judge.fix.Fix;
import gridsolve.judge.fix.FixSearch;
import gridsolve.message.Words;
import java.util.List;
import java.util.stream.Stream;

/** Shows how the search for a fix ended. */
final class FixText {
  private FixText() {}

  static List<String> lines(FixSearch.Result result) {
    if (result.fix().isEmpty()) {
      String tried = "No fix was found in " + Words.count(result.tried(), "small edit");
      return List.of(
          result.tried() == result.edits()
              ? tried + ". The fault may need more than one change."
              : tried + " of " + result.edits() + ". A longer --fix-time tries more of them.");
    }
    String heading =
        result.isStillSlow()
            ? "Suggested fix, which mends this input, but the program is then still too slow:"
            : "Suggested fix, which passed a full run on fresh tests (your file is unchanged):";
    return Stream.concat(Stream.of(heading), diff(result.fix().get()).stream()).toList();
  }

  static List<String> diff(Fix fix) {
    return List.of(
        "    --- " + fix.file(),
        "    +++ " + fix.file(),
        "    @@ -" + fix.line() + " +" + fix.line() + " @@",
        "    -" + fix.before().replace("\t", "    "),
        "    +" + fix.after().replace("\t", "    "));
  }
}
