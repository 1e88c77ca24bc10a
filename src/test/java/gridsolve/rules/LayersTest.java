package gridsolve.rules;

import static org.assertj.core.api.Assertions.assertThat;

import gridsolve.grid.Grid;
import gridsolve.input.InputException;
import gridsolve.input.map.CellMap;
import gridsolve.input.map.ThinWalls;
import gridsolve.message.CellNumbering;
import gridsolve.option.OptionValues;
import gridsolve.output.JsonLine;
import gridsolve.output.Output;
import gridsolve.picture.Scene;
import gridsolve.picture.image.ImageFormat;
import gridsolve.picture.text.TextPicture;
import gridsolve.picture.text.TextStyle;
import gridsolve.rules.option.RuleParser;
import gridsolve.rules.report.RuleQuestion;
import gridsolve.text.CharSet;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;

/** Reports about a map of two layers, each with two rows of three cells. */
class LayersTest {
  private record TwoLayers(String cells) implements CellMap {
    @Override
    public CellNumbering numbering() {
      return new CellNumbering(new Grid(4, 3), 2);
    }

    @Override
    public BitSet blocked() {
      return cellsWith(CharSet.of("#"));
    }

    @Override
    public BitSet outside() {
      return new BitSet();
    }

    @Override
    public BitSet cellsWith(CharSet wanted) {
      BitSet found = new BitSet();
      IntStream.range(0, cells.length())
          .filter(cell -> wanted.contains(charAt(cell)))
          .forEach(found::set);
      return found;
    }

    @Override
    public int charAt(int cell) {
      return cells.charAt(cell);
    }

    @Override
    public byte[] lookUp(byte[] table) {
      byte[] values = new byte[cells.length()];
      for (int cell = 0; cell < values.length; cell++) {
        values[cell] = table[cells.charAt(cell)];
      }
      return values;
    }

    @Override
    public @Nullable ThinWalls thinWalls() {
      return null;
    }

    @Override
    public InputException error(String problem) {
      return new InputException(1, 1, problem);
    }

    @Override
    public InputException errorAt(int cell, String problem) {
      return error(problem);
    }
  }

  private static RuleQuestion question(Map<String, List<String>> options) throws InputException {
    Rules rules = RuleParser.parse(new OptionValues(options, OptionalInt.empty()));
    return new RuleQuestion(
        "dungeon", new RuledMap(rules, new TwoLayers("S#E" + "###" + "..." + "##.")), null);
  }

  private static String json(RuleQuestion question) {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    Output out = new Output(bytes);
    JsonLine.write(out, question::facts);
    out.flush();
    return bytes.toString(StandardCharsets.UTF_8);
  }

  @Test
  void aCellHasItsLayerFirst() throws InputException {
    assertThat(json(question(Map.of()))).contains("[[1,1,1],[2,1,1],[2,1,2],[2,1,3],[1,1,3]]");
  }

  @Test
  void distancesHaveAListOfRowsForEachLayer() throws InputException {
    assertThat(json(question(Map.of("--ask", List.of("distances")))))
        .contains("[[[0,-1,4],[-1,-1,-1]],[[1,2,3],[-1,-1,4]]]");
  }

  @Test
  void drawingsTellTheLayersApart() throws IOException {
    Scene scene = question(Map.of()).scene();
    assertThat(TextPicture.of(scene, new TextStyle(false, true)))
        .contains(
            """
            layer 1
            1  S+### G
            2 #########
            layer 2
            1  >  >  -
            2 ###### .
            """,
            "at (1,1,3), total cost 4: 1 down, 2 E, 1 up.");
    ByteArrayOutputStream svg = new ByteArrayOutputStream();
    ImageFormat.SVG.write(scene, "test", svg);
    assertThat(svg.toString(StandardCharsets.UTF_8))
        .contains(">layer 1<", ">layer 2<", "stroke-dasharray");
  }
}
