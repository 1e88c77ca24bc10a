package gridsolve.picture;

import static org.assertj.core.api.Assertions.assertThat;

import gridsolve.cli.Cli;
import gridsolve.grid.Grid;
import gridsolve.picture.image.ImageFormat;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import javax.imageio.ImageIO;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.w3c.dom.Document;

class PicturesTest {
  @TempDir Path folder;

  private static String explain(Map<String, String> environment, String colour) throws IOException {
    byte[] input = Files.readAllBytes(Path.of("testdata/ship/sample.in"));
    return Cli.pipe(
            new ByteArrayInputStream(input), environment, "ship", "--explain", "--color", colour)
        .out();
  }

  @Test
  void colourIsForTerminalsAndOnlyRepeatsTheText() throws IOException {
    Map<String, String> terminal = Map.of("GRIDSOLVE_TERMINALS", "1");
    String plain = explain(Map.of(), "auto");
    assertThat(plain).doesNotContain("\033").isASCII();
    assertThat(explain(terminal, "auto"))
        .contains("\033[")
        .isEqualTo(explain(Map.of("NO_COLOR", "1"), "always"));
    assertThat(explain(terminal, "auto").replaceAll("\033\\[[\\d;]*m", "")).isEqualTo(plain);
    assertThat(explain(terminal, "never")).isEqualTo(plain);
    assertThat(explain(Map.of("GRIDSOLVE_TERMINALS", "1", "NO_COLOR", "1"), "auto"))
        .isEqualTo(plain);
    assertThat(explain(Map.of("LANG", "en_GB.utf8"), "auto")).contains("↗");
    assertThat(explain(Map.of("LANG", "en_GB.utf8", "LC_ALL", "C"), "auto")).isEqualTo(plain);
  }

  @Test
  void aLargeGridGivesAFewLinesAndASmallFile() throws IOException {
    String snake =
        Cli.run("gen", "roboti", "--kind", "snake", "--size", "1000x1000", "--seed", 1).out();
    String text =
        Cli.pipe(snake, "roboti", "--explain", "--image", folder.resolve("big.svg")).out();
    assertThat(text).contains("--image", "more moves").hasSizeLessThan(600);
    assertThat(Files.size(folder.resolve("big.svg"))).isBetween(5000L, 5_000_000L);
  }

  @Test
  void aLargeMazeShowsADoorThatLiesOutsideItsCloseUp() throws IOException {
    Path image = folder.resolve("big.svg");
    Cli.pipe("300 300 777\n1\n250 100 250 101 777\n0\n", "keys", "--image", image);
    assertThat(image).content().contains(">777<");
  }

  @ParameterizedTest
  @CsvSource({
    "roboti, open, 5x7, 0072B2",
    "roboti, open, 1x1000, 0072B2",
    "roboti, sealed, 120x130, D2EAF8",
    "keys, chain, 6x6, D55E00",
    "buscaminas, single, 9x9, 0000FF"
  })
  void aPngContainsTheColourOfItsScene(String problem, String kind, String size, String colour)
      throws IOException {
    String input = Cli.run("gen", problem, "--kind", kind, "--size", size, "--seed", 1).out();
    assertThat(Cli.pipe(input, problem, "--image", folder.resolve("a.png")))
        .isEqualTo(Cli.pipe(input, problem));
    BufferedImage image = ImageIO.read(folder.resolve("a.png").toFile());
    int[] pixels =
        image.getRGB(0, 0, image.getWidth(), image.getHeight(), null, 0, image.getWidth());
    assertThat(
            Arrays.stream(pixels)
                .filter(pixel -> (pixel & 0xFFFFFF) == Integer.parseInt(colour, 16))
                .count())
        .isGreaterThan(100);
  }

  @ParameterizedTest
  @CsvSource({"laberínto, laberinto", "迷路😀, ???"})
  void aProblemWhoseNameIsNotAsciiHasPictures(String name, String drawn) throws IOException {
    assertThat(picture(name, ImageFormat.PNG)).isEqualTo(picture(drawn, ImageFormat.PNG));
    assertThat(new String(picture(name, ImageFormat.SVG), StandardCharsets.UTF_8))
        .contains(">" + name + "</text>");
  }

  private static byte[] picture(String title, ImageFormat format) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    format.write(new Scene(new Grid(1, 1), title, cell -> Tile.FLOOR), "a.in", bytes);
    return bytes.toByteArray();
  }

  @Test
  void severalImagesAreNumberedAndTheFileNameIsEscaped() throws Exception {
    Path input = Files.copy(Path.of("testdata/ship/sample.in"), folder.resolve("<b>&\u001b\".in"));
    Cli.run("ship", input, "--image", folder.resolve("trip.svg"));
    assertThat(folder.toFile().list((parent, name) -> name.endsWith(".svg")))
        .containsExactlyInAnyOrder("trip-1.svg", "trip-2.svg", "trip-3.svg");
    Document svg =
        DocumentBuilderFactory.newInstance()
            .newDocumentBuilder()
            .parse(folder.resolve("trip-2.svg").toFile());
    assertThat(svg.getElementsByTagName("title").item(0).getTextContent())
        .endsWith("<b>&\\x1b\".in: ship, trip 2: cost 2 in 3 moves");
    assertThat(Cli.run("ship", input, "--explain", "-H").out()).doesNotContain("\u001b");
    assertThat(Cli.run("ship", input, "--json").out()).contains("<b>&\\u001B\\\".in");
  }
}
