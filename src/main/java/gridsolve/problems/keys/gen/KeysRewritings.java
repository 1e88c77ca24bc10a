package gridsolve.problems.keys.gen;

import gridsolve.judge.model.Reflection;
import gridsolve.judge.model.Reshaping;
import gridsolve.judge.model.Rewriting;
import gridsolve.judge.model.Rewriting.Kind;
import gridsolve.problems.keys.Barrier;
import gridsolve.problems.keys.Key;
import gridsolve.problems.keys.KeysCase;
import gridsolve.problems.keys.KeysReader;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.IntUnaryOperator;

/**
 * The ways to write a maze differently. Its ends are corners, so only one reflection keeps them.
 */
final class KeysRewritings {
  static final List<Rewriting<KeysCase>> ALL =
      List.of(
          new Rewriting<>(
              Kind.SWAPPED_ENDS,
              maze ->
                  maze.withBarriers(
                      maze.barriers().stream()
                          .map(edge -> new Barrier(edge.to(), edge.from(), edge.type()))
                          .toList())),
          new Rewriting<>(
              Kind.REVERSED_LISTS,
              maze -> maze.withBarriers(reversed(maze.barriers())).withKeys(reversed(maze.keys()))),
          new Rewriting<>(
              Kind.RENAMED_TYPES,
              maze ->
                  renumbered(
                      maze,
                      maze.types(),
                      type -> type == Barrier.WALL ? type : maze.types() + 1 - type)),
          new Rewriting<>(
              Kind.TRANSPOSED,
              maze -> reshaped(maze, new Reflection(maze.grid(), Kind.TRANSPOSED))));

  private KeysRewritings() {}

  static KeysCase renumbered(KeysCase maze, int types, IntUnaryOperator number) {
    return new KeysCase(
        maze.grid(),
        types,
        maze.barriers().stream()
            .map(door -> door.withType(number.applyAsInt(door.type())))
            .toList(),
        maze.keys().stream()
            .map(key -> new Key(key.cell(), number.applyAsInt(key.type())))
            .toList());
  }

  /** A key in a dropped cell moves along, and a barrier does if it still lies between two cells. */
  static KeysCase reshaped(KeysCase maze, Reshaping change) {
    List<Barrier> barriers =
        maze.barriers().stream()
            .filter(edge -> !change.drops(edge.from()) || !change.drops(edge.to()))
            .map(edge -> new Barrier(change.move(edge.from()), change.move(edge.to()), edge.type()))
            .filter(edge -> KeysReader.adjacent(change.after(), edge.from(), edge.to()))
            .toList();
    List<Key> keys =
        maze.keys().stream().map(key -> new Key(change.move(key.cell()), key.type())).toList();
    return new KeysCase(change.after(), maze.types(), barriers, keys);
  }

  private static <T> List<T> reversed(List<T> list) {
    List<T> copy = new ArrayList<>(list);
    Collections.reverse(copy);
    return copy;
  }
}
