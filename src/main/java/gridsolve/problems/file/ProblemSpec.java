package gridsolve.problems.file;

import gridsolve.input.InputException;
import gridsolve.judge.model.AuthorRole;
import gridsolve.message.Place;
import gridsolve.problems.file.layout.FileCase;
import gridsolve.problems.file.layout.FileLimits;
import gridsolve.problems.file.layout.InputFormat;
import gridsolve.problems.file.layout.Names;
import gridsolve.rules.Endpoint;
import gridsolve.rules.Rule;
import gridsolve.rules.RuleConflicts;
import gridsolve.rules.Rules;
import gridsolve.text.CharSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * All that a problem file says, checked.
 *
 * @param rules the rules, with stand-ins for the start, goal and breaks that each case gives
 * @param needs the programs without which its results would be wrong
 * @param isDraft whether it is a guess that nobody has compared with the statement
 */
public record ProblemSpec(
    String name,
    String title,
    InputFormat input,
    Rules rules,
    OutputFormat output,
    FileLimits limits,
    List<Sample> samples,
    Set<AuthorRole> needs,
    boolean isDraft) {
  /** An input with its right output, and the lines of both in the problem file. */
  public record Sample(String input, String output, int inputLine, int line) {}

  /** A file that is part of gridsolve, and so has no fault. */
  public static ProblemSpec of(String text) {
    try {
      return SpecParser.parse("", text);
    } catch (InputException fault) {
      throw new IllegalArgumentException(fault);
    }
  }

  public boolean hasSolver() {
    return !needs.contains(AuthorRole.REFERENCE);
  }

  /** The sizes that no line gives, but for which the limits allow only one value. */
  public Map<String, Long> fixedSizes() {
    Map<String, Long> sizes = new LinkedHashMap<>();
    for (String size : List.of(Names.LAYERS, Names.ROWS, Names.COLS)) {
      if (!input.gives(size) && limits.range(size).isFixed()) {
        sizes.put(size, limits.range(size).widest().least());
      }
    }
    return sizes;
  }

  /** The character that stands for a listed wall. */
  public char wall() {
    return rules.walls().isEmpty() ? '#' : rules.walls().charAt(0);
  }

  public CharSet walls() {
    return rules.symbols().walls();
  }

  /** The characters that a grid may hold, or without such a list, all that the file names. */
  public CharSet namedCells() {
    if (!input.cells().isEmpty()) {
      return CharSet.of(input.cells());
    }
    StringBuilder named =
        new StringBuilder(input.border() + input.onBorder() + input.corners() + input.ends());
    for (char c : input.counts().keySet()) {
      named.append(c);
    }
    return rules.symbols().known().plus(CharSet.of(named.toString()));
  }

  /** The rules for one case, with the start, goal and breaks that it gives. */
  public Rules rulesFor(FileCase one) {
    Rules given = rules;
    if (one.start() >= 0) {
      given = given.with(new Rule.From(Endpoint.at(Place.of(one.grid(), one.start()))));
    }
    if (one.goal() >= 0) {
      given = given.with(new Rule.To(Endpoint.at(Place.of(one.grid(), one.goal()))));
    }
    return one.breaks() < 0 ? given : given.with(new Rule.Breaks(one.breaks()));
  }

  /** The problem with other rules, or nothing if those do not go together. */
  public Optional<ProblemSpec> withRules(Rules other) {
    return RuleConflicts.in(other).isPresent()
        ? Optional.empty()
        : Optional.of(
            new ProblemSpec(name, title, input, other, output, limits, samples, needs, isDraft));
  }
}
