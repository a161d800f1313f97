package dev.bakeoff.app.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Runs the command line and keeps what it printed. */
record Cli(int exit, String out, String err) {
  static final Path ROOT =
      Path.of(System.getProperty("bakeoff.root", "..")).toAbsolutePath().normalize();

  /** For a test of a hang. Right code in such a test needs about a hundredth of it. */
  static final String SHORT_TIMEOUT = "--timeout=3s";

  /** For a test of what the edge search finds. */
  static final String FULL_SEARCH = "--effort=1";

  /** It halves the processor time of a race, and no test asserts a speed. */
  static final String NO_OPTIMISER = "--jvm-arg=-XX:TieredStopAtLevel=1";

  /** It saves each timed JVM from filling its heap with zeros. */
  static final String UNTOUCHED_HEAP = "--jvm-arg=-XX:-AlwaysPreTouch";

  /**
   * Runs it cheaply: without the optimiser, and a race with an untouched heap and no edge search.
   */
  static Cli run(Object... args) {
    List<Object> words = new ArrayList<>(List.of(args));
    if (args.length > 1 && args[0].equals("compare")) {
      words.addAll(1, List.of(NO_OPTIMISER, UNTOUCHED_HEAP, "--no-edge-search"));
    } else if (args.length > 1 && List.of("verify", "count").contains(args[0])) {
      words.add(1, NO_OPTIMISER);
    }
    return runAsGiven(words.toArray());
  }

  /** But for a short edge search, unless an effort is given. */
  static Cli runAsGiven(Object... args) {
    var out = new StringWriter();
    var err = new StringWriter();
    List<String> words = new ArrayList<>(Stream.of(args).map(String::valueOf).toList());
    if (words.size() > 1
        && List.of("verify", "compare", "count").contains(words.get(0))
        && words.stream()
            .noneMatch(word -> word.startsWith("--effort") || word.equals("--no-edge-search"))) {
      words.add(1, "--effort=0.1");
    }
    int exit = Main.run(new PrintWriter(out), new PrintWriter(err), words.toArray(String[]::new));
    return new Cli(exit, out.toString(), err.toString());
  }

  /** Starts the command line in a JVM of its own, which shares only this JVM's race lock. */
  static ProcessBuilder process(Object... args) {
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.addAll(
        List.of(
            "-XX:TieredStopAtLevel=1",
            "-XX:+UseSerialGC",
            "-Dbakeoff.lock=" + System.getProperty("bakeoff.lock", "bakeoff.lock"),
            "-cp",
            System.getProperty("java.class.path"),
            Main.class.getName()));
    Stream.of(args).map(String::valueOf).forEach(command::add);
    return new ProcessBuilder(command).redirectErrorStream(true);
  }

  /** A file of public data. The test is skipped where the data is absent. */
  static Path shared(String name) {
    Path path = ROOT.resolveSibling("shared/data").resolve(name);
    assumeTrue(Files.exists(path), "skipped, because there is no " + path);
    return path;
  }

  static Path write(Path file, String text) throws IOException {
    Files.createDirectories(file.getParent());
    return Files.writeString(file, text);
  }

  /** A problem file that counts distinct values, with more builder calls. */
  static Path distinct(Path folder, String more) throws IOException {
    return write(
        folder.resolve("Distinct.java"),
        """
        import dev.bakeoff.core.*;
        import java.util.*;

        public class Distinct implements ProblemProvider {
          static int count(int[] a) { return (int) Arrays.stream(a).distinct().count(); }
          static boolean timed() { return System.getProperty("compilerBlackholesEnabled") != null; }

          public Problem<int[], Integer> problem() {
            return Problem.<int[], Integer>named("distinct")
                .workload("random", (size, random) -> random.ints(size, 0, size + 1).toArray())
                .sizes(20)
                .pool(64)
                .reference("stream", a -> count(a))
                %s
                .build();
          }
        }
        """
            .formatted(more));
  }

  Cli exits(int code) {
    assertThat(exit).as("exit code; output:%n%s%s", out, err).isEqualTo(code);
    assertThat(err).doesNotContain("\tat ", "WARNING");
    return this;
  }

  JsonNode json() throws IOException {
    return new ObjectMapper().readTree(out);
  }

  /** Each rejected strategy's reason. */
  Map<String, String> reasons() throws IOException {
    Map<String, String> reasons = new HashMap<>();
    json()
        .get("rejected")
        .forEach(r -> reasons.put(r.get("id").asText(), r.get("reason").asText()));
    return reasons;
  }
}
