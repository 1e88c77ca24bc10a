package gridsolve.input.toml;

import gridsolve.input.Bounds;
import gridsolve.input.InputException;
import gridsolve.message.Printable;
import gridsolve.message.Spelling;
import gridsolve.text.Text;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.tomlj.Toml;
import org.tomlj.TomlArray;
import org.tomlj.TomlParseError;
import org.tomlj.TomlParseOptions;
import org.tomlj.TomlParseResult;
import org.tomlj.TomlPosition;
import org.tomlj.TomlTable;

/** A table of a TOML file. It reads values by type, and its errors name the line of the key. */
public final class Section {
  private static final int MOST_BYTES = 256 << 10;
  private static final int DEEPEST = 8;

  private final String path;
  private final @Nullable TomlTable table;
  private final TomlPosition position;

  /** A section that the file leaves out has no table, and only default values. */
  private Section(String path, @Nullable TomlTable table, TomlPosition position) {
    this.path = path;
    this.table = table;
    this.position = position;
  }

  /** The top table of a text. */
  public static Section parse(String text) throws InputException {
    TomlParseResult toml =
        Toml.parse(text, TomlParseOptions.sourceless().withMaxNestingDepth(DEEPEST));
    if (toml.hasErrors()) {
      TomlParseError error = toml.errors().get(0);
      throw new InputException(
          error.position().line(),
          error.position().column(),
          "this is not valid TOML: " + error.getMessage());
    }
    return new Section("", toml, TomlPosition.positionAt(1, 1));
  }

  /** {@code what} names the file in the error for one that is too long. */
  public static String readText(InputStream in, String what) throws IOException {
    byte[] bytes = new BufferedInputStream(in).readNBytes(MOST_BYTES + 1);
    if (bytes.length > MOST_BYTES) {
      throw new IOException(what + " may have at most " + (MOST_BYTES >> 10) + " KB");
    }
    return Text.of(bytes);
  }

  public Set<String> keys() {
    return table == null ? Set.of() : table.keySet();
  }

  /** Refuses any other key, and names the nearest known one. */
  public Section allowing(List<String> known) throws InputException {
    for (String key : keys()) {
      if (!known.contains(key)) {
        throw error(key, "unknown key " + Printable.quote(path + key) + nearest(key, known));
      }
    }
    return this;
  }

  public static String nearest(String word, List<String> known) {
    String hint = Spelling.hint(word, known);
    return hint.isEmpty() ? "; there are " + String.join(", ", known) : hint;
  }

  public Section section(String key) throws InputException {
    return new Section(
        path + key + ".", value(key, TomlTable.class, "a table").orElse(null), positionOf(key));
  }

  public List<Section> sections(String key) throws InputException {
    List<Section> sections = new ArrayList<>();
    for (TomlTable item : list(key, TomlTable.class, "tables")) {
      TomlPosition first =
          item.keySet().stream()
              .findFirst()
              .map(name -> item.inputPositionOf(List.of(name)))
              .orElse(positionOf(key));
      sections.add(new Section(path + key + ".", item, first));
    }
    return sections;
  }

  /** An item of a list that must be a table. Its keys are named without those above it. */
  public Section inline(String key, Object item) throws InputException {
    if (!(item instanceof TomlTable inner)) {
      throw error(key, path + key + " takes lines in quotes, and lists in braces");
    }
    return new Section("", inner, positionOf(key));
  }

  public Optional<Object> value(String key) {
    return Optional.ofNullable(table == null ? null : table.get(List.of(key)));
  }

  public Optional<String> text(String key) throws InputException {
    return value(key, String.class, "a text in quotes");
  }

  /** A text that is repeated or spelled out later, and so must be short. */
  public Optional<String> shortText(String key, int longest) throws InputException {
    Optional<String> text = text(key);
    if (text.isPresent() && text.get().length() > longest) {
      throw error(key, path + key + " may have at most " + longest + " characters");
    }
    return text;
  }

  public String requiredText(String key) throws InputException {
    return text(key).orElseThrow(() -> missing(key));
  }

  public boolean flag(String key) throws InputException {
    return value(key, Boolean.class, "true or false").orElse(false);
  }

  public OptionalInt number(String key, Bounds allowed) throws InputException {
    Optional<Long> number = value(key, Long.class, "a whole number");
    if (number.isPresent() && !allowed.contains(number.get())) {
      throw error(key, path + key + " takes a number from " + allowed + ", not " + number.get());
    }
    return number.map(value -> OptionalInt.of(value.intValue())).orElse(OptionalInt.empty());
  }

  /** A pair {@code [least, most]} within some bounds. */
  public Optional<Bounds> range(String key, Bounds allowed) throws InputException {
    List<Long> pair = list(key, Long.class, "two numbers, [least, most]");
    if (value(key).isEmpty()) {
      return Optional.empty();
    }
    if (pair.size() != 2
        || pair.get(0) > pair.get(1)
        || !pair.stream().allMatch(allowed::contains)) {
      throw error(key, path + key + " takes [least, most], both from " + allowed + ", not " + pair);
    }
    return Optional.of(new Bounds(pair.get(0).intValue(), pair.get(1).intValue()));
  }

  public <T> List<T> list(String key, Class<T> type, String what) throws InputException {
    List<Object> items =
        value(key, TomlArray.class, "a list of " + what).map(TomlArray::toList).orElse(List.of());
    if (!items.stream().allMatch(type::isInstance)) {
      throw error(key, path + key + " takes a list of " + what);
    }
    return items.stream().map(type::cast).toList();
  }

  public <T> Optional<T> value(String key, Class<T> type, String what) throws InputException {
    Optional<Object> value = value(key);
    if (value.isPresent() && !type.isInstance(value.get())) {
      throw error(key, path + key + " takes " + what);
    }
    return value.map(type::cast);
  }

  public int line(String key) {
    return positionOf(key).line();
  }

  public InputException missing(String key) {
    return error(key, "expected the key " + path + key + ", found none");
  }

  /** An error at a key, or at the start of this section if it does not have that key. */
  public InputException error(String key, String problem) {
    return new InputException(positionOf(key).line(), positionOf(key).column(), problem);
  }

  private TomlPosition positionOf(String key) {
    return Objects.requireNonNullElse(
        table == null ? null : table.inputPositionOf(List.of(key)), position);
  }
}
