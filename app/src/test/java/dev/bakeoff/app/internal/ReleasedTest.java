package dev.bakeoff.app.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * What the released commit, e4b8e36, promised to scripts and to saved runs. It wrote the samples
 * and the JSON under {@code released}, except that f9f611e wrote and reported those of format 1.
 * Never make them again with an unreleased build. Only the command line is used, so that all behind
 * it may change.
 */
class ReleasedTest {
  private static final Path RESOURCES = Cli.ROOT.resolve("app/src/test/resources");

  /** Their wording may change. */
  private static final Set<String> SENTENCES = Set.of("summary", "warnings", "detail", "notes");

  @TempDir Path folder;

  static List<String> commandLines() throws IOException {
    return Files.readAllLines(RESOURCES.resolve("released/commands.txt")).stream()
        .filter(line -> !line.startsWith("#"))
        .toList();
  }

  static Stream<String> commands() throws IOException {
    return commandLines().stream().map(line -> line.split(" ", 2)[0]).distinct();
  }

  static Stream<String> samples() {
    return Stream.of("v1", "v1-gate", "v1-margin", "v1-imported", "v2", "v2-gate", "v2-why");
  }

  /** The unknown flag keeps the command from running, and must be the only complaint. */
  @ParameterizedTest
  @MethodSource("commandLines")
  void aCommandLineIsStillAccepted(String line) {
    Object[] words = (line + " --no-such-flag").split(" ", -1);

    assertThat(Cli.run(words).exits(2).err()).contains("Unknown option: '--no-such-flag'");
  }

  @ParameterizedTest
  @MethodSource("commands")
  void helpAndVersionAreStillGiven(String command) {
    for (String flag : List.of("-h", "--help", "-V", "--version")) {
      assertThat(Cli.run(flag).exits(0).out()).contains("bakeoff");
      assertThat(Cli.run(command, flag).exits(0).out()).contains("bakeoff");
    }
  }

  @Test
  void listKeepsItsFields() throws IOException {
    assertKeepsFields("list", Cli.run("list", "--format", "json").exits(0));
  }

  @Test
  @Tag("slow")
  void verifyKeepsItsFields() throws IOException {
    Path problem =
        Cli.distinct(
            folder,
            """
            .reader(file -> List.of(new int[] {-1, 1}))
            .strategy("unsigned", a -> count(Arrays.stream(a).map(Math::abs).toArray()))
            """);
    Path inputs = Cli.write(folder.resolve("inputs.txt"), "-1 1");

    assertKeepsFields(
        "verify", Cli.run("verify", problem, "--input", inputs, "--format", "json").exits(1));
  }

  @ParameterizedTest
  @MethodSource("samples")
  void reportKeepsItsFields(String name) throws IOException {
    assertKeepsFields("report-" + name, Cli.run("report", sample(name), "--format", "json"));
  }

  @Test
  void diffKeepsItsFields() throws IOException {
    Path old = sample("v1-margin");
    Path elsewhere =
        Cli.write(
            folder.resolve("elsewhere.json"),
            Files.readString(old).replace("\"cores\":2", "\"cores\":8"));

    assertKeepsFields("diff", Cli.run("diff", old, elsewhere, "--format", "json").exits(1));
  }

  @Test
  void chooseKeepsItsFields() throws IOException {
    assertKeepsFields(
        "choose",
        Cli.run("choose", sample("v1-margin"), "--size", 10, "--format", "json").exits(0));
  }

  @ParameterizedTest
  @CsvSource({
    "v1, 0",
    "v1-gate, 0",
    "v1-margin, 1",
    "v1-imported, 0",
    "v2, 0",
    "v2-gate, 0",
    "v2-why, 1"
  })
  void aSavedRunGivesWhatItGave(String name, int exit) throws IOException {
    JsonNode expected = released("report-" + name);
    // Among three or more rows, a range rests on a pooled variance whose arithmetic may be mended.
    for (JsonNode ranking : expected.get("rankings")) {
      if (ranking.get("rows").size() > 2) {
        ranking.get("rows").forEach(r -> ((ObjectNode) r).remove(List.of("ratioLow", "ratioHigh")));
      }
    }

    // More may be said of a growth that was unclear.
    for (JsonNode growth : expected.get("growth")) {
      if (growth.get("order").asText().equals("unclear")) {
        ((ObjectNode) growth).remove("order");
      }
    }

    assertKeepsValues(
        "", expected, Cli.run("report", sample(name), "--format", "json").exits(exit).json());
  }

  @ParameterizedTest
  @MethodSource("samples")
  void aRunThatIsSavedAgainGivesTheSame(String name) throws IOException {
    Cli first = Cli.run("report", sample(name), "--format", "json", "--out", folder);

    assertThat(first.json().findValues("id")).isNotEmpty();
    assertThat(Cli.run("report", folder, "--format", "json").exits(first.exit()).out())
        .isEqualTo(first.out());
  }

  private static Path sample(String name) {
    return RESOURCES.resolve("results-" + name + ".json");
  }

  private static JsonNode released(String name) throws IOException {
    return new ObjectMapper().readTree(RESOURCES.resolve("released/" + name + ".json").toFile());
  }

  private static void assertKeepsFields(String name, Cli now) throws IOException {
    assertThat(fields("", now.json())).containsAll(fields("", released(name)));
  }

  /** Each path, such as {@code .rankings[].size}, alone and with each type that it has. */
  private static Set<String> fields(String path, JsonNode json) {
    Set<String> fields = new TreeSet<>(Set.of(path));
    if (!json.isNull()) {
      fields.add(path + ": " + (json.isIntegralNumber() ? "INTEGER" : json.getNodeType()));
    }
    if (json.isArray()) {
      json.forEach(item -> fields.addAll(fields(path + "[]", item)));
    }
    json.properties().forEach(p -> fields.addAll(fields(path + "." + p.getKey(), p.getValue())));
    return fields;
  }

  /** An object may gain fields. */
  private static void assertKeepsValues(String path, JsonNode old, JsonNode now) {
    if (old.isObject()) {
      for (var field : old.properties()) {
        String name = field.getKey();
        if (!SENTENCES.contains(name)) {
          assertKeepsValues(path + "." + name, field.getValue(), now.path(name));
        }
      }
    } else if (old.isArray()) {
      assertThat(now).as(path).hasSameSizeAs(old);
      for (int i = 0; i < old.size(); i++) {
        assertKeepsValues(path + "[" + i + "]", old.get(i), now.get(i));
      }
    } else if (old.isDouble() && now.isDouble()) {
      // Sums taken in another order differ in their last digits, and around zero in all of them.
      assertThat(now.asDouble())
          .as(path)
          .isCloseTo(old.asDouble(), within(1e-9 * Math.max(1, Math.abs(old.asDouble()))));
    } else {
      assertThat(now).as(path).isEqualTo(old);
    }
  }
}
