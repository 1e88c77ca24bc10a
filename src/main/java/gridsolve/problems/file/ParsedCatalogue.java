package gridsolve.problems.file;

import gridsolve.input.InputException;
import gridsolve.rules.Rule;
import gridsolve.rules.Rules;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.lang.reflect.RecordComponent;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import javax.tools.ToolProvider;
import org.jspecify.annotations.Nullable;

/**
 * The files of the catalogue, as the build has parsed them. Parsing TOML takes twice as long as
 * starting Java, and Java's own serialization of records is hardly quicker. So each value is stored
 * as the name of its type, a text, and its parts.
 */
public final class ParsedCatalogue {
  /** The one file that is parsed with them but has no entry. */
  public static final String ROBOTI = "roboti";

  /** The class that holds them as constants. It comes from the class archive, unlike a resource. */
  private static final String HOLDER = "gridsolve.problems.file.ParsedFiles";

  private ParsedCatalogue() {}

  /** The build calls this with a folder for the source of that class, and the folder of classes. */
  public static void main(String[] args) throws IOException, ReflectiveOperationException {
    StringBuilder source =
        new StringBuilder("package gridsolve.problems.file; class ParsedFiles {");
    for (Map.Entry<String, ProblemSpec> parsed : parseAll().entrySet()) {
      ByteArrayOutputStream bytes = new ByteArrayOutputStream();
      write(parsed.getValue(), new DataOutputStream(bytes));
      source.append("\nstatic String " + field(parsed.getKey()) + " = \"");
      for (byte one : bytes.toByteArray()) {
        source.append("\\%03o".formatted(one & 0xFF));
      }
      source.append("\";");
    }
    Path file = Files.writeString(Path.of(args[0], "ParsedFiles.java"), source + "}");
    // The compiler would take the folder of classes for a module, so it works beside the source.
    ToolProvider.getSystemJavaCompiler()
        .run(null, null, null, "--release", "17", "-cp", args[0], file.toString());
    Files.move(
        file.resolveSibling("ParsedFiles.class"),
        Path.of(args[1], HOLDER.replace('.', '/') + ".class"),
        StandardCopyOption.REPLACE_EXISTING);
  }

  /** Each problem, by the name of its file without the suffix. */
  private static Map<String, ProblemSpec> parseAll() throws InputException {
    Map<String, ProblemSpec> all = new TreeMap<>(Map.of(ROBOTI, parse(ROBOTI, ROBOTI)));
    for (Catalogue.Entry entry : Catalogue.ENTRIES) {
      all.put(entry.file(), parse(entry.problem(), entry.file()));
    }
    return all;
  }

  private static ProblemSpec parse(String problem, String file) throws InputException {
    return SpecParser.parse(problem, Catalogue.text(file));
  }

  private static String field(String file) {
    return file.replace('-', '_');
  }

  /** The problem in a file, which is named without its suffix. */
  public static ProblemSpec read(String file) {
    try {
      String stored = (String) Class.forName(HOLDER).getDeclaredField(field(file)).get(null);
      byte[] bytes = stored.getBytes(StandardCharsets.ISO_8859_1);
      return (ProblemSpec)
          Objects.requireNonNull(read(new DataInputStream(new ByteArrayInputStream(bytes))));
    } catch (ReflectiveOperationException | IOException fault) {
      throw new LinkageError("the catalogue was not built with these classes", fault);
    }
  }

  private static void write(@Nullable Object value, DataOutputStream out)
      throws IOException, ReflectiveOperationException {
    List<@Nullable Object> parts = new ArrayList<>();
    String type = value == null ? "null" : value.getClass().getSimpleName();
    if (value instanceof Record) {
      type = value.getClass().getName();
      for (RecordComponent component : value.getClass().getRecordComponents()) {
        parts.add(component.getAccessor().invoke(value));
      }
    } else if (value instanceof Enum<?> constant) {
      type = constant.getDeclaringClass().getName();
      parts.add(constant.ordinal());
    } else if (value instanceof Collection<?> items) {
      type = items instanceof Set<?> ? "Set" : "List";
      parts.addAll(items);
    } else if (value instanceof Map<?, ?> map) {
      type = map instanceof TreeMap<?, ?> ? type : "Map";
      map.forEach((key, item) -> parts.addAll(List.of(key, item)));
    } else if (value instanceof Optional<?> optional) {
      optional.ifPresent(parts::add);
    } else if (value instanceof int[] numbers) {
      Arrays.stream(numbers).forEach(parts::add);
    } else if (value instanceof Rules rules) {
      parts.addAll(rules.all(Rule.class));
    } else if (value instanceof Duration time) {
      parts.add(time.toMillis());
    }
    out.writeUTF(type);
    out.writeUTF(value instanceof Comparable<?> ? value.toString() : "");
    out.writeInt(parts.size());
    for (Object part : parts) {
      write(part, out);
    }
  }

  private static @Nullable Object read(DataInputStream in)
      throws IOException, ReflectiveOperationException {
    String type = in.readUTF();
    String text = in.readUTF();
    List<@Nullable Object> parts = new ArrayList<>();
    for (int left = in.readInt(); left > 0; left--) {
      parts.add(read(in));
    }
    return switch (type) {
      case "null" -> null;
      case "String" -> text;
      case "Character" -> text.charAt(0);
      case "Boolean" -> Boolean.valueOf(text);
      case "Integer" -> Integer.valueOf(text);
      case "Long" -> Long.valueOf(text);
      case "Duration" -> Duration.ofMillis((Long) part(parts, 0));
      case "Optional" -> parts.isEmpty() ? Optional.empty() : Optional.of(part(parts, 0));
      case "List" -> parts;
      case "Set" -> new LinkedHashSet<>(parts);
      case "Map" -> map(parts);
      case "TreeMap" -> new TreeMap<>(map(parts));
      case "int[]" -> numbers(parts);
      case "Rules" -> rules(parts);
      default -> enumOrRecord(Class.forName(type), parts);
    };
  }

  private static Object enumOrRecord(Class<?> type, List<@Nullable Object> parts)
      throws ReflectiveOperationException {
    if (type.isEnum()) {
      return type.getEnumConstants()[(Integer) part(parts, 0)];
    }
    RecordComponent[] components = type.getRecordComponents();
    Class<?>[] types = new Class<?>[components.length];
    for (int at = 0; at < types.length; at++) {
      types[at] = components[at].getType();
    }
    return type.getDeclaredConstructor(types).newInstance(parts.toArray());
  }

  private static Map<Object, Object> map(List<@Nullable Object> parts) {
    Map<Object, Object> map = new LinkedHashMap<>();
    for (int at = 0; at < parts.size(); at += 2) {
      map.put(part(parts, at), part(parts, at + 1));
    }
    return map;
  }

  private static int[] numbers(List<@Nullable Object> parts) {
    int[] numbers = new int[parts.size()];
    for (int at = 0; at < numbers.length; at++) {
      numbers[at] = (Integer) part(parts, at);
    }
    return numbers;
  }

  private static Rules rules(List<@Nullable Object> parts) {
    Rules rules = Rules.PLAIN;
    for (int at = 0; at < parts.size(); at++) {
      rules = rules.with((Rule) part(parts, at));
    }
    return rules;
  }

  private static Object part(List<@Nullable Object> parts, int index) {
    return Objects.requireNonNull(parts.get(index));
  }
}
