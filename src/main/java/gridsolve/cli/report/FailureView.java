package gridsolve.cli.report;

import gridsolve.judge.MissedCase;
import gridsolve.judge.StoredTest;
import gridsolve.judge.Trial;
import gridsolve.judge.folder.TestFile;
import gridsolve.judge.grade.Grade;
import gridsolve.judge.grade.Gradebook;
import gridsolve.judge.verdict.Outcome;
import gridsolve.picture.Scene;
import gridsolve.picture.image.ImageFormat;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** What one page shows of failures: excerpts, and a picture where it is small. */
final class FailureView {
  private static final int MOST_PICTURED_CELLS = 900;
  private static final int MOST_PICTURED_BYTES = 1 << 16;
  private static final int MOST_WHOLE_BYTES = 4 << 10;

  private final Gradebook book;
  private final Map<String, Integer> pictures = new HashMap<>();
  private final Map<TestFile, List<String>> beginnings = new HashMap<>();

  FailureView(Gradebook book) {
    this.book = book;
  }

  static Map<String, Object> ofCompiler(Grade.Result result) {
    return failure(
        "It does not compile",
        List.of(excerpt("The compiler's messages", result.errors().lines().toList())),
        List.of());
  }

  Map<String, Object> of(Trial<?> trial) {
    String which = trial.input().length <= MOST_WHOLE_BYTES ? "A small input" : "An input";
    Outcome outcome = trial.outcome();
    MissedCase missed =
        MissedCase.of(book.tests().judged(), trial.input(), trial.expected(), outcome);
    // Shrinking has left only the cases that the failure needs, so none may be cut off.
    MissedCase whole =
        new MissedCase(0, missed.count(), trial.input(), trial.expected(), outcome.output());
    return run(which + " that it fails", whole, outcome, "", pictureOf(missed));
  }

  /** Of a large test, only a student's first failure keeps its output and is read case by case. */
  Map<String, Object> of(Grade.Result result, boolean isFirst) {
    String heading = "Test " + book.tests().label(result.test());
    if (isFirst
        || (book.tests().isStudied(result.test())
            && result.test().input().size() <= MOST_PICTURED_BYTES)) {
      StoredTest test = book.tests().read(result.test());
      MissedCase missed =
          MissedCase.of(book.tests().judged(), test.input(), test.expected(), result.outcome());
      return run(heading, missed, result.outcome(), result.errors(), pictureOf(missed));
    }
    List<Map<String, String>> excerpts = new ArrayList<>();
    List<String> beginning =
        beginnings.computeIfAbsent(result.test(), test -> input(book.tests().read(test).input()));
    excerpts.add(excerpt("Input", beginning));
    addErrors(excerpts, result.errors());
    return failure(heading + ": " + inWords(result.outcome()), excerpts, List.of());
  }

  private static void addErrors(List<Map<String, String>> excerpts, String errors) {
    if (!errors.isBlank()) {
      excerpts.add(excerpt("Standard error", OutcomeText.errorLines(errors)));
    }
  }

  private static String inWords(Outcome outcome) {
    return outcome.verdict().meaning()
        + (outcome.detail().isEmpty() ? "" : ", " + outcome.detail());
  }

  private static Map<String, Object> failure(
      String heading, List<Map<String, String>> excerpts, List<Map<String, Object>> picture) {
    return Map.of(
        "heading", heading.replace("\t", "    "), "excerpts", excerpts, "picture", picture);
  }

  private static Map<String, Object> run(
      String heading,
      MissedCase missed,
      Outcome outcome,
      String errors,
      List<Map<String, Object>> picture) {
    boolean showsSpaces = outcome.answered() && outcome.token() < 0 && !outcome.passed();
    int focus = OutcomeText.firstDifferentLine(missed.expected(), missed.output());
    String which =
        missed.number() > 0 && missed.count() > 1
            ? ", only case " + missed.number() + " of " + missed.count()
            : "";
    List<Map<String, String>> excerpts = new ArrayList<>();
    excerpts.add(excerpt("Input" + which, input(missed.input())));
    excerpts.add(
        excerpt("Right answer", OutcomeText.excerpt(missed.expected(), focus, showsSpaces)));
    excerpts.add(excerpt("Output", OutcomeText.excerpt(missed.output(), focus, showsSpaces)));
    addErrors(excerpts, errors);
    return failure(heading + ": " + inWords(outcome), excerpts, picture);
  }

  /** A picture that the page has already is only referred to. */
  private List<Map<String, Object>> pictureOf(MissedCase missed) {
    String svg = picture(missed);
    if (svg.isEmpty()) {
      return List.of();
    }
    boolean isNew = !pictures.containsKey(svg);
    int number = pictures.computeIfAbsent(svg, first -> pictures.size());
    return List.of(Map.of("number", number, "svg", isNew ? svg : ""));
  }

  private static List<String> input(byte[] input) {
    return input.length <= MOST_WHOLE_BYTES
        ? new String(input, StandardCharsets.UTF_8).lines().toList()
        : OutcomeText.excerpt(input, 0, false);
  }

  /** The question that the program missed, as an SVG in Base64, or an empty text. */
  private String picture(MissedCase missed) {
    if (missed.number() == 0 || missed.input().length > MOST_PICTURED_BYTES) {
      return "";
    }
    try {
      Optional<Scene> scene =
          missed
              .scene(book.tests().judged())
              .filter(drawn -> drawn.grid().cells() <= MOST_PICTURED_CELLS);
      ByteArrayOutputStream svg = new ByteArrayOutputStream();
      if (scene.isPresent()) {
        ImageFormat.SVG.write(scene.get(), "test", svg);
      }
      return Base64.getEncoder().encodeToString(svg.toByteArray());
    } catch (IOException unreadable) {
      return "";
    }
  }

  private static Map<String, String> excerpt(String caption, List<String> lines) {
    return Map.of("caption", caption, "text", Page.preformatted(lines));
  }
}
