package gridsolve.judge.source;

import gridsolve.files.TempFolder;
import gridsolve.judge.run.Executable;
import gridsolve.judge.run.FileIo;
import gridsolve.judge.run.Limits;
import gridsolve.judge.run.RunSettings;
import gridsolve.judge.run.Workspace;
import gridsolve.judge.verdict.Execution;
import gridsolve.option.UsageException;
import gridsolve.text.Text;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.stream.Stream;

/** Turns a source into a command, in a temporary folder. Nothing is written beside the source. */
public final class Compilers {
  private static final RunSettings COMPILING =
      new RunSettings(Limits.of(Duration.ofMinutes(1), 2048, 64), FileIo.NONE);

  private static final int MOST_MESSAGE_BYTES = 1 << 20;

  final Workspace workspace;
  final Map<String, String> environment;
  final CompilerFiles ownFiles;
  final SharedHeaders sharedHeaders = new SharedHeaders();
  final Recipes recipes = new Recipes(this::userFlags);
  private final List<String> userFlags;
  private final Set<Language> working = ConcurrentHashMap.newKeySet();
  private final Map<String, String> paths = new ConcurrentHashMap<>();
  private boolean flagsSuitAll = true;

  /** {@code environment} may name the compilers, in {@code CC} and {@code CXX}. */
  public Compilers(Workspace workspace, Map<String, String> environment, List<String> userFlags) {
    this.workspace = workspace;
    this.environment = environment;
    this.userFlags = userFlags;
    ownFiles = new CompilerFiles(workspace);
  }

  /** Gives the user's flags only to C and C++ from now on, and checks that they work there. */
  public void keepFlagsForNative() {
    flagsSuitAll = false;
    try {
      if (!userFlags.isEmpty()) {
        buildEmpty(Languages.CPP);
      }
    } catch (CompileError error) {
      throw new UsageException("no program compiles with these flags: " + error.getMessage());
    }
  }

  /**
   * Builds a source as a judge would.
   *
   * @throws UsageException if it is the compiler or the machine that fails, and not the source
   */
  public Executable build(Source source) throws CompileError {
    try {
      Executable built = source.language().build(source, this);
      // A file system may be mounted so that nothing on it can run.
      if (!Files.isExecutable(Path.of(built.command().get(0)))) {
        throw new UsageException(
            "the built program cannot run; set TMPDIR to a folder where it may");
      }
      return built;
    } catch (CompileError error) {
      Optional<String> shortage = error.shortage();
      if (shortage.isPresent()) {
        throw new UsageException("the compiler could not finish: " + shortage.get());
      }
      requireWorking(source.language());
      throw error;
    }
  }

  private void requireWorking(Language language) {
    try {
      if (!working.contains(language)) {
        new Compilers(workspace, environment, List.of()).buildEmpty(language);
        working.add(language);
      }
    } catch (CompileError error) {
      throw new UsageException(
          "no program in " + language.title() + " compiles here: " + error.getMessage());
    }
  }

  private void buildEmpty(Language language) throws CompileError {
    language.build(language.emptyProgram(), this);
  }

  /** The user's flags, if they are meant for this language. */
  List<String> userFlags(Language language) {
    return flagsSuitAll || language instanceof NativeLanguage ? userFlags : List.of();
  }

  /**
   * The path that a tool prints for these arguments, or else its own. It is asked only once. The
   * real tool starts sooner than a version manager's script that finds it, and works in the
   * sandbox.
   */
  String askPath(Tool tool, String... arguments) {
    return paths.computeIfAbsent(
        tool.find(),
        own -> {
          Executable query =
              Executable.of(Stream.concat(Stream.of(own), Stream.of(arguments)).toList());
          String path =
              Text.of(workspace.runTrusted(query, COMPILING, MOST_MESSAGE_BYTES).output());
          return path.isBlank() ? own : path.strip();
        });
  }

  /**
   * Builds a source with a compiler that takes it as its last word.
   *
   * @param standards the flags of which the first that builds it is used
   * @param reads what the compiler must see in the sandbox
   * @param start the compiler and its flags, given the path of the program to make
   */
  Executable toBinary(
      Source source, List<String> standards, List<Path> reads, Function<String, List<String>> start)
      throws CompileError {
    return recipes.firstThatBuilds(
        source,
        standards,
        standard -> {
          TempFolder folder = workspace.newFolder();
          String program = folder.path().resolve(Executable.BINARY).toString();
          List<String> command = new ArrayList<>(start.apply(program));
          command.addAll(1, standard);
          command.addAll(userFlags(source.language()));
          command.add(source.copyTo(folder).toString());
          compile(Executable.compiler(command, folder.path(), reads), source);
          return Executable.built(List.of(program), Map.of(), List.of());
        });
  }

  /** Runs a compiler on the copy of a source in a folder. */
  void compile(List<String> command, Source source, TempFolder folder) throws CompileError {
    compile(Executable.compiler(command, folder.path(), List.of()), source);
  }

  private void compile(Executable compiler, Source source) throws CompileError {
    Execution run = workspace.run(compiler, new byte[0], COMPILING, MOST_MESSAGE_BYTES);
    if (run.ending() != Execution.Ending.EXITED) {
      throw new CompileError(source, source.name() + ": error: " + CompileError.TOO_COSTLY);
    }
    if (run.exitStatus() != 0) {
      String messages = run.errors() + Text.of(run.output());
      throw new CompileError(source, source.withOwnName(messages, workspace.root()));
    }
  }
}
