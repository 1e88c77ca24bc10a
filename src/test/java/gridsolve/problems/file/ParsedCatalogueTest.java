package gridsolve.problems.file;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import org.junit.jupiter.api.Test;

class ParsedCatalogueTest {
  @Test
  void eachProblemIsWhatItsFileSays() throws IOException {
    for (Catalogue.Entry entry : Catalogue.ENTRIES) {
      assertThat(ParsedCatalogue.read(entry.file()))
          .usingRecursiveComparison()
          .isEqualTo(SpecParser.parse(entry.problem(), FileProblem.text(entry.word())));
    }
  }

  @Test
  void theTestsOfRobotiAreWhatItsFileSays() throws IOException {
    assertThat(ParsedCatalogue.read("roboti"))
        .usingRecursiveComparison()
        .isEqualTo(SpecParser.parse("roboti", Catalogue.text("roboti")));
  }
}
