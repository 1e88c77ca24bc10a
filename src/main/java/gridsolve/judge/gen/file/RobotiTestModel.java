package gridsolve.judge.gen.file;

import gridsolve.input.Bounds;
import gridsolve.input.TokenReader;
import gridsolve.judge.model.JudgeLimits;
import gridsolve.judge.model.TestModel.Violation;
import gridsolve.problems.file.ParsedCatalogue;
import gridsolve.problems.file.layout.FileCase;
import gridsolve.problems.file.layout.Names;
import gridsolve.problems.roboti.RobotiCase;
import gridsolve.problems.roboti.RobotiReader;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The tests of roboti, which a problem file describes. Only its forgiving reader is special. */
public final class RobotiTestModel extends FileTestModel {
  public RobotiTestModel() {
    super(ParsedCatalogue.read(ParsedCatalogue.ROBOTI));
  }

  @Override
  public List<JudgeLimits> judges() {
    Bounds sides = spec.limits().widest(Names.ROWS);
    return List.of(new JudgeLimits("pbinfo", sides.least(), sides.most(), 2, false));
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
