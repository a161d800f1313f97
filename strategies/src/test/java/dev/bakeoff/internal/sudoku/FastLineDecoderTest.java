package dev.bakeoff.internal.sudoku;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class FastLineDecoderTest {
  @Test
  void theFastPathTakesExactlyDigitsAndDots() {
    for (int at : new int[] {0, 7, 40, 79, 80}) {
      for (int b = 0; b < 256; b++) {
        byte[] text = "1.3056789".repeat(9).getBytes(UTF_8);
        text[at] = (byte) b;
        byte[] digits = new byte[81];

        boolean taken = FastLineDecoder.decode(text, 0, digits);

        assertThat(taken).isEqualTo(BoardEmitter.isPlainCell(b));
        for (int i = 0; taken && i < 81; i++) {
          assertThat((int) digits[i]).isEqualTo(text[i] == '.' ? 0 : text[i] - '0');
        }
      }
    }
  }
}
