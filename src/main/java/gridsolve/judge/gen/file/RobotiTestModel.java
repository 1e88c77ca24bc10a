package gridsolve.judge.gen.file;

import gridsolve.input.Bounds;
import gridsolve.input.TokenReader;
import gridsolve.judge.model.JudgeLimits;
import gridsolve.judge.model.StatedLimits;
import gridsolve.judge.model.TestModel.Violation;
import gridsolve.message.Place;
import gridsolve.problems.file.OutputFormat;
import gridsolve.problems.file.ProblemSpec;
import gridsolve.problems.file.layout.FileCase;
import gridsolve.problems.file.layout.FileLimits;
import gridsolve.problems.file.layout.InputFormat;
import gridsolve.problems.file.layout.Names;
import gridsolve.problems.file.layout.Part;
import gridsolve.problems.file.layout.Range;
import gridsolve.problems.roboti.RobotiCase;
import gridsolve.problems.roboti.RobotiReader;
import gridsolve.rules.Endpoint;
import gridsolve.rules.Rule;
import gridsolve.rules.Rules;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** The tests of roboti, which a problem file can describe. Only its forgiving reader is special. */
public final class RobotiTestModel extends FileTestModel {
  private static final Bounds ONE = new Bounds(1, 1);
  private static final Bounds SIDES = new Bounds(1, 1000);

  /** It stands in for the start and the goal that each case gives. */
  private static final Endpoint GIVEN = Endpoint.at(new Place(1, 1));

  /** It is written out, because the help of every command asks for it and TOML is slow to load. */
  private static final ProblemSpec SPEC =
      new ProblemSpec(
          "roboti",
          "roboti",
          new InputFormat(
              List.of(
                  pair(Names.ROWS, Names.COLS),
                  Part.Block.SPACED_GRID,
                  pair(Names.START, "start-col"),
                  pair(Names.GOAL, "goal-col")),
              InputFormat.Cases.UNTIL_END,
              "01",
              Map.of(),
              "",
              "",
              "",
              "0",
              1,
              true,
              false,
              false),
          Rules.PLAIN.with(new Rule.Walls("1")).with(new Rule.From(GIVEN)).with(new Rule.To(GIVEN)),
          new OutputFormat("{answer}", Optional.of("-1"), "", false),
          new FileLimits(ranges(), Set.of(), ONE, Optional.empty(), StatedLimits.NONE),
          List.of(),
          Set.of(),
          false);

  public RobotiTestModel() {
    super(SPEC);
  }

  private static Part pair(String first, String second) {
    return new Part.Line(List.of(first, second), List.of("", " "));
  }

  private static Map<String, Range> ranges() {
    Map<String, Range> ranges = new HashMap<>(Map.of(Names.LAYERS, Range.of(1, 1)));
    Stream.of(Names.ROWS, Names.COLS, Names.START, "start-col", Names.GOAL, "goal-col")
        .forEach(name -> ranges.put(name, Range.of(SIDES.least(), SIDES.most())));
    return ranges;
  }

  @Override
  public List<JudgeLimits> judges() {
    return List.of(new JudgeLimits("pbinfo", SIDES.least(), SIDES.most(), 2, false));
  }

  @Override
  public List<FileCase> read(TokenReader in, JudgeLimits judge) throws IOException {
    RobotiReader reader = new RobotiReader(in);
    List<FileCase> cases = new ArrayList<>();
    for (RobotiCase one = reader.next(); one != null; one = reader.next()) {
      char[] cells = new char[one.grid().cells()];
      Arrays.fill(cells, '0');
      one.walls().stream().forEach(cell -> cells[cell] = '1');
      cases.add(
          FileCase.of(one.grid(), 1, cells)
              .withCell(Names.START, one.start())
              .withCell(Names.GOAL, one.goal()));
    }
    return cases;
  }

  /** The solver takes a goal on the start, so only the judge's limits rule that out. */
  @Override
  public Optional<Violation> flaw(FileCase one) {
    return Optional.empty();
  }

  @Override
  public Map<String, Integer> counts(FileCase one) {
    return Map.of(FileCounts.WALLS, FileCounts.of('1', one.cells()));
  }
}
