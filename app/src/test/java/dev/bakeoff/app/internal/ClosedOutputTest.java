package dev.bakeoff.app.internal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.bakeoff.app.internal.console.ExitCode;
import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

@Tag("slow")
class ClosedOutputTest {
  private static Process startUnheard(String command) throws IOException {
    Process process =
        Cli.process((Object[]) command.split(" ", -1)).redirectErrorStream(false).start();
    process.getInputStream().close();
    return process;
  }

  /** What it said on standard error, without the JVM's notice of options from the environment. */
  private static List<String> complaints(Process process) throws InterruptedException {
    List<String> lines =
        process.errorReader(UTF_8).lines().filter(line -> !line.contains("Picked up ")).toList();
    assertThat(process.waitFor()).isEqualTo(ExitCode.FAILED);
    return lines;
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "sudoku --format json | " + ToolsTest.TWO_BOXES,
        "sudoku | " + ToolsTest.TWO_BOXES,
        "knights | {\"king\": [0, 0], \"knights\": [[1, 2]]}"
      })
  void aToolStopsReading(String command, String record) throws Exception {
    Process process = startUnheard(command);
    byte[] thousand = (record + "\n").repeat(1_000).getBytes(UTF_8);

    assertThatIOException()
        .as("the tool is gone long before its input ends")
        .isThrownBy(
            () -> {
              try (OutputStream in = process.getOutputStream()) {
                for (int i = 0; i < 100; i++) {
                  in.write(thousand);
                }
              }
            });
    assertThat(complaints(process)).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(strings = {"--help", "knights --king 0,0"})
  void aShortOutputIsLostQuietly(String command) throws Exception {
    assertThat(complaints(startUnheard(command))).isEmpty();
  }

  @Test
  void aFullDiskIsReported() throws Exception {
    var full = new File("/dev/full");
    assumeTrue(full.exists(), "skipped, because there is no " + full);

    Process process = Cli.process("--help").redirectErrorStream(false).redirectOutput(full).start();

    assertThat(complaints(process)).singleElement().asString().contains("is full");
  }
}
