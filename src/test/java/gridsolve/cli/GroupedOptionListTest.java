package gridsolve.cli;

import static org.assertj.core.api.Assertions.assertThat;

import gridsolve.option.Option;
import gridsolve.option.OptionGroup;
import gridsolve.rules.option.RuleOptions;
import org.junit.jupiter.api.Test;

class GroupedOptionListTest {
  @Test
  void eachRuleIsListedOnceBelowTheHeadingOfItsGroup() {
    String help = Cli.run("maze", "--help").out().replace("\r\n", "\n");
    for (OptionGroup group : RuleOptions.groups()) {
      String heading = "\n" + group.heading() + ", as in " + group.example() + ":\n";
      assertThat(help).contains(heading);
      int start = help.indexOf(heading);
      String section = help.substring(start, help.indexOf("\n\n", start + 1));
      for (Option<?> option : group.options()) {
        String line = "\n      " + option.name() + (option.takesValue() ? "=" : " ");
        assertThat(section).contains(line);
        assertThat(help).containsOnlyOnce(line);
      }
    }
  }
}
