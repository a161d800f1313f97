package dev.bakeoff.benchmarks.internal.system;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ShellTest {
  @Test
  void aPosixShellGetsTheWordsBack() {
    List<String> words = List.of("plain", "a b", "it's", "lib/*", "$HOME", "=ls", "\"", "a;b");
    String line =
        Shell.POSIX.line(Stream.concat(Stream.of("printf", "%s\\n"), words.stream()).toList());
    assertThat(ProgramResult.run(Path.of("."), Shell.POSIX.command(line)).output().lines())
        .isEqualTo(words);
  }

  @Test
  void windowsGetsDoubleQuotesAndKeepsItsBackslashes() {
    assertThat(
            Shell.WINDOWS.line(
                List.of(
                    "--input",
                    "C:\\data\\a.json",
                    "a.jar;b.jar",
                    "--jvm-arg=-Da.b=1",
                    "C:\\My Files\\",
                    "say \"no\"")))
        .isEqualTo(
            "--input C:\\data\\a.json \"a.jar;b.jar\" \"--jvm-arg=-Da.b=1\" \"C:\\My Files\\\\\" \"say \"\"no\"\"\"");
  }
}
