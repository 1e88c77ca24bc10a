package gridsolve.judge.source;

import gridsolve.files.Host;
import gridsolve.files.TempFolder;
import gridsolve.judge.run.Executable;
import gridsolve.message.ShellQuoting;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** C or C++, built by gcc or by a compiler that takes its flags. */
public final class NativeLanguage extends Language {
  private static final List<String> OPTIMISE = List.of("-O2");
  private static final String PRECOMPILED = "gridsolve_headers.h";

  /** macOS lets a shell raise the stack only to 64 MB, so the linker is asked for 512 MB. */
  static final String MAC_STACK = "-Wl,-stack_size,0x20000000";

  /**
   * clang refuses narrowing that gcc allows. MinGW's libraries may not be on the path, and the
   * printf of old Windows lacks %lld.
   */
  private static final List<String> HOST_FLAGS =
      Host.pick(
          List.of(),
          List.of(MAC_STACK, "-Wno-narrowing"),
          List.of("-static", "-D__USE_MINGW_ANSI_STDIO=1"));

  /**
   * Precompiled headers. They suit only the recipe that they were made for: clang refuses them
   * under another standard, and the other files of a program must not get them.
   */
  public record Precompiled(List<String> recipe, List<String> flags) {
    public static final Precompiled NONE = new Precompiled(List.of(), List.of());

    List<String> addedTo(List<String> others, List<String> recipeInUse) {
      return recipe.equals(recipeInUse)
          ? Stream.concat(others.stream(), flags.stream()).toList()
          : others;
    }
  }

  private final Tool compiler;
  private final String variable;
  private final List<String> standards;

  /**
   * Declares one of the two.
   *
   * @param variable the variable of the environment that may name another compiler
   * @param standards the values of {@code -std} to try, with spaces between
   */
  NativeLanguage(
      String title, String suffixes, String compiler, String variable, String standards) {
    super(
        title,
        suffixes,
        Allowance.NONE,
        "#include <stdio.h>\nint main(void) { return 0; }",
        SanitizerReports::parse);
    this.compiler =
        new Tool(
            compiler,
            "apt install " + compiler,
            "xcode-select --install",
            "MinGW-w64, for example from MSYS2");
    this.variable = variable;
    this.standards = Stream.of(standards.split(" ")).map(name -> "-std=" + name).toList();
  }

  @Override
  public boolean hasMainFunction() {
    return true;
  }

  @Override
  Executable build(Source source, Compilers compilers) throws CompileError {
    Precompiled shared =
        compilers.sharedHeaders.of(
            source, headers -> precompile(headers, emptyProgram(), compilers, OPTIMISE));
    return build(source, compilers, OPTIMISE, shared);
  }

  /** Builds with these flags, and then the user's own. */
  public Executable build(
      Source source, Compilers compilers, List<String> flags, Precompiled headers)
      throws CompileError {
    return compilers.recipes.firstThatBuilds(
        source,
        standards,
        recipe -> compile(source, compilers, recipe, headers.addedTo(flags, recipe)));
  }

  /** Precompiles the headers with which a source begins, even after a pragma. */
  public Precompiled precompileFor(Source source, Compilers compilers, List<String> flags) {
    List<String> headers = SharedHeaders.leading(source.text().replaceAll("#\\s*pragma.*", ""));
    return precompile(headers, source, compilers, flags);
  }

  /** The headers get the recipe of {@code user}. */
  private Precompiled precompile(
      List<String> headers, Source user, Compilers compilers, List<String> flags) {
    List<String> recipe = compilers.recipes.first(user, standards);
    boolean hasOwnFirstHeader =
        compilers.userFlags(this).stream().anyMatch(flag -> flag.startsWith("-include"));
    if (headers.isEmpty() || hasOwnFirstHeader || !standards.containsAll(recipe)) {
      return Precompiled.NONE;
    }
    // A source includes the headers again, so one that cannot bear that must fail here.
    String text =
        headers.stream().map("#include <%s>\n"::formatted).collect(Collectors.joining()).repeat(2);
    List<String> asHeader = new ArrayList<>(flags);
    asHeader.addAll(List.of("-c", "-x", title().toLowerCase(Locale.ROOT) + "-header"));
    try {
      Path built =
          Path.of(compile(user.withText(text), compilers, recipe, asHeader).command().get(0));
      Files.move(built, built.resolveSibling(PRECOMPILED + ".gch"));
      // A compiler that cannot use the precompiled file reads this one.
      Path header = Files.writeString(built.resolveSibling(PRECOMPILED), text);
      // Naming the folder lets a confined compiler see both.
      return new Precompiled(
          recipe,
          List.of("-include", header.toString(), "-iquote", String.valueOf(built.getParent())));
    } catch (CompileError | IOException notPrecompiled) {
      return Precompiled.NONE;
    }
  }

  @Override
  Optional<SanitizedBuild> sanitizedBuild(Source source, Compilers compilers) {
    return SanitizedBuild.of(this, source, compilers);
  }

  @Override
  public String silenced(String line) {
    return line.replaceAll("\\bcout(?=\\s*<<)", "cerr")
        .replaceAll("(?:std::)?\\b(?:printf|puts|putchar)\\s*\\(", "(void) (");
  }

  private Executable compile(
      Source source, Compilers compilers, List<String> recipe, List<String> flags)
      throws CompileError {
    TempFolder folder = compilers.workspace.newFolder();
    String program = folder.path().resolve(Executable.BINARY).toString();
    List<String> command = compilerCommand(compilers);
    boolean namesStandard = command.stream().anyMatch(word -> word.startsWith("-std="));
    recipe.stream()
        .filter(word -> !namesStandard || !standards.contains(word))
        .forEach(command::add);
    command.addAll(flags);
    command.addAll(HOST_FLAGS);
    // Most judges define this name, and solutions test it to leave out their debugging code.
    command.addAll(List.of("-DONLINE_JUDGE", "-w"));
    command.addAll(List.of("-idirafter", compilers.ownFiles.folder().toString()));
    source
        .headerFolders()
        .forEach(headers -> command.addAll(List.of("-iquote", headers.toString())));
    command.addAll(List.of(source.copyTo(folder).toString(), "-o", program, "-lm"));
    command.addAll(compilers.userFlags(this));
    compilers.compile(command, source, folder);
    return Executable.built(List.of(program), Map.of(), List.of());
  }

  private List<String> compilerCommand(Compilers compilers) {
    String chosen = compilers.environment.getOrDefault(variable, "");
    List<String> command = new ArrayList<>(ShellQuoting.words(chosen).orElse(List.of(chosen)));
    if (command.isEmpty()) {
      return new ArrayList<>(List.of(compiler.find()));
    }
    String advice = "install it, or change " + variable + ", which names it";
    command.set(0, Tool.firstOf(command.subList(0, 1), advice));
    return command;
  }
}
