package dev.bakeoff.benchmarks.internal.child.compile;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TaskEvent;
import com.sun.source.util.TaskListener;
import com.sun.source.util.Trees;
import dev.bakeoff.benchmarks.internal.classpath.SourceFinder;
import dev.bakeoff.benchmarks.internal.wire.Event;
import dev.bakeoff.benchmarks.internal.wire.Job;
import java.io.Closeable;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;
import org.jspecify.annotations.Nullable;

/** Compiles source with the compiler of the JVM that it runs in. */
public final class Javac implements Closeable {
  public static final long MAX_SOURCE_BYTES = 10 << 20;

  private static final String VECTOR_API = "jdk.incubator.vector";

  private final JavaCompiler compiler;

  /** One for all, so that thirty entries do not index the same jars thirty times. */
  private final StandardJavaFileManager files;

  private Javac(JavaCompiler compiler) {
    this.compiler = compiler;
    this.files = compiler.getStandardFileManager(null, Locale.ROOT, UTF_8);
  }

  /** A JRE has none. */
  public static Optional<Javac> ofThisJvm() {
    return Optional.ofNullable(ToolProvider.getSystemJavaCompiler()).map(Javac::new);
  }

  public Event.Compiled compile(Job.Compile job) throws IOException {
    List<SourceFile> units = new ArrayList<>();
    boolean vectors = false;
    for (String name : job.sources()) {
      var source = new SourceFile(Path.of(name), job.preamble());
      if (!source.isReadable()) {
        return new Event.Compiled(null, name + ": error: unreadable, or larger than 10 MiB");
      }
      vectors |= source.getCharContent(true).contains(VECTOR_API);
      units.add(source);
    }
    files.setLocationFromPaths(
        StandardLocation.CLASS_PATH, job.classPath().stream().map(Path::of).toList());
    files.setLocationFromPaths(StandardLocation.SOURCE_PATH, List.of());
    files.setLocationFromPaths(StandardLocation.CLASS_OUTPUT, List.of(Path.of(job.folder())));
    if (job.built() == null && job.sourcesOnClassPath().isEmpty()) {
      return compile(job, units, files, vectors ? VECTOR_API : null);
    }
    try (var onDemand = new OnDemandSourceManager(files, units.get(0).path, job)) {
      Event.Compiled first = compile(job, units, onDemand, vectors ? VECTOR_API : null);
      return !vectors && onDemand.anyReadSourceContains(VECTOR_API)
          ? compile(job, units, onDemand, VECTOR_API)
          : first;
    }
  }

  private Event.Compiled compile(
      Job.Compile job, List<SourceFile> given, JavaFileManager manager, @Nullable String module)
      throws IOException {
    List<SourceFile> units = new ArrayList<>(given);
    List<String> options =
        new ArrayList<>(List.of("-g", "-proc:none", "-nowarn", "-Xlint:none", "-Xprefer:source"));
    options.addAll(job.options());
    if (module != null) {
      options.add("--add-modules=" + module);
    }
    try {
      if (job.prunes()) {
        units.set(0, pruned(units.get(0), manager, options));
      }
      var found = new DiagnosticCollector<JavaFileObject>();
      var task =
          (JavacTask) compiler.getTask(Writer.nullWriter(), manager, found, options, null, units);
      List<CompilationUnitTree> parsed = new ArrayList<>();
      task.addTaskListener(
          new TaskListener() {
            @Override
            public void finished(TaskEvent event) {
              if (event.getKind() == TaskEvent.Kind.PARSE) {
                parsed.add(event.getCompilationUnit());
              }
            }
          });
      boolean compiled = task.call();
      if (compiled) {
        keepSources(parsed, Path.of(job.folder()).resolve(SourceFinder.SOURCES));
      }
      return new Event.Compiled(module, compiled ? null : errors(found.getDiagnostics()));
    } catch (IllegalArgumentException e) {
      return new Event.Compiled(null, "javac refuses the JVM's arguments: " + e.getMessage());
    }
  }

  /** What to do about the errors that have these codes. */
  private static final Map<String, String> HINTS =
      Map.of(
          "compiler.err.doesnt.exist",
              "A library comes from --class-path, --dep, or a //DEPS line in the file that you named.",
          "compiler.err.illegal.char",
              "Source files are read as UTF-8. If this one is in another encoding, save it as UTF-8.");

  private static String errors(List<Diagnostic<? extends JavaFileObject>> found) {
    List<Diagnostic<? extends JavaFileObject>> errors =
        found.stream().filter(d -> d.getKind() == Diagnostic.Kind.ERROR).toList();
    return Stream.concat(
            errors.stream().map(Object::toString),
            errors.stream().map(d -> HINTS.get(d.getCode())).filter(Objects::nonNull).distinct())
        .collect(Collectors.joining("\n"));
  }

  /** A file may be edited during a race, and the lines that are shown must be those that ran. */
  private static void keepSources(List<CompilationUnitTree> units, Path root) throws IOException {
    for (CompilationUnitTree unit : units) {
      String folder =
          unit.getPackageName() == null ? "" : unit.getPackageName().toString().replace('.', '/');
      Path file = Path.of(unit.getSourceFile().toUri());
      Files.copy(
          file,
          Files.createDirectories(root.resolve(folder)).resolve(file.getFileName()),
          StandardCopyOption.REPLACE_EXISTING);
    }
  }

  /** If pruning cannot mend it, the source is left whole, so that its real errors are shown. */
  private SourceFile pruned(SourceFile whole, JavaFileManager manager, List<String> options)
      throws IOException {
    for (SourceFile source = whole; ; ) {
      var found = new DiagnosticCollector<JavaFileObject>();
      var task =
          (JavacTask)
              compiler.getTask(Writer.nullWriter(), manager, found, options, null, List.of(source));
      CompilationUnitTree unit = task.parse().iterator().next();
      task.analyze();
      List<Long> errors =
          found.getDiagnostics().stream()
              .filter(
                  d ->
                      d.getKind() == Diagnostic.Kind.ERROR
                          && d.getSource() != null
                          && d.getSource().toUri().equals(whole.toUri()))
              .map(Diagnostic::getPosition)
              .toList();
      String text =
          StrategyPruner.prune(
              source.getCharContent(true), unit, Trees.instance(task).getSourcePositions(), errors);
      if (text.equals(source.getCharContent(true))) {
        return errors.isEmpty() ? source : whole;
      }
      source = whole.with(text);
    }
  }

  @Override
  public void close() throws IOException {
    files.close();
  }
}
