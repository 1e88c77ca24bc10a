package gridsolve.problems.file;

import gridsolve.input.GridReader;
import gridsolve.input.InputException;
import gridsolve.input.TokenReader;
import gridsolve.input.map.Doubt;
import gridsolve.message.Printable;
import gridsolve.message.Words;
import gridsolve.problems.file.layout.FileCase;
import gridsolve.problems.file.layout.InputFormat;
import gridsolve.rules.RuledMap;
import gridsolve.rules.report.RuleQuestion;
import gridsolve.text.CharSet;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.BitSet;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Reads the cases of an input by a problem file's layout. It takes any size. */
public final class CaseReader {
  private final ProblemSpec spec;
  private final InputFormat format;
  private final TokenReader in;
  private final CharSet named;
  private int mostCells = GridReader.MAX_CELLS;
  private int count;

  /** The number of cases that are still due, where the input says so; else -1. */
  private long due = -1;

  private boolean ended;
  private @Nullable PartReader parts;
  private @Nullable CharSet inSamples;

  public CaseReader(ProblemSpec spec, TokenReader in) {
    this.spec = spec;
    this.format = spec.input();
    this.in = in;
    named = spec.namedCells();
  }

  /** Reads an input that is in memory, and ignores its warnings. */
  static CaseReader of(ProblemSpec spec, byte[] input, int mostCells) {
    CaseReader reader =
        new CaseReader(
            spec, new TokenReader(new ByteArrayInputStream(input), (line, column, warning) -> {}));
    reader.mostCells = mostCells;
    return reader;
  }

  /** The number of the case last read, from 1. */
  int count() {
    return count;
  }

  /** The next case, or null after the last. */
  public @Nullable FileCase next() throws IOException {
    while (moveToCase()) {
      parts = new PartReader(spec, in, mostCells);
      if (format.cases().endAtZero() && parts.isEndMark()) {
        in.text().skipLine();
        ended = true;
        continue;
      }
      if (ended) {
        in.text()
            .warn(
                in.line(),
                in.column(),
                "more cases follow the last one that is expected; a judge would stop there");
      }
      FileCase one = parts.read();
      count++;
      due = Math.max(-1, due - 1);
      ended = due == 0;
      return one;
    }
    return null;
  }

  /** The case last read as a map, with errors located in the input. */
  private CaseMap mapOf(FileCase one) {
    return new CaseMap(spec, one, Objects.requireNonNull(parts));
  }

  /** The case last read with its rules. */
  RuledMap ruled(FileCase one) throws InputException {
    try {
      return new RuledMap(spec.rulesFor(one), mapOf(one));
    } catch (InputException bad) {
      // The hints name options of maze, which a problem file's command does not have.
      throw bad.withKnownCause();
    }
  }

  /** The question for the case last read. */
  FileQuestion question(FileCase one, @Nullable Doubt doubt) throws InputException {
    return new FileQuestion(spec, count, new RuleQuestion(spec.name(), ruled(one), doubt));
  }

  /** The cells of the case last read that neither the file nor its samples explain, or null. */
  @Nullable Doubt doubtIn(FileCase one) {
    if (!format.cells().isEmpty() || !format.hasGrid()) {
      return null;
    }
    if (inSamples == null) {
      inSamples = Samples.cellsIn(spec);
    }
    CharSet unknown =
        spec.rules()
            .symbols()
            .unknownAmong(one.characters().alphabet(), named.plus(inSamples), false);
    CaseMap map = mapOf(one);
    BitSet cells = unknown.isEmpty() ? new BitSet() : map.cellsWith(unknown);
    if (cells.isEmpty()) {
      return null;
    }
    int first = cells.nextSetBit(0);
    String problem =
        "the result depends on what "
            + Printable.quote(Character.toString(map.charAt(first)))
            + " is; name it in the problem file, as rules.wall or rules.floor";
    return new Doubt(cells, map.errorAt(first, problem).withKnownCause());
  }

  /** A row of letters looks like a title, so a case that begins with its grid can have none. */
  private boolean nextCase() throws IOException {
    if (!format.beginsWithCells()) {
      return ended ? in.nextCaseAfterEnd() : in.nextCase();
    }
    in.expectCells(named);
    return GridBlockReader.skipEmptyLines(in, named);
  }

  private boolean moveToCase() throws IOException {
    if (count == 0 && !ended) {
      due = format.cases() == InputFormat.Cases.ONE ? 1 : -1;
      if (format.cases() != InputFormat.Cases.COUNTED) {
        return nextCase() || in.nextCase();
      }
      in.nextCase();
      due = in.number("the number of cases", 0, Integer.MAX_VALUE);
      ended = due == 0;
    }
    boolean more = nextCase();
    if (more && ended && format.cases() == InputFormat.Cases.COUNTED) {
      throw in.text().error("expected " + Words.count(count, "case") + ", found more");
    }
    if (!more && due > 0) {
      throw in.text().error("expected " + Words.count(count + due, "case") + ", found " + count);
    }
    return more;
  }
}
