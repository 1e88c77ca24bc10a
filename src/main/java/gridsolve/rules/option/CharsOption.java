package gridsolve.rules.option;

import gridsolve.option.Option;
import gridsolve.text.Characters;
import java.util.List;
import java.util.stream.IntStream;

/** An option that takes characters, in order. In it, {@code a-z} is a range. */
final class CharsOption extends Option<int[]> {
  private static final int MOST_CHARACTERS = 4096;

  CharsOption(String name, String description) {
    super(List.of(name), "CHARS", description);
  }

  @Override
  protected int[] parse(String text) {
    return expand(text, this);
  }

  /** A dash that is first or last stands for itself. Errors name the given option. */
  static int[] expand(String text, Option<?> option) {
    int[] typed =
        text.codePoints()
            .filter(c -> !Characters.isVariationSelector(c))
            .map(Characters::plain)
            .filter(c -> c >= 0)
            .toArray();
    IntStream.Builder characters = IntStream.builder();
    int count = 0;
    for (int i = 0; i < typed.length; i++) {
      int first = typed[i];
      i += i + 2 < typed.length && typed[i + 1] == '-' ? 2 : 0;
      count += typed[i] - first + 1;
      if (typed[i] < first || count > MOST_CHARACTERS) {
        throw option.invalid("characters, or short ranges that go upward, such as a-z", text);
      }
      IntStream.rangeClosed(first, typed[i]).forEach(characters);
    }
    if (count == 0) {
      throw option.invalid("one or more characters", text);
    }
    return characters.build().toArray();
  }
}
