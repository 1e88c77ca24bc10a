package gridsolve.judge.source;

import gridsolve.files.TempFolder;
import gridsolve.judge.run.Executable;
import gridsolve.text.Text;
import java.io.File;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.tools.JavaCompiler;
import javax.tools.ToolProvider;

/** Java, built and run by the JDK that runs gridsolve. */
public final class JavaLanguage extends Language {
  public static final String MODULE_FILE = "module-info.java";

  private static final Pattern PUBLIC_TYPE =
      Pattern.compile(
          "\\bpublic\\s+(?:(?:final|abstract|strictfp)\\s+)*(?:class|enum|record|interface)\\s+([\\p{L}\\w$]+)");
  private static final Pattern COMMENT_OR_TEXT =
      Pattern.compile(
          "//[^\\n]*+|(?s:/\\*.*?\\*/)|\"(?:\\\\.|[^\"\\\\\\n])*+\"|'(?:\\\\.|[^'\\\\\\n])*+'");
  private static final Pattern PACKAGE = Pattern.compile("\\s*package\\s+([\\p{L}\\w$.]+)");
  private static final StackTraces TRACES =
      new StackTraces(
          "^(?:Exception in thread \"[^\"]*\"|Caused by:) (?:[\\w$]++\\.(?=[\\w$]))*+([\\w$]+.*)$",
          "^\\s+at .*\\(%s:(\\d{1,9})\\)",
          "IndexOutOfBounds|NullPointer");
  private static final List<String> FLAGS =
      List.of("-proc:none", "-nowarn", "-encoding", "UTF-8", "-Xprefer:source");
  private static final Tool JAVAC =
      new Tool(
          "javac",
          "apt install default-jdk",
          "brew install --cask temurin",
          "a whole JDK, such as Temurin");

  JavaLanguage() {
    super(
        "Java",
        ".java",
        Allowance.VIRTUAL_MACHINE,
        "class Main { public static void main(String[] words) {} }",
        TRACES);
  }

  @Override
  public boolean hasMainFunction() {
    return true;
  }

  /** The file must be named after its public class. */
  @Override
  String copyName(Source source) {
    return publicType(source).orElse("Solution") + ".java";
  }

  static Optional<String> publicType(Source source) {
    String code = code(source);
    return PUBLIC_TYPE
        .matcher(code)
        .results()
        .filter(type -> openBraces(code.substring(0, type.start())) == 0)
        .map(type -> type.group(1))
        .findFirst();
  }

  /** javac refuses a byte-order mark, and a stray byte even in a comment, so it gets the text. */
  @Override
  public byte[] forCompiler(byte[] file) {
    return Text.of(file).getBytes(StandardCharsets.UTF_8);
  }

  @Override
  Executable build(Source source, Compilers compilers) throws CompileError {
    Path bin = Path.of(System.getProperty("java.home"), "bin");
    String javac = JAVAC.in(bin);
    return compilers.recipes.firstThatBuilds(
        source,
        List.of(),
        companions -> {
          TempFolder folder = compilers.workspace.newFolder();
          String classes = folder.child("classes").path().toString();
          List<String> command = arguments(source, compilers, folder, classes, companions);
          command.addAll(
              0,
              List.of(
                  javac, "-J-XX:TieredStopAtLevel=1", "-J-XX:+UseSerialGC", "-J-XX:-UsePerfData"));
          compilers.compile(command, source, folder);
          return JavaCommand.of(bin, source, classes);
        });
  }

  /** It compiles inside this process, which saves starting and warming a compiler for each edit. */
  @Override
  public Optional<Executable> quickBuild(Source edited, Submission original, TempFolder folder) {
    JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
    if (javac == null) {
      return super.quickBuild(edited, original, folder);
    }
    Compilers compilers = original.compilers().orElseThrow();
    String classes = folder.child("classes").path().toString();
    List<String> arguments =
        arguments(
            edited, compilers, folder, classes, compilers.recipes.of(edited).orElse(List.of()));
    // Flags that start with -J are for the JVM of a separate compiler.
    arguments.removeIf(flag -> flag.startsWith("-J"));
    OutputStream ignored = OutputStream.nullOutputStream();
    return javac.run(
                InputStream.nullInputStream(), ignored, ignored, arguments.toArray(String[]::new))
            == 0
        ? Optional.of(JavaCommand.withClasses(original.program().executable(), classes))
        : Optional.empty();
  }

  private static List<String> arguments(
      Source source,
      Compilers compilers,
      TempFolder folder,
      String classes,
      List<String> companions) {
    // On the source path, the module-info.java that an IDE makes would shut the copy out.
    String others = source.folder().map(own -> root(source, own)).orElse(classes);
    List<String> arguments = new ArrayList<>(FLAGS);
    arguments.addAll(List.of("-cp", others, "-d", classes));
    arguments.addAll(compilers.userFlags(source.language()));
    arguments.add(source.copyTo(folder).toString());
    arguments.addAll(companions);
    return arguments;
  }

  /** The names in a source's package, which are also the folders that it usually lies in. */
  public static List<String> packageOf(Source source) {
    Matcher declared =
        PACKAGE.matcher(source.language() instanceof JavaLanguage ? code(source) : "");
    return declared.lookingAt() ? List.of(declared.group(1).split("\\.")) : List.of();
  }

  /** Its text without comments and strings. */
  static String code(Source source) {
    return COMMENT_OR_TEXT.matcher(source.text()).replaceAll(" ");
  }

  /** The folder that holds the folders of its package, or else its own. */
  private static String root(Source source, Path own) {
    String inner = File.separator + String.join(File.separator, packageOf(source));
    String path = own.normalize().toString();
    return path.endsWith(inner) && !path.equals(inner)
        ? path.substring(0, path.length() - inner.length())
        : path;
  }

  @Override
  public int usualStackMegabytes() {
    return 1;
  }

  @Override
  public String silenced(String line) {
    return line.replaceAll("(?:System\\.)?\\b(?:out|pw)(?=\\.print)", "System.err");
  }

  private static int openBraces(String code) {
    return code.chars().map(c -> c == '{' ? 1 : c == '}' ? -1 : 0).sum();
  }
}
