package gridsolve.problems.file;

import gridsolve.input.InputException;
import gridsolve.input.toml.Section;
import gridsolve.judge.model.AuthorRole;
import gridsolve.message.Printable;
import gridsolve.option.Option;
import gridsolve.option.OptionValues;
import gridsolve.option.UsageException;
import gridsolve.problems.file.layout.FileLimits;
import gridsolve.problems.file.layout.InputFormat;
import gridsolve.problems.file.layout.InputSection;
import gridsolve.problems.file.layout.Interval;
import gridsolve.problems.file.layout.Names;
import gridsolve.rules.Ask;
import gridsolve.rules.Rule;
import gridsolve.rules.Rules;
import gridsolve.rules.option.RuleOptions;
import gridsolve.rules.option.RuleParser;
import gridsolve.search.Move;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Reads a problem file. The file holds only data, and nothing in it is ever run. */
final class SpecParser {
  private static final int LONGEST_RULE = 1000;
  private static final int LONGEST_TEMPLATE = 256;
  private static final Pattern PLACEHOLDER = Pattern.compile("\\{[a-z-]+}");

  private final Section top;
  private final InputFormat input;
  private final FileLimits limits;

  private SpecParser(Section top) throws InputException {
    this.top =
        top.allowing(
            List.of("title", "draft", "needs", "input", "rules", "output", "limits", "samples"));
    InputSection.Read read = InputSection.read(top.section("input"), top.section("limits"));
    input = read.format();
    limits = read.limits();
  }

  static ProblemSpec parse(String name, String text) throws InputException {
    return new SpecParser(Section.parse(text)).spec(name);
  }

  private ProblemSpec spec(String name) throws InputException {
    Set<AuthorRole> needs = needs();
    Section rulesSection = top.section("rules");
    Rules rules = checkedRules(ruleTexts(rulesSection), rulesSection);
    if (limits.regionSize().isPresent() && rules.ask() != Ask.REGIONS) {
      throw top.section("limits")
          .error("region-size", "limits.region-size needs rules.ask = \"regions\"");
    }
    List<ProblemSpec.Sample> samples = new ArrayList<>();
    for (Section sample : top.sections("samples")) {
      sample.allowing(List.of("input", "output"));
      samples.add(
          new ProblemSpec.Sample(
              sample.requiredText("input"),
              sample.requiredText("output"),
              sample.line("input"),
              sample.line("output")));
    }
    return new ProblemSpec(
        name,
        top.text("title").orElse(name),
        input,
        rules,
        output(top.section("output"), rules),
        limits,
        samples,
        needs,
        top.flag("draft"));
  }

  private Set<AuthorRole> needs() throws InputException {
    List<String> known = Stream.of(AuthorRole.values()).map(AuthorRole::key).toList();
    Set<AuthorRole> needs = EnumSet.noneOf(AuthorRole.class);
    for (String word : top.list("needs", String.class, "names in quotes")) {
      if (!known.contains(word)) {
        throw top.error(
            "needs",
            "unknown value " + Printable.quote(word) + " for needs" + Section.nearest(word, known));
      }
      needs.add(AuthorRole.values()[known.indexOf(word)]);
    }
    for (String key : List.of("rules", "output")) {
      if (needs.contains(AuthorRole.REFERENCE) && top.keys().contains(key)) {
        throw top.error(key, "a file that needs a reference has no " + key);
      }
    }
    if (!needs.contains(AuthorRole.REFERENCE)
        && !input.hasGrid()
        && Stream.of(Names.SIDE, Names.ROWS)
            .noneMatch(size -> input.has(size) || limits.given().contains(size))) {
      throw top.section("input")
          .error("layout", "input.layout needs rows and cols, or side, or a grid");
    }
    if (input.hasNumberGrid() && !needs.contains(AuthorRole.REFERENCE)) {
      Interval values = limits.range(Names.VALUES).widest();
      if (values.least() < 0 || values.most() > 9) {
        throw top.section("limits")
            .error(Names.VALUES, "rules know only the values 0 to 9; add needs = [\"reference\"]");
      }
    }
    return needs;
  }

  private Map<String, List<String>> ruleTexts(Section section) throws InputException {
    section.allowing(RuleOptions.all().stream().map(option -> option.name().substring(2)).toList());
    Map<String, List<String>> texts = new HashMap<>();
    for (Option<?> option : RuleOptions.all()) {
      String key = option.name().substring(2);
      Optional<Object> value = section.value(key);
      if (!option.takesValue() && section.flag(key)) {
        texts.put(option.name(), List.of());
      } else if (option.takesValue() && value.isPresent()) {
        texts.put(
            option.name(),
            List.of(
                value.get() instanceof Long number
                    ? number.toString()
                    : section.shortText(key, LONGEST_RULE).orElseThrow()));
      }
    }
    return texts;
  }

  /** What the layout gives is checked too, with a value that stands in for it. */
  private Rules checkedRules(Map<String, List<String>> texts, Section section)
      throws InputException {
    Map<String, List<String>> withLayout = new HashMap<>(texts);
    for (Map.Entry<String, String> given :
        new TreeMap<>(Map.of(Names.START, "from", Names.GOAL, "to", Names.BREAK, "break"))
            .entrySet()) {
      String key = given.getValue();
      if (input.has(given.getKey())
          && withLayout.put("--" + key, List.of(key.equals(Names.BREAK) ? "0" : "1,1")) != null) {
        throw section.error(key, "rules." + key + " is given by input.layout already");
      }
    }
    try {
      Rules rules = RuleParser.parse(new OptionValues(withLayout));
      if (rules.has(Rule.Turning.class) && input.has(Names.LAYERS)) {
        throw section.error("turn-cost", "the turning rules cannot be used with layers");
      }
      return rules;
    } catch (UsageException wrong) {
      String message = String.valueOf(wrong.getMessage());
      Matcher named = Pattern.compile("--([a-z][a-z-]*)").matcher(message);
      String key =
          named
              .results()
              .map(rule -> rule.group(1))
              .filter(section.keys()::contains)
              .findFirst()
              .orElse("");
      throw section.error(key, named.replaceAll("rules.$1"));
    }
  }

  private OutputFormat output(Section section, Rules rules) throws InputException {
    section.allowing(List.of("found", "none", "between", "any-route"));
    OutputFormat format =
        new OutputFormat(
            template(
                    section,
                    "found",
                    List.of(OutputFormat.ANSWER, OutputFormat.CASE, OutputFormat.MOVES))
                .orElse(OutputFormat.ANSWER),
            template(section, "none", List.of(OutputFormat.ANSWER, OutputFormat.CASE)),
            template(section, "between", List.of()).orElse(""),
            section.flag("any-route"));
    if (format.hasMoves()
        && (rules.has(Rule.Jumping.class)
            || !Move.FOUR.containsAll(rules.moves())
            || input.has(Names.LAYERS)
            || rules.ask() != Ask.COST)) {
      throw section.error(
          "found", "{moves} needs a route of plain steps to four neighbours on one layer");
    }
    if (format.acceptsAnyRoute() && !format.hasMoves()) {
      throw section.error("any-route", "output.any-route needs {moves} in output.found");
    }
    return format;
  }

  /** This text is printed as an answer, so it must not be able to control a terminal. */
  private static Optional<String> template(Section section, String key, List<String> known)
      throws InputException {
    Optional<String> text = section.shortText(key, LONGEST_TEMPLATE);
    String visible = text.orElse("").replace("\n", "").replace("\t", "");
    if (!Printable.of(visible).equals(visible)) {
      throw section.error(
          key, "output." + key + " cannot have control characters other than line breaks and tabs");
    }
    for (MatchResult placeholder : PLACEHOLDER.matcher(visible).results().toList()) {
      if (!known.contains(placeholder.group())) {
        throw section.error(
            key,
            "output."
                + key
                + " cannot have "
                + Printable.quote(placeholder.group())
                + (known.isEmpty() ? "" : Section.nearest(placeholder.group(), known)));
      }
    }
    return text;
  }
}
