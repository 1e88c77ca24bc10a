package gridsolve.picture.image;

import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Path2D;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.text.Normalizer;
import java.util.List;
import java.util.Objects;
import java.util.StringTokenizer;

/** The outlines of printable ASCII, from a resource that describes its own format and source. */
final class Glyphs {
  /** How far the middle of a digit lies above the baseline, in font sizes. */
  static final double MIDDLE = 0.36;

  private static final double UNITS = 1000;
  private static final List<Glyph> ASCII = load();

  private record Glyph(int advance, Path2D outline) {}

  private Glyphs() {}

  static double width(String text, double size) {
    return glyphs(text).stream().mapToInt(Glyph::advance).sum() * size / UNITS;
  }

  static Shape outline(String text, double x, double baseline, double size) {
    AffineTransform place = new AffineTransform(size / UNITS, 0, 0, size / UNITS, x, baseline);
    Path2D outline = new Path2D.Double();
    for (Glyph glyph : glyphs(text)) {
      outline.append(glyph.outline.getPathIterator(place), false);
      place.translate(glyph.advance, 0);
    }
    return outline;
  }

  /** A letter loses its accents, and any other character beyond ASCII becomes a question mark. */
  private static List<Glyph> glyphs(String text) {
    return Normalizer.normalize(text, Normalizer.Form.NFD)
        .codePoints()
        .filter(c -> Character.getType(c) != Character.NON_SPACING_MARK)
        .mapToObj(c -> ASCII.get((c >= ' ' && c <= '~' ? c : '?') - ' '))
        .toList();
  }

  private static List<Glyph> load() {
    try (InputStream in = Objects.requireNonNull(Glyphs.class.getResourceAsStream("glyphs.txt"))) {
      String text = new String(in.readAllBytes(), StandardCharsets.US_ASCII);
      return text.lines().filter(line -> !line.startsWith("#")).map(Glyphs::parse).toList();
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
  }

  private static Glyph parse(String line) {
    StringTokenizer words = new StringTokenizer(line);
    int advance = next(words);
    Path2D outline = new Path2D.Double();
    while (words.hasMoreTokens()) {
      switch (words.nextToken()) {
        case "M" -> outline.moveTo(next(words), next(words));
        case "L" -> outline.lineTo(next(words), next(words));
        case "Q" -> outline.quadTo(next(words), next(words), next(words), next(words));
        default -> outline.closePath();
      }
    }
    return new Glyph(advance, outline);
  }

  private static int next(StringTokenizer words) {
    return Integer.parseInt(words.nextToken());
  }
}
