package dev.bakeoff.benchmarks.internal.load;

import static java.util.Objects.requireNonNull;

import dev.bakeoff.benchmarks.internal.classpath.ClassFiles;
import dev.bakeoff.benchmarks.internal.classpath.ClassPathEntry;
import dev.bakeoff.benchmarks.internal.classpath.ClassPaths;
import dev.bakeoff.benchmarks.internal.jvm.ChildJvm;
import dev.bakeoff.benchmarks.internal.jvm.Jvm;
import dev.bakeoff.benchmarks.internal.jvm.SourceCompiler;
import dev.bakeoff.benchmarks.internal.load.methods.MethodProblem;
import dev.bakeoff.benchmarks.internal.load.methods.MethodSide;
import dev.bakeoff.benchmarks.internal.load.sides.BuildClassPaths;
import dev.bakeoff.benchmarks.internal.load.sides.LoadingContext;
import dev.bakeoff.benchmarks.internal.load.sides.ProblemArgument;
import dev.bakeoff.benchmarks.internal.load.sides.SideClassPath;
import dev.bakeoff.benchmarks.internal.options.OldBuild;
import dev.bakeoff.benchmarks.internal.options.ProblemSelection;
import dev.bakeoff.benchmarks.internal.wire.Event;
import dev.bakeoff.benchmarks.internal.wire.Job;
import dev.bakeoff.benchmarks.internal.wire.ProblemOutline;
import dev.bakeoff.core.BadInputException;
import dev.bakeoff.core.ProblemProvider;
import dev.bakeoff.core.internal.notes.NoteKind;
import dev.bakeoff.core.internal.run.plan.Variant;
import dev.bakeoff.core.internal.run.plan.Variant.Build;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds a problem in each variant, compiling it first if it is a source file. */
public final class ProblemLoader {
  private final LoadingContext context;

  /** What an entry may still need from the source folders of each loaded class path. */
  private final Map<List<Path>, Map<String, String>> uncompiled = new HashMap<>();

  public ProblemLoader(LoadingContext context) {
    this.context = context;
  }

  /** The named problem, or all that are registered if the user named none. */
  public List<ProblemOutline> outlines(ProblemSelection selection) {
    if (!context.code.problems().isEmpty()) {
      return List.of(load(problemsIn(context.code.problems()).get(0), selection).get(0).outline());
    }
    SideClassPath side = side("", context.jvms.get(0), context.builds.newBuild(""));
    side.compileSourcesUsedBy(() -> registeredProviders(side));
    return describe(
        context.jvms.get(0),
        side.allEntries(),
        side.moduleFlags(),
        new Job.Describe(null, null, context.timeout));
  }

  /** A misspelt property would make every value as good as the best. */
  void noteSweep(LoadedProblem problem, String strategy) {
    String property = requireNonNull(context.code.sweptProperty());
    try (var classes = new ClassFiles(problem.classPath())) {
      if (problem.userClasses().stream().noneMatch(type -> classes.hasString(type, property))) {
        context.note(NoteKind.SWEPT_PROPERTY_UNREAD.of(property));
      }
    }
    if (problem.outline().strategies().size() > 1) {
      context.note(NoteKind.SWEPT_STRATEGY.of(strategy));
    }
  }

  SourceCompiler.Compiled compile(List<Path> sources, LoadedProblem beside) {
    List<Path> classPath = beside.classPath();
    SourceCompiler.Compiled entry =
        context.compiler.compile(
            new SourceCompiler.Sources(
                sources,
                classPath,
                false,
                Job.Preamble.NONE,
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

  /** The arguments of each problem: one, or all that name plain methods. */
  List<List<String>> problemsIn(List<String> arguments) {
    List<String> methods = arguments.stream().filter(this::isMethod).toList();
    if (methods.isEmpty() && !context.code.methods().isDefault()) {
      throw new BadInputException(
          "--args and --ignore are for plain methods; a problem has its own workloads and .equivalence");
    }
    return arguments.stream()
        .map(argument -> methods.contains(argument) ? methods : List.of(argument))
        .distinct()
        .toList();
  }

  private boolean isMethod(String argument) {
    if (!ProblemArgument.mayBeMethod(argument)) {
      return false;
    } else if (argument.contains("::") || !ProblemArgument.source(argument).contains("extends")) {
      return true;
    }
    SideClassPath side = side(argument, context.jvms.get(0), context.builds.newBuild(argument));
    Path compiled = side.compile(List.of(argument), null, false);
    try (var classes = new ClassFiles(side.allEntries())) {
      return ClassPathEntry.classes(compiled).stream()
          .flatMap(type -> Stream.iterate(type, Objects::nonNull, classes::superclass))
          .noneMatch(type -> classes.mentions(type, "dev/bakeoff/core/Problem"));
    }
  }

  /** The problem on each side. */
  List<LoadedProblem> load(List<String> arguments, ProblemSelection selection) {
    String problem = arguments.get(0);
    if (!isMethod(problem)) {
      return context.loadOnEachSide(
          problem, (build, given, jvm) -> load(problem, variant(build, given, jvm), jvm, given));
    }
    return methods(arguments, selection).compile().stream()
        .map(
            one -> {
              MethodSide side = one.side();
              return describe(
                  new Job.Describe(one.provider(), null, context.timeout),
                  Objects.toString(one.name(), problem),
                  variant(side.build(), side.given(), side.jvm()),
                  side.jvm(),
                  side.classPath(),
                  one.name());
            })
        .toList();
  }

  public MethodProblem methods(List<String> arguments, ProblemSelection selection) {
    return new MethodProblem(
        context, arguments, selection.sizes(), InputFiles.find(selection.inputs(), List.of()));
  }

  private Variant variant(@Nullable Build build, List<Path> given, Jvm jvm) {
    return jvm.variant(
        build,
        build != Build.OLD
            ? context.code.classPath()
            : context.code.oldBuild() instanceof OldBuild.OnClassPath old
                ? List.of(old.classPath())
                : given.stream().map(Path::toString).toList());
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
    return describe(
        new Job.Describe(problem, classes, context.timeout), problem, variant, jvm, side, null);
  }

  private LoadedProblem describe(
      Job.Describe job,
      String problem,
      Variant variant,
      Jvm jvm,
      SideClassPath side,
      @Nullable String methodSide) {
    List<Path> classPath = side.allEntries();
    ProblemOutline outline = describe(jvm, classPath, side.moduleFlags(), job).get(0);
    uncompiled.put(classPath, side.uncompiledSources());
    context.sameClasses.add(variant.build(), jvm, problem, classPath, List.of(outline.provider()));
    return new LoadedProblem(variant, jvm, classPath, side.module(), outline, Map.of(), methodSide);
  }

  private SideClassPath side(String problem, Jvm jvm, List<Path> given) {
    return context.classPath(
        List.of(problem), jvm, given, user -> ClassPaths.combine(context.kit, user));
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
