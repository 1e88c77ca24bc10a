package gridsolve.judge.folder;

import gridsolve.files.BadFileException;
import gridsolve.files.Input;
import gridsolve.files.TestTree;
import gridsolve.input.InputException;
import gridsolve.input.yaml.YamlValue;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/**
 * The points that Kattis's default grader gives in a package of the version "legacy". Each folder
 * combines the results of its tests and folders. What cannot be said in subtasks is refused.
 */
final class KattisGrader {
  private static final List<String> MODES = List.of("sum", "avg", "min", "max");

  /** The settings of a folder. It inherits those that its own file leaves out. */
  private record Settings(boolean stopsAtFailure, List<String> flags, BigDecimal acceptScore) {
    Settings with(YamlValue own) throws InputException {
      own.oneOf("grading", "default");
      own.oneOf("reject_score", "0", "0.0");
      return new Settings(
          own.oneOf("on_reject", stopsAtFailure ? "break" : "continue", "break", "continue")
              .equals("break"),
          own.find("grader_flags").isPresent() ? own.at("grader_flags").words() : flags,
          SettingsFiles.points(own, "accept_score", acceptScore));
    }

    String mode() {
      return flags.stream().filter(MODES::contains).reduce("sum", (first, later) -> later);
    }

    /** Whether a folder in which a test fails can still be accepted, and so keep its points. */
    boolean isLenient() {
      return flags.contains("always_accept") || flags.contains("accept_if_any_accepted");
    }
  }

  /**
   * What a test or a folder earns.
   *
   * @param acceptedIf the tests that must pass for it to be accepted, unless any of several will do
   */
  private record Result(List<Subtask> parts, Optional<List<TestFile>> acceptedIf) {
    boolean hasPoints() {
      return parts.stream().anyMatch(part -> part.points().signum() > 0);
    }
  }

  private final TestTree data;
  private final String folder;
  private final List<TestFile> tests;
  private final Settings settings;

  private KattisGrader(TestTree data, String folder, List<TestFile> tests, Settings inherited) {
    this.data = data;
    this.folder = folder;
    this.tests = tests;
    settings = SettingsFiles.read(KattisPackage.groupFile(data, folder), inherited::with);
  }

  static List<Subtask> subtasks(TestTree data, List<TestFile> tests) {
    return new KattisGrader(data, "", tests, new Settings(true, List.of(), BigDecimal.ONE))
        .result()
        .parts;
  }

  private Result result() {
    List<Result> children = children();
    if (folder.isEmpty() && settings.flags.contains("ignore_sample") && children.size() > 1) {
      List<TestFile> needed =
          settings.stopsAtFailure ? acceptedIf(children.subList(0, 1)) : List.of();
      return new Result(needing(children.get(1), needed), Optional.empty());
    }
    List<Subtask> parts =
        children.size() == 1
            ? children.get(0).parts
            : switch (settings.mode()) {
              case "sum" -> sum(children);
              case "avg" -> average(children);
              case "min" -> minimum(children);
              default -> throw refusal("gridsolve does not implement the grader flag max");
            };
    if (settings.flags.contains("always_accept")) {
      return new Result(parts, Optional.of(List.of()));
    }
    boolean needsAll =
        (!settings.isLenient() || children.size() == 1)
            && children.stream().allMatch(child -> child.acceptedIf.isPresent());
    return new Result(parts, needsAll ? Optional.of(acceptedIf(children)) : Optional.empty());
  }

  /** The tests and folders in this one, in the order in which Kattis runs them. */
  private List<Result> children() {
    Map<String, List<TestFile>> byName = new TreeMap<>();
    for (TestFile test : tests) {
      String path = TestName.of(data.pathOf(test.input())).stem();
      int slash = path.indexOf('/', folder.length());
      byName
          .computeIfAbsent(slash < 0 ? path : path.substring(0, slash), name -> new ArrayList<>())
          .add(test);
    }
    List<Result> children = new ArrayList<>();
    for (Map.Entry<String, List<TestFile>> child : byName.entrySet()) {
      String path = child.getKey();
      List<TestFile> own = child.getValue();
      boolean isFolder =
          own.stream().allMatch(test -> data.pathOf(test.input()).startsWith(path + "/"));
      children.add(
          isFolder
              ? new KattisGrader(data, path + "/", own, settings).result()
              : new Result(
                  List.of(new Subtask(name(path), settings.acceptScore, own)), Optional.of(own)));
    }
    return children;
  }

  private List<Subtask> sum(List<Result> children) {
    if (!settings.isLenient() && children.stream().filter(Result::hasPoints).count() > 1) {
      throw refusal(
          "Kattis drops all points of this folder if one test fails, since its grader_flags lack"
              + " accept_if_any_accepted");
    }
    List<Subtask> parts = new ArrayList<>();
    for (int i = 0; i < children.size(); i++) {
      if (children.get(i).hasPoints()) {
        List<Result> before =
            new ArrayList<>(
                settings.stopsAtFailure || !settings.isLenient()
                    ? children.subList(0, i)
                    : List.of());
        before.addAll(settings.isLenient() ? List.of() : children.subList(i + 1, children.size()));
        parts.addAll(needing(children.get(i), acceptedIf(before)));
      }
    }
    return parts.isEmpty() ? List.of(new Subtask(name(folder), BigDecimal.ZERO, tests)) : parts;
  }

  private List<Subtask> average(List<Result> children) {
    if (settings.stopsAtFailure) {
      throw refusal("gridsolve does not implement the grader flag avg with on_reject: break");
    }
    return sum(children).stream()
        .map(
            part ->
                new Subtask(
                    part.name(), Subtask.share(part.points(), children.size()), part.tests()))
        .toList();
  }

  private List<Subtask> minimum(List<Result> children) {
    if (children.stream().anyMatch(child -> child.parts.size() > 1)) {
      throw refusal("gridsolve does not implement a minimum of sums");
    }
    return List.of(
        Subtask.least(name(folder), children.stream().map(child -> child.parts.get(0)).toList()));
  }

  private List<TestFile> acceptedIf(List<Result> results) {
    List<TestFile> needed = new ArrayList<>();
    for (Result result : results) {
      needed.addAll(
          result.acceptedIf.orElseThrow(
              () ->
                  refusal(
                      "gridsolve does not implement points that need just any test of another"
                          + " folder")));
    }
    return needed;
  }

  private static List<Subtask> needing(Result result, List<TestFile> needed) {
    return result.parts.stream().map(part -> part.needing(needed)).toList();
  }

  private static String name(String path) {
    return path.replaceAll("^secret/(?=.)|/$", "");
  }

  private BadFileException refusal(String problem) {
    Input test = tests.get(0).input();
    String top = test.name().substring(0, test.name().length() - data.pathOf(test).length());
    return new BadFileException(
        top + folder + "testdata.yaml: " + problem + "; change that, or " + SettingsFiles.WAY_OUT);
  }
}
