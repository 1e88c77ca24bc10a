package gridsolve.cli.report;

import com.samskivert.mustache.BasicCollector;
import com.samskivert.mustache.Escapers;
import com.samskivert.mustache.Mustache;
import gridsolve.files.Digests;
import gridsolve.files.Resources;
import gridsolve.message.Printable;
import java.io.StringReader;
import java.nio.charset.StandardCharsets;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** Fills the template of an HTML page that needs no other file. It escapes every value. */
final class Page {
  /** The usual collector also calls methods, so that "lines" inside a text is String.lines(). */
  private static final class OnlyMaps extends BasicCollector {
    @Override
    public <K, V> Map<K, V> createFetcherCache() {
      return new HashMap<>();
    }
  }

  private Page() {}

  static byte[] of(String template, String title, Map<String, Object> values) {
    String script = resource("grades.js");
    Map<String, Object> all = new HashMap<>(values);
    all.put("title", title);
    all.put("style", resource("grades.css"));
    all.put("script", script);
    all.put(
        "scriptHash",
        Base64.getEncoder()
            .encodeToString(Digests.sha256(script.getBytes(StandardCharsets.UTF_8))));
    return Mustache.compiler()
        .withCollector(new OnlyMaps())
        .withEscaper(Page::escaped)
        .emptyStringIsFalse(true)
        .withLoader(name -> new StringReader(resource(name + ".html")))
        .compile(resource(template + ".html"))
        .execute(all)
        .getBytes(StandardCharsets.UTF_8);
  }

  /**
   * HTML for some lines, which a template takes as it is. Other values have their line ends
   * escaped.
   */
  static String preformatted(List<String> lines) {
    return lines.stream()
        .map(line -> escaped(line.replace("\t", "    ")))
        .collect(Collectors.joining("\n"));
  }

  private static String escaped(String text) {
    return Escapers.HTML.escape(Printable.keepingJoiners(text));
  }

  private static String resource(String name) {
    return Resources.text(Page.class, name);
  }
}
