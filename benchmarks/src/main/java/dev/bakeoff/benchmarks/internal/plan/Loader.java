package dev.bakeoff.benchmarks.internal.plan;

import dev.bakeoff.benchmarks.internal.child.BenchmarkInfo;
import dev.bakeoff.benchmarks.internal.child.Event;
import dev.bakeoff.benchmarks.internal.child.Job;
import dev.bakeoff.benchmarks.internal.child.Outline;
import dev.bakeoff.benchmarks.internal.jvm.ChildJvm;
import dev.bakeoff.benchmarks.internal.jvm.ClassFolder;
import dev.bakeoff.benchmarks.internal.jvm.ClassPaths;
import dev.bakeoff.benchmarks.internal.jvm.Jvm;
import dev.bakeoff.benchmarks.internal.jvm.SourceCompiler;
import dev.bakeoff.benchmarks.internal.jvm.VariantOptions;
import dev.bakeoff.core.BadInputException;
import dev.bakeoff.core.internal.samples.Variant;
import dev.bakeoff.core.internal.samples.Variant.Build;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds a problem in each variant, compiling it first if it is a source file. */
public final class Loader implements AutoCloseable {
  private final Request request;
  private final List<Jvm> jvms;
  private final SourceCompiler compiler;
  final SuiteLoader suites;

  public Loader(Request request) {
    request.validate();
    this.request = request;
    this.jvms =
        Jvm.find(
            VariantOptions.all(request.variants, request.jvms, request.jvmArgs),
            request.properties,
            request.kit);
    this.compiler = new SourceCompiler(request.kit);
    this.suites = new SuiteLoader(request, jvms, compiler);
  }

  public List<Jvm> jvms() {
    return jvms;
  }

  /**
   * Whether this argument names a jar or a folder of JMH benchmarks, which is a build by itself.
   */
  public static boolean isBuild(String argument) {
    return SuiteLoader.isBuild(argument);
  }

  /** Those of the first argument; none unless that is a JMH suite. */
  public List<BenchmarkInfo> benchmarks() {
    return request.problems.stream()
        .limit(1)
        .filter(suites::isSuite)
        .flatMap(suite -> suites.load(suite).get(0).benchmarks().stream())
        .toList();
  }

  /** Whether there is an old build, and it holds the very files that the new one does. */
  public boolean buildsAreAlike() {
    List<String> builds = request.problems.stream().filter(Loader::isBuild).toList();
    return request.against != null
        && ClassFolder.areAlike(
            ClassPaths.parse("--class-path", builds.isEmpty() ? request.classPath : builds),
            oldBuild(request.against));
  }

  static List<Path> oldBuild(String against) {
    List<Path> old = ClassPaths.parse("--against", List.of(against));
    if (old.isEmpty()) {
      throw new BadInputException("--against '" + against + "' names no jar and no folder");
    }
    return old;
  }

  static Path classesOf(String source, SourceCompiler.Compiled compiled) {
    if (compiled.errors() != null) {
      throw new BadInputException(source + " does not compile\n" + compiled.errors());
    }
    return compiled.classes();
  }

  /** The named problem, or all that are registered if the request names none. */
  public List<Outline> outlines() {
    if (!request.problems.isEmpty()) {
      return List.of(load(request.problems.get(0)).get(0).outline());
    }
    List<Path> classPath =
        ClassPaths.combine(request.kit, ClassPaths.parse("--class-path", request.classPath));
    return describe(
        jvms.get(0), classPath, List.of(), new Job.Describe(null, null, request.timeout));
  }

  /**
   * Where the new build is the caller's own class path: the parts of it that the old one runs too.
   */
  public List<Path> sharedWithOldBuild() {
    return request.against == null
            || !request.classPath.isEmpty()
            || request.problems.stream().anyMatch(Loader::isBuild)
        ? List.of()
        : ClassPaths.notCovered(
            request.kit, ClassPaths.parse("--against", List.of(request.against)));
  }

  SourceCompiler.Compiled compile(List<Path> sources, LoadedProblem beside) {
    return compiler.compile(new SourceCompiler.Sources(sources, beside.classPath()), beside.jvm());
  }

  /** One for each JVM, and then as many again for an old build. */
  List<LoadedProblem> load(String problem) {
    List<Path> now = ClassPaths.parse("--class-path", request.classPath);
    if (request.against == null) {
      return load(problem, null, now, request.classPath);
    }
    List<Path> old = oldBuild(request.against);
    // The library's caller has the new build on its own class path, where the old one must mask it.
    if (now.isEmpty() && !ClassPaths.overlap(old, request.kit)) {
      throw new BadInputException(
          "--against "
              + request.against
              + " has no class that the new build has, so both sides would run the same code");
    }
    return withOld(
        load(problem, Build.NEW, now, request.classPath),
        () -> load(problem, Build.OLD, old, List.of(request.against)));
  }

  static <T> List<T> withOld(List<T> now, Supplier<List<T>> old) {
    try {
      return Stream.concat(now.stream(), old.get().stream()).toList();
    } catch (BadInputException e) {
      throw new BadInputException("with the old build of --against, " + e.getMessage());
    }
  }

  private List<LoadedProblem> load(
      String problem, @Nullable Build build, List<Path> given, List<String> written) {
    return jvms.stream()
        .map(
            jvm ->
                jvm.options().blame(() -> load(problem, jvm.variant(build, written), jvm, given)))
        .toList();
  }

  private LoadedProblem load(String problem, Variant variant, Jvm jvm, List<Path> given) {
    List<Path> user = new ArrayList<>(jvm.options().before(given));
    String classes = null;
    String module = null;
    if (problem.endsWith(".java")) {
      if (!Files.isRegularFile(Path.of(problem))) {
        throw new BadInputException(problem + " does not exist");
      }
      SourceCompiler.Compiled compiled =
          compiler.compile(
              new SourceCompiler.Sources(
                  List.of(Path.of(problem)),
                  ClassPaths.combine(request.kit, user),
                  variant.build() == Build.OLD,
                  false),
              jvm);
      user.add(0, classesOf(problem, compiled));
      classes = compiled.classes().toString();
      module = compiled.module();
    }
    List<Path> classPath = ClassPaths.combine(request.kit, user);
    List<String> modules = module == null ? List.of() : List.of("--add-modules=" + module);
    var job = new Job.Describe(problem, classes, request.timeout);
    return new LoadedProblem(
        variant, jvm, classPath, module, describe(jvm, classPath, modules, job).get(0), Map.of());
  }

  private static List<Outline> describe(
      Jvm jvm, List<Path> classPath, List<String> flags, Job.Describe job) {
    Event answer =
        jvm.start(classPath, flags, job).finish(job.timeout().plusSeconds(60), event -> {});
    if (answer instanceof Event.Died died) {
      throw ChildJvm.notAStrategy(died);
    }
    return ((Event.Described) answer).problems();
  }

  @Override
  public void close() {
    compiler.close();
  }
}
