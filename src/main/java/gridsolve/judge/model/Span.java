package gridsolve.judge.model;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.stream.Stream;

/**
 * The items from {@code from} up to but not including {@code to}: a piece to cut when shrinking.
 */
public record Span(int from, int to) {
  /** Each span costs a run of the program, so only this many are tried at each end. */
  private static final int TRIED_AT_EACH_END = 12;

  /** The pieces of {@code count} items: the whole, its halves, its quarters, and on to ones. */
  public static List<Span> of(int count) {
    List<Span> spans = new ArrayList<>();
    for (int length = count; length > 0; length = length == 1 ? 0 : (length + 1) / 2) {
      int pieces = (count + length - 1) / length;
      for (int piece = pieces - 1; piece >= 0; piece--) {
        if (piece < TRIED_AT_EACH_END || piece >= pieces - TRIED_AT_EACH_END) {
          spans.add(new Span(piece * length, Math.min(count, (piece + 1) * length)));
        }
      }
    }
    return spans;
  }

  /** The list without each of its pieces in turn. */
  public static <T> Stream<List<T>> without(List<T> items) {
    return of(items.size()).stream()
        .map(
            span -> {
              List<T> rest = new ArrayList<>(items);
              rest.subList(span.from, span.to).clear();
              return rest;
            });
  }

  /** The set without each of its pieces in turn. */
  public static Stream<BitSet> without(BitSet cells) {
    int[] members = cells.stream().toArray();
    return of(members.length).stream()
        .map(
            span -> {
              BitSet rest = (BitSet) cells.clone();
              rest.clear(members[span.from], members[span.to - 1] + 1);
              return rest;
            });
  }

  public int length() {
    return to - from;
  }
}
