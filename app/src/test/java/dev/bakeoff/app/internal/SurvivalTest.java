package dev.bakeoff.app.internal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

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
                "--timeout",
                "2s",
                "--budget",
                "1s",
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
  @Tag("slow")
  void aHaltAndAFullHeapAreBlamedOnTheRightStrategy() throws IOException {
    Path file =
        Cli.distinct(
            folder,
            """
            .strategy("hoards", a -> { var all = new ArrayList<long[]>(); while (true) all.add(new long[9999]); })
            .strategy("right", a -> count(a))
            .strategy("halts", a -> { Runtime.getRuntime().halt(7); return 0; })
            """);
    Cli result = Cli.run("verify", file, "--jvm-arg=-Xmx128m", "--format", "json").exits(1);

    assertThat(result.reasons()).isEqualTo(Map.of("hoards", "crashed", "halts", "crashed"));
    assertThat(result.json().get("passed").findValuesAsText("id"))
        .containsExactly("stream", "right");
  }

  @Test
  @Tag("slow")
  void failuresWhileBeingTimedAreReportedToo() throws IOException {
    Path file =
        Cli.distinct(
            folder,
            """
            .strategy("throws", a -> { if (timed()) throw new IllegalStateException("late"); return count(a); })
            .strategy("exits", a -> { if (timed()) System.exit(3); return count(a); })
            .strategy("loops", a -> { while (timed()) {} return count(a); })
            .strategy("hoards", a -> { var all = new ArrayList<long[]>(); while (timed()) all.add(new long[9999]); return count(a); })
            """);
    Cli result =
        Cli.run(
                "compare",
                file,
                "--timeout",
                "1s",
                "--budget",
                "1s",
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
  @Tag("slow")
  void aStrategyThatIsOnlySlowIsSkippedFromThatSizeUp() throws IOException {
    Path file =
        Cli.distinct(
            folder,
            ".strategy(\"slow\", a -> { if (a.length > 500) Thread.sleep(a.length * 9L); return count(a); })");
    Cli result =
        Cli.run(
                "compare",
                file,
                "--size",
                "20,1000,2000",
                "--timeout",
                "1s",
                "--budget",
                "1s",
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

    assertThat(Cli.run("verify", file).exits(2).err())
        .contains("the problem is at fault", "'exits'");
  }

  @Test
  @Tag("slow")
  void afterAKillTheSamplesAreThereAndNoChildIs() throws Exception {
    Path file =
        Cli.distinct(
            folder,
            ".strategy(\"loops\", a -> { while (timed() && new java.io.File(\"hang\").exists()) {} return count(a); })");
    Path saved = folder.resolve("out/results.json");
    Process first =
        Cli.process("compare", file, "--no-edge-search", "--budget", "19s", "--out", "out")
            .directory(folder.toFile())
            .start();
    Process second = null;
    try {
      while (first.isAlive()
          && !(Files.exists(saved) && Files.readString(saved).contains("\"round\":1"))) {
        Thread.sleep(50);
      }
      Files.createFile(folder.resolve("hang"));
      second = Cli.process("compare", "sudoku", "--out", folder.resolve("other")).start();
      // A JVM first says which options it took from the environment.
      assertThat(
              second.inputReader(UTF_8).lines().dropWhile(l -> l.contains("Picked up")).findFirst())
          .get()
          .asString()
          .contains("waiting");
      second.destroyForcibly().waitFor();
      Thread.sleep(2_000);
      List<ProcessHandle> children = first.descendants().toList();
      first.destroyForcibly().waitFor();
      for (ProcessHandle child : children) {
        awaitDeath(child);
      }
    } finally {
      first.destroyForcibly();
      if (second != null) {
        second.destroyForcibly();
      }
    }

    Cli report = Cli.run("report", saved, "--format", "json").exits(0);
    assertThat(report.json().at("/rankings/0/rows")).hasSize(2);
    assertThat(report.err()).contains("did not finish");
  }

  /** An orphan that nobody reaps still counts as alive, but no longer has a command. */
  private static void awaitDeath(ProcessHandle child) throws InterruptedException {
    for (int i = 0; i < 600 && child.isAlive() && child.info().command().isPresent(); i++) {
      Thread.sleep(50);
    }
    assertThat(child.isAlive() && child.info().command().isPresent()).isFalse();
  }

  @Test
  void optionsFromTheEnvironmentAreRecordedAndDoNotKillTheForks() throws Exception {
    ProcessBuilder command =
        Cli.process("compare", Cli.distinct(folder, ""), "--budget", "1ms", "--out", folder);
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
