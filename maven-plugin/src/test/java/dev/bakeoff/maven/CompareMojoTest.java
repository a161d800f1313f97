package dev.bakeoff.maven;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.apache.maven.plugin.MojoFailureException;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class CompareMojoTest {
  private TestProject project;
  private CompareMojo goal;

  @BeforeEach
  void configure(@TempDir Path folder) {
    project = new TestProject(folder);
    goal = project.configure(new CompareMojo());
    goal.budget = "1ms";
  }

  @Test
  @Tag("slow")
  void aRaceFollowsItsParametersAndAThresholdAloneGatesNothing() throws Exception {
    project.withAProblem();
    goal.sizes = new Integer[] {7};
    goal.pool = 5;
    goal.seed = 42;
    goal.failAbove = "5%";
    goal.execute();

    JsonNode plan = new ObjectMapper().readTree(new File(goal.out, "results.json")).get("plan");
    assertThat(plan.get("seed").asInt()).isEqualTo(42);
    assertThat(plan.at("/cases/0/size").asInt()).isEqualTo(7);
    assertThat(plan.at("/cases/0/pool").asInt()).isEqualTo(5);
    assertThat(project.warnings).anyMatch(line -> line.startsWith("Nothing is gated"));
    assertThat(project.infos).contains("Report: " + new File(goal.out, "report.html"));
    assertThat(new File(goal.out, "report.html")).content().contains("doubling");
  }

  @Test
  @Tag("slow")
  void anOldBuildTakesThePlaceOfItsOwnClassesOnly() throws Exception {
    project.withAProblem();
    Path old = project.compileLibrary(project.folder.resolve("old"), "3 * n");
    goal.against = new File[] {old.toFile()};

    assertThatThrownBy(goal::execute).isInstanceOf(MojoFailureException.class);
    assertThat(project.errors).anyMatch(line -> line.contains("lib@new is rejected"));
  }

  @Test
  void anOldBuildThatSharesNoClassWithTheBenchmarksIsRefused() throws Exception {
    project.compile(
        project.testClasses,
        "Bench",
        "package p; public class Bench { @org.openjdk.jmh.annotations.Benchmark public void run() {} }");
    Path old = project.compileLibrary(project.folder.resolve("old"), "n + n");
    goal.against = new File[] {old.toFile()};

    assertThatThrownBy(goal::execute)
        .isInstanceOf(MojoFailureException.class)
        .hasMessageContaining("the same code");
  }

  static Stream<Arguments> mistakes() {
    return Stream.of(
        mistake("soon", goal -> goal.budget = "soon"),
        mistake("never", goal -> goal.timeout = "never"),
        mistake("long", goal -> goal.minFork = "long"),
        mistake("0.05", goal -> goal.margin = "0.05"),
        mistake("p50", goal -> goal.metric = "p50"),
        mistake("4/3", goal -> goal.shard = "4/3"),
        mistake("size", goal -> goal.params = List.of("size")));
  }

  private static Arguments mistake(String value, Consumer<CompareMojo> setting) {
    return Arguments.of(value, setting);
  }

  @ParameterizedTest
  @MethodSource("mistakes")
  void aBadValueFailsTheBuildAndIsQuoted(String value, Consumer<CompareMojo> setting) {
    goal.problems = List.of("Doubling");
    setting.accept(goal);

    assertThatThrownBy(goal::execute)
        .isInstanceOf(MojoFailureException.class)
        .hasMessageContaining(value)
        .hasNoCause();
  }

  @Test
  @Tag("slow")
  void todaysBenchmarksRunOnTheOldCodeInTheProjectsFolder() throws Exception {
    compileLibrary(project.classes, 2);
    project.compile(
        project.testClasses,
        "Bench",
        """
        package p;
        import java.nio.file.*;
        import org.openjdk.jmh.annotations.*;
        public class Bench {
          @Benchmark @BenchmarkMode(Mode.SingleShotTime) public void run() throws Exception {
            Files.writeString(Path.of("saw-" + Lib.version()), "");
          }
        }""");
    goal.against = new File[] {compileLibrary(project.folder.resolve("old"), 3).toFile()};

    goal.execute();

    assertThat(project.folder.resolve("saw-2")).exists();
    assertThat(project.folder.resolve("saw-3")).exists();
  }

  private Path compileLibrary(Path into, int version) throws IOException {
    return project.compile(
        into, "Lib", "package p; class Lib { static int version() { return " + version + "; } }");
  }
}
