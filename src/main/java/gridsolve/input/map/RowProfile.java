package gridsolve.input.map;

import gridsolve.input.InputException;
import gridsolve.input.lines.LineRange;
import gridsolve.input.lines.TextLines;
import gridsolve.input.map.Likeness.Fit;
import gridsolve.text.CharSet;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Finds the typical rows in a sample of the lines, and tells how well any line fits them. */
final class RowProfile {
  private static final int SAMPLED_LINES = 32;

  /** A long line says more about the characters of a row, and takes longer to look at. */
  private static final int SAMPLED_LONG_LINES = 8;

  /** The line that is most surely a row. */
  final int anchor;

  private final TextLines lines;
  private final MapSymbols symbols;
  private final CharSet padding;
  private final char separator;
  private final Map<Integer, Line> typical = new LinkedHashMap<>();

  /** The range must hold a line that is not blank. */
  RowProfile(TextLines lines, LineRange range, MapSymbols symbols) {
    this.lines = lines;
    this.symbols = symbols;
    padding = SeparatedCells.PADDING.minus(symbols.known());
    Map<Integer, Integer> weights = sampledWeights(range.withoutBlankEnds(lines));
    anchor = heaviest(weights, range.withoutBlankEnds(lines).from());
    separator = findSeparator(weights.keySet());
    Line model = line(anchor);
    for (int index : weights.keySet()) {
      Line line = line(index);
      boolean isPhrase =
          separator == 0 ? line.hasGap() && !model.hasGap() : line.hasWord() && !model.hasWord();
      if ((line.width() == model.width() && !isPhrase && !isFenceOrSize(index, line, model))
          || line.isOnlyGround(symbols)
          || (line.width() == model.width() && line.isKnownWithMark(symbols))) {
        typical.put(index, line);
      }
    }
  }

  /** The two lines of a size are no evidence for each other. */
  private boolean isFenceOrSize(int index, Line line, Line model) {
    return lines.isFence(index)
        || (index < anchor
            && DeclaredSize.number(line.text()) > 0
            && !symbols.explains(line.text().charAt(0))
            && model.characters().get('0', '9' + 1).isEmpty());
  }

  private Map<Integer, Integer> sampledWeights(LineRange filled) {
    Map<Integer, Integer> weights = new LinkedHashMap<>();
    boolean hasPassedSize = false;
    int meanLength = (lines.start(filled.to()) - lines.start(filled.from())) / filled.count();
    int wanted = meanLength > TextLines.LONGEST_SAMPLE ? SAMPLED_LONG_LINES : SAMPLED_LINES;
    // An odd step meets both kinds of line where two kinds take turns.
    int step = 1 + filled.count() / wanted / 2 * 2;
    for (int line = filled.from(); line < filled.to(); ) {
      if (isBlank(line)) {
        line++;
        continue;
      }
      String text = lines.sample(line);
      boolean mayBeSize = !hasPassedSize && DeclaredSize.numbersOn(text).size() > 1;
      hasPassedSize |= mayBeSize;
      weights.put(line, mayBeSize || lines.isFence(line) ? 0 : weight(text));
      line += step;
    }
    return weights;
  }

  /** The heaviest line among those whose length has the most weight. */
  private int heaviest(Map<Integer, Integer> weights, int otherwise) {
    Map<Integer, Integer> weightOfLength = new HashMap<>();
    for (Map.Entry<Integer, Integer> line : weights.entrySet()) {
      int length = lines.textLength(line.getKey());
      weightOfLength.put(length, weightOfLength.getOrDefault(length, 0) + line.getValue());
    }
    int best = otherwise;
    long most = -1;
    for (Map.Entry<Integer, Integer> line : weights.entrySet()) {
      long ofLength = weightOfLength.getOrDefault(lines.textLength(line.getKey()), 0);
      long weight = (ofLength << Integer.SIZE) + line.getValue();
      best = weight > most ? line.getKey() : best;
      most = Math.max(most, weight);
    }
    return best;
  }

  /** A spreadsheet writes an empty row as nothing but separators. */
  boolean isBlank(int line) {
    return lines.isBlank(line) || lines.holdsOnly(padding, line);
  }

  /** The number of cells in a typical row. */
  int width() {
    return line(anchor).width();
  }

  /** Whether only one line is typical, and even that has unknown characters. */
  boolean isGuess() {
    return typical.size() == 1 && likeness(anchor, line(anchor)).strange > 0;
  }

  /** Whether a line holds nothing that the other rows could not hold. */
  boolean couldBeRow(int index) {
    Line line = line(index);
    Likeness with = likeness(index, line);
    return with.hasWidth && with.strange == 0 && !with.hasStrangeGap;
  }

  /** Whether a line is as wide as the other rows. */
  boolean isAsWide(int index) {
    Likeness with = likeness(index, line(index));
    return with.hasWidth && !with.hasStrangeGap;
  }

  Fit fit(int index) throws InputException {
    Line line = line(index);
    Likeness likeness = likeness(index, line);
    if (index == anchor || ThinWalls.isWithinDrawing(lines, index)) {
      return Fit.ROW;
    }
    if (TextLines.isFence(line.text()) || (line.text().startsWith("//") && !likeness.knows('/'))) {
      return Fit.TEXT;
    }
    boolean holdsRow = likeness.holdsRow || beginsLikeCommentedRows(line);
    if (!likeness.hasWidth && holdsRow && likeness.strange > 1 && !line.namesOutput()) {
      throw lines.error(
          index,
          1,
          "expected only cells, found a row with other text on its line; remove that text, or use"
              + " --format raw");
    }
    return likeness.fit(likeness.strange == 0 && holdsOnlyStartOrGoal(index));
  }

  /** If every row has a comment, the rows are only as wide as what stands before it. */
  private boolean beginsLikeCommentedRows(Line line) {
    Line model = line(anchor);
    return separator == 0
        && model.hasGap()
        && model.hasLetter(symbols)
        && line.knownStretch(symbols) >= Math.max(2, model.knownStretch(symbols));
  }

  boolean mayBeText(int index) throws InputException {
    Fit fit = fit(index);
    // Among spaces, the characters of a title are too few to show that it is one.
    boolean mayBeTitle = !line(anchor).characters().get('.') && !holdsOnlyStartOrGoal(index);
    return fit == Fit.ONLY_CHARACTERS || (fit == Fit.ONLY_WIDTH && mayBeTitle);
  }

  /** Spaces may be the floor instead, which one row is not enough to show. */
  private char findSeparator(Set<Integer> sampled) {
    char found = SeparatedCells.separatorOf(List.of(lines.sampleWithMargins(anchor)), symbols);
    List<String> asLong = new ArrayList<>();
    for (int line : sampled) {
      if (lines.textLength(line) == lines.textLength(anchor)) {
        asLong.add(lines.sampleWithMargins(line));
      }
    }
    return found == ' ' ? SeparatedCells.separatorOf(asLong, symbols) : found;
  }

  private boolean holdsOnlyStartOrGoal(int line) {
    return lines.holdsEvery(symbols.starts(), line) || lines.holdsEvery(symbols.goals(), line);
  }

  private Line line(int index) {
    Line known = typical.get(index);
    return known != null ? known : Line.of(lines, index, separator);
  }

  /**
   * How strongly a line looks like a row: much known ground, and few other characters, often
   * repeated.
   */
  private int weight(String text) {
    BitSet unknown = new BitSet();
    int ground = 0;
    for (int i = 0; i < text.length(); i = text.offsetByCodePoints(i, 1)) {
      int c = text.codePointAt(i);
      if (symbols.isGround(c)) {
        ground++;
      } else if (!symbols.explains(c) && !padding.contains(c)) {
        unknown.set(c);
      }
    }
    int kinds = unknown.cardinality();
    int repeats = text.contains(" ") ? 0 : Math.min(8, text.length() - kinds);
    return 4 * Math.max(0, ground - kinds + 2) + repeats;
  }

  /** A line is compared with the other typical rows, so that it is no evidence for itself. */
  private Likeness likeness(int index, Line line) {
    List<Line> others = new ArrayList<>();
    for (Map.Entry<Integer, Line> row : typical.entrySet()) {
      if (row.getKey() != index) {
        others.add(row.getValue());
      }
    }
    return new Likeness(line, others, symbols, lines.indent(anchor));
  }
}
