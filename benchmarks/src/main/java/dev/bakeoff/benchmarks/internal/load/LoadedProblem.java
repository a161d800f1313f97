package dev.bakeoff.benchmarks.internal.load;

import dev.bakeoff.benchmarks.internal.classpath.ClassFiles;
import dev.bakeoff.benchmarks.internal.classpath.KnownLibrary;
import dev.bakeoff.benchmarks.internal.jvm.ChildJvm;
import dev.bakeoff.benchmarks.internal.jvm.Jvm;
import dev.bakeoff.benchmarks.internal.jvm.SourceCompiler;
import dev.bakeoff.benchmarks.internal.load.sides.BuildClassPaths;
import dev.bakeoff.benchmarks.internal.wire.Event;
import dev.bakeoff.benchmarks.internal.wire.Job;
import dev.bakeoff.benchmarks.internal.wire.ProblemOutline;
import dev.bakeoff.core.internal.problem.StrategyInfo;
import dev.bakeoff.core.internal.run.plan.Variant;
import dev.bakeoff.core.internal.text.Names;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A problem as one variant has it, and the means to start children there.
 *
 * @param module a JDK module that the problem's own source needs
 * @param entries the strategies that were compiled apart, by name
 * @param methodSide its name, where plain methods are apart since their classes have the same names
 */
public record LoadedProblem(
    Variant variant,
    Jvm jvm,
    List<Path> classPath,
    @Nullable String module,
    ProblemOutline outline,
    Map<String, SourceCompiler.Compiled> entries,
    @Nullable String methodSide) {

  private static final int MAX_USER_CLASSES = 200;

  LoadedProblem with(Map<String, SourceCompiler.Compiled> compiled) {
    return new LoadedProblem(variant, jvm, classPath, module, outline, compiled, methodSide);
  }

  /** The same on a JVM that lacks those of the user's arguments. */
  public LoadedProblem withoutArguments(Pattern unwanted) {
    return new LoadedProblem(
        variant,
        jvm.withArgs(jvm.args().stream().filter(unwanted.asMatchPredicate().negate()).toList()),
        classPath,
        module,
        outline,
        entries,
        methodSide);
  }

  public Job.Code code() {
    Map<String, String> folders = new HashMap<>();
    entries.forEach((name, compiled) -> folders.put(name, compiled.classes().toString()));
    return new Job.Code(outline.provider(), folders);
  }

  /** The problem's class and those nearest to it, outside the libraries that Bakeoff knows. */
  public List<String> userClasses() {
    var own = Set.of(KnownLibrary.NONE, KnownLibrary.OTHER_BAKEOFF_MODULE);
    List<String> found = new ArrayList<>();
    try (var classes =
        new ClassFiles(
            classPath.stream().filter(entry -> own.contains(KnownLibrary.of(entry))).toList())) {
      classes.allReachable(
          List.of(outline.provider()),
          type ->
              classes.find(type) == null || (found.add(type) && found.size() < MAX_USER_CLASSES));
    }
    return found;
  }

  /** Where the classes of this strategy are looked up. An entry's own come first. */
  public List<Path> classPathOf(String strategy) {
    return BuildClassPaths.concat(
        Stream.ofNullable(entries.get(strategy)).map(SourceCompiler.Compiled::classes).toList(),
        classPath);
  }

  /** Starts a child that can run these strategies. */
  public ChildJvm start(Job job, List<String> strategies, List<String> flags) {
    return jvm.start(
        classPath, Stream.concat(flags.stream(), modules(strategies).stream()).toList(), job);
  }

  /** Has a child hold these strategies against the reference, and returns how that ended. */
  public Event check(
      Job job,
      List<String> strategies,
      List<String> flags,
      Duration timeout,
      Consumer<Event> onEvent) {
    return startCheck(job, strategies, flags).finish(timeout.plusSeconds(60), onEvent);
  }

  /** Starts such a child. */
  public ChildJvm startCheck(Job job, List<String> strategies, List<String> flags) {
    // Hot code otherwise throws exceptions that have lost their message and their line.
    return start(
        job,
        BuildClassPaths.concat(List.of(outline.reference()), strategies),
        BuildClassPaths.concat(flags, List.of("-XX:-OmitStackTraceInFastThrow")));
  }

  /** The arguments that add the JDK modules that these strategies need. */
  public List<String> modules(List<String> strategies) {
    return Stream.concat(Stream.ofNullable(module), strategies.stream().map(this::module))
        .filter(Objects::nonNull)
        .distinct()
        .map(name -> "--add-modules=" + name)
        .toList();
  }

  private @Nullable String module(String strategy) {
    SourceCompiler.Compiled entry = entries.get(strategy);
    return entry != null
        ? entry.module()
        : Names.find("strategy", strategy, outline.strategies(), StrategyInfo::name).module();
  }
}
