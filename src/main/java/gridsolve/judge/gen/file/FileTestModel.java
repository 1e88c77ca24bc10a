package gridsolve.judge.gen.file;

import gridsolve.files.BadFileException;
import gridsolve.grid.Direction;
import gridsolve.grid.Grid;
import gridsolve.input.GridReader;
import gridsolve.input.TokenReader;
import gridsolve.judge.model.Crop;
import gridsolve.judge.model.Generator;
import gridsolve.judge.model.JudgeLimits;
import gridsolve.judge.model.Mistake;
import gridsolve.judge.model.Reflection;
import gridsolve.judge.model.Rewriting;
import gridsolve.judge.model.SeededRandom;
import gridsolve.judge.model.Solution;
import gridsolve.judge.model.TestModel;
import gridsolve.judge.model.TestModel.Violation;
import gridsolve.judge.model.TrueSearch;
import gridsolve.message.Printable;
import gridsolve.problems.file.CaseReader;
import gridsolve.problems.file.ProblemSpec;
import gridsolve.problems.file.layout.FileCase;
import gridsolve.problems.file.layout.FileLimits;
import gridsolve.problems.file.layout.InputFormat;
import gridsolve.problems.file.layout.Names;
import gridsolve.problems.file.layout.Part;
import gridsolve.rules.Answer;
import gridsolve.rules.Ask;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** What the judging commands need, worked out from a problem file's layout, rules and limits. */
public sealed class FileTestModel implements TestModel<FileCase>
    permits RobotiTestModel, ReferenceTestModel {
  final ProblemSpec spec;
  final Palette palette;
  final CaseEdits edits;
  private final JudgeLimits limits;
  private final CaseWriter writer;
  private final FileCounts counts;

  public FileTestModel(ProblemSpec spec) {
    this.spec = spec;
    FileLimits given = spec.limits();
    counts = new FileCounts(spec);
    limits =
        new JudgeLimits(
            JudgeLimits.DEFAULT,
            given.widest(Names.ROWS),
            given.widest(Names.COLS),
            spec.input().has(Names.SIDE),
            1,
            given.cases(),
            counts.limits(),
            given.stated());
    palette = new Palette(spec);
    writer = new CaseWriter(spec.input());
    edits = new CaseEdits(spec, palette);
  }

  public ProblemSpec spec() {
    return spec;
  }

  @Override
  public List<JudgeLimits> judges() {
    return List.of(limits);
  }

  @Override
  public List<Generator<FileCase>> generators() {
    FileLimits given = spec.limits();
    if ((double) given.widest(Names.LAYERS).least() * limits.rows().least() * limits.cols().least()
        > GridReader.MAX_CELLS) {
      throw new BadFileException(
          Printable.of(spec.name()) + ": the limits allow no test that is small enough to read");
    }
    return kinds();
  }

  List<Generator<FileCase>> kinds() {
    return new CaseDrawer(spec, palette).generators();
  }

  @Override
  public FileCase changed(FileCase one, SeededRandom random) {
    return edits.changed(one, random);
  }

  @Override
  public Optional<Solution> solve(FileCase one, JudgeLimits judge) {
    return new CaseCheck(spec, one).solution();
  }

  @Override
  public List<Mistake<FileCase>> mistakes() {
    Slips slips = new Slips(spec);
    return Stream.of(slips.missingMove().stream().toList(), RuleChanges.of(spec), slips.others())
        .flatMap(List::stream)
        .toList();
  }

  @Override
  public Map<String, String> samples() {
    Map<String, String> samples = new LinkedHashMap<>();
    spec.samples().forEach(sample -> samples.put(sample.input(), sample.output()));
    return samples;
  }

  @Override
  public List<FileCase> read(TokenReader in, JudgeLimits judge) throws IOException {
    CaseReader reader = new CaseReader(spec, in);
    List<FileCase> cases = new ArrayList<>();
    for (FileCase one = reader.next(); one != null; one = reader.next()) {
      cases.add(one);
    }
    return cases;
  }

  @Override
  public String beginning(int cases) {
    return spec.input().cases() == InputFormat.Cases.COUNTED ? cases + "\n" + between() : "";
  }

  /** An empty line ends a grid that has no height, unless the layout has one there anyway. */
  @Override
  public String between() {
    List<Part> layout = spec.input().layout();
    boolean hasOwn =
        layout.get(0).shown().isEmpty() || layout.get(layout.size() - 1).shown().isEmpty();
    return spec.input().isOpenEnded() && !hasOwn ? "\n" : "";
  }

  @Override
  public String write(FileCase one, JudgeLimits judge) {
    return writer.write(one);
  }

  @Override
  public String ending(JudgeLimits judge) {
    return spec.input().cases().endAtZero()
        ? between() + ((Part.Line) spec.input().layout().get(0)).with(at -> 0) + "\n"
        : "";
  }

  @Override
  public boolean isEnding(String line) {
    return spec.input().cases() == InputFormat.Cases.UNTIL_FIRST_IS_ZERO
        && line.matches("0( -?[0-9]+)*\n");
  }

  @Override
  public String output(FileCase one, int number, long[] values, JudgeLimits judge) {
    boolean isTable = spec.rules().ask() == Ask.DISTANCES;
    return spec.output()
        .text(
            number,
            isTable ? new Answer.Table(values, one.grid().cols()) : Answer.ofCost(values[0]));
  }

  /** It drops a route's letters, and its length too if any route is right. */
  @Override
  public byte[] shared(byte[] output) {
    String own = spec.output().acceptsAnyRoute() ? "[UDLR0-9]" : "[UDLR]";
    return spec.output().hasMoves()
        ? new String(output, StandardCharsets.UTF_8)
            .replaceAll(own, "")
            .getBytes(StandardCharsets.UTF_8)
        : output;
  }

  @Override
  public Grid grid(FileCase one) {
    return one.layer();
  }

  @Override
  public int cells(FileCase one) {
    return one.cells().length;
  }

  @Override
  public Optional<Violation> violation(FileCase one, JudgeLimits judge) {
    return new CaseCheck(spec, one).violation();
  }

  @Override
  public Optional<Violation> flaw(FileCase one) {
    return new CaseCheck(spec, one).flaw();
  }

  @Override
  public FileCase cropped(FileCase one, Crop crop) {
    return edits.cropped(one, crop);
  }

  @Override
  public Stream<FileCase> simpler(FileCase one) {
    return edits.simpler(one, edits.plainer(one));
  }

  @Override
  public Optional<FileCase> padded(FileCase one, Direction side) {
    return edits.padded(one, side);
  }

  @Override
  public List<Rewriting<FileCase>> rewritings() {
    ListEdits lists = new ListEdits(spec);
    return Stream.concat(
            Stream.of(
                new Rewriting<>(Rewriting.Kind.SWAPPED_ENDS, lists::withEndsSwapped),
                new Rewriting<>(Rewriting.Kind.REVERSED_LISTS, lists::reversed)),
            Reflection.all(this, edits::reshaped).stream())
        .toList();
  }

  @Override
  public List<TrueSearch> searches(FileCase one) {
    return spec.hasSolver()
        ? RuledCase.of(spec, one).map(RuledCase::searches).orElse(List.of())
        : List.of();
  }

  @Override
  public Map<String, Integer> counts(FileCase one) {
    return counts.in(one);
  }
}
