package dev.bakeoff.app.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Faults whose kind only a real JVM can show. FaultTableTest has what follows from each. */
@Tag("slow")
class GateFaultsTest {
  @TempDir Path folder;

  @Test
  void aBuildThatMendsAWrongStrategyPasses() throws IOException {
    Path problem = Cli.distinct(folder, ".strategy(\"lib\", a -> count(a) + lib.Lib.error())");
    for (String build : List.of("wrong", "right")) {
      Cli.write(
          folder.resolve(build + "/lib/Lib.java"),
          "package lib; public class Lib { public static int error() { return %d; } }"
              .formatted(build.equals("wrong") ? 1 : 0));
    }

    Cli mended =
        Cli.run(
            "verify",
            problem,
            "--no-edge-search",
            "-cp",
            folder.resolve("right"),
            "--against",
            folder.resolve("wrong"));

    assertThat(mended.exits(0).out()).contains("lib is mended");
  }

  @Test
  void aSetUpThatNeverEndsIsNamed() throws IOException {
    Path suite =
        Cli.write(
            folder.resolve("Stuck.java"),
            """
        import org.openjdk.jmh.annotations.*;

        @State(Scope.Thread)
        public class Stuck {
          @Setup public void load() throws Exception { Thread.currentThread().join(); }
          @Benchmark public int work() { return 1; }
        }
        """);

    Cli result =
        Cli.run(
            "compare",
            suite,
            "--timeout",
            "5s",
            "--budget",
            "1ms",
            "--format",
            "json",
            "--out",
            folder.resolve("out"));

    assertThat(result.exits(2).json().at("/skipped/0/detail").asText())
        .contains("did not finish its set-up (Stuck.load)");
  }
}
