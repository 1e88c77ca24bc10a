package gridsolve.option;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;

/** The options that were given. Reading a value of the wrong form is a {@link UsageException}. */
public final class OptionValues {
  public static final OptionValues NONE = new OptionValues(Map.of());

  private final Map<String, List<String>> textsByName;

  private final OptionalInt operandsAfterDashes;

  /** Takes the texts that the user typed, by the first name of each option. */
  public OptionValues(Map<String, List<String>> textsByName) {
    this(textsByName, OptionalInt.empty());
  }

  public OptionValues(Map<String, List<String>> textsByName, OptionalInt operandsAfterDashes) {
    this.textsByName = textsByName;
    this.operandsAfterDashes = operandsAfterDashes;
  }

  /** How many of the last operands stood after {@code --}. It is empty without {@code --}. */
  public OptionalInt operandsAfterDashes() {
    return operandsAfterDashes;
  }

  public boolean has(Option<?> option) {
    return textsByName.containsKey(option.name());
  }

  public <T> Optional<T> find(Option<T> option) {
    return has(option) ? Optional.of(required(option)) : Optional.empty();
  }

  public <T> T get(Option<T> option, T otherwise) {
    return has(option) ? required(option) : otherwise;
  }

  public <T> T required(Option<T> option) {
    if (!has(option)) {
      throw new UsageException(option.name() + " is required");
    }
    return option.parse(option.takesValue() ? texts(option).get(0) : "");
  }

  /** Every value of a repeatable option, in order. */
  public <T> List<T> all(Option<T> option) {
    List<T> values = new ArrayList<>();
    for (String text : texts(option)) {
      values.add(option.parse(text));
    }
    return values;
  }

  /** The values as the user typed them. */
  public List<String> texts(Option<?> option) {
    return option.takesValue() ? textsByName.getOrDefault(option.name(), List.of()) : List.of();
  }

  /** One of some words that are known only at run time. The first word is the default. */
  public String oneOf(TextOption option, List<String> words) {
    String word = get(option, words.get(0));
    if (!words.contains(word)) {
      throw option.invalid("one of " + String.join(", ", words), word);
    }
    return word;
  }

  public void refuseWithout(Option<?> option, Option<?> needed) {
    if (has(option) && !has(needed)) {
      throw new UsageException(option.name() + " needs " + needed.name());
    }
  }

  public void refuseTogether(Option<?> option, Option<?> other) {
    if (has(option) && has(other)) {
      throw new UsageException(option.name() + " and " + other.name() + " cannot be used together");
    }
  }
}
