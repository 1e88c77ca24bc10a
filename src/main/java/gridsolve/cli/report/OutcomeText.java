package gridsolve.cli.report;

import gridsolve.cli.terminal.Terminal;
import gridsolve.judge.finding.Finding;
import gridsolve.judge.source.Source;
import gridsolve.judge.verdict.Execution;
import gridsolve.judge.verdict.Outcome;
import gridsolve.message.Printable;
import gridsolve.message.Words;
import gridsolve.output.JsonLine;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Shows runs of a program, and short pieces of what went in and came out. */
final class OutcomeText {
  private static final int ERROR_LINES = 8;
  private static final int EXCERPT_LINES = 24;
  private static final int EXCERPT_WIDTH = 100;

  private OutcomeText() {}

  static JsonLine facts(Outcome outcome, String errors, JsonLine json) {
    return json.text("verdict", outcome.verdict().name())
        .number("millis", outcome.millis())
        .text("detail", outcome.detail().isEmpty() ? null : outcome.detail())
        .text("stderr", errors.isEmpty() ? null : errors);
  }

  static JsonLine usage(Outcome outcome, JsonLine json) {
    Execution.Usage usage = outcome.execution().usage();
    return usage == null
        ? json.nothing("cpuMillis").nothing("peakKilobytes")
        : json.number("cpuMillis", usage.cpuMillis())
            .number("peakKilobytes", usage.peakKilobytes());
  }

  static JsonLine findings(JsonLine json, List<Finding> findings, Optional<Source> source) {
    return json.objects(
        "findings",
        findings,
        (finding, fields) -> {
          fields.text("kind", finding.kind().label()).text("text", finding.text());
          if (source.isPresent() && finding.line() > 0) {
            fields.text("file", source.get().name()).number("line", finding.line());
          } else {
            fields.nothing("file").nothing("line");
          }
          finding
              .distances()
              .ifPresent(both -> fields.object("distances", new DistanceTables(both)::json));
        });
  }

  static String verdict(Outcome outcome) {
    return outcome.verdict() + ": " + outcome.verdict().meaning();
  }

  static void printCompileError(Outcome outcome, Terminal terminal) {
    terminal.print(verdict(outcome));
    outcome.errorTail().replace('\t', ' ').lines().forEach(line -> terminal.print("    " + line));
  }

  /** The last lines of a program's standard error. */
  static List<String> errorLines(String errors) {
    List<String> lines = errors.replace('\t', ' ').lines().toList();
    return lines.stream()
        .skip(Math.max(0, lines.size() - ERROR_LINES))
        .map(
            line ->
                line.length() > 2 * EXCERPT_WIDTH
                    ? "..." + line.substring(line.length() - 2 * EXCERPT_WIDTH)
                    : line)
        .toList();
  }

  /**
   * A part of some text, never more than fits a screen.
   *
   * @param focus the index of a line that must be shown
   * @param showsSpaces whether each line is put in quotes, with its line end written out
   */
  static List<String> excerpt(byte[] bytes, int focus, boolean showsSpaces) {
    String text = new String(bytes, StandardCharsets.UTF_8);
    List<String> all =
        showsSpaces && !text.isEmpty()
            ? Stream.of(text.split("(?<=\n)")).map(OutcomeText::quoted).toList()
            : text.lines().toList();
    int shown = all.size() > EXCERPT_LINES ? EXCERPT_LINES / 3 : EXCERPT_LINES;
    int skipped = focus < shown ? 0 : focus - shown / 2;
    List<String> lines = new ArrayList<>();
    if (skipped > 0) {
      lines.add("... after " + Words.count(skipped, "line"));
    }
    all.stream().skip(skipped).limit(shown).map(OutcomeText::shortened).forEach(lines::add);
    if (all.size() > skipped + shown) {
      lines.add("... and " + Words.count(all.size() - skipped - shown, "more line"));
    }
    return lines.isEmpty() ? List.of("(nothing)") : lines;
  }

  /** The index of the first line in which two texts differ, white space apart. */
  static int firstDifferentLine(byte[] expected, byte[] output) {
    List<String> right = new String(expected, StandardCharsets.UTF_8).lines().toList();
    List<String> printed = new String(output, StandardCharsets.UTF_8).lines().toList();
    int shared = Math.min(right.size(), printed.size());
    return IntStream.range(0, shared)
        .filter(i -> !right.get(i).strip().equals(printed.get(i).strip()))
        .findFirst()
        .orElse(right.size() == printed.size() ? 0 : shared);
  }

  static String shortened(String line) {
    return Printable.cut(line, EXCERPT_WIDTH);
  }

  private static String quoted(String line) {
    return "\"" + line.replace("\n", "\\n").replace("\r", "\\r").replace("\t", "\\t") + "\"";
  }
}
