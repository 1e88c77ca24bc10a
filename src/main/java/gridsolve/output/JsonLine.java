package gridsolve.output;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonFactoryBuilder;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.StreamWriteFeature;
import gridsolve.grid.Grid;
import gridsolve.message.CellNumbering;
import gridsolve.message.Place;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.util.BitSet;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.IntToLongFunction;
import org.jspecify.annotations.Nullable;

/**
 * One line of JSON Lines, streamed field by field. A cell is written as {@code [row,col]}, or as
 * {@code [layer,row,col]} on a map with layers.
 */
public final class JsonLine {
  /** The value of a cell that {@link #rows} writes as null. */
  public static final long ABSENT = Long.MIN_VALUE;

  private static final JsonFactory FACTORY =
      new JsonFactoryBuilder()
          .disable(StreamWriteFeature.AUTO_CLOSE_TARGET)
          .disable(StreamWriteFeature.FLUSH_PASSED_TO_STREAM)
          .build();

  private final JsonGenerator json;

  private JsonLine(JsonGenerator json) {
    this.json = json;
  }

  /** Writes one object and its line end. */
  public static void write(Output out, Consumer<JsonLine> fields) {
    unchecked(
        () -> {
          JsonGenerator json = FACTORY.createGenerator(out);
          new JsonLine(json).writeObject(fields);
          json.close();
        });
    out.write('\n');
  }

  public JsonLine number(String name, long value) {
    return field(name, () -> json.writeNumber(value));
  }

  public JsonLine number(String name, BigDecimal value) {
    return field(name, () -> json.writeNumber(value.stripTrailingZeros().toPlainString()));
  }

  public JsonLine flag(String name, boolean value) {
    return field(name, () -> json.writeBoolean(value));
  }

  public JsonLine text(String name, @Nullable String value) {
    return field(name, () -> json.writeString(value));
  }

  public JsonLine texts(String name, List<String> values) {
    return array(name, values.size(), i -> json.writeString(values.get(i)));
  }

  public JsonLine nothing(String name) {
    return field(name, json::writeNull);
  }

  public JsonLine numbers(String name, long[] values) {
    return field(name, () -> json.writeArray(values, 0, values.length));
  }

  public JsonLine cell(String name, Grid grid, int cell) {
    return cell(name, CellNumbering.of(grid), cell);
  }

  public JsonLine cell(String name, CellNumbering numbering, int cell) {
    return field(name, () -> writeCell(numbering, cell));
  }

  public JsonLine cells(String name, Grid grid, BitSet cells) {
    return cells(name, CellNumbering.of(grid), cells.stream().toArray());
  }

  public JsonLine cells(String name, CellNumbering numbering, int[] cells) {
    return array(name, cells.length, i -> writeCell(numbering, cells[i]));
  }

  /** The field {@code route}, which is null where there are no cells. */
  public JsonLine route(CellNumbering numbering, int[] cells) {
    return cells.length == 0 ? nothing("route") : cells("route", numbering, cells);
  }

  /** Writes an array of rows, or one such array for each layer if there are several. */
  public JsonLine rows(String name, CellNumbering numbering, IntToLongFunction valueAt) {
    int height = numbering.grid().rows() / numbering.layers();
    Element row = index -> writeRow(numbering, index + 1, valueAt);
    return numbering.layers() == 1
        ? array(name, height, row)
        : array(
            name,
            numbering.layers(),
            layer -> writeArray(height, i -> row.write(layer * height + i)));
  }

  public JsonLine object(String name, Consumer<JsonLine> fields) {
    return field(name, () -> writeObject(fields));
  }

  public <T> JsonLine objects(String name, List<T> items, BiConsumer<T, JsonLine> fields) {
    return array(name, items.size(), i -> writeObject(line -> fields.accept(items.get(i), line)));
  }

  private void writeObject(Consumer<JsonLine> fields) throws IOException {
    json.writeStartObject();
    fields.accept(this);
    json.writeEndObject();
  }

  private void writeCell(CellNumbering numbering, int cell) throws IOException {
    json.writeStartArray();
    Place place = numbering.place(cell);
    if (numbering.layers() > 1) {
      json.writeNumber(numbering.layer(cell));
    }
    json.writeNumber(place.row());
    json.writeNumber(place.col());
    json.writeEndArray();
  }

  private void writeRow(CellNumbering numbering, int row, IntToLongFunction valueAt)
      throws IOException {
    json.writeStartArray();
    for (int col = 1; col <= numbering.grid().cols(); col++) {
      long value = valueAt.applyAsLong(numbering.grid().cell(row, col));
      if (value == ABSENT) {
        json.writeNull();
      } else {
        json.writeNumber(value);
      }
    }
    json.writeEndArray();
  }

  private JsonLine array(String name, int length, Element element) {
    return field(name, () -> writeArray(length, element));
  }

  private void writeArray(int length, Element element) throws IOException {
    json.writeStartArray();
    for (int i = 0; i < length; i++) {
      element.write(i);
    }
    json.writeEndArray();
  }

  private JsonLine field(String name, Step value) {
    unchecked(() -> json.writeFieldName(name));
    unchecked(value);
    return this;
  }

  private static void unchecked(Step step) {
    try {
      step.write();
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
  }

  private interface Step {
    void write() throws IOException;
  }

  private interface Element {
    void write(int index) throws IOException;
  }
}
