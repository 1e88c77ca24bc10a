package gridsolve.cli.command;

import gridsolve.cli.option.Operand;
import gridsolve.cli.option.Problems;
import gridsolve.cli.terminal.ColourMode;
import gridsolve.cli.terminal.ExitCode;
import gridsolve.cli.terminal.Terminal;
import gridsolve.files.Input;
import gridsolve.files.OverwriteGuard;
import gridsolve.option.ChoiceOption;
import gridsolve.option.Flag;
import gridsolve.option.NumberOption;
import gridsolve.option.Option;
import gridsolve.option.OptionGroup;
import gridsolve.option.OptionValues;
import gridsolve.option.PathOption;
import gridsolve.option.UsageException;
import gridsolve.picture.image.ImageFormat;
import gridsolve.problem.Action;
import gridsolve.problem.Problem;
import gridsolve.solve.AnswerWriter;
import gridsolve.solve.AnswerWriters;
import gridsolve.solve.ImageWriter;
import gridsolve.solve.Solver;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** {@code gridsolve PROBLEM}, with its options. */
public record SolveCommand(Problem problem) implements Command {
  private static final PathOption OUTPUT =
      PathOption.file(List.of("-o", "--output"), "Write the answers to this file.");
  private static final Flag WRITE = new Flag("--write", "Write NAME.out beside each NAME.in.");
  private static final Flag WITH_FILENAME =
      new Flag(List.of("-H", "--with-filename"), "Start each line with the name of its input.");
  private static final Flag EXPLAIN = new Flag("--explain", "Draw the answer as text.");
  private static final ChoiceOption<ColourMode> COLOUR =
      new ChoiceOption<>("--color", ColourMode.values(), "When to colour that drawing.");
  private static final PathOption IMAGE =
      PathOption.file(
          List.of("--image"), "Save the drawing as .svg or .png. Several drawings are numbered.");
  private static final Flag JSON =
      new Flag("--json", "Print a line of JSON for each answer, with its route.");
  private static final NumberOption THREADS =
      new NumberOption("--threads", "N", 1, "Use at most N threads.");

  @Override
  public Manual manual() {
    Problem.Help help = problem.help();
    String details =
        ("Input (rows and columns count from " + help.origin() + "):\n" + indented(help.format()))
            + (help.input().isEmpty() ? "" : "\nExample input:\n" + indented(help.input()))
            + (help.input().isEmpty() ? "" : "\nIts answer:\n" + indented(help.output()));
    Operand files =
        new Operand(
            "FILE|DIR",
            "0..*",
            "A folder stands for every *.in below it. With no operand, or with -, standard input is"
                + " read.");
    List<Option<?>> options = new ArrayList<>(problem.options());
    options.addAll(
        List.of(OUTPUT, WRITE, WITH_FILENAME, EXPLAIN, COLOUR, IMAGE, JSON, THREADS, QUIET));
    return new Manual(help.summary(), "[OPTIONS] [FILE|DIR]...", List.of(files), options, details);
  }

  @Override
  public List<OptionGroup> optionGroups() {
    return problem.optionGroups();
  }

  @Override
  public Map<String, Command> subcommands() {
    Map<String, Command> commands = new LinkedHashMap<>();
    for (Action action : problem.actions()) {
      commands.put(action.name(), new ActionCommand(action));
    }
    return commands;
  }

  @Override
  public int run(OptionValues options, List<String> operands, Terminal terminal) {
    if (!problem.hasSolver()) {
      throw new UsageException(
          problem.name()
              + " needs a reference, so gridsolve cannot solve it; it works with gen, stress, test"
              + " and grade");
    }
    options.refuseTogether(OUTPUT, WRITE);
    options.refuseTogether(JSON, EXPLAIN);
    options.refuseTogether(JSON, WITH_FILENAME);
    List<Input> inputs = Input.all(operands, terminal);
    String target = options.get(OUTPUT, "-");
    int cores = Runtime.getRuntime().availableProcessors();
    int threads = Math.min(cores, options.get(THREADS, cores));
    boolean toStandardOutput = target.equals("-") && !options.has(WRITE);
    AnswerWriter writer = writer(options, toStandardOutput, terminal);
    if (!toStandardOutput || options.has(IMAGE)) {
      OverwriteGuard guard = claimAnswerFiles(options, inputs, target);
      if (options.has(IMAGE)) {
        writer = withImages(writer, options.required(IMAGE), guard);
      }
    }
    Solver.Options solving =
        new Solver.Options(
            writer, options.has(IMAGE) ? 1 : threads, options.has(QUIET), options.has(WRITE));
    Solver solver = new Solver(problem.with(options), Problems.ALL, solving, terminal);
    return ExitCode.of(
        target.equals("-") ? solver.run(inputs, terminal.out) : solver.runIntoFile(inputs, target));
  }

  private OverwriteGuard claimAnswerFiles(OptionValues options, List<Input> inputs, String target) {
    OverwriteGuard guard = Problems.guard(problem, inputs);
    if (options.has(WRITE)) {
      Solver.claimTargetsBeside(inputs, guard);
    } else if (target.equals("-")) {
      guard.protectStandardOutput();
    } else {
      guard.claim(target, OUTPUT.name());
    }
    return guard;
  }

  private AnswerWriter writer(OptionValues options, boolean toStandardOutput, Terminal terminal) {
    ColourMode colour = options.get(COLOUR, ColourMode.AUTO);
    AnswerWriter writer = AnswerWriter.PLAIN;
    if (options.has(EXPLAIN)) {
      writer = AnswerWriters.explained(terminal.textStyle(colour, toStandardOutput));
    } else if (colour == ColourMode.ALWAYS && !options.has(QUIET)) {
      terminal.say("warning: only --explain has colour");
    }
    if (options.has(JSON)) {
      writer = AnswerWriters.json(problem.name());
    }
    if (options.has(WITH_FILENAME)) {
      writer = AnswerWriters.named(writer);
    }
    return writer;
  }

  private static AnswerWriter withImages(AnswerWriter writer, String image, OverwriteGuard guard) {
    ImageFormat format =
        ImageFormat.of(image)
            .orElseThrow(() -> IMAGE.invalid("a name that ends in .svg or .png", image));
    return new ImageWriter(writer, image, format, guard);
  }

  private static String indented(String lines) {
    return "  " + lines.stripTrailing().replace("\n", "\n  ") + "\n";
  }
}
