package gridsolve.input;

import static org.assertj.core.api.Assertions.assertThat;

import gridsolve.problems.file.layout.CaseCells;
import gridsolve.text.CharSet;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class PlainRowsTest {
  private static final List<String> DAMAGE =
      List.of("", "", " ", "\n", "\r", "\t", ",", "0", "1", "8", "x", "é", "#", "// a", "\n\n");

  @Example
  void takesRowsUntilOneIsNotPlain() throws IOException {
    assertThat(taken("\n01\n10\r\n11 \n00 \r\n0\n00\n00\n", 2, 1, 9)).isEqualTo("4 rows to 5:3");
    assertThat(taken("\n0 1\n1 0\n1,1\n0 0\n0 0\n", 2, 2, 9)).isEqualTo("2 rows to 3:4");
    assertThat(taken("\n01\n10\n11\n00\n00\n", 2, 1, 1)).isEqualTo("1 rows to 2:3");
    assertThat(taken("\n\n01\n10\n11\n", 2, 1, 9)).isEqualTo("0 rows to 1:1");
  }

  @Property(seed = "5", tries = 3000)
  void cellsErrorsAndPlacesAreThoseOfTheCarefulReader(@ForAll long seed) throws IOException {
    Random random = new Random(seed);
    int rows = 3 + random.nextInt(List.of(8, 8, 8, 60, 60, 700).get(random.nextInt(6)));
    int cols = List.of(1, 2, 5, 16, 17, 32, 33, 70, 200).get(random.nextInt(9));
    String marks = List.of("01", "01", ".*", "./", ".#").get(random.nextInt(5));
    StringBuilder text = block(random, rows, cols, marks);
    for (int faults = random.nextInt(3); faults > 0; faults--) {
      int at = 1 + random.nextInt(text.length() - 1);
      text.replace(at, at + random.nextInt(2), DAMAGE.get(random.nextInt(DAMAGE.size())));
    }
    byte[] bytes = text.toString().getBytes(StandardCharsets.UTF_8);
    String kind =
        marks.equals("01") && random.nextBoolean()
            ? ""
            : random.nextInt(3) == 0 ? marks + "x" : marks;

    assertThat(outcome(bytes, rows, cols, kind, true))
        .as("%s", text)
        .isEqualTo(outcome(bytes, rows, cols, kind, false));
  }

  private static StringBuilder block(Random random, int rows, int cols, String marks) {
    String gap = random.nextBoolean() ? "" : " ";
    String lineEnd = List.of("\n", "\r\n", " \n").get(random.nextInt(3));
    StringBuilder text = new StringBuilder("\n");
    for (int cell = 1; cell <= rows * cols; cell++) {
      text.append(marks.charAt(random.nextInt(2))).append(cell % cols == 0 ? lineEnd : gap);
    }
    return text.append("7 7\n");
  }

  /** With no marks, the cells are digits. With three, they are those of a problem file. */
  private static String outcome(byte[] bytes, int rows, int cols, String marks, boolean fast)
      throws IOException {
    TokenReader in =
        new TokenReader(new ByteArrayInputStream(bytes), (line, column, warning) -> {});
    in.headings().allowCell(marks.isEmpty() ? "" : marks.substring(1, 2));
    Cells cells =
        switch (marks.length()) {
          case 0 -> new DigitCells(7);
          case 2 -> new BitCells(marks.charAt(0), marks.charAt(1));
          default -> new CharCells(CharSet.of(marks));
        };
    in.expectCells(
        marks.length() == 3 || (marks.length() == 2 && rows % 2 == 0)
            ? CharSet.of(marks)
            : CharSet.NONE);
    try {
      new RowReader(in, cells, fast).readBlock(rows, cols);
    } catch (InputException error) {
      return error.getMessage();
    }
    return (cells instanceof BitCells bits
            ? bits.toBitSet()
            : cells instanceof CharCells chars
                ? new String(new CaseCells(chars.finish()).array())
                : Arrays.toString(((DigitCells) cells).toArray()))
        + in.error("the last value").getMessage()
        + in.text().error("the place after it").getMessage();
  }

  private static String taken(String content, int cols, int step, int most) throws IOException {
    byte[] bytes = content.getBytes(StandardCharsets.UTF_8);
    TokenReader in = new TokenReader(new ByteArrayInputStream(bytes), (line, col, warning) -> {});
    CharReader text = in.text();
    text.peek();
    int rows = PlainRows.take(in, new BitCells('0', '1'), cols, step, most);
    return rows + " rows to " + text.line() + ":" + text.column();
  }
}
