package gridsolve.problems.buscaminas.gen;

import gridsolve.grid.Direction;
import gridsolve.grid.Grid;
import gridsolve.input.TokenReader;
import gridsolve.judge.model.Crop;
import gridsolve.judge.model.Draw;
import gridsolve.judge.model.Generator;
import gridsolve.judge.model.JudgeLimits;
import gridsolve.judge.model.Mistake;
import gridsolve.judge.model.Moves;
import gridsolve.judge.model.Padding;
import gridsolve.judge.model.Reshaping;
import gridsolve.judge.model.SeededRandom;
import gridsolve.judge.model.Shape;
import gridsolve.judge.model.Solution;
import gridsolve.judge.model.Span;
import gridsolve.judge.model.StatedLimits;
import gridsolve.judge.model.TestModel;
import gridsolve.output.GridText;
import gridsolve.problems.buscaminas.CreateAction;
import gridsolve.problems.buscaminas.FieldFormat;
import gridsolve.problems.buscaminas.FieldReader;
import gridsolve.problems.buscaminas.FieldWriter;
import gridsolve.problems.buscaminas.MineMark;
import gridsolve.problems.buscaminas.Minefield;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** The judges' formats for a minefield, the kinds of test, and the ways to shrink a field. */
public final class BuscaminasTestModel implements TestModel<Minefield> {
  private static final JudgeLimits UVA =
      new JudgeLimits("uva", 1, 100, 1, true).stating(StatedLimits.ofSeconds(3));

  /** The course exercise states no limit, so UVa's limit is used. */
  private static final JudgeLimits MATRIX = new JudgeLimits("matrix", 1, 100, 1, false);

  @Override
  public List<JudgeLimits> judges() {
    return List.of(UVA, MATRIX);
  }

  @Override
  public List<Generator<Minefield>> generators() {
    return List.of(
        kind("random", "mines anywhere, sparse or dense", draw -> marks(Shape.RANDOM, draw)),
        kind("border", "mines on the borders only", BuscaminasTestModel::border),
        kind("full", "nothing but mines", draw -> marks(Shape.FULL, draw)),
        kind("empty", "no mine at all", draw -> new BitSet()),
        kind(
            "single",
            "one mine",
            draw -> CreateAction.scatter(draw.random(), draw.grid(), 1).mines()),
        kind(
            "eights",
            "safe cells with mines all round",
            draw ->
                Shape.where(
                    draw.grid(),
                    cell -> draw.grid().row(cell) % 2 + draw.grid().col(cell) % 2 > 0)));
  }

  @Override
  public Minefield changed(Minefield field, SeededRandom random) {
    BitSet mines = (BitSet) field.mines().clone();
    mines.flip(random.below(field.grid().cells()));
    return new Minefield(field.grid(), mines);
  }

  /** The work is that of a program which floods the cells that have no mine near. */
  @Override
  public Optional<Solution> solve(Minefield field, JudgeLimits judge) {
    long[] counts = BuscaminasMistakes.RIGHT.predict(field).orElseThrow();
    long most = Math.max(0, Arrays.stream(counts).max().orElseThrow());
    return Optional.of(
        new Solution(counts, most, Arrays.stream(counts).filter(count -> count == 0).count(), 0));
  }

  @Override
  public List<Mistake<Minefield>> mistakes() {
    return BuscaminasMistakes.ALL;
  }

  @Override
  public List<Minefield> read(TokenReader in, JudgeLimits judge) throws IOException {
    // For UVa, a file with only "0 0" has no fields. It must not be read as a matrix.
    boolean onlyClosing = isUva(judge) && in.more() && in.text().peekLine().equals("0 0");
    FieldReader reader = new FieldReader(in, null, MineMark.USUAL);
    List<Minefield> fields = new ArrayList<>();
    for (Minefield field = reader.next(); field != null; field = reader.next()) {
      fields.add(field);
    }
    return onlyClosing && fields.size() == 1 && fields.get(0).grid().rows() == 1
        ? List.of()
        : fields;
  }

  @Override
  public String write(Minefield field, JudgeLimits judge) {
    Grid grid = field.grid();
    return isUva(judge)
        ? GridText.size(grid) + GridText.rows(grid, "", cell -> field.mines().get(cell) ? "*" : ".")
        : GridText.rows(grid, " ", cell -> field.mines().get(cell) ? "-1" : "0");
  }

  @Override
  public String ending(JudgeLimits judge) {
    return isUva(judge) ? "0 0\n" : "";
  }

  @Override
  public String output(Minefield field, int number, long[] values, JudgeLimits judge) {
    boolean uva = isUva(judge);
    return FieldWriter.heading(uva ? FieldFormat.UVA : FieldFormat.MATRIX, number)
        + GridText.rows(
            field.grid(),
            uva ? "" : " ",
            cell -> uva && values[cell] == -1 ? "*" : Long.toString(values[cell]));
  }

  @Override
  public Optional<String> problemFile(JudgeLimits judge) {
    String own =
        isUva(judge)
            ? "input = { layout = ['rows cols', 'grid'], cases = 'until-zeros', cells = '*.' }"
            : "input.layout = ['number-grid']\nlimits.values = [-1, 0]";
    return Optional.of(
        "needs = ['reference']\n%s\nlimits.rows = [1, %2$s]\nlimits.cols = [1, %2$s]\n"
            .formatted(own, judge.maxSide()));
  }

  @Override
  public Grid grid(Minefield field) {
    return field.grid();
  }

  @Override
  public Minefield cropped(Minefield field, Crop crop) {
    return reshaped(field, crop);
  }

  @Override
  public Stream<Minefield> simpler(Minefield field) {
    return Span.without(field.mines()).map(mines -> new Minefield(field.grid(), mines));
  }

  @Override
  public Optional<Minefield> padded(Minefield field, Direction side) {
    return Optional.of(reshaped(field, new Padding(field.grid(), side)));
  }

  @Override
  public Map<String, Integer> counts(Minefield field) {
    return Map.of("mines", field.mines().cardinality());
  }

  private static Minefield reshaped(Minefield field, Reshaping change) {
    BitSet mines = new BitSet();
    field.mines().stream()
        .filter(cell -> !change.drops(cell))
        .map(change::move)
        .forEach(mines::set);
    return new Minefield(change.after(), mines);
  }

  private static boolean isUva(JudgeLimits judge) {
    return judge.name().equals(UVA.name());
  }

  private static Generator<Minefield> kind(
      String name, String intent, Function<Draw, BitSet> mines) {
    return new Generator<>(name, intent, draw -> new Minefield(draw.grid(), mines.apply(draw)));
  }

  private static BitSet marks(Shape shape, Draw draw) {
    return shape.marks(draw.grid(), 0, draw.style(), draw.random());
  }

  private static BitSet border(Draw draw) {
    Grid grid = draw.grid();
    return Shape.where(
        grid,
        cell ->
            Moves.FOUR.stream().anyMatch(side -> grid.neighbour(cell, side) < 0)
                && draw.random().percent(50));
  }
}
