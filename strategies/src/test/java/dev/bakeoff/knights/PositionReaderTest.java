package dev.bakeoff.knights;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.bakeoff.core.BadInputException;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.Size;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PositionReaderTest {
  private static List<Position> read(byte[] bytes) throws IOException {
    List<Position> positions = new ArrayList<>();
    PositionReader.read(new ByteArrayInputStream(bytes), positions::add);
    return positions;
  }

  private static List<String> layouts(Position p) {
    String json = "{\"name\": {}, \"knights\": " + p.knights() + ", \"king\": " + p.king() + "}";
    String squares =
        Stream.concat(Stream.of(p.king()), p.knights().stream())
            .map(square -> square.x() + " " + square.y() + "\r\n")
            .collect(Collectors.joining());
    return List.of(json, "[" + json + "]", p.knightCount() + "\r\n" + squares);
  }

  @Provide
  Arbitrary<Position> positions() {
    return Positions.sieges();
  }

  @Property(seed = "1", tries = 200)
  void aPositionReadsBackInEveryLayout(@ForAll("positions") Position position) throws IOException {
    for (String text : layouts(position)) {
      assertThat(read(text.getBytes(UTF_8))).containsExactly(position);
      assertThat(read(text.getBytes(StandardCharsets.UTF_16))).containsExactly(position);
    }
  }

  @Property(seed = "2")
  void damageGivesAPositionOrAMessage(@ForAll @Size(max = 6) byte[] junk, @ForAll long seed)
      throws IOException {
    var random = new Random(seed);
    byte[] bytes = layouts(Positions.crowded(3, random)).get(random.nextInt(3)).getBytes(UTF_8);
    for (byte b : junk) {
      bytes[random.nextInt(bytes.length)] = b;
    }
    for (byte[] input : List.of(junk, bytes, Arrays.copyOf(bytes, random.nextInt(bytes.length)))) {
      try {
        assertThat(read(input)).isNotEmpty();
      } catch (BadInputException e) {
        assertThat(e.getMessage()).containsPattern("^line \\d|no position|not text");
      }
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      value = {
        "2/0 0/1 2 | line 3: the count is 2, but the input ends after 1 knights",
        "1/0 0/1 2/3 4 | line 4: the count is 1, but more knights follow",
        "1/0 0/1.5 2 | line 3: '1.5' is not a whole number",
        "1/0 0/0 0 | line 3: the knight at [0, 0] is on the king's square",
        "0/1000000001 0 | line 2: '1000000001' is out of range",
        "99999999999/0 0 | line 1: the count is above the limit",
        "{\"king\": [0, 0],/\"knights\": [[1, 4294967298]]} | line 2, column 17: '4294967298' is out of range",
        "{\"king\": [0, 0], \"knights\": [[1, 2, 3]]} | a square must be [x, y]",
        "{\"king\": [0, 0], \"knights\": [[0, 0]]} | knight 1 at [0, 0] is on the king's square",
        "{\"king\": [0, 0], \"king\": [1, 1], \"knights\": []} | Duplicate field 'king'",
        "{\"king\": [0, 0],/\"knights\": [[0, 0],/[1, 1]]/} | line 2, column 18: knight 1",
        "{\"king\": [0, 0]} | has no \"knights\"",
      })
  void aFaultNamesItsPlace(String text, String message) {
    assertThatThrownBy(() -> read(text.replace('/', '\n').getBytes(UTF_8)))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining(message);
  }
}
