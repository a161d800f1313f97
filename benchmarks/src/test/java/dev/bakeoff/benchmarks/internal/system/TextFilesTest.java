package dev.bakeoff.benchmarks.internal.system;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TextFilesTest {
  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource({"UTF-8, false", "UTF-8, true", "UTF-16LE, true", "UTF-16BE, true"})
  void unicodeIsReadWithoutItsByteOrderMark(Charset charset, boolean marked) throws IOException {
    for (String text : new String[] {"", "1 \u00b1 2 \u4e2d\r\n"}) {
      Path file = Files.writeString(folder.resolve("a"), (marked ? "\uFEFF" : "") + text, charset);
      assertThat(TextFiles.read(file)).isEqualTo(text);
    }
  }

  @Test
  void aLatin1ByteSpoilsOnlyItself() throws IOException {
    Path file = Files.writeString(folder.resolve("a"), "caf\u00e9s 1 \u00b1 2", ISO_8859_1);
    assertThat(TextFiles.read(file)).isEqualTo("caf\uFFFDs 1 \uFFFD 2");
  }
}
