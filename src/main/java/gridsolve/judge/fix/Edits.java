package gridsolve.judge.fix;

import gridsolve.judge.code.Code;
import gridsolve.judge.finding.Finding;
import gridsolve.judge.source.Source;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Lists the edits that are worth trying on a source. */
final class Edits {
  /** No search gets through the edits of more tokens than this, and listing them takes time. */
  private static final int MOST_TOKENS = 20_000;

  /** A longer line is a table or generated code. */
  private static final int MOST_TOKENS_IN_A_LINE = 400;

  private Edits() {}

  /** Each edit comes once, the likeliest first. Equally likely ones keep the source's order. */
  static List<Edit> of(Source source, List<Finding> findings) {
    Code code = new Code(source);
    List<Edit> edits = new ArrayList<>();
    NumberEdits numbers = new NumberEdits(code, edits);
    for (int index = 0; index < Math.min(code.size(), MOST_TOKENS); index++) {
      if (code.line(code.at(index).line()).size() <= MOST_TOKENS_IN_A_LINE) {
        OperatorEdits.add(code, index, edits);
        numbers.add(index);
        TypeEdits.add(code, index, edits);
        NameEdits.add(code, index, edits);
      }
    }
    Clues clues = new Clues(code, findings);
    Set<String> seen = new HashSet<>();
    return edits.stream()
        .filter(
            edit -> !source.text().substring(edit.start(), edit.end()).equals(edit.replacement()))
        .map(edit -> Map.entry(edit, -clues.likelihood(edit)))
        .sorted(Map.Entry.comparingByValue())
        .map(Map.Entry::getKey)
        .filter(edit -> seen.add(edit.start() + " " + edit.replacement()))
        .toList();
  }
}
