package dev.bakeoff.app.internal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bakeoff.benchmarks.internal.system.ProgramResult;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Plain methods, with no problem file. */
@Tag("slow")
class MethodsTest {
  private static final List<String> SMALL =
      List.of("--size=6", "--pool=16", "--no-edge-search", "--format=json");

  @TempDir Path folder;

  private static Cli run(String command, Object... args) {
    return Cli.run(
        Stream.of(List.of(command), List.of(args), SMALL).flatMap(List::stream).toArray());
  }

  private Path text() throws IOException {
    return Cli.write(
        folder.resolve("Text.java"),
        """
        class Text {
          static long sum(int[] a) { long s = 1000; for (int x : a) s += x; return s; }
          private static long spoiling(int[] a) { long s = sum(a); java.util.Arrays.sort(a); return s; }
          long first(int[] a) { return a[0] - a[0] + sum(a); }
          static void words(String s) {}
        }
        """);
  }

  @Test
  void effectsAndExceptionsAreCheckedAndTheTimedCallBoxesNothing() throws IOException {
    Path file = text();
    Cli cli =
        run(
                "compare",
                file + "::sum",
                file + "::spoiling",
                file + "::first",
                "--budget=1ms",
                "--out",
                folder)
            .exits(1);

    assertThat(cli.reasons()).isEqualTo(Map.of("spoiling", "wrong-answer", "first", "threw"));
    assertThat(cli.json().at("/rankings/0/rows/0/allocatedBytes").asDouble()).isLessThan(8);
    assertThat(cli.json().at("/notes").toString())
        .contains("--args 'n -> ints(n, 0, n)'")
        .doesNotContain("gets a copy");
  }

  @Test
  void newWritesAFileThatDoesTheSame() throws IOException {
    Path file = text();
    Cli.run(
            "new",
            folder.resolve("Sums"),
            "--from",
            file + "::sum",
            file + "::spoiling",
            file + "::first",
            "--ignore=arguments")
        .exits(0);

    assertThat(run("verify", folder.resolve("Sums.java")).exits(1).reasons())
        .containsOnlyKeys("first");
  }

  @Test
  void methodsThatDoNotFitAreShownSideBySide() throws IOException {
    Path file = text();

    assertThat(run("verify", file + "::sum", file + "::words").exits(2).err())
        .containsPattern("::sum +long sum\\(int\\[]\\)\\R.*::words +void words\\(String\\)");
    assertThat(run("verify", file + "::sum", "--args", "n -> text(n)").exits(2).err())
        .contains("--args must give (int[] a)");
  }

  @Test
  void twoSolutionsAreRacedOnAFileOfBoardsAsTheyWerePasted() throws IOException {
    Path pair = Cli.ROOT.resolve("benchmarks/baselines/exercises/10-valid-sudoku");
    Cli cli =
        Cli.run(
                "compare",
                pair.resolve("old/Solution.java"),
                pair.resolve("new/Solution.java"),
                "--input",
                pair.resolve("boards.jsonl"),
                "--budget=1ms",
                "--format=json",
                "--out",
                folder)
            .exits(0);

    assertThat(cli.json().at("/rankings/0/rows").findValuesAsText("id"))
        .containsExactlyInAnyOrder("old", "new");
  }

  @Test
  void classesOfOneNameEachRunTheirOwnCode() throws IOException {
    String solution =
        """
        class Solution {
          int seen;
          public ListNode odd(ListNode head) {
            List<Integer> all = new ArrayList<>();
            for (ListNode at = head; at != null; at = at.next) all.add(at.val);
            return all.size() %s ? null : head;
          }
        }
        """;
    Cli cli =
        run(
                "verify",
                Cli.write(folder.resolve("alice.java"), solution.formatted("% 2 == 0")),
                Cli.write(folder.resolve("bob.java"), solution.formatted("== 2")),
                "--strategy=bob")
            .exits(1);

    assertThat(cli.reasons()).containsOnlyKeys("bob");
    assertThat(cli.json().at("/rejected/0/where").asText()).contains("size 4");
    assertThat(cli.json().at("/rejected/0/replay").asText()).contains("alice.java", "bob.java");
  }

  @Test
  void eachCopyHasItsOwnHelpersAndConstantsWhateverTheClassPathHolds() throws IOException {
    String price =
        "package p; public class Price { enum Kind {%s} public static int of(Kind k) { return Tax.RATE[0]; } }";
    String tax = "package p; class Tax { static final int[] RATE = {%d}; }";
    Cli.write(folder.resolve("old/p/Tax.java"), tax.formatted(2));
    Cli.write(folder.resolve("new/p/Tax.java"), tax.formatted(3));
    String[] javac = {
      "-d", folder.resolve("classes").toString(), folder.resolve("old/p/Tax.java").toString()
    };
    assertThat(ToolProvider.getSystemJavaCompiler().run(null, null, null, javac)).isZero();

    Cli cli =
        run(
            "verify",
            Cli.write(folder.resolve("old/p/Price.java"), price.formatted("A, B")),
            Cli.write(folder.resolve("new/p/Price.java"), price.formatted("B, A")),
            "-cp",
            folder.resolve("classes"));

    assertThat(cli.exits(1).reasons()).containsOnlyKeys("new");
  }

  @Test
  void aSweepNamesItsRowsAndRejectsAValueThatBreaksTheCode() throws IOException {
    Path file =
        Cli.write(
            folder.resolve("Capped.java"),
            """
            public class Capped {
              public static int length(String s) { return Math.min(s.length(), Integer.getInteger("cap")); }
            }
            """);
    Cli cli = run("verify", file, "--sweep", "cap=9,7,3").exits(1);

    assertThat(cli.json().at("/passed").findValuesAsText("id")).containsExactly("cap=9", "cap=7");
    assertThat(cli.json().at("/rejected/0/replay").asText()).contains("--sweep cap=9,3");
    assertThat(cli.json().at("/notes").toString()).doesNotContain("names the property");
  }

  @Test
  void recordedCallsHoldARewriteAgainstItsLastCommit() throws Exception {
    String counter =
        """
        package acme;

        public class Tally {
          private final java.util.Map<String, Integer> counts = new java.util.TreeMap<>();
          Object listener;

          Tally(int unused) {}

          void add(String word, long times) {
            if (times > 0) { counts.merge(word, 1, %s); add(word, times - 1); }
          }

          public static void main(String[] args) {
            Tally tally = new Tally(0);
            for (String word : args) { tally.add(word, 1); new Tally(0).add("again", 1); }
            tally.listener = (Runnable) () -> {};
            tally.add("unseen", 1);
            System.out.print(tally.counts);
            System.exit(7);
          }
        }
        """;
    Path source =
        Cli.write(folder.resolve("src/acme/Tally.java"), counter.formatted("Integer::sum"));
    for (String git :
        List.of("init -q", "add .", "-c user.name=t -c user.email=t@example.org commit -qm old")) {
      assertThat(ProgramResult.run(folder, List.of(("git " + git).split(" "))).succeeded())
          .isTrue();
    }
    Path calls = folder.resolve("add.calls");
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    Process recording =
        Cli.process(
                "record",
                "acme.Tally::add",
                "--out",
                calls,
                "--",
                java,
                "-XX:TieredStopAtLevel=1",
                source,
                "a",
                "b",
                "a")
            .start();

    assertThat(new String(recording.getInputStream().readAllBytes(), UTF_8))
        .contains(
            "{a=2, b=1, unseen=1}",
            "Saved 4 distinct calls",
            "Could not capture 1 call: it holds a lambda")
        .doesNotContain("warning");
    assertThat(recording.waitFor()).isEqualTo(7);

    Cli.write(source, counter.formatted("Math::max"));
    Cli cli =
        Cli.run(
                "verify",
                source + "::add",
                "--input",
                calls,
                "--against-ref",
                "HEAD",
                "--format=json")
            .exits(1);

    assertThat(cli.reasons()).containsOnlyKeys("add@new");
    assertThat(cli.json().at("/rejected/0/input").asText())
        .contains("{\"a\"=1, \"b\"=1}", "word=\"a\"");
  }

  @Test
  void recordLeavesAnotherFileAlone() throws IOException {
    Path file = text();

    assertThat(Cli.run("record", "Text::sum", "--out", file, "--", "true").exits(2).err())
        .contains("is no recording");
    assertThat(file).content().contains("class Text");
  }
}
