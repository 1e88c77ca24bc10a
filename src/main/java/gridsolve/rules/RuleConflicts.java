package gridsolve.rules;

import gridsolve.search.Move;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Finds rules that have no plain meaning together. */
public final class RuleConflicts {
  /** The kinds of two such rules. */
  public record Conflict(Class<? extends Rule> rule, Class<? extends Rule> other) {}

  private RuleConflicts() {}

  public static Optional<Conflict> in(Rules rules) {
    Ask ask = rules.ask();
    if (rules.has(Rule.To.class) && (ask == Ask.DISTANCES || ask == Ask.FARTHEST)) {
      return conflict(Rule.Asks.class, Rule.To.class);
    }
    if (rules.has(Rule.Visit.class) && ask != Ask.COST) {
      return conflict(Rule.Visit.class, Rule.Asks.class);
    }
    boolean four = rules.hasMoves(Move.FOUR);
    if (ask == Ask.REGIONS) {
      return misfit(
          rules, Rule.Asks.class, Set.of(Rule.NoCornerCutting.class), areReversible(rules.moves()));
    }
    if (rules.slides()) {
      return misfit(
          rules, Rule.Slide.class, Set.of(Rule.Slide.class), four || rules.hasMoves(Move.EIGHT));
    }
    if (rules.has(Rule.Hazard.class)) {
      return misfit(
              rules, Rule.Hazard.class, Set.of(Rule.Hazard.class, Rule.CountStart.class), four)
          .or(
              () ->
                  ask == Ask.COST
                      ? Optional.empty()
                      : conflict(Rule.Hazard.class, Rule.Asks.class));
    }
    List<Rule.Turning> turning = rules.all(Rule.Turning.class);
    return turning.isEmpty()
        ? Optional.empty()
        : misfit(rules, turning.get(0).getClass(), Set.of(Rule.FitForTurning.class), four);
  }

  /** The conflict of a rule that allows only some partners, and only some moves. */
  private static Optional<Conflict> misfit(
      Rules rules,
      Class<? extends Rule> rule,
      Set<Class<? extends Rule>> partners,
      boolean movesFit) {
    return rules.others(partners).stream()
        .findFirst()
        .map(other -> new Conflict(rule, other.getClass()))
        .or(() -> movesFit ? Optional.empty() : conflict(rule, Rule.Moves.class));
  }

  private static Optional<Conflict> conflict(
      Class<? extends Rule> rule, Class<? extends Rule> other) {
    return Optional.of(new Conflict(rule, other));
  }

  private static boolean areReversible(List<Move> moves) {
    return moves.stream().allMatch(move -> moves.contains(new Move(-move.rows(), -move.cols())));
  }
}
