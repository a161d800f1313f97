package dev.bakeoff.benchmarks.internal.load;

import dev.bakeoff.benchmarks.internal.child.compile.Javac;
import dev.bakeoff.benchmarks.internal.classpath.ClassPaths;
import dev.bakeoff.benchmarks.internal.jvm.ChildJvm;
import dev.bakeoff.benchmarks.internal.jvm.Jvm;
import dev.bakeoff.benchmarks.internal.jvm.SourceCompiler;
import dev.bakeoff.benchmarks.internal.options.Request;
import dev.bakeoff.benchmarks.internal.options.VariantOptions;
import dev.bakeoff.benchmarks.internal.system.TextFiles;
import dev.bakeoff.benchmarks.internal.system.ToolFailure;
import dev.bakeoff.benchmarks.internal.wire.BenchmarkInfo;
import dev.bakeoff.benchmarks.internal.wire.Event;
import dev.bakeoff.benchmarks.internal.wire.Job;
import dev.bakeoff.benchmarks.internal.wire.ProblemOutline;
import dev.bakeoff.core.BadInputException;
import dev.bakeoff.core.internal.notes.Note;
import dev.bakeoff.core.internal.run.Variant;
import dev.bakeoff.core.internal.run.Variant.Build;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** Finds a problem in each variant, compiling it first if it is a source file. */
public final class ProblemLoader implements AutoCloseable {
  private final Request request;
  private final List<Jvm> jvms;
  private final SourceCompiler compiler;
  private final BuildClassPaths builds;
  private final Libraries libraries;
  public final SuiteLoader suites;

  /**
   * @param steps hears of what takes long
   */
  public ProblemLoader(Request request, Consumer<String> steps) {
    request.validate();
    this.request = request;
    this.jvms =
        Jvm.find(
            VariantOptions.all(request.variants, request.jvms, request.jvmArgs),
            request.properties,
            request.kit);
    this.compiler = new SourceCompiler(request.kit);
    this.builds = new BuildClassPaths(request, compiler, steps);
    this.libraries = new Libraries(request, steps);
    this.suites = new SuiteLoader(request, jvms, compiler, builds, libraries);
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

  /** An empty folder that lasts until this is closed. */
  public Path scratch() {
    try {
      return compiler.scratch();
    } catch (IOException e) {
      throw new ToolFailure("cannot make a temporary folder", e);
    }
  }

  /** What the user should know of the two builds of a gate. */
  public List<Note> notes() {
    return builds.notes();
  }

  /** Nothing where it cannot be read: the compiler says what is wrong with it. */
  static String source(String file) {
    try {
      return Files.size(Path.of(file)) > Javac.MAX_SOURCE_BYTES
          ? ""
          : TextFiles.read(Path.of(file));
    } catch (IOException e) {
      return "";
    }
  }

  static Path classesOf(String source, SourceCompiler.Compiled compiled) {
    if (compiled.errors() != null) {
      throw new BadInputException(
          source
              + " does not compile\n"
              + compiled.errors()
              + (compiled.errors().matches("(?s).*error: package \\S+ does not exist.*")
                  ? "\nA library comes from --class-path, --dep, or a //DEPS line in the file that you named."
                  : ""));
    }
    return compiled.classes();
  }

  /** The named problem, or all that are registered if the request names none. */
  public List<ProblemOutline> outlines() {
    if (!request.problems.isEmpty()) {
      return List.of(load(request.problems.get(0)).get(0).outline());
    }
    List<Path> classPath =
        ClassPaths.combine(
            request.kit, libraries.around(builds.now(""), jvms.get(0).options(), ""));
    return describe(
        jvms.get(0), classPath, List.of(), new Job.Describe(null, null, request.timeout));
  }

  SourceCompiler.Compiled compile(List<Path> sources, LoadedProblem beside) {
    return compiler.compile(new SourceCompiler.Sources(sources, beside.classPath()), beside.jvm());
  }

  /** One for each JVM, and then as many again for an old build. */
  List<LoadedProblem> load(String problem) {
    return builds.load(
        problem,
        (build, given) -> {
          List<String> written =
              build != Build.OLD
                  ? request.classPath
                  : request.against != null
                      ? List.of(request.against)
                      : given.stream().map(Path::toString).toList();
          return jvms.stream()
              .map(
                  jvm ->
                      jvm.options()
                          .namingVariantInErrors(
                              () -> load(problem, jvm.variant(build, written), jvm, given)))
              .toList();
        });
  }

  private LoadedProblem load(String problem, Variant variant, Jvm jvm, List<Path> given) {
    List<Path> user = new ArrayList<>(libraries.around(given, jvm.options(), problem));
    String classes = null;
    String module = null;
    if (problem.endsWith(".java")) {
      if (!Files.isRegularFile(Path.of(problem))) {
        throw new BadInputException(problem + " does not exist");
      }
      SourceCompiler.Compiled compiled =
          compiler.compile(
              builds.sources(
                  problem, ClassPaths.combine(request.kit, user), variant.build(), false),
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

  private static List<ProblemOutline> describe(
      Jvm jvm, List<Path> classPath, List<String> flags, Job.Describe job) {
    Event answer =
        jvm.start(classPath, flags, job).finish(job.timeout().plusSeconds(60), event -> {});
    if (answer instanceof Event.Died died) {
      throw ChildJvm.asSetupError(died);
    }
    return ((Event.Described) answer).problems();
  }

  @Override
  public void close() {
    compiler.close();
  }
}
