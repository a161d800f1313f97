package dev.bakeoff.benchmarks.internal.load.sides;

import static java.util.Objects.requireNonNull;

import dev.bakeoff.benchmarks.internal.classpath.ClassPaths;
import dev.bakeoff.benchmarks.internal.git.BuiltRevision;
import dev.bakeoff.benchmarks.internal.jvm.Jvm;
import dev.bakeoff.benchmarks.internal.jvm.SourceCompiler;
import dev.bakeoff.benchmarks.internal.options.CodeOptions;
import dev.bakeoff.benchmarks.internal.options.HostProgram;
import dev.bakeoff.benchmarks.internal.options.OldBuild;
import dev.bakeoff.benchmarks.internal.system.ToolFailure;
import dev.bakeoff.core.BadInputException;
import dev.bakeoff.core.internal.notes.Note;
import dev.bakeoff.core.internal.notes.NoteKind;
import dev.bakeoff.core.internal.run.plan.Variant;
import dev.bakeoff.core.internal.text.Words;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The class paths of the new build, and in a gate of the old one. */
public final class BuildClassPaths {
  private final CodeOptions code;
  private final HostProgram host;
  private final SourceCompiler compiler;

  private @Nullable BuiltRevision revision;

  /** What the old side takes from the new. */
  private final Set<Note> borrowed = new LinkedHashSet<>();

  BuildClassPaths(CodeOptions code, HostProgram host, SourceCompiler compiler) {
    this.code = code;
    this.host = host;
    this.compiler = compiler;
  }

  /** For a jar or a folder of benchmarks, that comes first. */
  public List<Path> newBuild(String argument) {
    if (ProblemArgument.isBuild(argument) && !Files.exists(Path.of(argument))) {
      throw new BadInputException(argument + " does not exist");
    }
    return concat(
        ProblemArgument.isBuild(argument) ? List.of(Path.of(argument)) : List.of(),
        ClassPaths.parse("--class-path", code.classPath()));
  }

  private List<Path> oldBuild(String argument) {
    if (code.oldBuild() instanceof OldBuild.AtRevision at) {
      try {
        return atRevision(revision(at), argument);
      } catch (IOException e) {
        throw new ToolFailure("cannot copy " + at.ref(), e);
      }
    }
    String against = ((OldBuild.OnClassPath) requireNonNull(code.oldBuild())).classPath();
    List<Path> old = ClassPaths.parse("--against", List.of(against));
    if (old.isEmpty()) {
      throw new BadInputException("--against '" + against + "' names no jar and no folder");
    }
    List<Path> now = newBuild(argument);
    boolean isBuild = ProblemArgument.isBuild(argument);
    boolean borrows = isBuild && old.stream().noneMatch(ProblemArgument::holdsBenchmarks);
    // Then the new code is on the old side's class path too, where the old must mask it. A
    // library's caller has it on its own.
    if ((borrows || now.isEmpty()) && !ClassPaths.overlap(old, concat(now, host.kit()))) {
      throw new BadInputException(
          "--against "
              + against
              + " has no class that the new build has, so both sides would run the same code");
    } else if (borrows) {
      borrowed.add(NoteKind.TODAYS_BENCHMARKS.of(argument));
      noteClassesMissingFrom(old, now.stream().skip(1).filter(Files::isDirectory).toList());
      return concat(old, now);
    }
    // A jar is its own build, so the class path holds what both builds need.
    return isBuild ? concat(old, ClassPaths.parse("--class-path", code.classPath())) : old;
  }

  private List<Path> atRevision(BuiltRevision old, String argument) throws IOException {
    List<Path> classPath = old.classPath(code.classPath());
    if (!ProblemArgument.isBuild(argument)) {
      return classPath;
    }
    // Otherwise the code under test is in the suite, and today's would be held against itself.
    boolean separate = !classPath.equals(ClassPaths.parse("--class-path", code.classPath()));
    Path today = Path.of(argument);
    List<Path> suite =
        separate && Files.isDirectory(today) && old.lacks(today)
            ? List.of()
            : old.inOldRevision(List.of(argument));
    if (!separate || suite.stream().anyMatch(ProblemArgument::holdsBenchmarks)) {
      return concat(suite, classPath);
    }
    borrowed.add(NoteKind.TODAYS_BENCHMARKS.of(argument));
    return concat(classPath, List.of(today));
  }

  private void noteClassesMissingFrom(List<Path> old, List<Path> entries) {
    List<String> names =
        ClassPaths.withClassesMissingFrom(entries, old).stream()
            .map(path -> String.valueOf(path.getFileName()))
            .toList();
    if (!names.isEmpty()) {
      borrowed.add(NoteKind.OLD_BUILD_LACKS_CLASSES.of(Words.shortenedList(names, 8)));
    }
  }

  /**
   * What the new build has, and then what the old one has. The new goes first, since building the
   * old may take long.
   */
  <T> List<T> load(
      String argument, BiFunction<Variant.@Nullable Build, List<Path>, List<T>> loader) {
    List<Path> now = newBuild(argument);
    if (!code.hasTwoBuilds()) {
      return loader.apply(null, now);
    }
    List<T> loaded = loader.apply(Variant.Build.NEW, now);
    List<Path> old = oldBuild(argument);
    if (code.oldBuild() instanceof OldBuild.AtRevision
        && hasClass(now, argument)
        && !hasClass(old, argument)) {
      return loaded; // It was added since, and the report says so.
    }
    try {
      return concat(loaded, loader.apply(Variant.Build.OLD, old));
    } catch (BadInputException e) {
      throw new BadInputException(
          "with the old build of "
              + (code.oldBuild() instanceof OldBuild.AtRevision at ? at.ref() : "--against")
              + ", "
              + e.getMessage());
    }
  }

  /**
   * The class path of one side. Outside a gate, a class anywhere on it wins over a source, which
   * may be there only to be shown. In a gate only the build's own classes do, since a library may
   * be an earlier release of it.
   *
   * @param given the build's entries
   * @param user those with the variant's and the libraries
   */
  SideClassPath side(Jvm jvm, List<Path> given, List<Path> user, UnaryOperator<List<Path>> addKit) {
    return new SideClassPath(
        compiler, jvm, user, code.hasTwoBuilds() ? given : addKit.apply(user), addKit);
  }

  /** This file of the working tree as the old revision has it, once that has been loaded. */
  public Optional<Path> inOldRevision(Path file) {
    return Optional.ofNullable(revision).flatMap(old -> old.find(file));
  }

  /** Null except for the old side of a gate. */
  public @Nullable List<Path> newBuildFor(Variant.@Nullable Build build, String argument) {
    return build == Variant.Build.OLD ? newBuild(argument) : null;
  }

  private static boolean hasClass(List<Path> classPath, String name) {
    String file = name.replace('.', '/');
    return ClassPaths.holds(classPath, file + ".class")
        || ClassPaths.holds(classPath, file + ".java");
  }

  /** What may make a gate pass for the wrong reason. */
  List<Note> notes() {
    if (!code.hasTwoBuilds()) {
      return List.of();
    }
    List<Path> wanted = newBuildEntries();
    if (wanted.isEmpty() || code.oldBuild() instanceof OldBuild.AtRevision) {
      noteClassesMissingFrom(
          oldBuild(code.problems().get(0)),
          // Beside a class path, only a folder can be of the caller's own project.
          host.kit().stream().filter(path -> wanted.isEmpty() || Files.isDirectory(path)).toList());
    }
    return concat(
        revision == null
            ? List.of()
            : revision.notes(
                wanted,
                ProblemArgument.methodFiles(code.problems()).stream().map(Path::of).toList()),
        List.copyOf(borrowed));
  }

  private List<Path> newBuildEntries() {
    return code.problems().stream()
        .flatMap(problem -> newBuild(problem).stream())
        .distinct()
        .toList();
  }

  private BuiltRevision revision(OldBuild.AtRevision at) throws IOException {
    if (revision == null) {
      revision =
          new BuiltRevision(
              at.ref(), at.recipe(), newBuildEntries(), compiler.scratch(), host.progress()::step);
    }
    return revision;
  }

  /** Lets go of the old revision's build. */
  void close() {
    if (revision != null) {
      revision.close();
    }
  }

  public static <T> List<T> concat(List<T> first, List<T> second) {
    return Stream.concat(first.stream(), second.stream()).distinct().toList();
  }
}
