package gridsolve.rules.option;

import static gridsolve.rules.option.RuleOptions.ARROWS;
import static gridsolve.rules.option.RuleOptions.ARROW_COST;
import static gridsolve.rules.option.RuleOptions.ASK;
import static gridsolve.rules.option.RuleOptions.DOORS;
import static gridsolve.rules.option.RuleOptions.FLOOR;
import static gridsolve.rules.option.RuleOptions.FORCED_PORTALS;
import static gridsolve.rules.option.RuleOptions.KEYS;
import static gridsolve.rules.option.RuleOptions.MOVES;
import static gridsolve.rules.option.RuleOptions.PORTALS;
import static gridsolve.rules.option.RuleOptions.RUN;
import static gridsolve.rules.option.RuleOptions.TO;
import static gridsolve.rules.option.RuleOptions.VISIT;
import static gridsolve.rules.option.RuleOptions.WALL;

import gridsolve.message.Printable;
import gridsolve.message.ShellQuoting;
import gridsolve.option.Option;
import gridsolve.option.OptionValues;
import gridsolve.option.UsageException;
import gridsolve.rules.Ask;
import gridsolve.rules.Endpoint;
import gridsolve.rules.Rule;
import gridsolve.rules.RuleConflicts;
import gridsolve.rules.Rules;
import gridsolve.search.Move;
import gridsolve.text.Characters;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Makes rules of options. Its errors name each rule as the user spelled it. */
public final class RuleParser {
  private final OptionValues options;
  private final Map<Class<? extends Rule>, String> spellings = new HashMap<>();
  private Rules rules = Rules.PLAIN;

  private RuleParser(OptionValues options) {
    this.options = options;
  }

  /**
   * Reads the rules among some options.
   *
   * @throws UsageException if a value is wrong, or if two rules do not go together
   */
  public static Rules parse(OptionValues options) {
    RuleParser parser = new RuleParser(options);
    for (RuleOptions.Meaning<?> meaning : RuleOptions.MEANINGS) {
      if (options.has(meaning.option())) {
        parser.add(meaning.option(), meaning.in(options));
      }
    }
    parser.checkConflicts();
    parser.checkPairs();
    parser.checkRoles();
    return parser.rules;
  }

  /** A short option such as --diagonal may repeat a long one, but not contradict it. */
  private void add(Option<?> option, Rule rule) {
    String earlier =
        spellings.putIfAbsent(
            rule.getClass(),
            option.equals(ASK) || option.equals(MOVES) ? withValue(option) : option.name());
    if (earlier == null) {
      rules = rules.with(rule);
    } else if (rule instanceof Rule.Moves
        ? !rules.hasMoves(Move.EIGHT)
        : rules.ask() != Ask.DISTANCES) {
      throw conflict(option.name(), earlier);
    }
  }

  private void checkConflicts() {
    Optional<RuleConflicts.Conflict> found = RuleConflicts.in(rules);
    if (found.isPresent()) {
      throw conflict(
          spellings.getOrDefault(found.get().rule(), ""),
          spellings.getOrDefault(found.get().other(), ""));
    }
    Endpoint.Kind goal = rules.to().kind();
    if ((goal == Endpoint.Kind.ANYWHERE || goal == Endpoint.Kind.START) && !options.has(VISIT)) {
      throw new UsageException(withValue(TO) + " needs " + VISIT.name());
    }
  }

  private void checkPairs() {
    if (rules.keys().length != rules.doors().length) {
      throw new UsageException(
          KEYS.name()
              + " and "
              + DOORS.name()
              + " need equally many characters, not "
              + rules.keys().length
              + " and "
              + rules.doors().length);
    }
    if (options.has(ARROW_COST) && !options.has(ARROWS)) {
      throw new UsageException(ARROW_COST.name() + " needs " + ARROWS.name());
    }
    if (options.has(ARROWS) && rules.arrows().length != 4 && rules.arrows().length != 8) {
      throw ARROWS.invalid("4 or 8 characters", options.texts(ARROWS).get(0));
    }
    for (CharsOption distinct : List.of(DOORS, ARROWS)) {
      if (options.has(distinct)
          && Arrays.stream(options.required(distinct)).distinct().count()
              < options.required(distinct).length) {
        throw distinct.invalid("characters that all differ", options.texts(distinct).get(0));
      }
    }
    if (options.has(RUN) && Math.max(1, options.required(RUN)[0]) > options.required(RUN)[1]) {
      throw RUN.invalid("MIN,MAX with MAX at least 1 and at least MIN", options.texts(RUN).get(0));
    }
  }

  private void checkRoles() {
    Map<Integer, String> roles = new HashMap<>();
    String walls = options.get(WALL, rules.symbols().walls().isEmpty() ? "" : "#");
    walls.codePoints().forEach(c -> roles.put(Characters.plain(c), WALL.name()));
    for (CharsOption role : List.of(FLOOR, KEYS, DOORS, PORTALS, FORCED_PORTALS, ARROWS)) {
      for (int c : options.get(role, new int[0])) {
        String other = roles.put(c, role.name());
        if (other != null && !other.equals(role.name())) {
          throw new UsageException(
              other
                  + " and "
                  + role.name()
                  + " cannot both have "
                  + Printable.quote(Character.toString(c)));
        }
      }
    }
  }

  private String withValue(Option<?> option) {
    return option.name() + " " + ShellQuoting.quote(options.texts(option).get(0));
  }

  private static UsageException conflict(String rule, String other) {
    return new UsageException(rule + " and " + other + " cannot be used together");
  }
}
