package gridsolve.input.map;

import static org.assertj.core.api.Assertions.assertThat;

import gridsolve.input.CharReader;
import gridsolve.input.PackedChars;
import gridsolve.input.lines.TextLines;
import gridsolve.text.CharSet;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class PackedCharsTest {
  private static final List<String> ALPHABETS = List.of(".#", "01", "123456789", "...##~", ".#é");

  @Property(seed = "3", tries = 20)
  void longStretchesOfDifferentCharactersComeBackAsTheyWere(@ForAll long seed) throws IOException {
    Random random = new Random(seed);
    StringBuilder text = new StringBuilder();
    for (int stretch = 0; stretch < 4; stretch++) {
      String alphabet = ALPHABETS.get(random.nextInt(ALPHABETS.size()));
      random
          .ints(random.nextInt(40_000), 0, alphabet.length())
          .forEach(i -> text.append(alphabet.charAt(i)));
    }
    byte[] bytes = text.toString().getBytes(StandardCharsets.UTF_8);
    CharReader reader = new CharReader(new ByteArrayInputStream(bytes), (line, col, warning) -> {});
    PackedChars chars = TextLines.read(reader, false).chars;

    assertThat(IntStream.range(0, chars.size()).map(chars::get).toArray())
        .isEqualTo(text.chars().toArray());
    for (String wanted : List.of("#", "0", "9", "~", "é", "x")) {
      assertThat(chars.indexOf(CharSet.of(wanted), 0, chars.size()))
          .isEqualTo(text.indexOf(wanted));
    }
  }
}
