package dev.bakeoff.benchmarks.internal.child;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.Trees;
import dev.bakeoff.benchmarks.internal.TextFiles;
import java.io.Closeable;
import java.io.IOException;
import java.io.StringWriter;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;

/** Compiles source with the compiler of the JVM that it runs in. */
public final class Javac implements Closeable {
  public static final long MAX_SOURCE_BYTES = 10 << 20;

  private static final String VECTOR_API = "jdk.incubator.vector";
  private static final Pattern PACKAGE =
      Pattern.compile("(?m)(^|\\*/)[ \\t]*package\\s+[\\p{L}\\w.$]+\\s*;");

  private final JavaCompiler compiler;

  /** One for all, so that thirty entries do not index the same jars thirty times. */
  private final StandardJavaFileManager files;

  private Javac(JavaCompiler compiler) {
    this.compiler = compiler;
    this.files = compiler.getStandardFileManager(null, Locale.ROOT, UTF_8);
  }

  /** A JRE has none. */
  public static Optional<Javac> here() {
    return Optional.ofNullable(ToolProvider.getSystemJavaCompiler()).map(Javac::new);
  }

  public Event.Compiled compile(Job.Compile job) throws IOException {
    List<Source> units = new ArrayList<>();
    for (String name : job.sources()) {
      Path source = Path.of(name);
      if (!Files.isReadable(source) || Files.size(source) > MAX_SOURCE_BYTES) {
        return new Event.Compiled(null, source + ": error: unreadable, or larger than 10 MiB");
      }
      String text = TextFiles.read(source);
      units.add(
          new Source(
              source,
              job.packages() && !PACKAGE.matcher(text).find() ? "package bench; " + text : text));
    }
    files.setLocationFromPaths(
        StandardLocation.CLASS_PATH, job.classPath().stream().map(Path::of).toList());
    files.setLocationFromPaths(StandardLocation.SOURCE_PATH, List.of());
    files.setLocationFromPaths(StandardLocation.CLASS_OUTPUT, List.of(Path.of(job.folder())));
    String module = units.stream().anyMatch(u -> u.text.contains(VECTOR_API)) ? VECTOR_API : null;
    List<String> options = new ArrayList<>(List.of("-g", "-proc:none", "-nowarn", "-Xlint:none"));
    options.addAll(job.options());
    if (module != null) {
      options.add("--add-modules=" + module);
    }
    try {
      if (job.prunes()) {
        units.set(0, pruned(units.get(0), options));
      }
      var messages = new StringWriter();
      boolean compiled = compiler.getTask(messages, files, null, options, null, units).call();
      return new Event.Compiled(module, compiled ? null : messages.toString().strip());
    } catch (IllegalArgumentException e) {
      return new Event.Compiled(null, "javac refuses the JVM's arguments: " + e.getMessage());
    }
  }

  /** If pruning cannot mend it, the source is left whole, so that its real errors are shown. */
  private Source pruned(Source whole, List<String> options) throws IOException {
    for (Source source = whole; ; ) {
      var found = new DiagnosticCollector<JavaFileObject>();
      var task =
          (JavacTask)
              compiler.getTask(Writer.nullWriter(), files, found, options, null, List.of(source));
      CompilationUnitTree unit = task.parse().iterator().next();
      task.analyze();
      List<Long> errors =
          found.getDiagnostics().stream()
              .filter(d -> d.getKind() == Diagnostic.Kind.ERROR)
              .map(Diagnostic::getPosition)
              .toList();
      String text =
          Pruner.prune(source.text, unit, Trees.instance(task).getSourcePositions(), errors);
      if (text.equals(source.text)) {
        return errors.isEmpty() ? source : whole;
      }
      source = new Source(whole.path, text);
    }
  }

  @Override
  public void close() throws IOException {
    files.close();
  }

  private static final class Source extends SimpleJavaFileObject {
    private final Path path;
    private final String text;

    Source(Path path, String text) {
      super(path.toUri(), Kind.SOURCE);
      this.path = path;
      this.text = text;
    }

    @Override
    public CharSequence getCharContent(boolean ignoreEncodingErrors) {
      return text;
    }

    @Override
    public String getName() {
      return path.toString();
    }

    /** So that alice.java may hold {@code public class Solution}. */
    @Override
    public boolean isNameCompatible(String simpleName, JavaFileObject.Kind kind) {
      return !simpleName.endsWith("-info") || super.isNameCompatible(simpleName, kind);
    }
  }
}
