package dev.bakeoff.benchmarks.internal.load.sides;

import static java.util.Objects.requireNonNullElse;

import dev.bakeoff.benchmarks.internal.classpath.ClassFiles;
import dev.bakeoff.benchmarks.internal.classpath.ClassPathEntry;
import dev.bakeoff.benchmarks.internal.classpath.ClassPaths;
import dev.bakeoff.benchmarks.internal.jvm.Jvm;
import dev.bakeoff.benchmarks.internal.jvm.SourceCompiler;
import dev.bakeoff.benchmarks.internal.jvm.SourceCompiler.Compiled;
import dev.bakeoff.benchmarks.internal.jvm.SourceCompiler.Sources;
import dev.bakeoff.benchmarks.internal.wire.Job;
import dev.bakeoff.core.internal.text.Words;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The class path of one side (a build in a variant), which grows as that side's sources are
 * compiled. A source in a folder on the class path is compiled only if the code uses it, so the
 * folder may hold unrelated files too.
 */
public final class SideClassPath {
  private final SourceCompiler compiler;
  private final Jvm jvm;
  private final UnaryOperator<List<Path>> addKit;
  private final List<Path> user;

  /** The files that are still to be compiled if their class is needed, by its name. */
  private final Map<String, String> uncompiled = new HashMap<>();

  private @Nullable String module;

  /**
   * @param user the user's entries, with the variant's own first
   * @param built the entries whose classes win over a source of the common class path
   */
  public SideClassPath(
      SourceCompiler compiler,
      Jvm jvm,
      List<Path> user,
      List<Path> built,
      UnaryOperator<List<Path>> addKit) {
    this.compiler = compiler;
    this.jvm = jvm;
    this.addKit = addKit;
    this.user = new ArrayList<>(user);
    List<Path> own = ClassPaths.parse("--class-path", jvm.options().classPath());
    for (int i = 0; i < user.size(); i++) {
      Path entry = user.get(i);
      // A variant's source gives way only to the variant's own classes.
      try (var classes =
          new ClassFiles(
              own.contains(entry) ? own : BuildClassPaths.concat(user.subList(0, i), built))) {
        ClassPathEntry.sourceFiles(entry)
            .forEach(
                (type, file) -> {
                  if (classes.find(type) == null) {
                    uncompiled.putIfAbsent(type, file.toString());
                  }
                });
      }
    }
  }

  public List<Path> userEntries() {
    return List.copyOf(user);
  }

  public List<Path> allEntries() {
    return addKit.apply(userEntries());
  }

  public Map<String, String> uncompiledSources() {
    return Map.copyOf(uncompiled);
  }

  /** A JDK module that the compiled code needs. */
  public @Nullable String module() {
    return module;
  }

  public List<String> moduleFlags() {
    return Stream.ofNullable(module).map(name -> "--add-modules=" + name).toList();
  }

  /** Puts a folder of classes first. */
  public void prepend(Path classes) {
    user.add(0, classes);
  }

  /**
   * Compiles these files and the sources that they use, and returns the folder of the classes. If
   * that fails, they are given what an exercise site supplies: the common imports, and its nodes.
   *
   * @param newBuild for the old side of a gate, the class path of the new. Strategies that need
   *     more than the old build has are then left out.
   * @param packages whether to give a package to a file that has none, as JMH needs
   */
  public Path compile(List<String> files, @Nullable List<Path> newBuild, boolean packages) {
    // The source of a class that only the new build has must not stand in for it in the old.
    List<Path> built =
        BuildClassPaths.concat(allEntries(), requireNonNullElse(newBuild, List.of()));
    return compile(files, built, newBuild != null, packages);
  }

  /** The same for a file whose neighbours take the place of the class path's classes. */
  public Path compileWithNeighbours(String file) {
    ClassPathEntry.sourceFiles(ProblemArgument.sourceRoot(file))
        .keySet()
        .forEach(uncompiled::remove);
    return compile(List.of(file), List.of(), false, false);
  }

  private Path compile(List<String> files, List<Path> built, boolean prunes, boolean packages) {
    List<Path> classPath = allEntries();
    BiFunction<Job.Preamble, Map<String, String>, Compiled> attempt =
        (preamble, onDemand) ->
            compiler.compile(
                new Sources(
                    files.stream().map(Path::of).toList(),
                    classPath,
                    prunes,
                    preamble,
                    built,
                    onDemand),
                jvm);
    Compiled compiled =
        attempt.apply(packages ? Job.Preamble.PACKAGE : Job.Preamble.NONE, uncompiledSources());
    if (compiled.errors() != null && !packages) {
      Map<String, String> onDemand = ExerciseClasses.missingFrom(classPath, files, compiler);
      onDemand.putAll(uncompiled);
      Compiled lenient = attempt.apply(Job.Preamble.IMPORTS, onDemand);
      compiled = lenient.errorLines() < compiled.errorLines() ? lenient : compiled;
    }
    Path classes = compiled.classesOrThrow(Words.shortenedList(files, 3));
    prepend(classes);
    module = compiled.module() == null ? module : compiled.module();
    uncompiled.values().removeAll(files);
    ClassPathEntry.classes(classes).forEach(uncompiled::remove);
    return classes;
  }

  /** Compiles one file against this class path, which stays as it is. */
  public Compiled compileApart(Path file) {
    return compiler.compile(
        new Sources(
            List.of(file), allEntries(), false, Job.Preamble.NONE, null, uncompiledSources()),
        jvm);
  }

  /**
   * Compiles the sources that these classes may load. The compiler alone would miss those that are
   * used only by a class that is already built.
   */
  public void compileSourcesUsedBy(Supplier<Collection<String>> roots) {
    while (!uncompiled.isEmpty()) {
      Set<String> used = new TreeSet<>();
      try (var classes = new ClassFiles(allEntries())) {
        classes.allReachable(
            roots.get(),
            type -> {
              Stream.ofNullable(uncompiled.get(ClassPaths.topLevelClass(type))).forEach(used::add);
              return true;
            });
      }
      if (used.isEmpty()) {
        return;
      }
      compile(List.copyOf(used), null, false);
    }
  }
}
