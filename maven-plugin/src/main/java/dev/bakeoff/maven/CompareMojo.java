package dev.bakeoff.maven;

import dev.bakeoff.benchmarks.Bakeoff;
import dev.bakeoff.benchmarks.internal.Progress;
import dev.bakeoff.benchmarks.internal.classpath.ClassPaths;
import dev.bakeoff.benchmarks.internal.io.ResultFolder;
import dev.bakeoff.benchmarks.internal.options.BuildRecipe;
import dev.bakeoff.benchmarks.internal.options.Quantities;
import dev.bakeoff.benchmarks.internal.report.CommandResult;
import dev.bakeoff.benchmarks.internal.report.TextReport;
import dev.bakeoff.benchmarks.internal.report.page.PlainPage;
import dev.bakeoff.core.internal.question.Conclusion;
import dev.bakeoff.core.internal.run.plan.Metric;
import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.plugins.annotations.LifecyclePhase;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.apache.maven.plugins.annotations.ResolutionScope;
import org.jspecify.annotations.Nullable;

/** Cross-checks and races problems and JMH benchmarks, or gates them against an old build. */
@Mojo(
    name = "compare",
    defaultPhase = LifecyclePhase.VERIFY,
    requiresDependencyResolution = ResolutionScope.TEST)
public final class CompareMojo extends BakeoffMojo {
  @Parameter(defaultValue = "${session}", readonly = true, required = true)
  MavenSession session;

  @Parameter(defaultValue = "${plugin.id}", readonly = true, required = true)
  String plugin;

  /** For the whole race, such as {@code 90s}. */
  @Parameter(property = "bakeoff.budget")
  @Nullable String budget;

  /** Each fork is measured for at least this long. */
  @Parameter(property = "bakeoff.minFork")
  @Nullable String minFork;

  /** {@code mean}, {@code p99}, {@code p99.9} or {@code first-call}. */
  @Parameter(property = "bakeoff.metric")
  String metric = Metric.MEAN.toString();

  /** Differences this small are ties, such as {@code 5%}. */
  @Parameter(property = "bakeoff.margin")
  @Nullable String margin;

  /** Whether to show which lines take the time. */
  @Parameter(property = "bakeoff.why")
  boolean why;

  /** Only the JMH benchmarks whose names hold a match of one of these. */
  @Parameter(property = "bakeoff.includes")
  List<String> includes = List.of();

  /** None whose names hold a match. */
  @Parameter(property = "bakeoff.excludes")
  List<String> excludes = List.of();

  /** For JMH benchmarks, each as {@code NAME=V,...}. */
  @Parameter(property = "bakeoff.params")
  List<String> params = List.of();

  /** The JMH param whose values compete, or {@code class}. */
  @Parameter(property = "bakeoff.by")
  @Nullable String by;

  /** The JMH param that is the size. */
  @Parameter(property = "bakeoff.sizeParam")
  @Nullable String sizeParam;

  /** This job's share, as {@code I/N}. */
  @Parameter(property = "bakeoff.shard")
  @Nullable String shard;

  /** The jars or folders of an old build. What they lack is taken from the test class path. */
  @Parameter(property = "bakeoff.against")
  File[] against = {};

  /** A git revision, which is built in a temporary copy to be the old build. */
  @Parameter(property = "bakeoff.againstRef")
  @Nullable String againstRef;

  /** A shell command that builds it, in place of this Maven. */
  @Parameter(property = "bakeoff.build")
  @Nullable String build;

  /**
   * With an old build, a slowdown that is shown to exceed this fails the build, such as {@code 5%}.
   */
  @Parameter(property = "bakeoff.failAbove")
  @Nullable String failAbove;

  /** So does one that is not excluded. */
  @Parameter(property = "bakeoff.failUnresolved")
  boolean failUnresolved;

  /** The same for the bytes that a call allocates. */
  @Parameter(property = "bakeoff.failAboveAlloc")
  @Nullable String failAboveAlloc;

  /** With an old build, times only the benchmarks that can reach changed code. */
  @Parameter(property = "bakeoff.onlyChanged")
  boolean onlyChanged;

  @Override
  Conclusion run(List<Path> classPath, Progress progress) {
    var folder = new ResultFolder(out.toPath());
    Bakeoff bakeoff = withBuilds(classPath, progress);
    applyRaceParameters(bakeoff);
    CommandResult result = bakeoff.compare().result();
    var page = PlainPage.text();
    TextReport.timings(result.report(), result.run().environment(), false, page);
    try {
      folder.save(result.run());
    } finally {
      print(result, page);
    }
    getLog().info("Report: " + folder.path().resolve(ResultFolder.REPORT));
    return result.conclusion();
  }

  private Bakeoff withBuilds(List<Path> classPath, Progress progress) {
    List<String> problems = problems(classPath, true);
    // An old jar takes the place of only its own classes, as it does for a caller of the library.
    Bakeoff bakeoff =
        against.length > 0
            ? bakeoff(problems, ClassPaths.combine(kit(), classPath), progress)
                .against(Stream.of(against).map(File::toPath).toArray(Path[]::new))
            : bakeoff(problems, kit(), progress).classPath(classPath.toArray(Path[]::new));
    if (againstRef != null && build != null) {
      bakeoff.againstRef(againstRef).build(new BuildRecipe(build, project.getBasedir().toPath()));
    } else if (againstRef != null) {
      OldRevisionMavenBuild.differences(session, project).forEach(getLog()::warn);
      bakeoff.againstRef(againstRef).build(OldRevisionMavenBuild.recipe(session, project, plugin));
    }
    // A pom sets its threshold once, for runs with an old build and without.
    if (againstRef != null || against.length > 0) {
      Optional.ofNullable(failAbove).map(Quantities::percentage).ifPresent(bakeoff::failAbove);
      Optional.ofNullable(failAboveAlloc)
          .map(Quantities::percentage)
          .ifPresent(bakeoff::failAboveAlloc);
      if (onlyChanged) {
        bakeoff.onlyChanged();
      }
    } else if (failAbove != null || failAboveAlloc != null || failUnresolved) {
      getLog().warn("Nothing is gated, since neither againstRef nor against names an old build.");
    }
    return failUnresolved ? bakeoff.failUnresolved() : bakeoff;
  }

  private void applyRaceParameters(Bakeoff bakeoff) {
    bakeoff
        .metric(metric)
        .include(includes.toArray(String[]::new))
        .exclude(excludes.toArray(String[]::new));
    Optional.ofNullable(budget).map(Quantities::duration).ifPresent(bakeoff::budget);
    Optional.ofNullable(minFork).map(Quantities::duration).ifPresent(bakeoff::minFork);
    Optional.ofNullable(margin).map(Quantities::percentage).ifPresent(bakeoff::margin);
    Optional.ofNullable(by).ifPresent(bakeoff::by);
    Optional.ofNullable(sizeParam).ifPresent(bakeoff::sizeParam);
    Optional.ofNullable(shard)
        .map(Quantities::shard)
        .ifPresent(s -> bakeoff.shard(s.index(), s.count()));
    // Maven splits a property at its commas.
    Quantities.params(
            params.isEmpty() ? params : List.of(String.join(",", params).split(",(?=[^,]*=)", -1)))
        .forEach((name, values) -> bakeoff.param(name, values.toArray(String[]::new)));
    if (why) {
      bakeoff.why();
    }
  }
}
