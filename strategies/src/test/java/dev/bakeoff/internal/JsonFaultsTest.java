package dev.bakeoff.internal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Fails if a new version of the parser words a complaint so that it is no longer recognised. */
class JsonFaultsTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      value = {
        "[1, 2 | the JSON is cut short",
        "[[1] [2]] | expected a comma or a closing bracket before '['",
        "{\"a\" 1} | expected a colon before '1'",
        "{king: 1} | expected the name of a field in double quotes, not 'k'",
        "[1,,2] | expected a value, not ','",
        "[1, 2} | '}' does not match an opening bracket",
        "[None] | 'None' is not a number, and text needs double quotes",
        "[NaN] | 'NaN' is not a number, and text needs double quotes",
        "[007] | a number begins with 0; drop the 0, or put a board in quotes",
        "[+1] | a number is not written as JSON needs, like 12 or -3",
        "[\"a\tb\"] | a tab or a line break stands inside quotes; is a quote missing?",
        "[\"a\\q\"] | a backslash stands before something that it cannot escape",
        "[1] // one | JSON cannot have comments",
        "{\u201Ca\u201D: 1} | a symbol that JSON does not use stands here, such as a curly quote, or the text is not UTF-8",
        "{\"a\": 1, \"a\": 2} | the field 'a' is given twice",
      })
  void aFaultIsToldInPlainWordsWithItsPlace(String json, String words) throws IOException {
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
        .hasMessageEndingWith(": " + words);
  }
}
