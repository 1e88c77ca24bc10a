package gridsolve.rules;

import gridsolve.search.Move;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Finds rules that have no plain meaning together. */
public final class RuleConflicts {
  /** The kinds of two such rules. */
  public record Conflict(Class<? extends Rule> rule, Class<? extends Rule> other) {}

  /** These are checked by their values, or go with every rule. */
  private static final Set<Class<? extends Rule>> BASIC =
      Set.of(
          Rule.Walls.class,
          Rule.Floor.class,
          Rule.From.class,
          Rule.To.class,
          Rule.Asks.class,
          Rule.Moves.class);

  private static final Set<Class<? extends Rule>> WITH_TURNS =
      Set.of(
          Rule.TurnCost.class,
          Rule.Facing.class,
          Rule.Run.class,
          Rule.Prices.class,
          Rule.CountStart.class,
          Rule.Keys.class,
          Rule.Doors.class,
          Rule.Breaks.class,
          Rule.Visit.class);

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
    return Stream.of(Rule.TurnCost.class, Rule.Facing.class, Rule.Run.class)
        .filter(rules::has)
        .findFirst()
        .flatMap(turning -> misfit(rules, turning, WITH_TURNS, four));
  }

  /** The first rule that is neither a basic one nor of one of these kinds. */
  static Optional<Class<? extends Rule>> firstBeyond(
      Rules rules, Set<Class<? extends Rule>> kinds) {
    for (Rule rule : rules.given()) {
      if (!BASIC.contains(rule.getClass()) && !kinds.contains(rule.getClass())) {
        return Optional.of(rule.getClass());
      }
    }
    return Optional.empty();
  }

  /** The conflict of a rule that allows only some partners, and only some moves. */
  private static Optional<Conflict> misfit(
      Rules rules,
      Class<? extends Rule> rule,
      Set<Class<? extends Rule>> partners,
      boolean movesFit) {
    return firstBeyond(rules, partners)
        .map(other -> new Conflict(rule, other))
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
