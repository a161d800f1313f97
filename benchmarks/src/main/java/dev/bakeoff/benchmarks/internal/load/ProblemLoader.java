package dev.bakeoff.benchmarks.internal.load;

import dev.bakeoff.benchmarks.internal.child.compile.Javac;
import dev.bakeoff.benchmarks.internal.classpath.ClassFiles;
import dev.bakeoff.benchmarks.internal.classpath.ClassPathEntry;
import dev.bakeoff.benchmarks.internal.classpath.ClassPaths;
import dev.bakeoff.benchmarks.internal.jvm.ChildJvm;
import dev.bakeoff.benchmarks.internal.jvm.Jvm;
import dev.bakeoff.benchmarks.internal.jvm.SourceCompiler;
import dev.bakeoff.benchmarks.internal.options.CodeOptions;
import dev.bakeoff.benchmarks.internal.options.Host;
import dev.bakeoff.benchmarks.internal.options.OldBuild;
import dev.bakeoff.benchmarks.internal.system.TextFiles;
import dev.bakeoff.benchmarks.internal.system.ToolFailure;
import dev.bakeoff.benchmarks.internal.wire.BenchmarkInfo;
import dev.bakeoff.benchmarks.internal.wire.Event;
import dev.bakeoff.benchmarks.internal.wire.Job;
import dev.bakeoff.benchmarks.internal.wire.ProblemOutline;
import dev.bakeoff.core.BadInputException;
import dev.bakeoff.core.ProblemProvider;
import dev.bakeoff.core.internal.notes.Note;
import dev.bakeoff.core.internal.run.Variant;
import dev.bakeoff.core.internal.run.Variant.Build;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Finds a problem in each variant, compiling it first if it is a source file. */
public final class ProblemLoader implements AutoCloseable {
  private final CodeOptions code;
  private final List<Path> kit;
  private final Duration timeout;
  private final List<Jvm> jvms;
  private final SourceCompiler compiler;
  private final BuildClassPaths builds;
  private final Libraries libraries;
  private final SameClassesDetector sameClasses = new SameClassesDetector();

  /** What an entry may still need from the source folders of each loaded class path. */
  private final Map<List<Path>, Map<String, String>> uncompiled = new HashMap<>();

  public final SuiteLoader suites;

  /** Starts each JVM once to learn its version. The timeout limits the problem's own code. */
  public ProblemLoader(CodeOptions code, Duration timeout, Host host) {
    this.code = code;
    this.kit = host.kit();
    this.timeout = timeout;
    this.jvms = Jvm.find(code.variants(), host.properties(), kit);
    this.compiler = new SourceCompiler(kit);
    this.builds = new BuildClassPaths(code, host, compiler);
    this.libraries = new Libraries(code.deps(), host);
    this.suites = new SuiteLoader(kit, timeout, jvms, compiler, builds, libraries, sameClasses);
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
    return code.problems().stream()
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

  /** What the user should know of the builds and variants that have been loaded. */
  public List<Note> notes() {
    return BuildClassPaths.concat(builds.notes(), sameClasses.notes());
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
    if (!code.problems().isEmpty()) {
      return List.of(load(code.problems().get(0)).get(0).outline());
    }
    SideClassPath side = side("", jvms.get(0), builds.now(""));
    side.compileSourcesUsedBy(() -> registeredProviders(side));
    return describe(
        jvms.get(0), side.allEntries(), side.moduleFlags(), new Job.Describe(null, null, timeout));
  }

  SourceCompiler.Compiled compile(List<Path> sources, LoadedProblem beside) {
    List<Path> classPath = beside.classPath();
    SourceCompiler.Compiled entry =
        compiler.compile(
            new SourceCompiler.Sources(
                sources,
                classPath,
                false,
                false,
                null,
                uncompiled.getOrDefault(classPath, Map.of())),
            beside.jvm());
    sameClasses.add(
        beside.variant().build(),
        beside.jvm(),
        beside.outline().name() + sources,
        BuildClassPaths.concat(List.of(entry.classes()), classPath),
        ClassPathEntry.classes(entry.classes()));
    return entry;
  }

  /** One for each JVM, and then as many again for an old build. */
  List<LoadedProblem> load(String problem) {
    return builds.load(
        problem,
        (build, given) -> {
          List<String> written =
              build != Build.OLD
                  ? code.classPath()
                  : code.oldBuild() instanceof OldBuild.OnClassPath old
                      ? List.of(old.classPath())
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
    SideClassPath side = side(problem, jvm, given);
    String classes = null;
    if (problem.endsWith(".java")) {
      if (!Files.isRegularFile(Path.of(problem))) {
        throw new BadInputException(problem + " does not exist");
      }
      Path compiled =
          side.compile(List.of(problem), builds.newBuildFor(variant.build(), problem), false);
      side.compileSourcesUsedBy(() -> ClassPathEntry.classes(compiled));
      classes = compiled.toString();
    } else {
      // It is the name of a class, or of a registered problem.
      side.compileSourcesUsedBy(
          () -> BuildClassPaths.concat(List.of(problem), registeredProviders(side)));
    }
    List<Path> classPath = side.allEntries();
    var job = new Job.Describe(problem, classes, timeout);
    ProblemOutline outline = describe(jvm, classPath, side.moduleFlags(), job).get(0);
    uncompiled.put(classPath, side.uncompiledSources());
    sameClasses.add(variant.build(), jvm, problem, classPath, List.of(outline.provider()));
    return new LoadedProblem(variant, jvm, classPath, side.module(), outline, Map.of());
  }

  private SideClassPath side(String problem, Jvm jvm, List<Path> given) {
    return builds.side(
        jvm,
        given,
        libraries.around(given, jvm.options(), problem),
        user -> ClassPaths.combine(kit, user));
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

  @Override
  public void close() {
    compiler.close();
  }
}
