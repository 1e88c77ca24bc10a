package gridsolve.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CharSetTest {
  @ParameterizedTest
  @ValueSource(ints = {0, 63, 64, 127, 128, 191, 0x2588})
  void aSetOfOneCharacterHoldsNoOther(int member) {
    assertThat(IntStream.range(-200, 0x3000).filter(CharSet.of(member)::contains))
        .containsExactly(member);
  }
}
