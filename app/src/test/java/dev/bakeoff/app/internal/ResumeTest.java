package dev.bakeoff.app.internal;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Path;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * A run is stopped by marking a short one as unfinished; SurvivalTest shows that a kill leaves the
 * same.
 */
@Tag("slow")
class ResumeTest {
  private static final ObjectMapper JSON = new ObjectMapper();

  @TempDir Path folder;

  private JsonNode saved() throws IOException {
    return JSON.readTree(folder.resolve("out/results.json").toFile());
  }

  private void edit(Consumer<ObjectNode> change) throws IOException {
    var run = (ObjectNode) saved();
    change.accept(run);
    JSON.writeValue(folder.resolve("out/results.json").toFile(), run);
  }

  private Cli resume(Object... more) {
    return Cli.runAsGiven(
        Stream.concat(Stream.of("compare", "--resume", folder.resolve("out")), Stream.of(more))
            .toArray());
  }

  @Test
  void itGoesOnWhereItWasUnlessSomethingHasChanged() throws IOException {
    Path file = Cli.distinct(folder, "");
    Cli.run("compare", file, "--size", "2,4", "--budget", "1ms", "--out", folder.resolve("out"))
        .exits(0);
    assertThat(resume().exits(2).err()).contains("has finished");
    edit(run -> run.put("finished", false).withArray("/samples/1").removeAll());
    JsonNode stopped = saved();

    assertThat(resume("--seed", "2").exits(2).err()).contains("its options");
    Cli.distinct(folder, ".sizeUnit(\"changed\")");
    assertThat(resume().exits(2).err()).contains("the code");
    Cli.distinct(folder, "");
    edit(run -> run.withObject("/environment").put("cores", 999));
    assertThat(resume().exits(2).err()).contains("the machine", "999 cores");
    edit(run -> run.set("environment", stopped.get("environment")));
    assertThat(saved()).isEqualTo(stopped);

    assertThat(resume("--format", "json").exits(0).json().get("rankings")).hasSize(2);
    assertThat(saved().get("finished").asBoolean()).isTrue();
    assertThat(saved().at("/samples/0")).isNotEmpty().isEqualTo(stopped.at("/samples/0"));
    assertThat(folder.resolve("out/unfinished")).doesNotExist();
  }
}
