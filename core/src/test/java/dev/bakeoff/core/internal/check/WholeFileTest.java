package dev.bakeoff.core.internal.check;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.bakeoff.core.Problem;
import dev.bakeoff.core.Strategy;
import dev.bakeoff.core.internal.check.inputs.InputSet;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A problem without a reader gets a file in the form that its reference takes. */
class WholeFileTest {
  @TempDir Path folder;

  private <I> Object read(Strategy<I, Object> reference) throws Exception {
    Path file = Files.writeString(folder.resolve("in.txt"), "ab");
    var problem = Problem.<I, Object>named("p").reference("r", reference).build().definition();
    return new InputSet("in.txt", null, file.toString()).read(problem).get(0);
  }

  @Test
  void theTypeIsFoundThoughTheReferenceThrowsOnAnEmptyInput() throws Exception {
    assertThat(read((String text) -> text.charAt(0))).isEqualTo("ab");
    assertThat(read(CharSequence::length)).isEqualTo("ab");
    assertThat(read((byte[] bytes) -> bytes[0])).isEqualTo(new byte[] {'a', 'b'});
    assertThat(read((Path path) -> Files.readAllLines(path).get(0)))
        .isEqualTo(folder.resolve("in.txt"));
  }

  @Test
  void anyOtherTypeNeedsAReader() {
    assertThatThrownBy(() -> read((int[] numbers) -> numbers.length))
        .hasMessageContaining("needs a .reader");
    assertThatThrownBy(() -> read(anything -> 0)).hasMessageContaining("needs a .reader");
  }
}
