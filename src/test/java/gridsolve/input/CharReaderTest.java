package gridsolve.input;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import gridsolve.cli.Cli;
import gridsolve.message.Printable;
import gridsolve.text.Utf16Stream;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CharReaderTest {
  private static CharReader text(byte[] bytes) {
    return new CharReader(new ByteArrayInputStream(bytes), (line, column, warning) -> {});
  }

  private static CharReader text(String content) {
    return text(content.getBytes(StandardCharsets.UTF_8));
  }

  /** Each character with its place, as in "a@1:1". */
  private static String located(CharReader text) throws IOException {
    List<String> seen = new ArrayList<>();
    for (int c = text.peek(); c != CharReader.END; c = text.peek()) {
      if (c == '\n') {
        text.skipLine();
      } else {
        seen.add(Character.toString(c) + "@" + text.line() + ":" + text.column());
        text.skip();
      }
    }
    return String.join(" ", seen);
  }

  @Test
  void everyKindOfLineEndCountsOnceAndColumnsCountCharacters() throws IOException {
    assertThat(located(text("a\r\nb\rc\n\nd\u2028é例😀\u200bz\r\r\ny")))
        .isEqualTo("a@1:1 b@2:1 c@3:1 d@5:1 é@6:1 例@6:2 😀@6:3 z@6:5 y@8:1");
  }

  @ParameterizedTest
  @CsvSource({
    "efbc81efbd9e, !~",
    "efbc80efbd9f, \uff00\uff5f",
    "e28892e28093, --",
    "41c2a0e38080090c42, A    B",
    "41a042, A B",
    "c280, \u0080",
    "c180, \ufffd\ufffd",
    "e08080, \ufffd",
    "80c341, \ufffd\ufffdA",
    "f48fbfbf, \udbff\udfff",
    "f4908080f5, \ufffd\ufffd",
    "411b5b, A\u001b[",
    "fffe41003dd800de, A\ud83d\ude00",
    "feff0041feff0042, A\ufeffB",
    "fffe8b4f504e, 例乐",
    "feff4f8b, 例",
    "fffe410031, A\ufffd"
  })
  void decodes(String hex, String expected) throws IOException {
    assertThat(text(HexFormat.of().parseHex(hex)).peekLine()).isEqualTo(expected);
  }

  @Test
  void refusesBytesThatAreNotText() {
    assertThatThrownBy(() -> located(text("abcdefgh\nc\0")))
        .hasMessageStartingWith(
            "2:2: expected text, found the byte '\\x00'; this looks like a binary file");
    assertThatThrownBy(() -> located(text("\u001f"))).isInstanceOf(InputException.class);
    byte[] whole = "1 12\n000000000000\n1 1\n1 12".getBytes(StandardCharsets.UTF_16);
    assertThat(Cli.pipe(Arrays.copyOf(whole, whole.length - 1), "roboti").status()).isEqualTo(3);
  }

  @Test
  void peekLineHasALengthLimit() throws IOException {
    assertThat(text("x".repeat(1000)).peekLine()).hasSize(400);
    assertThat(text("x" + "\u200b".repeat(30_000) + "y").peekLine())
        .startsWith("x")
        .doesNotContain("y");
  }

  @Test
  void keepsItsPlaceThroughALongInput() throws IOException {
    CharReader text = text("\n" + "é".repeat(100_000) + "z");
    text.skipLine();
    while (text.peek() == 'é') {
      text.skip();
    }
    assertThat(text.error("here")).hasMessage("2:100001: here");
  }

  @Test
  void readsUtf16AByteAtATime() throws IOException {
    byte[] bytes = "abé".getBytes(StandardCharsets.UTF_16);
    try (InputStream stream = new Utf16Stream(new ByteArrayInputStream(bytes))) {
      assertThat(List.of(stream.read(), stream.read(), stream.read(), stream.read(), stream.read()))
          .containsExactly(97, 98, 0xC3, 0xA9, -1);
    }
  }

  @Test
  void findsAByteOrderMarkThatComesInTwoPieces() {
    assertThat(Cli.drip("SE".getBytes(StandardCharsets.UTF_16), 1, "maze").out()).isEqualTo("1\n");
  }

  @Test
  void refusesUtf16WithoutAMarkOrInTwoByteOrders() {
    String one = "1 2\n0 0\n1 1\n1 2\n";
    assertThat(Cli.pipe(one.getBytes(StandardCharsets.UTF_16LE), "roboti").err())
        .contains("UTF-16 without a byte-order mark");
    ByteArrayOutputStream joined = new ByteArrayOutputStream();
    joined.writeBytes(one.getBytes(StandardCharsets.UTF_16));
    joined.writeBytes(("\ufeff" + one).getBytes(StandardCharsets.UTF_16LE));
    assertThat(Cli.pipe(joined.toByteArray(), "roboti").err()).contains("5:1: the byte order");
  }

  @Test
  void keepsPairsOfSurrogatesTogether() {
    byte[] map = ("S" + "🧱".repeat(5000) + "\nE").getBytes(StandardCharsets.UTF_16);
    assertThat(Cli.drip(map, 3, "maze", "--ask", "farthest"))
        .isEqualTo(new Cli.Result(0, "1\n", ""));
    assertThat(Cli.pipe(map, "maze", "--ask", "farthest")).isEqualTo(new Cli.Result(0, "1\n", ""));
  }

  @ParameterizedTest
  @ValueSource(strings = {"\n", "\t", "\u001f", "\0", "é", "\u00a0"})
  void aPrintableRunEndsAtTheFirstOtherByte(String other) throws IOException {
    for (int length : new int[] {0, 1, 63, 64, 65, 71, 72, 73, 2111, 2112, 2113, 3000}) {
      String run = " ~!\u007f".repeat(length).substring(0, length);
      for (int most : new int[] {length / 2, length, 4000}) {
        CharReader text = text("abcdefgh" + run + other + "z".repeat(99));
        byte[] taken = new byte[4008];
        text.peek();
        text.takePrintableAscii(taken, 0, 8);
        int count = text.takePrintableAscii(taken, 8, most);
        assertThat(new String(taken, 8, count, StandardCharsets.US_ASCII))
            .isEqualTo(run.substring(0, Math.min(most, length)));
      }
    }
  }

  @Test
  void stopsWarningAfterTwenty() {
    List<String> warnings = new ArrayList<>();
    WarningListener listener = (line, column, message) -> warnings.add(message);
    CharReader text = new CharReader(InputStream.nullInputStream(), listener);
    for (int i = 1; i <= 30; i++) {
      text.warn(1, 1, "number " + i);
    }
    assertThat(warnings).hasSize(21).endsWith("number 20", "further warnings are not shown");
  }

  @Test
  void quotesAreShortAndPrintable() {
    assertThat(Printable.of("a\u001b[2J\u202e\u0007\uffff\ufffe😀\u00ad"))
        .isEqualTo("a\\x1b[2J\\u{202e}\\x07\\u{ffff}\\u{fffe}😀\\xad");
    assertThat(Printable.quote("😀".repeat(24))).isEqualTo("'" + "😀".repeat(24) + "'");
    assertThat(Printable.quote("x".repeat(25))).isEqualTo("'" + "x".repeat(24) + "...'");
  }
}
