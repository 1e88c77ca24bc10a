package gridsolve.judge.standalone;

import gridsolve.grid.Direction;
import gridsolve.input.Bounds;
import gridsolve.message.Place;
import gridsolve.problems.file.ProblemSpec;
import gridsolve.problems.file.layout.Names;
import gridsolve.rules.Ask;
import gridsolve.rules.Endpoint;
import gridsolve.rules.Rule;
import gridsolve.rules.Rules;
import gridsolve.search.Move;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Writes the rules of a problem as the constants that the C++ walker reads. */
final class RuleCode {
  private static final String NO_END = "{NONE, \"\", U\"\", 0, 0}";

  private final ProblemSpec spec;
  private final Rules rules;
  private final StringBuilder code = new StringBuilder();

  RuleCode(ProblemSpec spec) {
    this.spec = spec;
    rules = spec.rules();
  }

  String write() {
    characters("WALLS", spec.walls().toBitSet().stream().toArray());
    characters("KEYS", rules.keys());
    characters("DOORS", rules.doors());
    characters("VISITS", rules.visits());
    characters("PORTALS", rules.portals());
    characters("FORCED_PORTALS", rules.forcedPortals());
    characters("ARROWS", rules.arrows());
    characters("HAZARDS", rules.hazards());
    characters("ENDS", spec.input().ends().codePoints().toArray());
    add("End FROM", rules.ask() == Ask.REGIONS ? NO_END : end(rules.from(), Names.START));
    add("End TO", rules.ask() == Ask.COST ? end(rules.to(), Names.GOAL) : NO_END);
    add("vector<Move> MOVES", moves());
    add(
        "map<char32_t, Number> PRICES",
        list(
            new TreeMap<>(rules.prices())
                .entrySet().stream()
                    .map(price -> list(Stream.of(price.getKey(), price.getValue())))));
    add("char32_t LISTED_WALL", (int) spec.wall());
    add("int ORIGIN", spec.input().origin());
    add("int BREAKS", rules.breaks());
    add("int ALONG_ARROW", rules.arrowCosts().along());
    add("int OFF_ARROW", rules.arrowCosts().other());
    add("int TURN_COST", rules.turnCost());
    add("int FACING", rules.facing().map(Direction::ordinal).orElse(-1));
    Rule.Run run = Objects.requireNonNullElse(rules.get(Rule.Run.class), new Rule.Run(0, 0));
    add("int LEAST_RUN", run.least());
    add("int MOST_RUN", run.most());
    Bounds region = spec.limits().regionSize().orElse(new Bounds(0, 0));
    add("int LEAST_REGION", region.least());
    add("int MOST_REGION", region.most());
    add("bool CUTS_CORNERS", rules.cutsCorners());
    add("bool SLIDES", rules.slides());
    add("bool COUNTS_START", rules.countsStart());
    add("bool HAS_DISTINCT_ENDS", spec.input().hasDistinctEnds());
    add("bool NEEDS_ROUTE", rules.ask() == Ask.COST && spec.output().none().isEmpty());
    return code.toString();
  }

  private String moves() {
    Stream<String> inLayer =
        rules.moves().stream()
            .map(move -> list(Stream.of(0, move.rows(), move.cols(), Move.EIGHT.indexOf(move))));
    boolean climbs = spec.input().has(Names.LAYERS) && rules.hasMoves(Move.FOUR);
    return list(
        Stream.concat(
            inLayer, climbs ? Stream.of("{-1, 0, 0, -1}", "{1, 0, 0, -1}") : Stream.empty()));
  }

  /** {@code row} is the number by which a layout may give this end. */
  private String end(Endpoint end, String row) {
    Place place = Objects.requireNonNullElse(end.place(), new Place(1, 1));
    return list(
        Stream.of(
            spec.input().has(row) ? "GIVEN" : end.kind().name(),
            Cpp.text(row.replace("row", "")),
            Cpp.characters(end.mark()),
            place.row(),
            place.col()));
  }

  private void characters(String name, int[] codes) {
    add("u32string " + name, Cpp.characters(codes));
  }

  private void add(String declaration, Object value) {
    code.append("const " + declaration + " = " + value + ";\n");
  }

  private static String list(Stream<?> items) {
    return items.map(String::valueOf).collect(Collectors.joining(", ", "{", "}"));
  }
}
