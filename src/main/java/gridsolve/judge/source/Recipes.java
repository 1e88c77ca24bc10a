package gridsolve.judge.source;

import gridsolve.judge.run.Executable;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * Finds the words that a compiler needs for a source: a standard that accepts it, and the other
 * files of its program. They are remembered, so that an edit of the source is built in the same
 * way.
 */
final class Recipes {
  /** One attempt to build a source. */
  interface Build {
    Executable with(List<String> recipe) throws CompileError;
  }

  private record Key(String name, Optional<Path> folder) {}

  private final Map<Key, List<String>> found = new ConcurrentHashMap<>();
  private final Function<Language, List<String>> userFlags;

  Recipes(Function<Language, List<String>> userFlags) {
    this.userFlags = userFlags;
  }

  /** The recipe that is tried first. */
  List<String> first(Source source, List<String> standards) {
    return of(source).orElse(choices(source, standards).get(0));
  }

  Optional<List<String>> of(Source source) {
    return Optional.ofNullable(found.get(new Key(source.name(), source.folder())));
  }

  /**
   * Tries the flags of some standards in turn, unless the user chose one.
   *
   * @throws CompileError with the errors of the standard that got furthest in the source
   */
  Executable firstThatBuilds(Source source, List<String> standards, Build build)
      throws CompileError {
    Optional<List<String>> known = of(source);
    if (known.isPresent()) {
      return build.with(known.get());
    }
    List<CompileError> errors = new ArrayList<>();
    for (List<String> standard : choices(source, standards)) {
      try {
        return withParts(source, standard, build);
      } catch (CompileError error) {
        if (error.isFinal()) {
          throw error;
        }
        errors.add(error);
      }
    }
    throw Collections.max(errors, Comparator.comparingInt(CompileError::line));
  }

  private List<List<String>> choices(Source source, List<String> standards) {
    String option = standards.isEmpty() ? "" : standards.get(0).split("=", -1)[0];
    return option.isEmpty()
            || userFlags.apply(source.language()).stream().anyMatch(flag -> flag.startsWith(option))
        ? List.of(List.of())
        : standards.stream().map(List::of).toList();
  }

  /** If code is missing, tries the choices of other parts until one builds. */
  private Executable withParts(Source source, List<String> standard, Build build)
      throws CompileError {
    try {
      return remembered(source, standard, build);
    } catch (CompileError alone) {
      if (!alone.missesCode()) {
        throw alone;
      }
      List<CompileError> errors = new ArrayList<>();
      for (List<String> parts : LocalFiles.linkChoices(source)) {
        try {
          return remembered(
              source, Stream.concat(standard.stream(), parts.stream()).toList(), build);
        } catch (CompileError together) {
          errors.add(together);
        }
      }
      // The files beside a source may have nothing to do with its own error.
      throw alone.line() > 0 || errors.isEmpty() ? alone : errors.get(0);
    }
  }

  private Executable remembered(Source source, List<String> recipe, Build build)
      throws CompileError {
    Executable built = build.with(recipe);
    found.put(new Key(source.name(), source.folder()), recipe);
    return built;
  }
}
