package dev.bakeoff.maven;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import javax.tools.ToolProvider;
import org.apache.maven.plugin.logging.SystemStreamLog;
import org.apache.maven.project.MavenProject;

/** A project in a folder, as Maven hands it to a goal, and what the goal logs. */
final class TestProject extends SystemStreamLog {
  final Path folder;
  final Path classes;
  final Path testClasses;
  final MavenProject maven = new MavenProject();
  final List<String> infos = new ArrayList<>();
  final List<String> warnings = new ArrayList<>();
  final List<String> errors = new ArrayList<>();

  TestProject(Path folder) {
    this.folder = folder;
    this.classes = folder.resolve("target/classes");
    this.testClasses = folder.resolve("target/test-classes");
    maven.setGroupId("example");
    maven.setArtifactId(folder.getFileName().toString());
    maven.setFile(folder.resolve("pom.xml").toFile());
    maven.getBuild().setOutputDirectory(classes.toString());
    maven.getBuild().setTestOutputDirectory(testClasses.toString());
  }

  /** Gives the goal this project, and options that keep its run short. */
  <T extends BakeoffMojo> T configure(T goal) {
    goal.project = maven;
    goal.out = folder.resolve("target/bakeoff").toFile();
    goal.edgeSearch = false;
    goal.jvmArgs = List.of("-XX:TieredStopAtLevel=1");
    goal.setLog(this);
    return goal;
  }

  /** Compiles one file, which sees the kit and the project's main classes. */
  Path compile(Path into, String name, String source) throws IOException {
    Path file = Files.createDirectories(folder.resolve("sources")).resolve(name + ".java");
    Files.writeString(
        file, source.startsWith("package") ? source : "import dev.bakeoff.core.*;\n" + source);
    String classPath = classes + File.pathSeparator + System.getProperty("java.class.path");
    String[] arguments = {"-proc:none", "-cp", classPath, "-d", into.toString(), file.toString()};
    assertThat(ToolProvider.getSystemJavaCompiler().run(null, null, null, arguments)).isZero();
    return into;
  }

  /** Compiles {@code Lib.twice(n)}, which returns this expression. */
  Path compileLibrary(Path into, String twice) throws IOException {
    return compile(
        into,
        "Lib",
        "public class Lib { public static int twice(int n) { return " + twice + "; } }");
  }

  /** Gives it a library, and among its test classes a problem with one wrong strategy. */
  TestProject withAProblem() throws IOException {
    compileLibrary(classes, "n + n");
    compile(
        testClasses,
        "Doubling",
        """
        public class Doubling implements ProblemProvider {
          public Problem<Integer, Integer> problem() {
            return Problem.<Integer, Integer>named("doubling")
                .workload("any", (size, random) -> size + random.nextInt(9)).sizes(10).pool(8)
                .reference("lib", Lib::twice)
                .strategy(Contender.<Integer, Integer>of("square", n -> n * n).onlyWhenNamed())
                .build();
          }
        }""");
    return this;
  }

  @Override
  public void info(CharSequence line) {
    infos.add(line.toString());
  }

  @Override
  public void warn(CharSequence line) {
    warnings.add(line.toString());
  }

  @Override
  public void error(CharSequence line) {
    errors.add(line.toString());
  }
}
