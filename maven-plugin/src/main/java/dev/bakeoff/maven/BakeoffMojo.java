package dev.bakeoff.maven;

import dev.bakeoff.benchmarks.Bakeoff;
import dev.bakeoff.benchmarks.internal.Progress;
import dev.bakeoff.benchmarks.internal.classpath.ClassPaths;
import dev.bakeoff.benchmarks.internal.load.sides.ProblemArgument;
import dev.bakeoff.benchmarks.internal.options.CallOptions;
import dev.bakeoff.benchmarks.internal.options.HostProgram;
import dev.bakeoff.benchmarks.internal.options.Quantities;
import dev.bakeoff.benchmarks.internal.report.CommandResult;
import dev.bakeoff.benchmarks.internal.report.page.PlainPage;
import dev.bakeoff.benchmarks.internal.system.ToolFailure;
import dev.bakeoff.core.BadInputException;
import dev.bakeoff.core.internal.notes.NoteKind;
import dev.bakeoff.core.internal.question.Conclusion;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.maven.artifact.DependencyResolutionRequiredException;
import org.apache.maven.plugin.AbstractMojo;
import org.apache.maven.plugin.MojoExecutionException;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.Parameter;
import org.apache.maven.project.MavenProject;
import org.jspecify.annotations.Nullable;

/**
 * What both goals take, and how they end. A parameter means what the command line's option of that
 * name does.
 */
abstract class BakeoffMojo extends AbstractMojo {
  @Parameter(defaultValue = "${project}", readonly = true, required = true)
  MavenProject project;

  /**
   * Problems or JMH benchmarks: classes, names, or paths from the project's folder. By default, all
   * among the project's own classes.
   */
  @Parameter(property = "bakeoff.problems")
  List<String> problems = List.of();

  /** Only these strategies. */
  @Parameter(property = "bakeoff.strategies")
  List<String> strategies = List.of();

  /** The workloads, or {@code all}. By default, the first. */
  @Parameter(property = "bakeoff.workloads")
  List<String> workloads = List.of();

  /** In place of the problem's own. */
  @Parameter(property = "bakeoff.sizes")
  Integer[] sizes = {};

  /** Files of inputs, or folders of them. */
  @Parameter(property = "bakeoff.inputs")
  File[] inputs = {};

  /** Seeds all inputs. */
  @Parameter(property = "bakeoff.seed")
  long seed = CallOptions.DEFAULT_SEED;

  /** The limit for one call, such as {@code 30s}. */
  @Parameter(property = "bakeoff.timeout")
  @Nullable String timeout;

  /** How many inputs a fork rotates through. */
  @Parameter(property = "bakeoff.pool")
  @Nullable Integer pool;

  /** Callers at once. */
  @Parameter(property = "bakeoff.threads")
  Integer[] threads = {};

  /** Whether to try inputs that the problem itself would not make. */
  @Parameter(property = "bakeoff.edgeSearch")
  boolean edgeSearch = true;

  /** So many times the edge search's default of steps. */
  @Parameter(property = "bakeoff.effort")
  double effort = 1;

  /** Java installations to run on, in place of Maven's own. */
  @Parameter(property = "bakeoff.jvms")
  File[] jvms = {};

  /** For each JVM. */
  @Parameter(property = "bakeoff.jvmArgs")
  List<String> jvmArgs = List.of();

  /** Each as {@code NAME=OPTIONS}. */
  @Parameter(property = "bakeoff.variants")
  List<String> variants = List.of();

  /** Where the results go. */
  @Parameter(property = "bakeoff.out", defaultValue = "${project.build.directory}/bakeoff")
  File out;

  /** Does nothing. */
  @Parameter(property = "bakeoff.skip")
  boolean skip;

  /** Checks or races, and prints the result. */
  abstract Conclusion run(List<Path> classPath, Progress progress);

  @Override
  public void execute() throws MojoExecutionException, MojoFailureException {
    if (skip || project.getPackaging().equals("pom")) {
      getLog().info("Skipped.");
      return;
    }
    var progress =
        new Progress() {
          @Override
          public void step(String what) {
            getLog().info(what + "...");
          }
        };
    Conclusion conclusion;
    try {
      conclusion =
          run(
              project.getTestClasspathElements().stream()
                  .map(Path::of)
                  .filter(Files::exists)
                  .toList(),
              progress);
    } catch (BadInputException | InvalidPathException e) {
      throw new MojoFailureException(e.getMessage());
    } catch (ToolFailure | DependencyResolutionRequiredException e) {
      throw new MojoExecutionException(e.getMessage());
    }
    if (conclusion.kind() != Conclusion.Kind.FINE) {
      throw new MojoFailureException(
          Objects.requireNonNullElse(
              conclusion.remark(),
              "A strategy did not pass, or a slowdown was not allowed: see above."));
    }
    Optional.ofNullable(conclusion.remark()).ifPresent(getLog()::info);
  }

  /**
   * @param benchmarks whether to look for JMH benchmarks too
   */
  List<String> problems(List<Path> classPath, boolean benchmarks) {
    if (!problems.isEmpty()) {
      // Maven may have been started in another folder.
      return problems.stream()
          .map(
              name ->
                  name.matches(".*([/\\\\].*|\\.java|\\.jar)")
                      ? project.getBasedir().toPath().resolve(name).toString()
                      : name)
          .toList();
    }
    List<Path> own =
        Stream.of(
                project.getBuild().getTestOutputDirectory(),
                project.getBuild().getOutputDirectory())
            .map(Path::of)
            .filter(Files::exists)
            .toList();
    List<String> found = new ArrayList<>(ProjectClasses.providers(own, classPath));
    own.stream()
        .filter(folder -> benchmarks && ProblemArgument.holdsBenchmarks(folder))
        .forEach(folder -> found.add(folder.toString()));
    if (found.isEmpty()) {
      throw new BadInputException(
          "%s has no compiled ProblemProvider%s. Run test-compile first, or set bakeoff.skip for this module"
              .formatted(project.getArtifactId(), benchmarks ? " and no JMH benchmark" : ""));
    }
    return found;
  }

  static List<Path> kit() {
    return ClassPaths.visibleTo(BakeoffMojo.class);
  }

  /** With the parameters that both goals have. */
  Bakeoff bakeoff(List<String> problems, List<Path> kit, Progress progress) {
    Bakeoff bakeoff =
        Bakeoff.hostedBy(
                HostProgram.of(kit, progress)
                    .savingTo(out.toPath(), List.of())
                    .workingIn(project.getBasedir().toPath()),
                problems,
                List.of(),
                variants)
            .strategies(strategies.toArray(String[]::new))
            .workloads(workloads.toArray(String[]::new))
            .sizes(Stream.of(sizes).mapToInt(size -> size).toArray())
            .inputs(Stream.of(inputs).map(File::toPath).toArray(Path[]::new))
            .seed(seed)
            .threads(Stream.of(threads).mapToInt(count -> count).toArray())
            .jvms(Stream.of(jvms).map(File::toPath).toArray(Path[]::new))
            .jvmArgs(jvmArgs.toArray(String[]::new));
    Optional.ofNullable(timeout).map(Quantities::duration).ifPresent(bakeoff::timeout);
    Optional.ofNullable(pool).ifPresent(bakeoff::pool);
    return edgeSearch ? bakeoff.effort(effort) : bakeoff.noEdgeSearch();
  }

  /** Where the build fails, even a quiet Maven must show why. */
  void print(CommandResult result, PlainPage page) {
    result
        .report()
        .notes(NoteKind.Place.ASIDE)
        .forEach(
            note -> {
              if (note.kind().isWarning()) {
                getLog().warn(note.text());
              } else {
                getLog().info(note.text());
              }
            });
    page.toString()
        .lines()
        .forEach(
            result.conclusion().kind() == Conclusion.Kind.FINE ? getLog()::info : getLog()::error);
  }
}
