package dev.bakeoff.benchmarks.internal.load.sides;

import dev.bakeoff.benchmarks.internal.classpath.KnownLibrary;
import dev.bakeoff.benchmarks.internal.jvm.Jvm;
import dev.bakeoff.benchmarks.internal.jvm.SourceCompiler;
import dev.bakeoff.benchmarks.internal.options.CodeOptions;
import dev.bakeoff.benchmarks.internal.options.HostProgram;
import dev.bakeoff.benchmarks.internal.system.ToolFailure;
import dev.bakeoff.benchmarks.internal.trace.AgentJar;
import dev.bakeoff.core.internal.notes.Note;
import dev.bakeoff.core.internal.run.plan.Variant;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What loading a problem and loading JMH benchmarks have in common: the JVMs, the compiler, and the
 * class path of each side. A side is one build on one variant's JVM.
 */
public final class LoadingContext implements AutoCloseable {
  /** Loads something on one side, whose build has these jars and folders. */
  public interface SideLoader<T> {
    T load(Variant.@Nullable Build build, List<Path> given, Jvm jvm);
  }

  public final CodeOptions code;
  public final List<Path> kit;

  /** For the user's own code, while it is being loaded. */
  public final Duration timeout;

  public final List<Jvm> jvms;
  public final SourceCompiler compiler;
  public final BuildClassPaths builds;
  public final SameClassesDetector sameClasses = new SameClassesDetector();
  private final DependencyClassPath libraries;
  private List<String> searchingFlags = List.of();
  private final List<Note> noted = new ArrayList<>();

  /** Starts each JVM once, to learn its version. */
  public LoadingContext(CodeOptions code, Duration timeout, HostProgram host) {
    this.code = code;
    this.kit = host.kit();
    this.timeout = timeout;
    this.jvms = Jvm.find(code.variants(), host.properties(), host.workingFolder(), kit);
    this.compiler = new SourceCompiler(kit);
    this.builds = new BuildClassPaths(code, host, compiler);
    this.libraries = new DependencyClassPath(code.deps(), host);
  }

  /** One for each JVM, and then as many again for an old build. */
  public <T> List<T> loadOnEachSide(String argument, SideLoader<T> loader) {
    return builds.load(
        argument,
        (build, given) ->
            jvms.stream()
                .map(
                    jvm ->
                        jvm.options().namingVariantInErrors(() -> loader.load(build, given, jvm)))
                .toList());
  }

  /**
   * The build's entries with the variant's and the libraries, to which the function adds the kit's.
   */
  public SideClassPath classPath(
      List<String> arguments, Jvm jvm, List<Path> given, UnaryOperator<List<Path>> addKit) {
    return builds.side(jvm, given, libraries.addTo(given, jvm.options(), arguments), addKit);
  }

  /** An empty folder that lasts until this is closed. */
  public Path scratch() {
    try {
      return compiler.scratch();
    } catch (IOException e) {
      throw new ToolFailure("cannot make a temporary folder", e);
    }
  }

  /** The flags that give a JVM the agent, for the edge search. */
  public synchronized List<String> searchingFlags() {
    if (searchingFlags.isEmpty()) {

      searchingFlags = AgentJar.searchingFlags(scratch(), librariesOfTheCheck());
    }
    return searchingFlags;
  }

  /** The same for counting steps. */
  public List<String> countingFlags() {
    return AgentJar.countingFlags(scratch(), librariesOfTheCheck());
  }

  /** The same for the step player, which has the source of none of the kit's libraries. */
  public List<String> steppingFlags() {
    return AgentJar.steppingFlags(
        scratch(),
        kit.stream()
            .filter(
                jar ->
                    !Set.of(KnownLibrary.NONE, KnownLibrary.OTHER_BAKEOFF_MODULE)
                        .contains(KnownLibrary.of(jar)))
            .toList());
  }

  private List<Path> librariesOfTheCheck() {
    return kit.stream().filter(jar -> KnownLibrary.of(jar).servesTheCheck()).toList();
  }

  public void note(Note note) {
    noted.add(note);
  }

  /** What the user should know of the sides that have been loaded. */
  public List<Note> notes() {
    return Stream.of(
            noted,
            builds.notes(),
            sameClasses.notes(),
            compiler.notes(),
            IgnoredDirectives.in(code.problems()))
        .flatMap(List::stream)
        .toList();
  }

  @Override
  public void close() {
    builds.close();
    compiler.close();
  }
}
