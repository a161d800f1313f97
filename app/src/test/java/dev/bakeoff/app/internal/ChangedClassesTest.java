package dev.bakeoff.app.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A gate between builds whose answers have different fields. */
@Tag("slow")
class ChangedClassesTest {
  @TempDir Path folder;

  private Path build(String name, String fields, String body) throws IOException {
    Path source =
        Cli.write(
            folder.resolve(name + "/Result.java"),
            "public class Result { %s public Result(int n) { %s } }".formatted(fields, body));
    assertThat(ToolProvider.getSystemJavaCompiler().run(null, null, null, source.toString()))
        .isZero();
    return source.getParent();
  }

  private Cli gateWithACache(String twice) throws IOException {
    Path old = build("old", "int twice;", "twice = n + n;");
    Path now = build("new", "String cache; int twice;", "cache = \"\" + n; twice = " + twice + ";");
    Path problem =
        Cli.write(
            folder.resolve("Twice.java"),
            """
            import dev.bakeoff.core.*;

            public class Twice implements ProblemProvider {
              public Problem<Integer, Result> problem() {
                return Problem.<Integer, Result>named("twice")
                    .workload("random", random -> random.nextInt(100))
                    .pool(16)
                    .reference("lib", Result::new)
                    .build();
              }
            }
            """);
    Path out = folder.resolve("out");
    return Cli.run(
        "compare",
        problem,
        "-cp",
        now,
        "--against",
        old,
        "--budget=1ms",
        "--format=json",
        "--out",
        out);
  }

  @Test
  void aNewCacheFieldRejectsNothing() throws IOException {
    Cli gate = gateWithACache("2 * n").exits(0);

    assertThat(gate.reasons()).isEmpty();
    assertThat(gate.err()).contains("Result.cache");
    assertThat(gate.json().get("changes").findValuesAsText("id")).containsExactly("lib");
  }

  @Test
  void aChangedValueBesideItIsCaught() throws IOException {
    assertThat(gateWithACache("3 * n").exits(1).reasons())
        .isEqualTo(Map.of("lib@new", "wrong-answer"));
  }
}
