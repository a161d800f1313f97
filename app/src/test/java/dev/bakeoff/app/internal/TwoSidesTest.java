package dev.bakeoff.app.internal;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.bakeoff.core.Problem;
import dev.bakeoff.core.ProblemProvider;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.locks.LockSupport;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Two builds, or variants, in real JVMs. BuildCheckTest has each source of inputs. */
@Tag("slow")
class TwoSidesTest {
  private static final String SUM = "return java.util.Arrays.stream(a).asLongStream().sum();";

  @TempDir Path folder;

  /** A system property chooses how its reference goes wrong on three items. */
  public static final class Lengths implements ProblemProvider {
    private static int length(int[] a) {
      String fault = a.length == 3 ? System.getProperty("fault", "") : "";
      while (fault.equals("hangs")) {
        LockSupport.park();
      }
      if (fault.equals("halts")) {
        Runtime.getRuntime().halt(7);
      }
      return fault.equals("wrong") ? -1 : a.length;
    }

    @Override
    public Problem<int[], Integer> problem() {
      return Problem.<int[], Integer>named("lengths")
          .workload("w", (n, random) -> random.ints(n, 0, 10).toArray())
          .sizes(5)
          .pool(8)
          .reference("lib", Lengths::length)
          .strategy("same", Lengths::length)
          .strategy("right", a -> a.length)
          .build();
    }
  }

  private static Cli variants(String first, String second, String... more) {
    return Cli.run(
        Stream.concat(
                Stream.of(
                    "verify",
                    Lengths.class.getName(),
                    "--no-edge-search",
                    "--format=json",
                    "--variant=a=--jvm-arg -Dfault=" + first,
                    "--variant=b=--jvm-arg -Dfault=" + second),
                Stream.of(more))
            .toArray());
  }

  /** Runs the first rejection's replay line, and expects the same rejection of it. */
  private static void assertReplays(Cli result) throws IOException {
    JsonNode rejection = result.json().at("/rejected/0");
    Stream<String> words =
        Pattern.compile("'([^']*)'|\"([^\"]*)\"|(\\S+)")
            .matcher(rejection.get("replay").asText() + " --format=json")
            .results()
            .skip(1)
            .map(word -> word.group().replaceAll("^['\"]|['\"]$", ""));

    JsonNode again = Cli.runAsGiven(words.toArray()).exits(1).json().at("/rejected/0");

    assertThat(again.get("id")).isEqualTo(rejection.get("id"));
    assertThat(again.get("input")).isEqualTo(rejection.get("input"));
  }

  private Path build(String name, String body) throws IOException {
    Path source =
        Cli.write(
            folder.resolve(name + "/Lib.java"),
            "public class Lib { public static long sum(int[] a) { " + body + " } }");
    assertThat(ToolProvider.getSystemJavaCompiler().run(null, null, null, source.toString()))
        .isZero();
    return source.getParent();
  }

  private Cli gate(String old, String now, String calls, String... more) throws IOException {
    Path problem =
        Cli.write(
            folder.resolve("Sum.java"),
            """
            import dev.bakeoff.core.*;

            public class Sum implements ProblemProvider {
              public Problem<int[], Long> problem() {
                return Problem.<int[], Long>named("sum")
                    .workload("w", (n, random) -> random.ints(n, 0, 1000).toArray())
                    .sizes(20)
                    .pool(8)
                    .reference("lib", Lib::sum)
                    %s
                    .build();
              }
            }
            """
                .formatted(calls));
    return Cli.runAsGiven(
        Stream.concat(
                Stream.of(
                    "compare",
                    problem,
                    "--class-path=" + build("new", now),
                    "--against=" + build("old", old),
                    "--budget=1ms",
                    Cli.NO_OPTIMISER,
                    Cli.UNTOUCHED_HEAP,
                    "--format=json",
                    "--out=" + folder.resolve("out")),
                Stream.of(more))
            .toArray());
  }

  @Test
  void aNewReferenceThatThrowsOnARacedInputIsRejected() throws IOException {
    Cli result =
        gate(SUM, "if (a.length == 20) return a[20];" + SUM, "", "--no-edge-search").exits(1);

    assertThat(result.reasons()).isEqualTo(Map.of("lib@new", "threw"));
    assertThat(result.json().at("/rejected/0/detail").asText())
        .contains("ArrayIndexOutOfBounds", "where the old build answered 0");
    assertReplays(result);
  }

  @Test
  void theEdgeSearchRunsAcrossBuilds() throws IOException {
    Cli result =
        gate(
            SUM,
            "return java.util.Arrays.stream(a).sum();",
            ".accepts(a -> true)",
            Cli.FULL_SEARCH);

    assertThat(result.exits(1).reasons()).isEqualTo(Map.of("lib@new", "wrong-answer"));
    assertThat(result.json().at("/rejected/0/where").asText()).contains("edge search");
  }

  @Test
  void anOldReferenceThatMissesAnExampleIsMendedAndStillRaced() throws IOException {
    Cli result = gate("return 0;", SUM, ".example(new int[] {2}, 2L)", "--no-edge-search").exits(0);

    assertThat(result.err()).contains("mended", "example 1");
    assertThat(result.json().get("changes").findValuesAsText("id")).containsExactly("lib");
  }

  @Test
  void onlyTheStrategiesThatDifferAreRejected() throws IOException {
    Cli result = variants("none", "wrong").exits(1);

    assertThat(result.reasons())
        .isEqualTo(Map.of("lib@b", "wrong-answer", "same@b", "wrong-answer"));
    assertThat(result.json().at("/rejected/0/detail").asText())
        .isEqualTo("answers differently from the variant a, which answered 3 and not -1");
    assertReplays(result);
  }

  @Test
  void aVariantThatCrashesIsRejectedThoughItIsTheFirst() throws IOException {
    Cli result = variants("halts", "none", "--strategy=lib").exits(1);

    assertThat(result.reasons()).isEqualTo(Map.of("lib@a", "crashed"));
    assertThat(result.json().at("/rejected/0/where").asText()).isEqualTo("workload w at size 3");
  }

  @Test
  void aVariantThatHangsIsRejected() throws IOException {
    Cli result = variants("none", "hangs", "--strategy=lib", Cli.SHORT_TIMEOUT).exits(1);

    assertThat(result.reasons()).isEqualTo(Map.of("lib@b", "timed-out"));
  }
}
