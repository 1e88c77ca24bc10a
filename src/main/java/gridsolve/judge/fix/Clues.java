package gridsolve.judge.fix;

import gridsolve.judge.code.Code;
import gridsolve.judge.code.Token;
import gridsolve.judge.finding.Finding;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Says how likely an edit is to be the fix, given what the experiments found. */
final class Clues {
  private static final double POINTED_LINE = 4;
  private static final double NEAR_LINE = 2.5;
  private static final double DECLARATION = 5;
  private static final double TELLING_WORD = 3;
  private static final double TIGHTER_GUARD = 2;

  /** The test that should have guarded a line usually stands at most this far above it. */
  private static final int NEAR = 5;

  private final Code code;
  private final List<Finding> findings;

  /** The lines that declare the arrays of a line that a finding points to, and their sizes. */
  private final Set<Integer> declarations = new HashSet<>();

  Clues(Code code, List<Finding> findings) {
    this.code = code;
    this.findings = findings;
    for (Finding finding : findings) {
      Stream.concat(
              code.line(finding.line()).stream()
                  .map(Token::text)
                  .filter(name -> code.isArray(name) || finding.kind() == Finding.Kind.OVERFLOW),
              Pattern.compile("'(\\w+)'")
                  .matcher(finding.text())
                  .results()
                  .map(name -> name.group(1)))
          .map(name -> code.firstUse(name).line())
          .forEach(this::addDeclaration);
    }
  }

  double likelihood(Edit edit) {
    double strongest = 1;
    for (int rank = 0; rank < findings.size(); rank++) {
      Finding finding = findings.get(rank);
      double factor = edit.kind().factorAfter(finding.kind()) * lineFactor(finding, edit);
      factor *= tightensGuard(finding, edit) ? TIGHTER_GUARD : 1;
      // The first finding is the one closest to the cause.
      strongest = Math.max(strongest, factor / (1 + 0.25 * rank));
    }
    boolean isDeclared = edit.kind() == Edit.Kind.SIZE || edit.kind() == Edit.Kind.TYPE;
    return edit.weight()
        * strongest
        * (isDeclared && declarations.contains(edit.line()) ? DECLARATION : 1);
  }

  /** A larger array can make room for an index that a loose test should have kept out. */
  private static boolean tightensGuard(Finding finding, Edit edit) {
    return finding.kind() == Finding.Kind.BAD_ACCESS
        && edit.kind() == Edit.Kind.COMPARISON
        && (edit.replacement().equals(">=") || edit.replacement().equals("<"));
  }

  private void addDeclaration(int line) {
    declarations.add(line);
    code.line(line).forEach(token -> declarations.add(code.firstUse(token.text()).line()));
  }

  private double lineFactor(Finding finding, Edit edit) {
    int above = finding.line() - edit.line();
    if (finding.line() > 0 && above >= 0 && above <= NEAR) {
      return above == 0 ? POINTED_LINE : NEAR_LINE;
    }
    return code.lineHas(edit.line(), tellingWords(finding.kind())) ? TELLING_WORD : 1;
  }

  /** Words that mark the lines on which such a fault usually lies. */
  private static String tellingWords(Finding.Kind finding) {
    return switch (finding) {
      case STATE_KEPT -> "memset fill clear assign reset init";
      case STOPS_EARLY, HANG -> "for while break";
      case MISSING_MOVE -> "3 4 7 8";
      case SLOW -> "priority_queue PriorityQueue heappush operator compareTo continue pop popleft";
      case UNSTABLE, OFF_BY_CONSTANT, NO_ROUTE_VALUE -> "printf cout print println return";
      default -> "";
    };
  }
}
