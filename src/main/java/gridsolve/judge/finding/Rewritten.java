package gridsolve.judge.finding;

import gridsolve.judge.Trial;
import gridsolve.judge.model.Rewriting;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The program is right once the failing input is rewritten in a way that keeps its meaning. */
record Rewritten<C>(Lab<C> lab) {
  /** Two answers may be equal by chance, so a rewriting must keep those of so many tests. */
  private static final int TESTS_TO_AGREE = 12;

  /** Tries the rewritings of lists, or else all others. */
  Optional<Finding> observe(boolean ofLists) {
    return lab.model.rewritings().stream()
        .filter(way -> lab.printedWrongTokens() && way.kind().isOfLists() == ofLists)
        .filter(way -> keepsAnswer(way, lab.failure) && mends(way))
        .filter(this::keepsOtherAnswers)
        .findFirst()
        .map(
            way ->
                "It is right on this input when %s, which does not change the answer. %s"
                    .formatted(way.kind().change, way.kind().advice))
        .flatMap(text -> Finding.of(Finding.Kind.ASYMMETRY, text));
  }

  private boolean keepsOtherAnswers(Rewriting<C> way) {
    return lab.probes().stream()
        .limit(TESTS_TO_AGREE)
        .allMatch(trial -> !isLegal(way, trial) || keepsAnswer(way, trial));
  }

  private boolean mends(Rewriting<C> way) {
    return lab.runAll(Stream.of(rewritten(way, lab.failure))).stream().anyMatch(Trial::passed);
  }

  private boolean keepsAnswer(Rewriting<C> way, Trial<C> trial) {
    return isLegal(way, trial)
        && lab.judged.agree(
            lab.judged.answers(trial.input()), lab.judged.answers(rewritten(way, trial)));
  }

  private boolean isLegal(Rewriting<C> way, Trial<C> trial) {
    return lab.judged.brokenLimit(rewritten(way, trial)).isEmpty();
  }

  private List<C> rewritten(Rewriting<C> way, Trial<C> trial) {
    return trial.test().stream().map(way.rewrite()).toList();
  }
}
