package gridsolve.rules.option;

import gridsolve.option.Option;
import gridsolve.rules.Endpoint;
import gridsolve.text.Characters;
import java.util.List;
import java.util.Locale;

/** An option that takes one character, {@code ROW,COL}, or a word such as {@code top-left}. */
final class EndpointOption extends Option<Endpoint> {
  private final List<String> words;

  EndpointOption(String name, List<String> words, String description) {
    super(List.of(name), "PLACE", description);
    this.words = words;
  }

  @Override
  public List<String> choices() {
    return words;
  }

  @Override
  protected Endpoint parse(String text) {
    int end = text.length();
    while (end > 1 && Characters.isVariationSelector(text.charAt(end - 1))) {
      end--;
    }
    if (text.codePointCount(0, end) == 1) {
      return Endpoint.mark(text.substring(0, end));
    }
    if (words.contains(text)) {
      return new Endpoint(
          Endpoint.Kind.valueOf(text.toUpperCase(Locale.ROOT).replace('-', '_')), "", null);
    }
    if (text.indexOf(',') < 0) {
      throw invalid("one character, ROW,COL, or one of " + String.join(", ", words), text);
    }
    return Endpoint.at(parsePlace(text));
  }
}
