package dev.bakeoff.app.internal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.bakeoff.benchmarks.internal.system.ProgramResult;
import dev.bakeoff.benchmarks.internal.system.Shell;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Real commits and real forks. The regression is in bytes, which no busy machine can blur. */
@Tag("slow")
class BisectTest {
  private static final String BUILD =
      "'%s' -J-XX:TieredStopAtLevel=1 -d classes Lib.java"
          .formatted(Path.of(System.getProperty("java.home"), "bin", "javac"));

  @TempDir Path folder;

  private String sh(String line) {
    ProgramResult ran = ProgramResult.run(folder, Shell.POSIX.command(line));
    assertThat(ran.succeeded()).as(ran.output()).isTrue();
    return ran.output();
  }

  private String commit(String answer) throws IOException {
    Cli.write(
        folder.resolve("Lib.java"),
        "package p; public class Lib { public static Object f() { return " + answer + "; } }");
    return sh(
        "git add Lib.java && git -c user.name=t -c user.email=t@example.org -c commit.gpgsign=false commit -q -m 'Return "
            + answer
            + "' && git rev-parse HEAD");
  }

  private Cli bisect(String good, String bad) throws IOException {
    Path suite =
        Cli.write(
            folder.resolve("Bench.java"),
            "import org.openjdk.jmh.annotations.*; public class Bench { @Benchmark public Object f() { return p.Lib.f(); } }");
    return Cli.run(
        "bisect",
        suite,
        "-cp",
        folder.resolve("classes"),
        "--good",
        good,
        "--bad",
        bad,
        "--build",
        BUILD,
        "--fail-above-alloc=10%",
        "--fail-above=100000%",
        "--budget=1ms",
        "--format=json",
        Cli.UNTOUCHED_HEAP,
        Cli.NO_OPTIMISER);
  }

  @Test
  void theCommitIsFoundPastOneThatDoesNotBuildAndTheTreeIsOnlyRead() throws IOException {
    sh("git init -q");
    String good = commit("new long[1]");
    String culprit = commit("new long[9]");
    String broken = commit("no such thing");

    commit("new long[10]");
    commit("new double[10]");
    assertThat(bisect("HEAD", good).exits(2).err()).contains("does not come after");
    String state = "find . -type f | sort | xargs cksum";
    String before = sh(state);

    Cli run = bisect(good, "HEAD").exits(0);

    assertThat(run.json().get("first").asText()).isEqualTo(culprit);
    assertThat(run.json().at("/steps/1/candidate").asText()).isEqualTo(broken);
    assertThat(run.json().at("/steps/1/verdict").asText()).isEqualTo("skipped");
    assertThat(run.err())
        .containsOnlyOnce("Building " + good.substring(0, 7))
        .contains("(Return new long[9]) is the first");
    assertThat(sh(state)).isEqualTo(before);
  }

  @Test
  void aRepositoryThatAnotherUserOwnsIsReadIfItIsCalledSafe() throws Exception {
    assumeTrue(sh("id -u").equals("0"), "skipped, because only root can give files away");
    sh("git init -q");
    commit("1");
    sh(BUILD + " && chown -R 12345 .");
    Path settings =
        Cli.write(folder.resolve("settings"), "[safe]\ndirectory = " + folder.toRealPath());
    ProcessBuilder verify =
        Cli.process(
            "verify",
            Cli.distinct(folder, ""),
            "-cp",
            folder.resolve("classes"),
            "--against-ref",
            "HEAD",
            "--build",
            BUILD,
            "--no-edge-search",
            Cli.NO_OPTIMISER);
    verify.environment().put("GIT_CONFIG_GLOBAL", settings.toString());

    Process process = verify.start();
    String output = new String(process.getInputStream().readAllBytes(), UTF_8);

    assertThat(process.waitFor()).as(output).isZero();
  }
}
