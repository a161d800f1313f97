package dev.bakeoff.benchmarks.internal.load;

import dev.bakeoff.benchmarks.internal.classpath.ClassFiles;
import dev.bakeoff.benchmarks.internal.classpath.ClassPathEntry;
import dev.bakeoff.benchmarks.internal.classpath.ClassPaths;
import dev.bakeoff.benchmarks.internal.jvm.ChildJvm;
import dev.bakeoff.benchmarks.internal.jvm.Jvm;
import dev.bakeoff.benchmarks.internal.jvm.SourceCompiler;
import dev.bakeoff.benchmarks.internal.load.sides.BuildClassPaths;
import dev.bakeoff.benchmarks.internal.load.sides.LoadingContext;
import dev.bakeoff.benchmarks.internal.load.sides.SideClassPath;
import dev.bakeoff.benchmarks.internal.options.OldBuild;
import dev.bakeoff.benchmarks.internal.wire.Event;
import dev.bakeoff.benchmarks.internal.wire.Job;
import dev.bakeoff.benchmarks.internal.wire.ProblemOutline;
import dev.bakeoff.core.BadInputException;
import dev.bakeoff.core.ProblemProvider;
import dev.bakeoff.core.internal.run.plan.Variant;
import dev.bakeoff.core.internal.run.plan.Variant.Build;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Finds a problem in each variant, compiling it first if it is a source file. */
public final class ProblemLoader {
  private final LoadingContext context;

  /** What an entry may still need from the source folders of each loaded class path. */
  private final Map<List<Path>, Map<String, String>> uncompiled = new HashMap<>();

  public ProblemLoader(LoadingContext context) {
    this.context = context;
  }

  /** The named problem, or all that are registered if the user named none. */
  public List<ProblemOutline> outlines() {
    if (!context.code.problems().isEmpty()) {
      return List.of(load(context.code.problems().get(0)).get(0).outline());
    }
    SideClassPath side = side("", context.jvms.get(0), context.builds.newBuild(""));
    side.compileSourcesUsedBy(() -> registeredProviders(side));
    return describe(
        context.jvms.get(0),
        side.allEntries(),
        side.moduleFlags(),
        new Job.Describe(null, null, context.timeout));
  }

  SourceCompiler.Compiled compile(List<Path> sources, LoadedProblem beside) {
    List<Path> classPath = beside.classPath();
    SourceCompiler.Compiled entry =
        context.compiler.compile(
            new SourceCompiler.Sources(
                sources,
                classPath,
                false,
                false,
                null,
                uncompiled.getOrDefault(classPath, Map.of())),
            beside.jvm());
    context.sameClasses.add(
        beside.variant().build(),
        beside.jvm(),
        beside.outline().name() + sources,
        BuildClassPaths.concat(List.of(entry.classes()), classPath),
        ClassPathEntry.classes(entry.classes()));
    return entry;
  }

  List<LoadedProblem> load(String problem) {
    return context.loadOnEachSide(
        problem,
        (build, given, jvm) -> {
          List<String> written =
              build != Build.OLD
                  ? context.code.classPath()
                  : context.code.oldBuild() instanceof OldBuild.OnClassPath old
                      ? List.of(old.classPath())
                      : given.stream().map(Path::toString).toList();
          return load(problem, jvm.variant(build, written), jvm, given);
        });
  }

  private LoadedProblem load(String problem, Variant variant, Jvm jvm, List<Path> given) {
    SideClassPath side = side(problem, jvm, given);
    String classes = null;
    if (problem.endsWith(".java")) {
      if (!Files.isRegularFile(Path.of(problem))) {
        throw new BadInputException(problem + " does not exist");
      }
      Path compiled =
          side.compile(
              List.of(problem), context.builds.newBuildFor(variant.build(), problem), false);
      side.compileSourcesUsedBy(() -> ClassPathEntry.classes(compiled));
      classes = compiled.toString();
    } else {
      // It is the name of a class, or of a registered problem.
      side.compileSourcesUsedBy(
          () -> BuildClassPaths.concat(List.of(problem), registeredProviders(side)));
    }
    List<Path> classPath = side.allEntries();
    var job = new Job.Describe(problem, classes, context.timeout);
    ProblemOutline outline = describe(jvm, classPath, side.moduleFlags(), job).get(0);
    uncompiled.put(classPath, side.uncompiledSources());
    context.sameClasses.add(variant.build(), jvm, problem, classPath, List.of(outline.provider()));
    return new LoadedProblem(variant, jvm, classPath, side.module(), outline, Map.of());
  }

  private SideClassPath side(String problem, Jvm jvm, List<Path> given) {
    return context.classPath(problem, jvm, given, user -> ClassPaths.combine(context.kit, user));
  }

  private static List<String> registeredProviders(SideClassPath side) {
    try (var classes = new ClassFiles(side.allEntries())) {
      return classes.serviceProviders(ProblemProvider.class.getName());
    }
  }

  private static List<ProblemOutline> describe(
      Jvm jvm, List<Path> classPath, List<String> flags, Job.Describe job) {
    Event answer =
        jvm.start(classPath, flags, job).finish(job.timeout().plusSeconds(60), event -> {});
    if (answer instanceof Event.Died died) {
      throw ChildJvm.asSetupError(died);
    }
    return ((Event.Described) answer).problems();
  }
}
