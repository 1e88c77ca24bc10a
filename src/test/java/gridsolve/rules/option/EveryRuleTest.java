package gridsolve.rules.option;

import static org.assertj.core.api.Assertions.assertThat;

import gridsolve.input.CharReader;
import gridsolve.input.TokenReader;
import gridsolve.input.map.MapFormat;
import gridsolve.input.map.MapReader;
import gridsolve.option.OptionValues;
import gridsolve.rules.Replay;
import gridsolve.rules.Rule;
import gridsolve.rules.RuledMap;
import gridsolve.rules.Rules;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Shows that no layer forgets a rule. A new kind of rule fails here until it has an example. */
public class EveryRuleTest {
  /**
   * A map on which a rule matters.
   *
   * @param route the letters of a cheapest route, or nothing if the rule has no such routes
   */
  public record Example(
      Class<? extends Rule> kind, String options, String map, long answer, String route) {
    public Rules rules() {
      return parse(options);
    }
  }

  static Stream<Example> examples() {
    return Stream.of(
        new Example(Rule.Walls.class, "--wall=X", "SXE/...", 4, "DRRU"),
        new Example(Rule.Floor.class, "--floor=o", "SoE/...", 2, "RR"),
        new Example(Rule.From.class, "--from=1,2", "S.E", 1, "R"),
        new Example(Rule.To.class, "--to=1,2", "S.E", 1, "R"),
        new Example(Rule.Asks.class, "--ask=farthest", "SE..", 3, ""),
        new Example(Rule.Moves.class, "--moves=8", "S./.E", 1, ""),
        new Example(Rule.NoCornerCutting.class, "--moves=8 --no-corner-cutting", "S#/.E", 2, "DR"),
        new Example(Rule.Slide.class, "--slide", "S..E", 1, ""),
        new Example(Rule.Prices.class, "--cost=.=5", "S.E", 6, "RR"),
        new Example(Rule.CountStart.class, "--count-start", "S.E", 3, "RR"),
        new Example(Rule.Breaks.class, "--break=1", "S#E", 2, "RR"),
        new Example(Rule.Keys.class, "--keys=a --doors=A", "aSAE", 4, "LRRR"),
        new Example(Rule.Doors.class, "--keys=a --doors=A", "aSAE", 4, "LRRR"),
        new Example(Rule.Visit.class, "--visit=v", "vS.E", 4, "LRRR"),
        new Example(Rule.Portals.class, "--portals=p", "Sp#pE", 3, ""),
        new Example(Rule.ForcedPortals.class, "--forced-portals=p", "Sp#pE", 2, ""),
        new Example(Rule.Arrows.class, "--arrows=^>v<", "SvE/...", 4, "RDRU"),
        new Example(Rule.ArrowCosts.class, "--arrows=^>v< --arrow-cost=1,2", "SvE/...", 3, "RR"),
        new Example(Rule.Hazard.class, "--hazard=F", "S.E/.F.", -1, "RR"),
        new Example(Rule.TurnCost.class, "--turn-cost=5", "S./#E", 7, "RD"),
        new Example(Rule.Facing.class, "--turn-cost=5 --facing=W", "S.E", 12, "RR"),
        new Example(Rule.Run.class, "--run=1,1", "S.E/...", 4, "DRUR"));
  }

  @Test
  void everyKindHasAnExample() {
    assertThat(examples().<Class<?>>map(Example::kind))
        .containsExactlyInAnyOrderElementsOf(kinds(Rule.class).distinct().toList());
  }

  @Test
  void everyOptionIsInTheManual() throws IOException {
    assertThat(Files.readString(Path.of("docs/rules.md")))
        .contains(RuleOptions.all().stream().map(option -> "`" + option.name()).toList());
  }

  @ParameterizedTest
  @MethodSource("examples")
  void theParserTheReaderTheSearchAndTheReplayFollowIt(Example example) throws IOException {
    Rules rules = example.rules();
    assertThat(rules.has(example.kind)).isTrue();
    byte[] text = example.map.replace('/', '\n').getBytes(StandardCharsets.UTF_8);
    CharReader in = new TokenReader(new ByteArrayInputStream(text), (line, col, said) -> {}).text();
    MapReader.Result read = MapReader.read(in, MapFormat.AUTO, rules.symbols());
    assertThat(read.doubt()).isNull();
    RuledMap ruled = new RuledMap(rules, read.map());
    assertThat(ruled.answer().numbers()).containsExactly(example.answer);
    if (!example.route.isEmpty()) {
      Replay.Result replayed = new Replay(ruled).of(example.route);
      assertThat(replayed.fault().isPresent() ? -1 : replayed.cost()).isEqualTo(example.answer);
    }
  }

  @Test
  void theReplayKnowsThatADangerSpreadsFromAWall() throws IOException {
    theParserTheReaderTheSearchAndTheReplayFollowIt(
        new Example(Rule.Hazard.class, "--hazard=F --wall=F", "S.E/.F.", -1, "RR"));
  }

  private static Stream<Class<?>> kinds(Class<?> type) {
    return type.isRecord()
        ? Stream.of(type)
        : Stream.of(type.getPermittedSubclasses()).flatMap(EveryRuleTest::kinds);
  }

  private static Rules parse(String options) {
    Map<String, List<String>> texts = new HashMap<>();
    for (String option : options.split(" ", -1)) {
      String[] parts = option.split("=", 2);
      texts.put(parts[0], List.of(parts).subList(1, parts.length));
    }
    return RuleParser.parse(new OptionValues(texts));
  }
}
