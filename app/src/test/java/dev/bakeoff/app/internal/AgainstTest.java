package dev.bakeoff.app.internal;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag("slow")
class AgainstTest {
  private static final String COUNT = "return (int) java.util.Arrays.stream(a).distinct().count();";

  @TempDir Path folder;

  private Path build(String name, String methods) throws IOException {
    Path source =
        Cli.write(folder.resolve(name + "/Lib.java"), "public class Lib {" + methods + "}");
    assertThat(ToolProvider.getSystemJavaCompiler().run(null, null, null, source.toString()))
        .isZero();
    return source.getParent();
  }

  private static String method(String name, String body) {
    return "public static int " + name + "(int[] a) {" + body + "}";
  }

  private Cli gate(Path problem, Path now, Object old, String strategies) throws IOException {
    Path options =
        Cli.write(
            folder.resolve("options"),
            "# the gate\n--budget 1ms --fail-above 5%\n--format json --strategy " + strategies);
    return Cli.run(
        "compare",
        problem,
        "@" + options,
        "--class-path",
        now,
        "--against",
        old,
        "--out",
        folder.resolve("out"));
  }

  @Test
  void whatTheOldBuildLacksIsAdded() throws IOException {
    Path old = build("old", method("kept", COUNT));
    Path now = build("new", method("kept", COUNT) + method("fresh", COUNT));
    Path problem =
        Cli.distinct(folder, ".strategy(\"kept\", Lib::kept).strategy(\"fresh\", Lib::fresh)");

    Cli result = gate(problem, now, old, "kept,fresh --fail-above 9000%").exits(0);
    assertThat(result.err()).contains("not compared", "fresh");
    JsonNode changes = result.json().get("changes");
    assertThat(changes.findValuesAsText("id")).containsExactly("kept", "fresh");
    // How much the fewest rounds can show depends on the machine's noise.
    assertThat(changes.at("/0/verdict").asText()).isIn("within", "unresolved");
    assertThat(changes.at("/1/verdict").asText()).isEqualTo("added");
    assertThat(changes.at("/0/ratio").asDouble()).isPositive();
    assertThat(gate(problem, now, old, "fresh").exits(2).err()).contains("nothing was compared");
  }

  @Test
  void aPlainSlowdownFailsOnAnyBudget() throws IOException {
    Path old = build("old", method("kept", COUNT));
    Path now =
        build(
            "new",
            method("kept", "java.util.concurrent.locks.LockSupport.parkNanos(2_000_000);" + COUNT));
    Cli result =
        gate(Cli.distinct(folder, ".strategy(\"kept\", Lib::kept)"), now, old, "kept").exits(1);
    assertThat(result.json().at("/changes/0/verdict").asText()).isEqualTo("regressed");
  }

  @Test
  void aNewBuildThatTimesOutHasRegressed() throws IOException {
    Path old = build("old", method("kept", COUNT));
    Path now =
        build(
            "new",
            method(
                "kept",
                "while (a.length > 2000) java.util.concurrent.locks.LockSupport.park();" + COUNT));
    Path problem = Cli.distinct(folder, ".strategy(\"kept\", Lib::kept)");
    Cli result = gate(problem, now, old, "kept --size 2001 " + Cli.SHORT_TIMEOUT).exits(1);
    assertThat(result.json().at("/changes/0/verdict").asText()).isEqualTo("regressed");
    assertThat(result.reasons()).isEmpty();
  }

  @Test
  void anOldBuildThatIsNotThereIsRefused() throws IOException {
    Path now = build("new", method("kept", COUNT));
    Path problem = Cli.distinct(folder, "");
    for (String missing : List.of(folder.resolve("gone.jar").toString(), now + "/*")) {
      assertThat(gate(problem, now, now + File.pathSeparator + missing, "stream").exits(2).err())
          .contains("--against", missing);
    }
  }

  @Test
  void aReferenceThatChangesItsAnswerIsCaught() throws IOException {
    Path problem = Cli.distinct(folder, ".reference(\"lib\", Lib::count)");

    Cli result =
        gate(
                problem,
                build("new", method("count", "return a.length;")),
                build("old", method("count", COUNT)),
                "lib " + Cli.FULL_SEARCH)
            .exits(1);
    assertThat(result.reasons()).isEqualTo(Map.of("lib@new", "wrong-answer"));
    assertThat(result.json().at("/rejected/0/input").asText()).matches("\\[(\\d), \\1]");
  }

  @Test
  void aGateWithoutAnOldBuildIsRefused() {
    assertThat(Cli.run("compare", "sudoku", "--fail-above", "5%").exits(2).err())
        .contains("--against");
  }

  @Test
  void aProblemThatReachesNoChangeIsNotTimedAndTheChangeIsNamed() throws IOException {
    Path old = build("old", method("kept", COUNT) + method("other", "return 1;"));
    Path now = build("new", method("kept", COUNT) + method("other", "return 2;"));
    Path problem = Cli.distinct(folder, ".strategy(\"kept\", Lib::kept)");

    JsonNode report =
        gate(problem, now, old, "kept --only-changed --fail-unresolved").exits(0).json();

    assertThat(report.at("/changes/0/verdict").asText()).isEqualTo("unchanged");
    assertThat(report.get("unmeasured")).hasToString("[{\"class\":\"Lib\",\"method\":\"other\"}]");
    assertThat(report.get("rankings")).isEmpty();
    assertThat(Cli.run("report", folder.resolve("out")).exits(0).out().replace('\n', ' '))
        .startsWith("No regression")
        .contains("NOT COMPARED: 1 changed method that no benchmark was seen to run", "Lib.other");
  }
}
