package gridsolve.rules.option;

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
import gridsolve.text.CharSet;
import gridsolve.text.Characters;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/** Makes rules of options. Its errors name each rule as the user spelled it. */
public final class RuleParser {
  private final OptionValues options;
  private final Map<Class<? extends Rule>, Option<?>> optionOf = new HashMap<>();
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
    parser.checkValues();
    parser.checkRoles();
    return parser.rules;
  }

  /** A short option such as --diagonal may repeat a long one, but not contradict it. */
  private void add(Option<?> option, Rule rule) {
    if (optionOf.putIfAbsent(rule.getClass(), option) == null) {
      rules = rules.with(rule);
    } else if (rule instanceof Rule.Moves
        ? !rules.hasMoves(Move.EIGHT)
        : rules.ask() != Ask.DISTANCES) {
      throw conflict(option.name(), spelling(rule.getClass()));
    }
  }

  private void checkConflicts() {
    Optional<RuleConflicts.Conflict> found = RuleConflicts.in(rules);
    if (found.isPresent()) {
      throw conflict(spelling(found.get().rule()), spelling(found.get().other()));
    }
    Endpoint.Kind goal = rules.to().kind();
    if ((goal == Endpoint.Kind.ANYWHERE || goal == Endpoint.Kind.START)
        && !rules.has(Rule.Visit.class)) {
      throw new UsageException(withValue(option(Rule.To.class)) + " needs --visit");
    }
  }

  private void checkValues() {
    if (rules.keys().length != rules.doors().length) {
      throw new UsageException(
          "--keys and --doors need equally many characters, not %s and %s"
              .formatted(rules.keys().length, rules.doors().length));
    }
    int arrows = rules.arrows().length;
    if (rules.has(Rule.ArrowCosts.class) && arrows == 0) {
      throw new UsageException("--arrow-cost needs --arrows");
    }
    if (arrows != 0 && arrows != 4 && arrows != 8) {
      throw invalid(Rule.Arrows.class, "4 or 8 characters");
    }
    requireDistinct(Rule.Doors.class);
    requireDistinct(Rule.Arrows.class);
    Rule.Run run = rules.get(Rule.Run.class);
    if (run != null && run.least() > run.most()) {
      throw invalid(Rule.Run.class, "MIN,MAX with MAX at least 1 and at least MIN");
    }
  }

  private void requireDistinct(Class<? extends Rule.OfCharacters> kind) {
    int[] characters = rules.characters(kind);
    if (CharSet.of(characters).size() < characters.length) {
      throw invalid(kind, "characters that all differ");
    }
  }

  /** A character has one role, but any cell may also be one to visit or a danger. */
  private void checkRoles() {
    Map<Integer, String> roles = new HashMap<>();
    if (rules.has(Rule.Walls.class) || !rules.symbols().walls().isEmpty()) {
      rules.walls().codePoints().forEach(c -> roles.put(Characters.plain(c), "--wall"));
    }
    for (Rule.OfCharacters rule :
        rules.without(Rule.Visit.class).without(Rule.Hazard.class).all(Rule.OfCharacters.class)) {
      String role = spelling(rule.getClass());
      for (int c : rule.characters()) {
        String other = roles.put(c, role);
        if (other != null && !other.equals(role)) {
          throw new UsageException(
              other
                  + " and "
                  + role
                  + " cannot both have "
                  + Printable.quote(Character.toString(c)));
        }
      }
    }
  }

  private Option<?> option(Class<? extends Rule> kind) {
    return Objects.requireNonNull(optionOf.get(kind));
  }

  /** The question and the moves conflict only by their values. */
  private String spelling(Class<? extends Rule> kind) {
    Option<?> option = option(kind);
    boolean showsValue = kind == Rule.Asks.class || kind == Rule.Moves.class;
    return showsValue && option.takesValue() ? withValue(option) : option.name();
  }

  private String withValue(Option<?> option) {
    return option.name() + " " + ShellQuoting.quote(options.texts(option).get(0));
  }

  private UsageException invalid(Class<? extends Rule> kind, String expected) {
    return option(kind).invalid(expected, options.texts(option(kind)).get(0));
  }

  private static UsageException conflict(String rule, String other) {
    return new UsageException(rule + " and " + other + " cannot be used together");
  }
}
