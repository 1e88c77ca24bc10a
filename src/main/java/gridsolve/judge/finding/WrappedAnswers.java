package gridsolve.judge.finding;

import java.util.List;
import java.util.Optional;

/** The outputs are the right answers, wrapped around at 8, 16 or 32 bits. */
record WrappedAnswers<C>(Lab<C> lab) {
  Optional<Finding> observe() {
    List<OutputText.Pair> wrong =
        OutputText.pairs(lab.failure).orElse(List.of()).stream()
            .filter(pair -> pair.expected() != pair.printed())
            .toList();
    for (int bits : List.of(32, 16, 8)) {
      long range = 1L << bits;
      // An answer that is kept one too high, or that is -1 in an unsigned type, wraps too.
      boolean wraps =
          wrong.stream()
              .allMatch(
                  pair ->
                      (pair.expected() - pair.printed()) % range == 0
                          && Math.abs(pair.printed()) <= range
                          && (pair.expected() >= range / 2 - 1 || pair.expected() < 0));
      if (!wrong.isEmpty() && wraps) {
        return Finding.of(
            Finding.Kind.OVERFLOW,
            "It prints "
                + wrong.get(0).printed()
                + " for "
                + wrong.get(0).expected()
                + ", which is the right answer wrapped around at "
                + bits
                + " bits. Keep the distances in a wider, signed type.");
      }
    }
    return Optional.empty();
  }
}
