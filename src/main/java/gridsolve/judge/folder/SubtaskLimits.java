package gridsolve.judge.folder;

import static gridsolve.files.BadFileException.blaming;

import gridsolve.input.Bounds;
import gridsolve.input.InputException;
import gridsolve.input.toml.Section;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The {@code limits} of a subtask, which holds the tests whose cases all keep to them. */
final class SubtaskLimits {
  static final String KEY = "limits";

  private static final Bounds ANY = new Bounds(0, Integer.MAX_VALUE);

  private final TestSizes sizes;
  private final Map<TestFile, List<Map<String, Integer>>> measured = new HashMap<>();

  SubtaskLimits(TestSizes sizes) {
    this.sizes = sizes;
  }

  /** The limits by their keys, or nothing if the subtask has none. */
  Optional<Map<String, Bounds>> in(Section subtask) throws InputException {
    if (!subtask.keys().contains(KEY)) {
      return Optional.empty();
    }
    if (subtask.keys().contains("tests")) {
      throw subtask.error(KEY, "a subtask takes either tests or limits, not both");
    }
    Section section = subtask.section(KEY).allowing(List.copyOf(sizes.allowed().keySet()));
    Map<String, Bounds> limits = new LinkedHashMap<>();
    for (Map.Entry<String, Bounds> allowed : sizes.allowed().entrySet()) {
      String key = allowed.getKey();
      Optional<Bounds> given = section.range(key, ANY);
      if (given.isPresent()) {
        Bounds both = given.get().and(allowed.getValue());
        if (both.least() > both.most()) {
          throw section.error(
              key,
              "subtask.limits."
                  + key
                  + " allows no test, since the problem has "
                  + allowed.getValue());
        }
        limits.put(key, given.get());
      }
    }
    return Optional.of(limits);
  }

  /** The tests that a subtask with these limits holds. */
  List<TestFile> tests(Section subtask, Map<String, Bounds> limits, Collection<TestFile> all)
      throws InputException {
    List<TestFile> held = new ArrayList<>();
    for (TestFile test : all) {
      if (measure(test).stream()
          .flatMap(one -> one.entrySet().stream())
          .allMatch(size -> limits.getOrDefault(size.getKey(), ANY).contains(size.getValue()))) {
        held.add(test);
      }
    }
    if (held.isEmpty()) {
      throw subtask.error(KEY, "no test keeps to subtask.limits; gen --dir adds some");
    }
    return held;
  }

  private List<Map<String, Integer>> measure(TestFile test) {
    return measured.computeIfAbsent(
        test, first -> blaming(test.name(), () -> sizes.of(test.input())));
  }
}
