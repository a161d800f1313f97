package dev.bakeoff.maven;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bakeoff.benchmarks.internal.load.sides.ProblemArgument;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ProjectClassesTest {
  @TempDir Path folder;

  @Test
  void everyProviderThatCanBeMadeIsFoundAndNoneOfItsCodeRuns() throws IOException {
    var project = new TestProject(folder);
    project.compile(
        project.testClasses,
        "Base",
        """
        public abstract class Base implements ProblemProvider {
          static { if (true) throw new Error("ran within Maven"); }
          public Problem<?, ?> problem() { return null; }
          public static class Inherits extends Base {}
          static class Unrelated { Object anonymous = new Base() {}; }
        }""");
    List<Path> classes = List.of(project.testClasses);

    assertThat(ProjectClasses.providers(classes, classes)).containsExactly("Base$Inherits");
  }

  @Test
  void benchmarksAreKnownByTheirAnnotation() throws IOException {
    var project = new TestProject(folder);
    project.compileLibrary(project.classes, "n + n");
    project.compile(
        project.testClasses,
        "Bench",
        "public class Bench { @org.openjdk.jmh.annotations.Benchmark public void run() {} }");

    assertThat(ProblemArgument.holdsBenchmarks(project.testClasses)).isTrue();
    assertThat(ProblemArgument.holdsBenchmarks(project.classes)).isFalse();
  }
}
