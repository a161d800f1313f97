package dev.bakeoff.benchmarks.internal.race;

import dev.bakeoff.benchmarks.internal.child.Event;
import dev.bakeoff.benchmarks.internal.child.Job;
import dev.bakeoff.benchmarks.internal.child.Outline;
import dev.bakeoff.benchmarks.internal.jvm.ChildJvm;
import dev.bakeoff.benchmarks.internal.jvm.ClassPaths;
import dev.bakeoff.benchmarks.internal.jvm.Jvm;
import dev.bakeoff.benchmarks.internal.jvm.SourceCompiler;
import dev.bakeoff.core.BadInputException;
import dev.bakeoff.core.internal.analysis.Gate;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds a problem on each JVM, compiling it first if it is a source file. */
public final class Platforms {
  private Platforms() {}

  /** The named problem, or all that are registered if the request names none. */
  public static List<Outline> outlines(Request request) {
    List<Jvm> jvms = Jvm.find(request.jvms(), request.jvmArgs(), request.kit());
    if (request.problems().isEmpty()) {
      List<Path> user = ClassPaths.parse("--class-path", request.classPath());
      List<String> command =
          jvms.get(0).command(ClassPaths.combine(request.kit(), user), List.of());
      return describe(command, new Job.Describe(null, null, request.timeout()));
    }
    try (SourceCompiler compiler = compilerFor(jvms)) {
      return List.of(find(request, request.problems().get(0), jvms, compiler).get(0).outline());
    }
  }

  static SourceCompiler compilerFor(List<Jvm> jvms) {
    return new SourceCompiler(jvms.stream().mapToInt(Jvm::feature).min().orElseThrow());
  }

  /** One for each JVM, and then as many again for an old build. */
  static List<Platform> find(
      Request request, String problem, List<Jvm> jvms, SourceCompiler compiler) {
    String old = request.against();
    List<Platform> platforms =
        build(request, problem, jvms, compiler, old == null ? null : Gate.NEW, request.classPath());
    if (old != null) {
      try {
        platforms.addAll(build(request, problem, jvms, compiler, Gate.OLD, List.of(old)));
      } catch (BadInputException e) {
        throw new BadInputException("with the old build of --against, " + e.getMessage());
      }
    }
    return platforms;
  }

  private static List<Platform> build(
      Request request,
      String problem,
      List<Jvm> jvms,
      SourceCompiler compiler,
      @Nullable String build,
      List<String> written) {
    boolean old = Gate.OLD.equals(build);
    List<Path> user =
        new ArrayList<>(ClassPaths.parse(old ? "--against" : "--class-path", written));
    String classes = null;
    String module = null;
    if (problem.endsWith(".java")) {
      SourceCompiler.Compiled compiled =
          compile(Path.of(problem), ClassPaths.combine(request.kit(), user), compiler, old);
      user.add(0, compiled.classes());
      classes = compiled.classes().toString();
      module = compiled.module();
    }
    List<Path> classPath = ClassPaths.combine(request.kit(), user);
    List<String> modules = module == null ? List.of() : List.of("--add-modules=" + module);
    var job = new Job.Describe(problem, classes, request.timeout());
    List<Platform> platforms = new ArrayList<>();
    for (Jvm jvm : jvms) {
      Outline outline = describe(jvm.command(classPath, modules), job).get(0);
      String suffix =
          (jvms.size() > 1 ? "@" + jvm.label() : "") + (build == null ? "" : "@" + build);
      platforms.add(new Platform(jvm, classPath, written, module, outline, build, suffix));
    }
    return platforms;
  }

  private static SourceCompiler.Compiled compile(
      Path source, List<Path> classPath, SourceCompiler compiler, boolean old) {
    if (!Files.isRegularFile(source)) {
      throw new BadInputException(source + " does not exist");
    }
    SourceCompiler.Compiled compiled =
        old
            ? compiler.compileWhatCan(source, classPath)
            : compiler.compile(List.of(source), classPath);
    if (compiled.errors() != null) {
      throw new BadInputException(source + " does not compile\n" + compiled.errors());
    }
    return compiled;
  }

  private static List<Outline> describe(List<String> command, Job.Describe job) {
    Event answer = ChildJvm.run(command, job, job.timeout().plusSeconds(60), event -> {});
    if (answer instanceof Event.Died died) {
      throw Verifier.notAStrategy(died);
    }
    return ((Event.Described) answer).problems();
  }
}
