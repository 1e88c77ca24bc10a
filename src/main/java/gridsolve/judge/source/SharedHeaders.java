package gridsolve.judge.source;

import gridsolve.judge.source.NativeLanguage.Precompiled;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Notices when several sources begin with the same system headers, as those of a class do, and has
 * these precompiled. They take most of the time of a build.
 */
final class SharedHeaders {
  private static final Pattern NEXT_INCLUDE =
      Pattern.compile(
          "\\G(?:\\s|//.*+\\n|(?s:/\\*.*?\\*/))*+"
              + "#[ \\t]*include[ \\t]*<(\\w[\\w+/]*(?:\\.h|\\.hpp)?)>");

  private static final int MOST_HEADERS = 50;

  /** Precompiling costs about as much as it saves on this many sources. */
  private static final int SOURCES_WORTH_IT = 4;

  private record Start(Language language, List<String> headers) {}

  private final Map<Start, Integer> sources = new HashMap<>();
  private final Map<Start, Precompiled> precompiled = new ConcurrentHashMap<>();

  /** The headers that come before any code, macro or pragma, which could change their meaning. */
  static List<String> leading(String text) {
    // A backslash at the end of a line may continue a comment, or close it.
    Matcher includes = NEXT_INCLUDE.matcher(text.split("\\\\\\h*\\n", 2)[0]);
    return includes.results().limit(MOST_HEADERS).map(include -> include.group(1)).toList();
  }

  /** The precompiled headers that a source can use. While they are being made, there are none. */
  Precompiled of(Source source, Function<List<String>, Precompiled> precompile) {
    List<String> headers = leading(source.text());
    List<Start> longestFirst = new ArrayList<>();
    for (int count = headers.size(); count > 0; count--) {
      longestFirst.add(new Start(source.language(), headers.subList(0, count)));
    }
    due(longestFirst).ifPresent(start -> precompiled.put(start, precompile.apply(start.headers)));
    return known(longestFirst).orElse(Precompiled.NONE);
  }

  /** Counts a source. The caller must precompile the start that this returns. */
  private synchronized Optional<Start> due(List<Start> starts) {
    if (known(starts).isPresent()) {
      return Optional.empty();
    }
    for (Start start : starts) {
      if (sources.merge(start, 1, Integer::sum) >= SOURCES_WORTH_IT) {
        precompiled.put(start, Precompiled.NONE);
        return Optional.of(start);
      }
    }
    return Optional.empty();
  }

  private Optional<Precompiled> known(List<Start> starts) {
    return starts.stream().filter(precompiled::containsKey).findFirst().map(precompiled::get);
  }
}
