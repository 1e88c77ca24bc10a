package gridsolve.problems.file;

import gridsolve.input.InputException;
import gridsolve.judge.model.AuthorRole;
import gridsolve.judge.verdict.Comparison;
import gridsolve.judge.verdict.OutputCheck;
import gridsolve.output.Output;
import gridsolve.problems.file.layout.FileCase;
import gridsolve.rules.Endpoint;
import gridsolve.rules.Rule;
import gridsolve.rules.Rules;
import gridsolve.text.CharSet;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.CharBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * Judges the samples of a problem file. The work is bounded, since a stranger may have written it.
 */
final class Samples {
  private static final int MOST_CELLS = 1_000_000;
  private static final double MOST_WORK = 1 << 26;

  /** The fixed work for a case, counted in cells. */
  private static final int CASE_WORK = 200;

  private final ProblemSpec spec;
  private double work;

  private Samples(ProblemSpec spec) {
    this.spec = spec;
  }

  /** Refuses a sample that is wrong, or too hard to judge. */
  static void judge(ProblemSpec spec, OutputCheck check) throws IOException {
    Samples samples = new Samples(spec);
    for (ProblemSpec.Sample sample : spec.samples()) {
      byte[] input = sample.input().getBytes(StandardCharsets.UTF_8);
      Optional<byte[]> right;
      try {
        right = samples.answers(input);
      } catch (InputException bad) {
        throw new InputException(
            sample.inputLine(),
            1,
            "this sample's input is bad at its own line " + bad.getMessage());
      }
      if (right.isEmpty()) {
        throw new InputException(
            sample.inputLine(),
            1,
            "this sample could take too long to check; make it smaller, or keep it as a test"
                + " instead");
      }
      if (!spec.hasSolver() || spec.needs().contains(AuthorRole.CHECKER)) {
        continue;
      }
      Comparison comparison =
          check.compare(input, right.get(), sample.output().getBytes(StandardCharsets.UTF_8));
      if (!comparison.isRight()) {
        throw new InputException(
            sample.line(),
            1,
            "this sample's output does not follow from the rules: in its " + comparison.detail());
      }
    }
  }

  /** The characters in the grids of the samples. */
  static CharSet cellsIn(ProblemSpec spec) {
    BitSet cells = new BitSet();
    casesIn(spec).forEach(one -> CharBuffer.wrap(one.cells()).chars().forEach(cells::set));
    return new CharSet(cells);
  }

  /** The cases of the samples, up to the first that is bad. */
  static List<FileCase> casesIn(ProblemSpec spec) {
    List<FileCase> all = new ArrayList<>();
    try {
      long cells = 0;
      for (ProblemSpec.Sample sample : spec.samples()) {
        byte[] input = sample.input().getBytes(StandardCharsets.UTF_8);
        CaseReader cases = CaseReader.of(spec, input, MOST_CELLS);
        for (FileCase one = cases.next(); one != null && cells < MOST_WORK; one = cases.next()) {
          all.add(one);
          cells += one.cells().length;
        }
      }
    } catch (IOException bad) {
      return all;
    }
    return all;
  }

  private Optional<byte[]> answers(byte[] input) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    Output out = new Output(bytes);
    CaseReader cases = CaseReader.of(spec, input, MOST_CELLS);
    while (work <= MOST_WORK) {
      FileCase one = cases.next();
      if (one == null) {
        out.flush();
        return Optional.of(bytes.toByteArray());
      }
      double needed = workOf(one);
      if (work + needed > MOST_WORK) {
        break;
      }
      work += needed;
      if (spec.hasSolver()) {
        cases.question(one, null).answer(out);
      }
    }
    return Optional.empty();
  }

  /** An upper bound on the moves that a search tries, and on the bytes of its answer. */
  private double workOf(FileCase one) {
    Rules rules = spec.rules();
    double cells = one.grid().cells();
    long items =
        cellsWith(one, rules.visits()).count() + cellsWith(one, rules.keys()).distinct().count();
    double breaks = Math.min(cells, Math.max(one.breaks(), rules.breaks()));
    double run =
        spec.rules().has(Rule.Run.class) ? Math.max(one.grid().rows(), one.grid().cols()) : 1;
    double starts =
        rules.to().kind() == Endpoint.Kind.START
            ? 1 + cellsWith(one, rules.from().mark().codePoints().toArray()).count()
            : 1;
    double states =
        cells
            * Math.pow(2, (double) items)
            * (breaks + 1)
            * run
            * (rules.has(Rule.Turning.class) ? 4 : 1);
    int passes = rules.keys().length + rules.portals().length + rules.forcedPortals().length;
    return starts * states * rules.moves().size()
        + (cells + CASE_WORK) * (passes + rules.moves().size() + spec.output().found().length());
  }

  private static IntStream cellsWith(FileCase one, int[] characters) {
    BitSet wanted = new BitSet();
    IntStream.of(characters).forEach(wanted::set);
    return CharBuffer.wrap(one.cells()).chars().filter(wanted::get);
  }
}
