package gridsolve.judge.finding;

import gridsolve.judge.JudgeHabits;
import gridsolve.judge.Tester;
import gridsolve.judge.Trial;
import gridsolve.judge.model.Mistake;
import gridsolve.judge.source.Language;
import gridsolve.judge.source.Submission;
import gridsolve.judge.verdict.CrashReport;
import gridsolve.judge.verdict.Outcome;
import gridsolve.message.Progress;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Runs the experiments on a failure, those that point closest to its cause first. */
public final class Findings {
  private static final int MOST_FINDINGS = 3;

  /** These explain a failure so fully that other findings would only distract. */
  private static final Set<Finding.Kind> CONCLUSIVE =
      EnumSet.of(
          Finding.Kind.FILE_IO,
          Finding.Kind.HANG,
          Finding.Kind.UNSTABLE,
          Finding.Kind.EXTRA_OUTPUT,
          Finding.Kind.LAYOUT,
          Finding.Kind.STOPS_EARLY,
          Finding.Kind.SLOW);

  /** These say how a search goes wrong but not where, so the search is watched as well. */
  private static final Set<Finding.Kind> SYMPTOMS =
      EnumSet.of(
          Finding.Kind.MISTAKE,
          Finding.Kind.MISSING_MOVE,
          Finding.Kind.NOT_SQUARE,
          Finding.Kind.BORDER,
          Finding.Kind.SIZE_THRESHOLD,
          Finding.Kind.SLOW);

  /** Changes the input or the comparison, runs the program again, and reports what held. */
  private interface Experiment {
    Optional<Finding> observe();
  }

  /**
   * What the experiments showed.
   *
   * @param mistake the known mistake that fits
   */
  public record Result(List<Finding> findings, Optional<Mistake<?>> mistake) {}

  private Findings() {}

  public static <C> Result of(Lab<C> lab, Progress progress) {
    KnownMistake<C> known = new KnownMistake<>(lab);
    List<Experiment> experiments = experiments(lab, known);
    progress.begin("experiments", experiments.size());
    List<Finding> findings = new ArrayList<>();
    for (Experiment experiment : experiments) {
      inTime(experiment)
          .filter(found -> findings.stream().noneMatch(other -> other.kind() == found.kind()))
          .ifPresent(findings::add);
      progress.step();
      if (findings.size() == MOST_FINDINGS
          || findings.stream().anyMatch(found -> CONCLUSIVE.contains(found.kind()))) {
        break;
      }
    }
    if (lab.canRun() && findings.stream().allMatch(found -> SYMPTOMS.contains(found.kind()))) {
      Rewritten<C> rewritten = new Rewritten<>(lab);
      // A list that is read wrongly misleads a right search, so that is ruled out first.
      inTime(() -> rewritten.observe(true))
          .or(() -> inTime(new TracedSearch<>(lab)::observe))
          .or(() -> findings.isEmpty() ? inTime(() -> rewritten.observe(false)) : Optional.empty())
          .ifPresent(cause -> addLast(findings, cause));
    }
    return new Result(findings, known.named());
  }

  private static void addLast(List<Finding> findings, Finding cause) {
    findings.subList(Math.min(findings.size(), MOST_FINDINGS - 1), findings.size()).clear();
    findings.add(cause);
  }

  /** The findings that some runs show, without any further run. One of them is the failure. */
  public static <C> Result inRuns(Tester<C> tester, Trial<C> failure, List<Trial<C>> runs) {
    return of(Lab.ofRuns(tester, failure, runs), Progress.SILENT);
  }

  /** The findings that one run shows by itself, without any further run. */
  public static List<Finding> inRun(
      Submission submission, byte[] expected, Outcome outcome, JudgeHabits judge) {
    return Stream.of(
            submission.crashIn(outcome).map(Crash::reported),
            WrongLayout.inWhiteSpace(expected, outcome, judge),
            Crash.plain(expected, outcome))
        .flatMap(Optional::stream)
        .limit(1)
        .toList();
  }

  /**
   * What a judge may still refuse in a program that passed this test. It may run the program once.
   */
  public static Optional<Finding> inFiles(
      Submission submission, JudgeHabits judge, byte[] input, byte[] expected) {
    return NamedFiles.ofAPass(submission, judge, input, expected);
  }

  /** The finding for a source that passed only with a large stack. */
  public static Finding ofLargeStack(Submission submission) {
    int given = submission.program().settings().limits().stackMegabytes();
    Language language = submission.source().orElseThrow().language();
    return new Finding(
        Finding.Kind.STACK,
        """
        It passes with a stack of %s MB, but not with the %s MB that %s usually gets. Many \
        judges give more. If yours reports a runtime error, replace deep recursion with a \
        loop, and keep large arrays outside functions.\
        """
            .formatted(given, language.usualStackMegabytes(), language.title()),
        0);
  }

  private static <C> List<Experiment> experiments(Lab<C> lab, KnownMistake<C> known) {
    Optional<CrashReport> crash = lab.submission().crashIn(lab.outcome);
    return List.of(
        new NamedFiles<>(lab)::observe,
        // A program that reads past the end of its input upsets the sanitizers as a side effect.
        new Hang<>(lab)::afterTheAnswer,
        new SwappedSizes<>(lab)::observe,
        () -> crash.map(Crash::reported),
        new Hang<>(lab)::observe,
        new Unstable<>(lab)::observe,
        new ExtraOutput<>(lab)::observe,
        new WrongLayout<>(lab)::observe,
        new LaterCases<>(lab)::unanswered,
        new WrongNumbers<>(lab)::wrapped,
        known::observe,
        new LaterCases<>(lab)::stateKept,
        new WrongNumbers<>(lab)::offByConstant,
        new WrongNumbers<>(lab)::withoutRoute,
        new Slow<>(lab)::observe,
        new NotSquare<>(lab)::observe,
        new Border<>(lab)::observe,
        () -> crash.isEmpty() ? Crash.plain(lab.failure.expected(), lab.outcome) : Optional.empty(),
        new SizeThreshold<>(lab)::observe);
  }

  /** An experiment that needs no new run still works after the time is over. */
  private static Optional<Finding> inTime(Experiment experiment) {
    try {
      return experiment.observe();
    } catch (Lab.OutOfTime late) {
      return Optional.empty();
    }
  }
}
