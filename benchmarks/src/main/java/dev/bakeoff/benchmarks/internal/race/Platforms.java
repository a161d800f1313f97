package dev.bakeoff.benchmarks.internal.race;

import dev.bakeoff.benchmarks.internal.child.Event;
import dev.bakeoff.benchmarks.internal.child.Job;
import dev.bakeoff.benchmarks.internal.child.Outline;
import dev.bakeoff.benchmarks.internal.jvm.ChildJvm;
import dev.bakeoff.benchmarks.internal.jvm.ClassPaths;
import dev.bakeoff.benchmarks.internal.jvm.Jvm;
import dev.bakeoff.benchmarks.internal.jvm.SourceCompiler;
import dev.bakeoff.core.BadInputException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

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

  static List<Platform> find(
      Request request, String problem, List<Jvm> jvms, SourceCompiler compiler) {
    List<Path> user = new ArrayList<>(ClassPaths.parse("--class-path", request.classPath()));
    String classes = null;
    String module = null;
    if (problem.endsWith(".java")) {
      SourceCompiler.Compiled compiled =
          compile(Path.of(problem), ClassPaths.combine(request.kit(), user), compiler);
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
      String suffix = jvms.size() > 1 ? "@" + jvm.label() : "";
      platforms.add(
          new Platform(jvm, classPath, request.classPath(), module, outline, null, suffix));
    }
    return platforms;
  }

  private static SourceCompiler.Compiled compile(
      Path source, List<Path> classPath, SourceCompiler compiler) {
    if (!Files.isRegularFile(source)) {
      throw new BadInputException(source + " does not exist");
    }
    SourceCompiler.Compiled compiled = compiler.compile(List.of(source), classPath);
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
