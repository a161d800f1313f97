package dev.bakeoff.app.internal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.contentOf;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Whatever a strategy or the user does, the rest goes on and nothing is left running. */
@Tag("slow")
class SurvivalTest {
  @TempDir Path folder;

  @Test
  void eachKindOfBadStrategyGetsItsReasonAndTheRestRace() throws IOException {
    Path file =
        Cli.distinct(
            folder,
            """
            .strategy("right", a -> { System.out.println("noise"); return count(a); })
            .strategy("wrong", a -> a.length)
            .strategy("empty", a -> a[0] * 0 + count(a))
            .strategy("sorts", a -> { Arrays.sort(a); return count(a); })
            .strategy("loops", a -> { while (true) {} })
            .strategy("exits", a -> { System.exit(0); return 0; })
            """);
    Cli result =
        Cli.run(
                "compare",
                file,
                Cli.SHORT_TIMEOUT,
                "--budget",
                "1ms",
                "--out",
                folder,
                "--format",
                "json")
            .exits(1);

    assertThat(result.reasons())
        .isEqualTo(
            Map.of(
                "wrong",
                "wrong-answer",
                "empty",
                "threw",
                "sorts",
                "changed-input",
                "loops",
                "timed-out",
                "exits",
                "crashed"));
    assertThat(result.json().at("/rankings/0/rows").findValuesAsText("id"))
        .containsExactlyInAnyOrder("stream", "right");
  }

  @Test
  void aHaltAndAFullHeapAreBlamedOnTheRightStrategy() throws IOException {
    Path file =
        Cli.distinct(
            folder,
            """
            .strategy("hoards", a -> { var all = new ArrayList<long[]>(); while (true) all.add(new long[9999]); })
            .strategy("right", a -> count(a))
            .strategy("halts", a -> { Runtime.getRuntime().halt(7); return 0; })
            """);
    Cli result =
        Cli.run("verify", file, "--no-edge-search", "--jvm-arg=-Xmx128m", "--format", "json")
            .exits(1);

    assertThat(result.reasons()).isEqualTo(Map.of("hoards", "crashed", "halts", "crashed"));
    assertThat(result.json().get("passed").findValuesAsText("id"))
        .containsExactly("stream", "right");
  }

  @Test
  void failuresWhileBeingTimedAreReportedToo() throws IOException {
    Path file =
        Cli.distinct(
            folder,
            """
            .strategy("throws", a -> { if (timed()) throw new IllegalStateException("late"); return count(a); })
            .strategy("exits", a -> { if (timed()) System.exit(3); return count(a); })
            .strategy("loops", a -> { while (timed()) Thread.sleep(1_000); return count(a); })
            .strategy("hoards", a -> { var all = new ArrayList<long[]>(); while (timed()) all.add(new long[9999]); return count(a); })
            """);
    Cli result =
        Cli.run(
                "compare",
                file,
                Cli.SHORT_TIMEOUT,
                "--budget",
                "1ms",
                "--jvm-arg=-Xmx128m",
                "--out",
                folder,
                "--format",
                "json")
            .exits(1);

    assertThat(result.reasons())
        .isEqualTo(
            Map.of(
                "throws", "threw", "exits", "crashed", "loops", "timed-out", "hoards", "crashed"));
    assertThat(result.out()).contains("IllegalStateException: late", "ran out of memory");
    assertThat(result.json().get("passed").findValuesAsText("id")).containsExactly("stream");
    assertThat(result.json().at("/rankings/0/rows").findValuesAsText("id"))
        .containsExactly("stream");
  }

  @Test
  void aStrategyThatIsOnlySlowIsSkippedFromThatSizeUp() throws IOException {
    Path file =
        Cli.distinct(
            folder,
            ".strategy(\"slow\", a -> { if (a.length > 500) Thread.sleep(600_000); return count(a); })");
    Cli result =
        Cli.run(
                "compare",
                file,
                "--size",
                "20,1000,2000",
                Cli.SHORT_TIMEOUT,
                "--budget",
                "1ms",
                "--out",
                folder,
                "--format",
                "json")
            .exits(0);

    assertThat(result.json().get("rankings"))
        .extracting(r -> r.get("rows").size())
        .containsExactly(2, 1, 1);
    assertThat(Cli.run("report", folder).out())
        .contains("slow is skipped on distinct, random from size 1,000 up");
  }

  @Test
  void aReferenceThatExitsIsTheProblemsFault() throws IOException {
    Path file = Cli.distinct(folder, ".reference(\"exits\", a -> { System.exit(0); return 0; })");

    assertThat(Cli.run("verify", file, "--no-edge-search").exits(2).err())
        .contains("the problem is at fault", "'exits'");
  }

  /** The strategy hangs in its second fork, so the race stands still with one round saved. */
  @Test
  void afterAKillTheSamplesAreThereAndNoChildIs() throws Exception {
    Path file =
        Cli.distinct(
            folder,
            """
            .strategy("hangs", a -> {
              if (timed() && System.setProperty("called", "") == null && !new java.io.File("ran").createNewFile()) {
                new java.io.File("hanging").createNewFile();
                while (true) {}
              }
              return count(a);
            })
            """);
    Path log = folder.resolve("log");
    Process race =
        Cli.process(
                "compare", file, "--no-edge-search", Cli.NO_OPTIMISER, "--timeout=1h", "--out=out")
            .directory(folder.toFile())
            .redirectOutput(log.toFile())
            .start();
    List<ProcessHandle> children = List.of();
    try {
      Path hanging = folder.resolve("hanging");
      Await.until(() -> Files.exists(hanging) || !race.isAlive(), () -> contentOf(log.toFile()));
      assertThat(hanging).as(contentOf(log.toFile())).exists();
      assertAnotherRaceWaits();

      children = race.descendants().toList();
      assertThat(children).anyMatch(SurvivalTest::isRunning);
      race.destroyForcibly().waitFor();
      for (ProcessHandle child : children) {
        Await.until(() -> !isRunning(child), () -> "still running: " + child.info());
      }
    } finally {
      race.destroyForcibly();
      children.forEach(ProcessHandle::destroyForcibly);
    }

    Cli report = Cli.run("report", folder.resolve("out"), "--format", "json").exits(0);
    assertThat(report.json().at("/rankings/0/rows")).hasSize(2);
    assertThat(report.err()).contains("did not finish");
  }

  private void assertAnotherRaceWaits() throws Exception {
    Process other = Cli.process("compare", "sudoku", "--out", folder.resolve("other")).start();
    try {
      // A JVM first says which options it took from the environment.
      assertThat(
              other.inputReader(UTF_8).lines().dropWhile(l -> l.contains("Picked up")).findFirst())
          .get()
          .asString()
          .contains("waiting");
    } finally {
      other.destroyForcibly().waitFor();
    }
  }

  /** An orphan that nobody reaps still counts as alive, but no longer has a command. */
  private static boolean isRunning(ProcessHandle child) {
    return child.isAlive() && child.info().command().isPresent();
  }

  @Test
  void optionsFromTheEnvironmentAreRecordedAndDoNotKillTheForks() throws Exception {
    ProcessBuilder command =
        Cli.process(
            "compare",
            Cli.distinct(folder, ""),
            "--no-edge-search",
            Cli.NO_OPTIMISER,
            "--budget",
            "1ms",
            "--out",
            folder);
    command.environment().put("_JAVA_OPTIONS", "-Xms512m");
    command.environment().put("JAVA_TOOL_OPTIONS", "-Dflag='a b'");
    Process process = command.start();
    String output = new String(process.getInputStream().readAllBytes(), UTF_8);
    assertThat(process.waitFor()).as(output).isZero();
    JsonNode run = new ObjectMapper().readTree(folder.resolve("results.json").toFile());
    for (String place : List.of("/samples/0/0", "/plan/cases/0/subjects/0/variant")) {
      assertThat(run.at(place + "/jvmArgs"))
          .extracting(JsonNode::asText)
          .containsOnlyOnce("-Xms512m", "-Dflag=a b");
    }
    assertThat(run.findValue("vm").asText()).isEqualTo(System.getProperty("java.vm.name"));
  }

  @Test
  void whenNothingCanBeSavedTheTableIsStillPrinted() throws IOException {
    Cli.write(folder.resolve("out/.results.json.tmp/in-the-way"), "");
    Cli result =
        Cli.run(
                "compare",
                Cli.distinct(folder, ""),
                "--budget",
                "1ms",
                "--out",
                folder.resolve("out"))
            .exits(3);
    assertThat(result.out()).contains("| stream");
    assertThat(result.err()).contains("cannot write", "results.json");
  }
}
