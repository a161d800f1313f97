package dev.bakeoff.benchmarks.internal.load;

import static java.util.Objects.requireNonNull;

import dev.bakeoff.benchmarks.internal.classpath.ClassPaths;
import dev.bakeoff.benchmarks.internal.git.BuiltRevision;
import dev.bakeoff.benchmarks.internal.jvm.Jvm;
import dev.bakeoff.benchmarks.internal.jvm.SourceCompiler;
import dev.bakeoff.benchmarks.internal.options.Request;
import dev.bakeoff.benchmarks.internal.system.ToolFailure;
import dev.bakeoff.core.BadInputException;
import dev.bakeoff.core.internal.notes.Note;
import dev.bakeoff.core.internal.notes.NoteKind;
import dev.bakeoff.core.internal.run.Variant;
import dev.bakeoff.core.internal.text.Words;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The class paths of the new build, and in a gate of the old one. */
final class BuildClassPaths {
  private final Request request;
  private final SourceCompiler compiler;
  private final Consumer<String> steps;
  private @Nullable BuiltRevision revision;

  BuildClassPaths(Request request, SourceCompiler compiler, Consumer<String> steps) {
    this.request = request;
    this.compiler = compiler;
    this.steps = steps;
  }

  /** For a jar or a folder of benchmarks, that comes first. */
  List<Path> now(String argument) {
    if (SuiteLoader.isBuild(argument) && !Files.exists(Path.of(argument))) {
      throw new BadInputException(argument + " does not exist");
    }
    return concat(
        SuiteLoader.isBuild(argument) ? List.of(Path.of(argument)) : List.of(),
        ClassPaths.parse("--class-path", request.classPath));
  }

  List<Path> old(String argument) {
    boolean isBuild = SuiteLoader.isBuild(argument);
    String against = request.against;
    if (against == null) {
      try {
        return concat(
            isBuild ? revision().inOldRevision(List.of(argument)) : List.of(),
            revision().classPath(request.classPath));
      } catch (IOException e) {
        throw new ToolFailure("cannot copy " + request.againstRef, e);
      }
    }
    List<Path> old = ClassPaths.parse("--against", List.of(against));
    if (old.isEmpty()) {
      throw new BadInputException("--against '" + against + "' names no jar and no folder");
    } else if (now(argument).isEmpty() && !ClassPaths.overlap(old, request.kit)) {
      // The library's caller has the new build on its own class path, where the old one must mask
      // it.
      throw new BadInputException(
          "--against "
              + against
              + " has no class that the new build has, so both sides would run the same code");
    }
    // A jar is its own build, so the class path holds what both builds need.
    return isBuild ? concat(old, ClassPaths.parse("--class-path", request.classPath)) : old;
  }

  /**
   * What the new build has, and then what the old one has. The new goes first, since building the
   * old may take long.
   */
  <T> List<T> load(
      String argument, BiFunction<Variant.@Nullable Build, List<Path>, List<T>> loader) {
    List<Path> now = now(argument);
    if (!request.gates()) {
      return loader.apply(null, now);
    }
    List<T> loaded = loader.apply(Variant.Build.NEW, now);
    List<Path> old = old(argument);
    if (request.againstRef != null && hasClass(now, argument) && !hasClass(old, argument)) {
      return loaded; // It was added since, and the report says so.
    }
    try {
      return concat(loaded, loader.apply(Variant.Build.OLD, old));
    } catch (BadInputException e) {
      throw new BadInputException(
          "with the old build of "
              + (request.against != null ? "--against" : request.againstRef)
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
        compiler, jvm, user, request.gates() ? given : addKit.apply(user), addKit);
  }

  /** Null except for the old side of a gate. */
  @Nullable List<Path> newBuildFor(Variant.@Nullable Build build, String argument) {
    return build == Variant.Build.OLD ? now(argument) : null;
  }

  private static boolean hasClass(List<Path> classPath, String name) {
    String file = name.replace('.', '/');
    return ClassPaths.holds(classPath, file + ".class")
        || ClassPaths.holds(classPath, file + ".java");
  }

  /** What may make a gate pass for the wrong reason. */
  List<Note> notes() {
    if (!request.gates()) {
      return List.of();
    }
    List<Path> wanted = wanted();
    List<Note> notes = new ArrayList<>(revision == null ? List.of() : revision.notes(wanted));
    String first = request.problems.get(0);
    List<String> shared =
        !wanted.isEmpty() && request.againstRef == null
            ? List.of()
            : ClassPaths.withClassesMissingFrom(request.kit, old(first)).stream()
                // Beside a class path, only a folder can be of the caller's own project.
                .filter(path -> wanted.isEmpty() || Files.isDirectory(path))
                .map(path -> String.valueOf(path.getFileName()))
                .toList();
    if (!shared.isEmpty()) {
      notes.add(NoteKind.OLD_BUILD_LACKS_CLASSES.of(Words.some(shared, 8)));
    }
    return notes;
  }

  private List<Path> wanted() {
    return request.problems.stream().flatMap(problem -> now(problem).stream()).distinct().toList();
  }

  private BuiltRevision revision() throws IOException {
    if (revision == null) {
      revision =
          new BuiltRevision(
              requireNonNull(request.againstRef),
              request.build,
              wanted(),
              compiler.scratch(),
              steps);
    }
    return revision;
  }

  static <T> List<T> concat(List<T> first, List<T> second) {
    return Stream.concat(first.stream(), second.stream()).distinct().toList();
  }
}
