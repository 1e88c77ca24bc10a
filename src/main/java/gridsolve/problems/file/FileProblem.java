package gridsolve.problems.file;

import gridsolve.files.BadFileException;
import gridsolve.files.FileErrors;
import gridsolve.input.TokenReader;
import gridsolve.input.toml.Section;
import gridsolve.judge.verdict.OutputCheck;
import gridsolve.message.Printable;
import gridsolve.problem.Problem;
import gridsolve.problem.Question;
import gridsolve.problem.QuestionReader;
import gridsolve.problems.file.layout.FileCase;
import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Help;

/** A problem that a TOML file describes: one of the catalogue, or a user's own. */
public final class FileProblem implements Problem {
  /** The problems whose files are in the jar. */
  public static final List<String> CATALOGUE = Catalogue.names();

  private static final String SUFFIX = ".toml";
  private static final int LONGEST_TITLE = 200;
  private static final int LONGEST_EXAMPLE = 2000;

  private final ProblemSpec spec;
  private final String operand;

  private FileProblem(ProblemSpec spec, String operand) {
    this.spec = spec;
    this.operand = operand;
  }

  /** Whether a word names a problem of the catalogue or a problem file. */
  public static boolean isName(String word) {
    return Catalogue.find(word).isPresent()
        || (word.toLowerCase(Locale.ROOT).endsWith(SUFFIX) && !word.startsWith("-"));
  }

  /**
   * Reads the problem that such a word names.
   *
   * @throws BadFileException if its file cannot be read or has a fault
   */
  public static FileProblem named(String word) {
    try {
      Catalogue.Entry entry = Catalogue.find(word).orElse(null);
      return entry == null
          ? new FileProblem(SpecParser.parse(stem(word), text(word)), word)
          : new FileProblem(ParsedCatalogue.read(entry.file()), entry.word());
    } catch (IOException failure) {
      throw new BadFileException(FileErrors.describe(word, failure));
    }
  }

  /** The name is printed and becomes part of file names, so what is unsafe there is replaced. */
  private static String stem(String path) {
    String file = new File(path).getName();
    String stem =
        file.substring(0, file.length() - SUFFIX.length())
            .replaceAll("^-|[\\\\\\p{C}\\p{Zl}\\p{Zp}]", "_");
    return stem.isEmpty() ? "problem" : stem;
  }

  /** The text of the file that such a word names. */
  public static String text(String word) throws IOException {
    Optional<Catalogue.Entry> entry = Catalogue.find(word);
    if (entry.isPresent()) {
      return Catalogue.text(entry.get().file());
    }
    try (InputStream in = new FileInputStream(word)) {
      return Section.readText(in, "a problem file");
    }
  }

  @Override
  public String name() {
    return spec.name();
  }

  @Override
  public boolean hasSolver() {
    return spec.hasSolver();
  }

  @Override
  public Map<String, String> otherNames() {
    return entries().stream()
        .filter(entry -> Catalogue.find(entry.number()).isPresent())
        .collect(Collectors.toMap(Catalogue.Entry::number, Catalogue.Entry::judge));
  }

  @Override
  public Optional<String> ownJudge() {
    return Catalogue.find(operand).map(Catalogue.Entry::judge);
  }

  /** The judges that have it, if it is in the catalogue. */
  public List<String> judges() {
    return entries().stream().map(Catalogue.Entry::judge).toList();
  }

  /** Those of its judges whose input has another layout. */
  public List<String> judgesWithOtherInput() {
    return entries().stream()
        .filter(entry -> !entry.file().equals(Catalogue.find(operand).orElseThrow().file()))
        .map(Catalogue.Entry::judge)
        .toList();
  }

  /** The problem as one of those judges has it. Any other name leaves it as it is. */
  public FileProblem at(String judge) {
    int index = judges().indexOf(judge);
    return index < 0 ? this : named(entries().get(index).word());
  }

  private List<Catalogue.Entry> entries() {
    return ownJudge().isPresent() ? Catalogue.of(name()) : List.of();
  }

  /** The name in the catalogue, or the path as the user gave it. */
  public String operand() {
    return operand;
  }

  public ProblemSpec spec() {
    return spec;
  }

  /** The text of its file. */
  public String source() {
    try {
      return text(operand);
    } catch (IOException failure) {
      throw new BadFileException(FileErrors.describe(operand, failure));
    }
  }

  /** Whether its answers have routes, so that several outputs can be right. */
  public boolean printsRoutes() {
    return spec.output().hasMoves();
  }

  /**
   * Checks that the samples follow from the rules.
   *
   * @throws BadFileException if one does not
   */
  public void judgeSamples() {
    try {
      Samples.judge(spec, outputCheck(false));
    } catch (IOException wrong) {
      throw new BadFileException(FileErrors.describe(operand, wrong));
    }
  }

  @Override
  public OutputCheck outputCheck(boolean exact) {
    return printsRoutes() ? new RouteCheck(spec, exact) : OutputCheck.equality(exact);
  }

  @Override
  public Help help() {
    String layout =
        spec.input().layout().stream()
            .map(part -> part.shown() + "\n")
            .collect(Collectors.joining());
    Optional<ProblemSpec.Sample> sample =
        spec.samples().stream()
            .filter(one -> one.input().length() + one.output().length() <= LONGEST_EXAMPLE)
            .findFirst();
    String title = spec.title();
    return new Help(
        Printable.of(
            title.length() > LONGEST_TITLE ? title.substring(0, LONGEST_TITLE) + "..." : title),
        spec.input().cases().around(layout),
        Printable.lines(sample.map(ProblemSpec.Sample::input).orElse("")),
        Printable.lines(sample.map(ProblemSpec.Sample::output).orElse("")),
        spec.input().origin());
  }

  @Override
  public QuestionReader open(TokenReader in) {
    CaseReader cases = new CaseReader(spec, in);
    return new QuestionReader() {
      private int number;

      @Override
      public @Nullable Question next() throws IOException {
        number++;
        FileCase one = cases.next();
        number = cases.count();
        return one == null ? null : cases.question(one, cases.doubtIn(one));
      }

      @Override
      public int caseNumber() {
        return number;
      }
    };
  }
}
