package gridsolve.rules.option;

import gridsolve.option.ChoiceOption;
import gridsolve.option.Flag;
import gridsolve.option.NumberOption;
import gridsolve.option.Option;
import gridsolve.option.OptionGroup;
import gridsolve.option.OptionValues;
import gridsolve.option.TextOption;
import gridsolve.option.UsageException;
import gridsolve.rules.Ask;
import gridsolve.rules.Rule;
import gridsolve.search.Move;
import gridsolve.search.Movement;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** The movement rules as options. In a problem file, each is a key of the same name. */
public final class RuleOptions {
  /** An option, and the rule that it stands for. */
  record Meaning<T>(Option<T> option, Function<T, Rule> rule) {
    Rule in(OptionValues options) {
      return rule.apply(options.required(option));
    }
  }

  /** A short form follows the option that it stands for. */
  static final List<Meaning<?>> MEANINGS = new ArrayList<>();

  private static final List<OptionGroup> GROUPS = new ArrayList<>();

  static {
    group("The map and the question", "--wall X --from top-left --to border");
    add(
        new TextOption("--wall", "CHARS", "The characters that are walls (default: #)."),
        Rule.Walls::new);
    add(
        new CharsOption("--floor", "The characters that are floor, besides the dot."),
        Rule.Floor::new);
    add(
        new EndpointOption(
            "--from",
            List.of("top-left", "bottom-right"),
            "The start: a character, ROW,COL, top-left or bottom-right (default: S)."),
        Rule.From::new);
    add(
        new EndpointOption(
            "--to",
            List.of("top-left", "bottom-right", "border", "anywhere", "start"),
            "The goal: like --from, or border (default: E). With --visit also anywhere or start. If"
                + " several cells match, the cheapest pair counts."),
        Rule.To::new);
    add(
        new ChoiceOption<>(
            "--ask",
            Ask.values(),
            "Print the least cost, the cost to every cell, the largest of those, or the number of"
                + " connected areas."),
        Rule.Asks::new);
    add(
        new Flag("--distances", "The same as --ask distances."),
        given -> new Rule.Asks(Ask.DISTANCES));

    group("Moves", "--moves 8 --no-corner-cutting");
    add(
        new MovesOption(
            "--moves", "4 (default), 8, knight, or row and column offsets such as '0,1 1,0'."),
        Rule.Moves::new);
    add(new Flag("--diagonal", "The same as --moves 8."), given -> new Rule.Moves(Move.EIGHT));
    add(
        new Flag(
            "--no-corner-cutting", "A diagonal step needs both cells beside it to be no wall."),
        given -> new Rule.NoCornerCutting());
    add(
        new Flag("--slide", "A move goes on until a wall or the edge stops it."),
        given -> new Rule.Slide());

    group("Prices and walls", "--cost '~=5' --break 1");
    add(
        new CostOption(
            "--cost",
            "The price of entering a cell: digits, or pairs such as '.=0 #=1'. Other cells cost"
                + " 1."),
        Rule.Prices::new);
    add(
        new Flag("--count-start", "The start's price is paid too."),
        given -> new Rule.CountStart());
    add(new NumberOption("--break", "K", 0, "Up to K walls may be entered."), Rule.Breaks::new);

    group("Things to collect", "--keys a-z --doors A-Z --visit a-z --to anywhere");
    add(new CharsOption("--keys", "The keys. The nth key opens the nth door."), Rule.Keys::new);
    add(new CharsOption("--doors", "The doors."), Rule.Doors::new);
    add(
        new CharsOption("--visit", "Every such cell must be entered before the route ends."),
        Rule.Visit::new);

    group("Special cells", "--hazard F --to border");
    add(
        new CharsOption("--portals", "One move may go to any other cell with the same character."),
        Rule.Portals::new);
    add(
        new CharsOption("--forced-portals", "A move onto one of a pair ends on the other."),
        Rule.ForcedPortals::new);
    add(
        new CharsOption(
            "--arrows", "4 or 8 characters, clockwise from north, such as '^>v<' or 0-7."),
        Rule.Arrows::new);
    add(
        new PairOption(
            "--arrow-cost",
            "ALONG,OTHER",
            Movement.MAX_PRICE,
            true,
            "The price of leaving an arrow along it, and in any other way (default: 1,never)."),
        pair -> new Rule.ArrowCosts(pair[0], pair[1]));
    add(
        new CharsOption(
            "--hazard",
            "A danger spreads from these cells, one step for each move, and must not catch the"
                + " walker."),
        Rule.Hazard::new);

    group("Turning", "--turn-cost 1000 --facing E");
    add(
        new NumberOption("--turn-cost", "N", 0, "The price of each quarter turn.")
            .atMost(Movement.MAX_PRICE),
        Rule.TurnCost::new);
    add(new FacingOption("--facing", "The direction before the first move."), Rule.Facing::new);
    add(
        new PairOption(
            "--run",
            "MIN,MAX",
            Integer.MAX_VALUE,
            false,
            "Go MIN to MAX moves straight, then turn left or right."),
        pair -> new Rule.Run(Math.max(1, pair[0]), pair[1]));
  }

  private RuleOptions() {}

  private static void group(String heading, String example) {
    GROUPS.add(new OptionGroup(heading, example, new ArrayList<>()));
  }

  private static <T> void add(Option<T> option, Function<T, Rule> rule) {
    GROUPS.get(GROUPS.size() - 1).options().add(option);
    MEANINGS.add(new Meaning<>(option, rule));
  }

  /** The rules by topic, each group with a heading that ends in an example. */
  public static List<OptionGroup> groups() {
    return List.copyOf(GROUPS);
  }

  /**
   * Spells out a list of characters in which {@code a-z} is a range.
   *
   * @throws UsageException which names the list as {@code name}, if it is wrong
   */
  public static int[] characters(String name, String text) {
    return new CharsOption(name, "").parse(text);
  }

  public static List<Option<?>> all() {
    List<Option<?>> all = new ArrayList<>();
    for (OptionGroup group : GROUPS) {
      all.addAll(group.options());
    }
    return all;
  }
}
