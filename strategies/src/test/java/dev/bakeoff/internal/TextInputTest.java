package dev.bakeoff.internal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TextInputTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      value = {
        "[1, 2 | the JSON is cut short",
        "[[1] [2]] | comma",
        "{\"a\" 1} | colon",
        "[1, 2} | '}'",
        "[None] | 'None'",
        "[007] | Leading zeroes",
        "{\"a\\tb\": 1, \"a\\tb\": 2} | Duplicate field 'aU+0009b'",
      })
  void brokenJsonIsReportedWithItsPlaceAndCause(String json, String words) throws IOException {
    var input = new TextInput(new ByteArrayInputStream(("\n\n" + json).getBytes(UTF_8)));

    assertThatThrownBy(
            () ->
                input.parseJson(
                    false,
                    parser -> {
                      while (parser.nextToken() != null) {
                        parser.finishToken();
                      }
                    }))
        .hasMessageStartingWith("line 3, column ")
        .hasMessageContaining(words);
  }
}
