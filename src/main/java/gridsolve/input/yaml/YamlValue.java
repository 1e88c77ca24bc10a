package gridsolve.input.yaml;

import gridsolve.input.InputException;
import gridsolve.message.Printable;
import gridsolve.text.Text;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.snakeyaml.engine.v2.api.LoadSettings;
import org.snakeyaml.engine.v2.composer.Composer;
import org.snakeyaml.engine.v2.exceptions.Mark;
import org.snakeyaml.engine.v2.exceptions.MarkedYamlEngineException;
import org.snakeyaml.engine.v2.exceptions.YamlEngineException;
import org.snakeyaml.engine.v2.nodes.MappingNode;
import org.snakeyaml.engine.v2.nodes.Node;
import org.snakeyaml.engine.v2.nodes.NodeTuple;
import org.snakeyaml.engine.v2.nodes.ScalarNode;
import org.snakeyaml.engine.v2.nodes.SequenceNode;
import org.snakeyaml.engine.v2.nodes.Tag;
import org.snakeyaml.engine.v2.parser.ParserImpl;
import org.snakeyaml.engine.v2.scanner.StreamReader;

/** A value in a YAML file. No object is built from the file, so its tags can do no harm. */
public final class YamlValue {
  /** Stands for a file or a mapping that is not there. */
  public static final YamlValue EMPTY = new YamlValue(null);

  /** It is null for an empty file. */
  private final @Nullable Node node;

  private YamlValue(@Nullable Node node) {
    this.node = node;
  }

  public static YamlValue parse(byte[] bytes) throws InputException {
    String text = Text.of(bytes);
    try {
      LoadSettings settings = LoadSettings.builder().build();
      ParserImpl parser = new ParserImpl(settings, new StreamReader(settings, text));
      return new YamlValue(new Composer(settings, parser).getSingleNode().orElse(null));
    } catch (MarkedYamlEngineException wrong) {
      throw errorAt(wrong.getProblemMark(), "this is not valid YAML: " + wrong.getProblem());
    } catch (YamlEngineException wrong) {
      throw new InputException(1, 1, "this is not valid YAML: " + wrong.getMessage());
    } catch (StackOverflowError tooDeep) {
      throw new InputException(1, 1, "this YAML is nested too deeply");
    }
  }

  /** The keys of a mapping that have a value. Any other value has none. */
  public Map<String, YamlValue> fields() {
    Map<String, YamlValue> fields = new LinkedHashMap<>();
    if (node instanceof MappingNode mapping) {
      for (NodeTuple field : mapping.getValue()) {
        if (field.getKeyNode() instanceof ScalarNode key
            && !field.getValueNode().getTag().equals(Tag.NULL)) {
          fields.put(key.getValue(), new YamlValue(field.getValueNode()));
        }
      }
    }
    return fields;
  }

  /** Refuses all but a mapping with these keys. A key with an empty list says nothing. */
  public YamlValue allowing(String keys) throws InputException {
    if (node != null && !(node instanceof MappingNode) && !node.getTag().equals(Tag.NULL)) {
      throw error("expected keys with their values, found a list or a single value");
    }
    for (Map.Entry<String, YamlValue> field : fields().entrySet()) {
      boolean isEmpty =
          field.getValue().node instanceof SequenceNode list && list.getValue().isEmpty();
      if (!isEmpty && !List.of(keys.split(" ")).contains(field.getKey())) {
        throw field
            .getValue()
            .error("gridsolve does not implement the key " + Printable.quote(field.getKey()));
      }
    }
    return this;
  }

  /** The value at a key, which is empty if the key is missing. */
  public YamlValue at(String key) {
    return find(key).orElse(EMPTY);
  }

  public Optional<YamlValue> find(String key) {
    return Optional.ofNullable(fields().get(key));
  }

  public YamlValue required(String key) throws InputException {
    return find(key).orElseThrow(() -> error("expected the key " + key + ", found none"));
  }

  /** The items of the list at a key, which may be missing. */
  public List<YamlValue> list(String key) throws InputException {
    Optional<YamlValue> value = find(key);
    if (value.isEmpty()) {
      return List.of();
    }
    if (value.get().node instanceof SequenceNode sequence) {
      return sequence.getValue().stream().map(YamlValue::new).toList();
    }
    throw value.get().error(key + " takes a list");
  }

  public String text() throws InputException {
    if (node instanceof ScalarNode scalar) {
      return scalar.getValue();
    }
    throw error("expected a single value, found a list or a mapping");
  }

  public String text(String key, String otherwise) throws InputException {
    Optional<YamlValue> value = find(key);
    return value.isPresent() ? value.get().text() : otherwise;
  }

  /** The text at a key, which must be one of some words. The first is the default. */
  public String oneOf(String key, String... words) throws InputException {
    at(key).wordsAmong(key, words);
    return text(key, words[0]);
  }

  /** Its words, which must all be known. {@code what} names such a word in an error. */
  public List<String> wordsAmong(String what, String... known) throws InputException {
    for (String word : words()) {
      if (!List.of(known).contains(word)) {
        throw error("gridsolve does not implement the " + what + " " + Printable.quote(word));
      }
    }
    return words();
  }

  /** The words of a text, or the items of a list. */
  public List<String> words() throws InputException {
    if (node instanceof SequenceNode list) {
      List<String> items = new ArrayList<>();
      for (Node item : list.getValue()) {
        items.add(new YamlValue(item).text());
      }
      return items;
    }
    return node == null || text().isBlank() ? List.of() : List.of(text().strip().split("\\s+"));
  }

  public InputException error(String problem) {
    return errorAt(node == null ? Optional.empty() : node.getStartMark(), problem);
  }

  private static InputException errorAt(Optional<Mark> mark, String problem) {
    return new InputException(
        mark.map(Mark::getLine).orElse(0) + 1, mark.map(Mark::getColumn).orElse(0) + 1, problem);
  }
}
