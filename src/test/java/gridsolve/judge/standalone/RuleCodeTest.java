package gridsolve.judge.standalone;

import static org.assertj.core.api.Assertions.assertThat;

import gridsolve.problems.file.ProblemSpec;
import gridsolve.rules.Rule;
import gridsolve.rules.Rules;
import gridsolve.rules.option.EveryRuleTest.Example;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class RuleCodeTest {
  /** Floor has no meaning of its own there, because a validator lists every character. */
  @ParameterizedTest
  @MethodSource("gridsolve.rules.option.EveryRuleTest#examples")
  void anExportedProgramIsToldOfEveryRule(Example example) {
    ProblemSpec spec = ProblemSpec.of("input.layout = ['rows cols', 'grid']");
    Rules rules = example.rules();
    String with = new RuleCode(spec.withRules(rules).orElseThrow()).write();
    String without =
        new RuleCode(spec.withRules(rules.without(example.kind())).orElseThrow()).write();
    assertThat(with.equals(without)).isEqualTo(example.kind() == Rule.Floor.class);
  }
}
