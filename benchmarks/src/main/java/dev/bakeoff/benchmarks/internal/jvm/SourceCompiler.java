package dev.bakeoff.benchmarks.internal.jvm;

import dev.bakeoff.benchmarks.internal.child.compile.Javac;
import dev.bakeoff.benchmarks.internal.classpath.ClassPathEntry;
import dev.bakeoff.benchmarks.internal.classpath.ClassPaths;
import dev.bakeoff.benchmarks.internal.classpath.SourceFinder;
import dev.bakeoff.benchmarks.internal.system.TextFiles;
import dev.bakeoff.benchmarks.internal.system.ToolFailure;
import dev.bakeoff.benchmarks.internal.wire.Event;
import dev.bakeoff.benchmarks.internal.wire.Job;
import dev.bakeoff.core.BadInputException;
import dev.bakeoff.core.internal.notes.Note;
import dev.bakeoff.core.internal.notes.NoteKind;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Compiles the user's source for a JVM, into scratch folders that last until it is closed. */
public final class SourceCompiler implements AutoCloseable {
  private static final Duration TIMEOUT = Duration.ofMinutes(3);

  /**
   * The result of a compilation.
   *
   * @param module a JDK module that the code needs at run time
   * @param errors as javac prints them; null if there were none
   */
  public record Compiled(Path classes, @Nullable String module, @Nullable String errors) {
    public long errorLines() {
      return errors == null ? 0 : errors.lines().count();
    }

    /** The folder of the classes, unless the source that has this name did not compile. */
    public Path classesOrThrow(String source) {
      if (errors != null) {
        throw new BadInputException(source + " does not compile\n" + errors);
      }
      return classes;
    }
  }

  /**
   * What to compile.
   *
   * @param prunes whether to leave out the strategies that need more than this class path has
   * @param built null unless the first file sees the sources beside it; it then sees none of a
   *     class that is here
   * @param onClassPath source files by the name of their class, each compiled if the others use it
   */
  public record Sources(
      List<Path> files,
      List<Path> classPath,
      boolean prunes,
      Job.Preamble preamble,
      @Nullable List<Path> built,
      Map<String, String> onClassPath) {
    public Sources(List<Path> files, List<Path> classPath) {
      this(files, classPath, false, Job.Preamble.NONE, null, Map.of());
    }
  }

  private record Key(Sources sources, int feature, List<String> options) {}

  private final List<Path> kit;
  private final Map<Key, Compiled> done = new LinkedHashMap<>();
  private final List<Path> folders = new CopyOnWriteArrayList<>();
  private final Thread onShutdown = new Thread(this::deleteFolders);
  private @Nullable Javac localJavac;

  public SourceCompiler(List<Path> kit) {
    this.kit = kit;
    Runtime.getRuntime().addShutdownHook(onShutdown);
  }

  /** An empty folder that lasts as the classes do. */
  public Path scratch() throws IOException {
    Path folder = Files.createTempDirectory("bakeoff-");
    folders.add(folder);
    return folder;
  }

  public Compiled compile(Sources sources, Jvm jvm) {
    return done.computeIfAbsent(
        new Key(sources, jvm.feature(), options(jvm)),
        key -> {
          try {
            return compile(sources, jvm, key.options);
          } catch (IOException e) {
            throw new ToolFailure("cannot compile " + sources.files.get(0), e);
          }
        });
  }

  /** A warning for each compiled file in which a byte could not be decoded. */
  public List<Note> notes() {
    List<Note> notes = new ArrayList<>();
    for (Compiled compiled : done.values()) {
      for (Path copy :
          ClassPathEntry.sourceFiles(compiled.classes.resolve(SourceFinder.SOURCES)).values()) {
        try {
          String text = TextFiles.read(copy);
          int bad = text.indexOf('\uFFFD');
          if (bad >= 0) {
            notes.add(
                NoteKind.SOURCE_NOT_UTF8.of(
                    copy.getFileName(), text.substring(0, bad + 1).lines().count()));
          }
        } catch (IOException e) {
          throw new ToolFailure("cannot read " + copy, e);
        }
      }
    }
    return notes.stream().distinct().toList();
  }

  /** Another JDK's compiler is slow to start, so it is asked only for what ours cannot do. */
  private Compiled compile(Sources sources, Jvm jvm, List<String> options) throws IOException {
    int ours = Runtime.version().feature();
    if (jvm.feature() == ours) {
      return compileInThisJvm(job(sources, options, sources.prunes));
    } else if (options.isEmpty() && jvm.feature() < ours) {
      return compileInThisJvm(job(sources, List.of("--release=" + jvm.feature()), sources.prunes));
    } else if (options.isEmpty()) {
      Compiled compiled = compileInThisJvm(job(sources, options, false));
      if (compiled.errors == null) {
        return compiled;
      }
    }
    Job.Compile job = job(sources, options, sources.prunes);
    Event answer =
        jvm.start(ClassPaths.combine(kit, List.of()), List.of(), job).finish(TIMEOUT, event -> {});
    if (answer instanceof Event.Died died) {
      throw new ToolFailure("the compiler of Java " + jvm.version() + " " + died.detail());
    }
    return answer instanceof Event.Compiled compiled
        ? result(job, compiled)
        : compileInThisJvm(job(sources, List.of(), sources.prunes));
  }

  /** The javac options that match this JVM's arguments: preview features, modules and exports. */
  private static List<String> options(Jvm jvm) {
    List<String> options = new ArrayList<>();
    for (Iterator<String> args = jvm.args().iterator(); args.hasNext(); ) {
      String arg = args.next();
      if (arg.equals("--enable-preview")) {
        options.addAll(List.of(arg, "--source=" + jvm.feature()));
      } else if (arg.matches("--add-(exports|modules)(=.*)?")) {
        options.add(arg.contains("=") || !args.hasNext() ? arg : arg + "=" + args.next());
      }
    }
    return options;
  }

  private Job.Compile job(Sources sources, List<String> options, boolean prunes)
      throws IOException {
    return new Job.Compile(
        sources.files.stream().map(Path::toString).toList(),
        sources.classPath.stream().map(Path::toString).toList(),
        options,
        prunes,
        sources.preamble,
        sources.built == null ? null : sources.built.stream().map(Path::toString).toList(),
        sources.onClassPath,
        scratch().toString());
  }

  private Compiled compileInThisJvm(Job.Compile job) throws IOException {
    if (localJavac == null) {
      localJavac =
          Javac.ofThisJvm()
              .orElseThrow(
                  () ->
                      new ToolFailure(
                          "compiling " + job.sources().get(0) + " needs a JDK, and this is a JRE"));
    }
    return result(job, localJavac.compile(job));
  }

  private static Compiled result(Job.Compile job, Event.Compiled compiled) {
    return new Compiled(Path.of(job.folder()), compiled.module(), compiled.errors());
  }

  @Override
  public void close() {
    deleteFolders();
    try {
      Runtime.getRuntime().removeShutdownHook(onShutdown);
      if (localJavac != null) {
        localJavac.close();
      }
    } catch (IllegalStateException | IOException e) {
      // The JVM is ending, or a jar that was only read would not close. Nothing is lost.
    }
  }

  private void deleteFolders() {
    for (Path folder : folders) {
      try (Stream<Path> tree = Files.walk(folder)) {
        tree.sorted(Comparator.reverseOrder()).forEach(path -> path.toFile().delete());
      } catch (IOException | UncheckedIOException e) {
        // What is left lies in the system's temporary folder.
      }
    }
  }
}
