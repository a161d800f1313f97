package dev.bakeoff.app.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Suites that plain JMH accepts, compiled without its annotation processor. */
@Tag("slow")
class PlainJmhTest {
  private static final Path SOURCES = Cli.ROOT.resolve("app/src/test/resources/suites/p");
  private static final Path OLD_JMH = Cli.ROOT.resolve("app/target/test-jars/jmh-core.jar");

  @TempDir Path folder;

  private Path compile(String... names) {
    Path classes = folder.resolve("classes");
    String[] arguments =
        Stream.concat(
                Stream.of(
                    "-proc:none", "--add-modules=jdk.incubator.vector", "-d", classes.toString()),
                Stream.of(names).map(name -> SOURCES.resolve(name + ".java").toString()))
            .toArray(String[]::new);
    assertThat(ToolProvider.getSystemJavaCompiler().run(null, null, null, arguments)).isZero();
    return classes;
  }

  private Cli race(Path classes, String... more) {
    return Cli.run(
        Stream.concat(
                Stream.of(
                    "compare",
                    classes,
                    "--budget=1ms",
                    "--format=json",
                    "--out",
                    folder.resolve("out")),
                Stream.of(more))
            .toArray());
  }

  @Test
  void inheritedBenchmarksAreFoundAndBridgesAreNot() {
    Path classes = compile("Base", "Arr", "Lnk", "Br");

    assertThat(Cli.run("list", classes).exits(0).out())
        .contains("p.Arr.get", "p.Lnk.get")
        .containsOnlyOnce("p.Br.call");
    assertThat(Cli.run("list", "p.Arr", "-cp", classes).exits(0).out()).contains("p.Arr.get");
  }

  @Test
  void aGroupIsLeftToFinishAndAClassThatNeedsAModuleIsTornDown() throws IOException {
    Cli run = race(compile("Shot", "Pipe", "Vec")).exits(1);

    assertThat(run.reasons()).isEqualTo(Map.of("sum", "threw"));
    assertThat(run.json().at("/rejected/0/detail").asText()).contains("tear-down ran");
    assertThat(run.json().get("rankings").findValuesAsText("problem"))
        .containsExactlyInAnyOrder("p.Shot", "p.Pipe");
  }

  @Test
  void anOldJmhTimesABatchThatIsLongerThanAnIteration() throws IOException {
    Cli run = race(compile("Bat"), "--class-path=" + OLD_JMH).exits(0);

    // A thousand calls, each of which waits for 100 us.
    assertThat(run.json().at("/rankings/0/rows/0/nanos").asDouble()).isGreaterThan(0.99e8);
  }

  @Test
  void aHarnessThatOnlyAnOldJmhCouldRunIsMadeAnew() throws IOException {
    Path classes = compile("Br", "Br_call_jmhTest");
    Cli.write(
        classes.resolve("META-INF/BenchmarkList"),
        "JMH S 4 p.Br S 27 p.generated.Br_call_jmhTest M 1 1 n 1 1 7");

    assertThat(Cli.run("list", classes).exits(0).out()).contains("p.Br.call");
  }

  @Test
  void aShutdownHookIsLeftToFinish() throws IOException {
    Path mark = folder.resolve("mark");
    Path file =
        Cli.write(
            folder.resolve("Hook.java"),
            """
            import org.openjdk.jmh.annotations.*;
            @BenchmarkMode(Mode.SingleShotTime)
            public class Hook {
              @Benchmark public void run() {
                Runtime.getRuntime().addShutdownHook(new Thread(() -> {
                  java.util.concurrent.locks.LockSupport.parkNanos(100_000_000);
                  new java.io.File(System.getProperty("mark")).mkdir();
                }));
              }
            }""");

    race(file, "--jvm-arg=-Dmark=" + mark).exits(0);

    assertThat(mark).exists();
  }

  @Test
  void aLargeHeapIsKeptButNotTouchedAndDirectivesAreNamed() throws IOException {
    Path file =
        Cli.write(
            folder.resolve("Big.java"),
            """
            //JAVA 17+
            //RUNTIME_OPTIONS -Xss4m
            import org.openjdk.jmh.annotations.*;
            @Fork(jvmArgs = "-Xms1g") @BenchmarkMode(Mode.SingleShotTime)
            public class Big {
              @Benchmark public void run() {
                var flags = java.lang.management.ManagementFactory.getRuntimeMXBean().getInputArguments();
                if (!flags.contains("-Xms1g") || flags.contains("-XX:+AlwaysPreTouch")) throw new Error();
              }
            }""");

    assertThat(race(file).exits(0).err()).contains("'//JAVA 17+'", "'//RUNTIME_OPTIONS -Xss4m'");
  }
}
