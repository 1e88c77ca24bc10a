package gridsolve.cli.option;

import gridsolve.judge.JudgedProblem;
import gridsolve.judge.model.JudgeLimits;
import gridsolve.judge.model.TestModel;
import gridsolve.option.CharsetOption;
import gridsolve.option.ChoiceOption;
import gridsolve.option.Flag;
import gridsolve.option.OptionValues;
import gridsolve.option.SeedOption;
import gridsolve.option.TextOption;
import gridsolve.option.UsageException;
import gridsolve.problem.Problem;
import gridsolve.problems.file.FileProblem;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Optional;

/** The operands and options that the judging commands share. */
public final class JudgingOptions {
  public static final Operand PROBLEM =
      new Operand("PROBLEM", "1", "A problem that has a judge, such as keys, or a .toml file.");

  public static final TextOption JUDGE =
      new TextOption("--judge", "NAME", "The judge whose limits and layout apply; see below.");
  public static final SeedOption SEED =
      new SeedOption("The same seed gives the same tests on every machine.");
  public static final Flag JSON = new Flag("--json", "Report in JSON Lines.");
  public static final Flag EXACT =
      new Flag("--exact", "Compare bytes, so that white space matters too.");
  public static final CharsetOption ZIP_ENCODING =
      new CharsetOption(
          "--zip-encoding", "The encoding of names in a zip, such as GBK (default: UTF-8).");
  public static final ChoiceOption<Protocol> PROTOCOL =
      new ChoiceOption<>(
          "--protocol", Protocol.values(), "Follow this system's conventions (default: testlib).");

  private JudgingOptions() {}

  /** The problem that an operand names. A problem file must first agree with its own samples. */
  private static Problem problem(String name) {
    Problem problem = Problems.required(name);
    if (problem instanceof FileProblem file) {
      file.judgeSamples();
    } else if (TestModels.of(problem).isEmpty()) {
      throw new UsageException(name + " has no judge");
    }
    return problem;
  }

  /** The problem that an operand names, with the judge that the name or option chooses. */
  public static JudgedProblem<?> judgedProblem(String name, OptionValues options) {
    Problem problem = problem(name);
    Optional<String> judge =
        options.has(JUDGE)
            ? Optional.of(options.oneOf(JUDGE, Problems.judgeNames(problem)))
            : Problems.impliedJudge(problem, name);
    if (problem instanceof FileProblem file && options.has(JUDGE)) {
      problem = file.at(judge.orElseThrow());
    }
    return withJudge(problem, TestModels.of(problem).orElseThrow(), judge);
  }

  public static Charset zipEncoding(OptionValues options) {
    return options.get(ZIP_ENCODING, StandardCharsets.UTF_8);
  }

  public static boolean isKattis(OptionValues options) {
    return options.get(PROTOCOL, Protocol.TESTLIB) == Protocol.KATTIS;
  }

  /** The list of judges, for help texts. */
  public static String judgesHelp() {
    StringBuilder text =
        new StringBuilder("Problems and their judges (the first is the default):\n");
    for (Problem problem : Problems.ALL) {
      List<String> judges = Problems.judgeNames(problem);
      if (!judges.isEmpty()) {
        text.append("  " + problem.name() + ": " + String.join(", ", judges) + "\n");
      }
    }
    return text + "'gridsolve list' shows the problems of the catalogue too.\n";
  }

  /** A file describes one judge, whatever that is called. */
  private static <C> JudgedProblem<C> withJudge(
      Problem problem, TestModel<C> model, Optional<String> name) {
    List<String> names = model.judges().stream().map(JudgeLimits::name).toList();
    int index = Math.max(0, name.map(names::indexOf).orElse(0));
    return new JudgedProblem<>(problem, model, model.judges().get(index));
  }
}
