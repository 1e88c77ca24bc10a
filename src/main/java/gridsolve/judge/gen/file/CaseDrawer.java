package gridsolve.judge.gen.file;

import gridsolve.grid.Grid;
import gridsolve.judge.model.Draw;
import gridsolve.judge.model.Draw.Amount;
import gridsolve.judge.model.Generator;
import gridsolve.judge.model.JudgeLimits;
import gridsolve.judge.model.SeededRandom;
import gridsolve.judge.model.Shape;
import gridsolve.problems.file.ProblemSpec;
import gridsolve.problems.file.layout.FileCase;
import gridsolve.problems.file.layout.Names;
import gridsolve.rules.Ask;
import gridsolve.rules.Endpoint;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;

/** Draws the cases of a problem file: the ground, then the ends, then what the rules add. */
record CaseDrawer(ProblemSpec spec, Palette palette) {
  /** The kinds that the file has the characters for. */
  List<Generator<FileCase>> generators() {
    List<Generator<FileCase>> kinds = new ArrayList<>();
    kinds.add(Shape.RANDOM.kind(maker(Obstacles::add, style -> Shape.RANDOM)));
    if (!palette.repeatable.isEmpty()) {
      kinds.add(
          new Generator<>(
              "line",
              "one special character all along a row or a column",
              maker(Obstacles::line, style -> Shape.OPEN)));
      kinds.add(
          new Generator<>(
              "crowd",
              "one special character on a third of the cells",
              maker(Obstacles::crowd, style -> Shape.OPEN)));
    }
    for (Shape shape : Shape.values()) {
      if (shape != Shape.RANDOM && !palette.obstacles.isEmpty()) {
        kinds.add(shape.kind(maker(Obstacles::add, style -> shape)));
      }
    }
    if (spec.output().none().isPresent()
        && spec.rules().ask() == Ask.COST
        && !palette.walls.isEmpty()) {
      kinds.add(
          new Generator<>(
              "sealed",
              "a goal that cannot be reached",
              maker(
                  Obstacles::shutOut,
                  style -> style.pick(List.of(Shape.RANDOM, Shape.OPEN, Shape.MAZE)))));
    }
    return kinds;
  }

  /** Numbers and lists that no rule uses are drawn around the map. */
  private Function<Draw, FileCase> maker(
      Consumer<Obstacles> additions, Function<SeededRandom, Shape> shape) {
    if (spec.limits().areConstant() && spec.input().hasOnlyNamesOfRules()) {
      return draw -> map(shape.apply(draw.style()), draw, additions);
    }
    return draw -> {
      NumberDrawer numbers = new NumberDrawer(spec, draw);
      Grid size = numbers.board().layer();
      Draw fitted = new Draw(size, draw.judge(), draw.amount(), draw.style(), draw.random());
      FileCase one = map(shape.apply(draw.style()), fitted, additions);
      return numbers.complete(one, new BitSet(), new int[] {0, size.cells() - 1});
    };
  }

  private FileCase map(Shape shape, Draw draw, Consumer<Obstacles> additions) {
    Draft draft = new Draft(spec, palette, new Board(draw.grid(), layers(draw)), draw);
    layFloor(draft, shape);
    if (!palette.obstacles.isEmpty()) {
      layWalls(draft, shape);
    }
    boolean hasEnds = spec.rules().ask() != Ask.REGIONS || spec.input().has(Names.START);
    if (hasEnds && !palette.floors.isEmpty()) {
      new Ends(draft).place();
      if (draw.amount() != Amount.LEAST) {
        additions.accept(new Obstacles(draft));
      }
    }
    return draft.finish();
  }

  /** The floor is plain, as dear as can be, of a few or many kinds, or a slope of its kinds. */
  private void layFloor(Draft draft, Shape shape) {
    SeededRandom style = draft.style;
    String floors = palette.floors.isEmpty() ? palette.alphabet : palette.floors;
    int variety = style.pick(List.of(0, 20, 50, 100, 100));
    boolean isSlope = style.percent(15);
    // A pattern of dear cells shows only among cheap ones.
    boolean isPlain =
        floors.length() < 2
            || (palette.walls.isEmpty()
                && !palette.obstacles.isEmpty()
                && (shape != Shape.RANDOM || floors.length() == 2));
    Grid layer = draft.board.layer();
    for (int cell = 0; cell < draft.cells.length; cell++) {
      char c = draft.filler(cell);
      if (!isPlain && draft.isHarsh && !palette.dearest.isEmpty()) {
        c = palette.dearest.charAt(0);
      } else if (!isPlain && isSlope) {
        int diagonal = cell / layer.cols() % layer.rows() + cell % layer.cols();
        c =
            floors.charAt(
                (int) ((long) diagonal * floors.length() / (layer.rows() + layer.cols())));
      } else if (!isPlain && draft.random.percent(variety)) {
        c = draft.anyOf(floors);
      }
      draft.paint(cell, c);
    }
  }

  /** Now and then another character plays the part of the wall. */
  private void layWalls(Draft draft, Shape shape) {
    SeededRandom style = draft.style;
    String others = palette.dearest + palette.repeatable;
    String marks =
        style.percent(15) && !draft.isHarsh && !others.isEmpty()
            ? String.valueOf(others.charAt(style.below(others.length())))
            : palette.obstacles;
    draft.board.lay(
        shape,
        draft.draw,
        isClosed(draft),
        1,
        cell -> draft.paint(cell, draft.anyOf(marks)),
        cell -> draft.paint(cell, draft.anyOf(palette.obstacles)));
  }

  /** A way out over the border is long only if most of the border is shut. */
  private boolean isClosed(Draft draft) {
    return palette.isFramed()
        || (spec.rules().to().kind() == Endpoint.Kind.BORDER
            && (draft.isHarsh || draft.style.percent(60)));
  }

  private int layers(Draw draw) {
    if (!spec.input().has(Names.LAYERS)) {
      return 1;
    }
    Grid size = draw.grid();
    int usual = draw.random().between(1, 2 + Math.max(size.rows(), size.cols()) / 3);
    int wanted = draw.count(FileCounts.LAYERS, draw.isFull() ? Integer.MAX_VALUE : usual);
    return draw.judge()
        .bounds(FileCounts.LAYERS)
        .clamp(Math.min(wanted, JudgeLimits.MOST_CELLS_MADE / size.cells()));
  }
}
