package gridsolve;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import gridsolve.grid.Grid;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class ArchitectureTest {
  private static final JavaClasses SOURCE =
      new ClassFileImporter()
          .importUrl(Grid.class.getProtectionDomain().getCodeSource().getLocation());

  /** Each package, and the packages that it may import. All of those stand above it in the list. */
  private static final String ARROWS =
      """
      grid:
      kernel: grid
      kernel.plain: kernel grid
      kernel.tile: kernel grid
      kernel.keys: kernel grid
      kernel.bucket: kernel grid
      kernel.general: kernel grid
      search: kernel kernel.* grid
      message: grid org.apache.commons.text
      text:
      input: text grid message
      input.lines: input text
      input.map: input text input.lines grid message
      input.toml: input text message org.tomlj
      input.yaml: input text message org.snakeyaml
      output: grid message com.fasterxml
      option: grid message
      files: input text message option
      files.tests: files
      picture: grid message
      picture.text: picture grid message
      picture.image: picture grid message
      route: grid search message output picture
      judge.verdict: message
      problem: judge.verdict input message option output picture
      rules: problem grid search input text input.map message output
      rules.option: rules grid search input text input.map message option
      rules.report: rules problem route picture grid search input text input.map message output
      judge.model: grid input message picture
      problems.*.layout: judge.model rules.option grid input text input.toml message option
      problems.*: problems.*.layout problem rules rules.* judge.model judge.verdict files route picture grid search input text input.map input.toml message option output
      problems.*.draft: problems.*.layout input text message org.tomlj
      problems.*.gen: problems.* judge.model grid search input message output
      solve: problem files input message option output picture picture.text picture.image
      judge.run: judge.verdict files input text message option
      judge.source: judge.run judge.verdict files input text message option
      judge.code: judge.source option
      judge.trace: judge.code judge.model judge.source judge.run judge.verdict files grid input text message
      judge.author: judge.model judge.source judge.run judge.verdict files input text
      judge.folder: judge.model judge.verdict files input text input.toml input.yaml message
      judge: judge.author picture judge.folder judge.model judge.source judge.run judge.verdict problem files grid input text message option output
      judge.gen: judge judge.author judge.model problem files files.tests grid input message option
      judge.gen.file: judge.model picture problems.file problems.file.layout problems.roboti rules files grid search input text input.map message
      judge.finding: judge judge.code judge.trace judge.gen judge.model judge.source judge.run judge.verdict problem grid input message
      judge.stress: picture judge judge.author judge.gen judge.finding judge.model judge.source judge.run judge.verdict problem message
      judge.fix: judge judge.code judge.author judge.gen judge.stress judge.finding judge.model judge.source judge.run judge.verdict files message option
      judge.grade: judge judge.folder judge.stress judge.finding judge.model judge.source judge.run judge.verdict problem files message option
      judge.standalone: judge judge.model judge.gen.file problems.file problems.file.layout rules search grid input text files message
      judge.export: judge judge.author judge.standalone judge.folder judge.source judge.run judge.verdict problem files input text message org.snakeyaml
      cli.terminal: solve files message output picture.text me.tongfei
      cli.report: cli.terminal judge judge.* problem picture picture.* files grid input text message output com.samskivert de.siegmar org.jline
      cli.option: cli.terminal judge judge.* judge.gen.file problem problems.* problems.*.gen files input text message option
      cli.protocol: cli.option cli.terminal judge.verdict files message option output
      cli.command: cli.option cli.protocol cli.report cli.terminal judge judge.* solve problem problems.file problems.file.draft picture.* files files.tests grid input text message option output
      cli: cli.command cli.option cli.terminal solve judge.model problem problems.file files message option output picocli
      """;

  static Stream<Arguments> arrows() {
    return ARROWS
        .lines()
        .map(line -> line.split(":", -1))
        .map(parts -> Arguments.of(parts[0], parts[1].strip()));
  }

  @ParameterizedTest
  @MethodSource("arrows")
  void importsOnlyAlongTheArrows(String from, String allowed) {
    Stream<String> named =
        Stream.of((from + " " + allowed).split(" "))
            .map(
                name ->
                    name.matches("(com|me|org|de)\\..*|picocli")
                        ? name + ".."
                        : "gridsolve." + name);
    classes()
        .that()
        .resideInAPackage("gridsolve." + from)
        .should()
        .onlyDependOnClassesThat()
        .resideInAnyPackage(
            Stream.concat(named, Stream.of("java..", "javax..", "org.jspecify.."))
                .toArray(String[]::new))
        .check(SOURCE);
  }

  @Test
  void everyPackageHasItsArrowsAndNoArrowsFormACycle() {
    List<String> listed = ARROWS.lines().map(line -> "gridsolve." + line.split(":")[0]).toList();
    assertThat(
            SOURCE.stream()
                .map(JavaClass::getPackageName)
                .filter(name -> !name.isEmpty())
                .distinct())
        .map(name -> name.replaceAll("problems\\.\\w+", "problems.*"))
        .isSubsetOf(listed);
    slices().matching("gridsolve.(**)").should().beFreeOfCycles().check(SOURCE);
  }

  @Test
  void problemsKnowNothingOfEachOther() {
    slices().matching("gridsolve.problems.(*)..").should().notDependOnEachOther().check(SOURCE);
  }

  @Test
  void theLibraryExportsTenTypes() {
    assertThat(publicClasses("gridsolve\\.(grid|search)"))
        .containsExactlyInAnyOrder(
            "Grid",
            "Direction",
            "Bfs",
            "ZeroOneBfs",
            "BitmaskBfs",
            "Route",
            "Move",
            "Movement",
            "RuleSearch",
            "Walk");
  }

  private static List<String> publicClasses(String packages) {
    return SOURCE.stream()
        .filter(
            type ->
                type.getPackageName().matches(packages)
                    && type.getModifiers().contains(JavaModifier.PUBLIC))
        .map(JavaClass::getSimpleName)
        .toList();
  }
}
