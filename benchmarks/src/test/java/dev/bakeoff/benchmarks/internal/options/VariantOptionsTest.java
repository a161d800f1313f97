package dev.bakeoff.benchmarks.internal.options;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.bakeoff.core.BadInputException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class VariantOptionsTest {
  @Test
  void quotesKeepAValueTogetherAndCommonOptionsComeFirst() {
    var given =
        VariantOptions.parse(
            "v2.1=--jvm-arg=-Da=b -cp 'my libs/x.jar' --jvm-arg \"-Dc=$d e\" --dep a:b:1");

    assertThat(VariantOptions.all(List.of(given), List.of(Path.of("jdk")), List.of("-Xss1m")))
        .containsExactly(
            new VariantOptions(
                "v2.1",
                Path.of("jdk"),
                List.of("-Xss1m", "-Da=b", "-Dc=$d e"),
                List.of("my libs/x.jar"),
                List.of("a:b:1")));
  }

  @Test
  void aReplayLineNamesTheSameVariant() {
    var variant =
        new VariantOptions(
            "v",
            Path.of("my jdk"),
            List.of("-Da=b", "-Dc=it's \"$d\" e"),
            List.of("my libs/x.jar"),
            List.of("a:b:1"));

    assertThat(VariantOptions.parse(variant.asArgument())).isEqualTo(variant);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      value = {
        "--jvm-arg=-Xint | needs a name",
        "a=-XX:+UseG1GC | takes only --jvm HOME",
        "a=--jvm | lacks its value",
        "a=--jvm x --jvm y | more than one",
        "a=-cp 'x | not closed",
        "a@b= | cannot be 'a@b'"
      })
  void aMistakeIsNamed(String text, String cause) {
    assertThatThrownBy(() -> VariantOptions.parse(text))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining(cause);
  }
}
