package gridsolve.cli.option;

import gridsolve.cli.terminal.Terminal;
import gridsolve.files.Executables;
import gridsolve.files.FileErrors;
import gridsolve.files.FileNames;
import gridsolve.files.InputFiles;
import gridsolve.judge.JudgedProblem;
import gridsolve.judge.RunRules;
import gridsolve.judge.folder.TestSettings;
import gridsolve.judge.model.StatedLimits;
import gridsolve.judge.run.Executable;
import gridsolve.judge.run.Program;
import gridsolve.judge.run.Sandbox;
import gridsolve.judge.run.Workspace;
import gridsolve.judge.source.CompileError;
import gridsolve.judge.source.Compilers;
import gridsolve.judge.source.Languages;
import gridsolve.judge.source.Source;
import gridsolve.judge.source.Submission;
import gridsolve.message.ShellQuoting;
import gridsolve.option.Option;
import gridsolve.option.OptionValues;
import gridsolve.option.UsageException;
import java.io.File;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Turns the program operands of a command into submissions, and owns their temporary files. */
public final class ProgramLoader implements AutoCloseable {
  public final RunRules rules;
  public final Workspace workspace;

  private final OptionValues options;
  private final Compilers compilers;

  /** {@code sandbox} confines every build and run, if there is one. */
  public ProgramLoader(
      JudgedProblem<?> judged, OptionValues options, Optional<Sandbox> sandbox, Terminal terminal) {
    this.options = options;
    rules = RunOptions.rules(judged, options);
    String line = options.get(RunOptions.COMPILE_FLAGS, "");
    List<String> flags =
        ShellQuoting.words(line)
            .orElseThrow(() -> RunOptions.COMPILE_FLAGS.invalid("flags with closed quotes", line));
    workspace = new Workspace(terminal.userEnvironment(), sandbox);
    compilers =
        new Compilers(
            workspace, Map.of("CC", terminal.text("CC"), "CXX", terminal.text("CXX")), flags);
  }

  /** For a command that takes {@code --confine}. A confined program cannot see the tests. */
  public static ProgramLoader of(
      JudgedProblem<?> judged, OptionValues options, List<String> tests, Terminal terminal) {
    Optional<Sandbox> sandbox =
        options.has(RunOptions.CONFINE) ? Optional.of(sandbox(tests, terminal)) : Optional.empty();
    return new ProgramLoader(judged, options, sandbox, terminal);
  }

  /** A sandbox that hides some files, the answers beside them, the user's home and gridsolve. */
  public static Sandbox sandbox(List<String> names, Terminal terminal) {
    List<File> secrets = new ArrayList<>();
    for (String name : names) {
      secrets.add(new File(name));
      InputFiles.ANSWER_SUFFIXES.forEach(
          suffix -> secrets.add(InputFiles.sibling(new File(name), suffix)));
    }
    Stream.of(
            terminal.text("HOME"),
            System.getProperty("user.home"),
            System.getProperty("java.class.path"))
        .filter(name -> !name.isEmpty())
        .forEach(name -> secrets.add(new File(name)));
    return Sandbox.hiding(secrets.stream().filter(File::exists).map(File::toPath).toList());
  }

  /** Builds the source that the words name, or else takes them as a command. */
  public Submission load(List<String> words, boolean sanitizes) throws CompileError {
    for (String word : words) {
      if (FileNames.isUndecodable(word)) {
        throw new UsageException(word + ": " + FileNames.reason());
      }
    }
    Optional<String> name = Source.nameIn(words);
    if (name.isEmpty()) {
      refuseOtherLanguage(words);
      return Submission.of(program(Executable.of(words), Optional.empty()));
    }
    try {
      Source source = Source.read(name.get());
      // Other people's files may lie beside the source.
      return build(
          workspace.isConfined() ? source.withFolder(Optional.empty()) : source, sanitizes);
    } catch (IOException failure) {
      throw new UsageException("cannot read " + FileErrors.describe(name.get(), failure));
    }
  }

  private static void refuseOtherLanguage(List<String> words) {
    File file = new File(words.get(0));
    if (file.getName().matches(".+\\.\\w+")
        && file.isFile()
        && Executables.find(file.getAbsolutePath()).isEmpty()) {
      throw new UsageException(
          Languages.of(file.getName()).isPresent()
              ? "give the sources of one program, and nothing after them"
              : words.get(0)
                  + " is neither a program that can start nor a source in "
                  + Languages.titles()
                  + "; for another language, give the command that runs it after --");
    }
  }

  public Submission build(Source source, boolean sanitizes) throws CompileError {
    return Submission.build(
        source, compilers, sanitizes, built -> program(built, Optional.of(source)));
  }

  /** The limits of the problem do not bind an author's program, which may be plain and slow. */
  Submission ofAuthor(String name, boolean sanitizes) throws CompileError {
    return rules.on(TestSettings.NONE.within(StatedLimits.USUAL), load(List.of(name), sanitizes));
  }

  /** A class writes in several languages, and flags such as -std=c++11 would fail Java. */
  public void keepFlagsForNative() {
    compilers.keepFlagsForNative();
  }

  /** Refuses the options that only a source can use, if the words are a command. */
  public void requireSourceFor(List<String> words, Option<?>... sourceOptions) {
    for (Option<?> option : sourceOptions) {
      if (options.has(option) && Source.nameIn(words).isEmpty()) {
        throw new UsageException(
            option.name() + " needs a source file, such as sol.cpp, and not a command");
      }
    }
  }

  @Override
  public void close() {
    workspace.close();
  }

  private Program program(Executable executable, Optional<Source> source) {
    return rules.program(workspace, executable, source, TestSettings.NONE);
  }
}
