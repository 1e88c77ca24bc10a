package gridsolve.input.map;

import gridsolve.input.CharReader;
import gridsolve.input.InputException;
import gridsolve.input.lines.LineRange;
import gridsolve.input.lines.TextLines;
import gridsolve.input.map.Likeness.Fit;
import gridsolve.message.Printable;
import java.util.ArrayList;
import java.util.List;
import java.util.SortedSet;
import java.util.TreeSet;

/**
 * Finds the lines of the map among the titles, sizes and legends above and below it. It walks up
 * and down from a line that is surely a row, until it meets text.
 */
final class Surroundings {
  /** So many lines at each end of a file are looked at closely. */
  private static final int MOST_LINES = 200;

  /** The lines of the map, with the blank lines directly above and below it. */
  LineRange map;

  /** The same without the lines at its ends that may be text. */
  LineRange sure;

  DeclaredSize size;

  private final TextLines lines;
  private final MapSymbols symbols;
  private final LineRange all;
  private final RowProfile profile;
  private final SortedSet<Integer> skipped = new TreeSet<>();
  private final SortedSet<Integer> sizeLines = new TreeSet<>();

  /** The text must hold a line that is not blank. */
  Surroundings(TextLines lines, DeclaredSize declared, MapSymbols symbols) throws InputException {
    this.lines = lines;
    this.symbols = symbols;
    all = new LineRange(0, lines.count());
    profile = new RowProfile(lines, all, symbols);
    int from = firstText(-1) + 1;
    skipFrom(from - 1, -1);
    int to = firstText(1);
    skipFrom(to, 1);
    map = new LineRange(from, to);
    boolean mayBeginWithSize = !declared.isGiven() && sizeLines.isEmpty() && takeSizeLikeRow();
    size = sizeLines.isEmpty() ? declared : readSize();
    skipWhatTheSizeExcludes();
    // Blank rows next to text may only set it apart.
    int first = from > 0 && !lines.isFence(from - 1) ? filled().from() : map.from();
    int last = to < all.to() && !lines.isFence(to) ? filled().to() : map.to();
    boolean mayBeText =
        filled().count() == 1 && skipped.size() > (profile.isGuess() ? 0 : 2) && !size.isGiven();
    sure =
        new LineRange(
            mayBeginWithSize || mayBeText
                ? filled().from() + 1
                : pastDoubt(Math.max(first, map.from()), 1),
            pastDoubt(Math.min(last, map.to()) - 1, -1) + 1);
  }

  /** Tells of each skipped line that has more than a size, signs or marks. */
  void warn(CharReader text) {
    for (int line : skipped) {
      String sample = lines.sample(line);
      for (int i = 0; i < sample.length() && !TextLines.isFence(sample); i++) {
        char c = sample.charAt(i);
        if (Character.isLetterOrDigit(c) && !symbols.marks().contains(c)) {
          text.warn(
              lines.number(line), 1, "skipped " + Printable.quote(sample) + ", which is not a row");
          break;
        }
      }
    }
  }

  /** Adds a likely cause to an error about the map. */
  InputException explained(InputException error) {
    if (sizeLines.isEmpty() || numbersOn(sizeLines.first()).size() != 3) {
      return error;
    }
    return error.withHint("if the three numbers above it count layers, maze reads only one");
  }

  /** The nearest line in one direction that is no part of the map, or the place past the end. */
  private int firstText(int step) throws InputException {
    int line = profile.anchor + step;
    for (; all.contains(line); line += step) {
      // A very long line is costly to look at, and text is hardly ever exactly as long.
      int margin = lines.length(line) > TextLines.LONGEST_SAMPLE ? 1 : MOST_LINES;
      boolean isFarInside = line >= margin && line < all.to() - margin;
      if ((isFarInside && lines.length(line) == lines.length(line - step))
          || profile.isBlank(line)) {
        continue;
      }
      if (step < 0 && isSize(line)) {
        return line;
      }
      Fit fit = profile.fit(line);
      boolean beginsOutput = step > 0 && fit != Fit.ROW && Line.namesOutput(lines.sample(line));
      if (fit == Fit.TEXT || beginsOutput || (fit != Fit.ROW && standsApart(line, -step))) {
        return line;
      }
    }
    return line;
  }

  /** Rows may follow text only as the expected output. */
  private void skipFrom(int start, int step) throws InputException {
    Fit before = Fit.TEXT;
    for (int line = start; all.contains(line); line += step) {
      if (profile.isBlank(line)) {
        continue;
      }
      if (step < 0 && isSize(line)) {
        sizeLines.add(line);
        continue;
      }
      skipped.add(line);
      Fit fit = profile.fit(line);
      if (fit == Fit.ROW || (fit == Fit.ONLY_CHARACTERS && before == fit)) {
        throw JoinedMaps.secondMap(lines, step > 0 ? line : firstFilled(start + 1));
      }
      if (step > 0 && Line.namesOutput(lines.sample(line))) {
        return;
      }
      before = fit;
    }
  }

  /** Whether a blank line parts a line from rows that have no blank lines between them. */
  private boolean standsApart(int line, int inward) {
    return all.contains(line + 3 * inward)
        && lines.length(line + inward) == 0
        && !lines.isBlank(line + 2 * inward)
        && !lines.isBlank(line + 3 * inward)
        && !isSize(line + 3 * inward);
  }

  /** A line of numbers as wide as the rows may be a row with an unknown digit in it. */
  private boolean isSize(int line) {
    List<Long> numbers = numbersOn(line);
    if (numbers.isEmpty()
        || profile.couldBeRow(line)
        || (line > 0 && profile.couldBeRow(line - 1) && numbersOn(line - 1).size() > 2)) {
      return false;
    }
    boolean hasZero = beginsWithZero(numbers);
    if (profile.isAsWide(line)) {
      return !hasZero && (numbers.size() == 2 || lines.textLength(line) <= 2);
    }
    return !(hasZero || lines.sample(line).startsWith("0"))
        || !sizeLines.isEmpty()
        || isBelowSize(line);
  }

  private static boolean beginsWithZero(List<Long> numbers) {
    return numbers.subList(0, Math.min(2, numbers.size())).contains(0L);
  }

  /** The coordinates below a size may begin with 0. */
  private boolean isBelowSize(int line) {
    return line > 0 && !numbersOn(line - 1).isEmpty() && !profile.isAsWide(line - 1);
  }

  /**
   * Takes the first row as the size if it begins with just the size of the other rows. Returns
   * whether that stays in doubt, because the rest of it could be cells too.
   */
  private boolean takeSizeLikeRow() {
    int first = filled().from();
    List<Long> numbers = numbersOn(first);
    LineRange rest = new LineRange(first + 1, map.to());
    if (numbers.isEmpty()
        || beginsWithZero(numbers)
        || !DeclaredSize.of(numbers).fits(countRows(rest), profile.width())) {
      return false;
    }
    boolean isPlainSize = numbers.size() == 2 && !lines.holdsOnly(symbols.known(), first);
    if (!isPlainSize && profile.couldBeRow(first)) {
      return numbers.size() > 1;
    }
    sizeLines.add(first);
    map = rest;
    return false;
  }

  private DeclaredSize readSize() throws InputException {
    List<Long> numbers = new ArrayList<>();
    for (int line : sizeLines) {
      boolean followsCount = numbers.size() == 1 && numbersOn(line).size() > 1;
      numbers.addAll(numbersOn(line));
      if (followsCount) {
        throw caseCount();
      }
      if (numbers.size() > 2) {
        skipped.add(line);
      }
    }
    DeclaredSize given = DeclaredSize.of(numbers);
    if (given.rows() == 0 || (numbers.size() == 1 && given.rows() < countRows(map) - 1)) {
      throw caseCount();
    }
    return given;
  }

  private InputException caseCount() {
    return lines
        .error(
            sizeLines.first(),
            1,
            "expected a map or its size, found a number of cases; maze reads one flat map, so put"
                + " several maps in separate files")
        .withKnownCause();
  }

  /** A size settles that the lines in doubt below the rows, such as an answer, are text. */
  private void skipWhatTheSizeExcludes() throws InputException {
    int to = filled().to();
    while (size.isGiven() && (profile.isBlank(to - 1) || profile.fit(to - 1) != Fit.ROW)) {
      to--;
    }
    int rows = countRows(new LineRange(map.from(), to));
    if (to < filled().to() && size.turnedFor(rows, profile.width()).fits(rows, profile.width())) {
      for (int line = to; line < map.to(); line++) {
        skipped.add(line);
      }
      map = new LineRange(map.from(), to);
    }
  }

  /** The first line from an end of the map inward that is surely a row. */
  private int pastDoubt(int end, int inward) throws InputException {
    int sureEnd = end;
    for (int line = end; map.contains(line) && line != profile.anchor; line += inward) {
      if (!profile.isBlank(line)) {
        if (!profile.mayBeText(line)) {
          break;
        }
        sureEnd = line + inward;
      }
    }
    return sureEnd;
  }

  /** A long line is no size, though it may begin like one where the floor is space. */
  private List<Long> numbersOn(int line) {
    String text = lines.sample(line);
    // A spreadsheet pads a size with separators.
    boolean isLong =
        text.replace(",", "").replace(";", "").length() > TextLines.LONGEST_SAMPLE * 3 / 4;
    return isLong ? List.of() : DeclaredSize.numbersOn(text);
  }

  private int countRows(LineRange range) {
    int rows = 0;
    for (int line = range.from(); line < range.to(); line++) {
      rows += lines.isBlank(line) ? 0 : 1;
    }
    return rows;
  }

  private LineRange filled() {
    int to = map.to();
    while (to - 1 > profile.anchor && profile.isBlank(to - 1)) {
      to--;
    }
    return new LineRange(firstFilled(map.from()), to);
  }

  private int firstFilled(int from) {
    int line = from;
    while (line < profile.anchor && profile.isBlank(line)) {
      line++;
    }
    return line;
  }
}
