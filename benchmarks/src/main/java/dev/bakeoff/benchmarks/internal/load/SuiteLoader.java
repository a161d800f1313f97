package dev.bakeoff.benchmarks.internal.load;

import static dev.bakeoff.benchmarks.internal.load.BuildClassPaths.concat;

import dev.bakeoff.benchmarks.internal.classpath.ClassPathEntry;
import dev.bakeoff.benchmarks.internal.classpath.ClassPaths;
import dev.bakeoff.benchmarks.internal.jvm.Jvm;
import dev.bakeoff.benchmarks.internal.jvm.SourceCompiler;
import dev.bakeoff.benchmarks.internal.system.ToolFailure;
import dev.bakeoff.benchmarks.internal.wire.BenchmarkInfo;
import dev.bakeoff.benchmarks.internal.wire.Event;
import dev.bakeoff.benchmarks.internal.wire.Job;
import dev.bakeoff.core.BadInputException;
import dev.bakeoff.core.internal.run.Variant;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Finds JMH benchmarks in each variant, and generates their harness where the user's build has not.
 */
public final class SuiteLoader {
  private static final String LIST = "META-INF/BenchmarkList";
  private static final String ANNOTATIONS = "Lorg/openjdk/jmh/annotations/";
  private static final Pattern ANNOTATED =
      Pattern.compile("@(org\\.openjdk\\.jmh\\.annotations\\.)?Benchmark\\b");

  private static final Pattern QUALIFIED_NAME =
      Pattern.compile("[\\p{L}\\w$]++(\\.[\\p{L}\\w$]++)++");

  private final List<Path> kit;
  private final Duration timeout;
  private final List<Jvm> jvms;
  private final SourceCompiler compiler;
  private final BuildClassPaths builds;
  private final Libraries libraries;
  private final SameClassesDetector sameClasses;
  private final Map<List<Path>, List<Path>> classPaths = new HashMap<>();

  SuiteLoader(
      List<Path> kit,
      Duration timeout,
      List<Jvm> jvms,
      SourceCompiler compiler,
      BuildClassPaths builds,
      Libraries libraries,
      SameClassesDetector sameClasses) {
    this.kit = kit;
    this.timeout = timeout;
    this.jvms = jvms;
    this.compiler = compiler;
    this.builds = builds;
    this.libraries = libraries;
    this.sameClasses = sameClasses;
  }

  /** Whether it names a jar or a folder. A folder that happens to have a problem's name is none. */
  static boolean isBuild(String argument) {
    File file = new File(argument);
    return file.isDirectory()
        ? file.getParent() != null
            || argument.equals(".")
            || argument.endsWith("/")
            || new File(file, LIST).isFile()
        : argument.toLowerCase(Locale.ROOT).endsWith(".jar");
  }

  /** What is a problem too stays a problem. */
  public boolean isSuite(String argument) {
    if (isBuild(argument)) {
      return true;
    } else if (argument.endsWith(".java")) {
      return holdsBenchmarks(argument);
    }
    SideClassPath side = side(argument, jvms.get(0), builds.now(argument));
    String source = side.uncompiledSources().get(ClassPaths.topLevelClass(argument));
    return source != null
        ? holdsBenchmarks(source)
        : holder(argument, side.userEntries()).isPresent();
  }

  private SideClassPath side(String argument, Jvm jvm, List<Path> given) {
    return builds.side(
        jvm, given, libraries.around(given, jvm.options(), argument), this::classPath);
  }

  private static boolean holdsBenchmarks(String sourceFile) {
    String text = ProblemLoader.source(sourceFile);
    return ANNOTATED.matcher(text).find()
        && text.contains("org.openjdk.jmh")
        && !text.contains("ProblemProvider");
  }

  /** The jar or folder in which this is a class of benchmarks. */
  private static Optional<Path> holder(String name, List<Path> classPath) {
    if (!name.matches("[\\p{L}\\w$]+(\\.[\\p{L}\\w$]+)*")) {
      return Optional.empty();
    }
    for (Path entry : classPath) {
      Optional<String> bytes = ClassPathEntry.read(entry, name.replace('.', '/') + ".class");
      if (bytes.isPresent()) {
        // Its methods may all be inherited.
        boolean benchmarks =
            bytes.get().contains(ANNOTATIONS)
                || ClassPathEntry.read(entry, LIST).orElse("").contains(" " + name + " ");
        return benchmarks && !bytes.get().contains("ProblemProvider")
            ? Optional.of(entry)
            : Optional.empty();
      }
    }
    return Optional.empty();
  }

  /** One for each JVM, and then as many again for an old build. */
  public List<LoadedSuite> load(String argument) {
    return builds.load(
        argument,
        (build, given) ->
            jvms.stream()
                .map(
                    jvm ->
                        jvm.options()
                            .namingVariantInErrors(() -> load(argument, build, given, jvm)))
                .toList());
  }

  private LoadedSuite load(
      String argument, Variant.@Nullable Build build, List<Path> given, Jvm jvm) {
    SideClassPath side = side(argument, jvm, given);
    boolean isClass = !isBuild(argument) && !argument.endsWith(".java");
    Path holder =
        isBuild(argument)
            ? compiledBuild(given.get(0), side)
            : isClass
                ? compiledClass(argument, side)
                : side.compile(List.of(argument), builds.newBuildFor(build, argument), true);
    if (!isClass) {
      side.compileSourcesUsedBy(() -> concat(annotatedClasses(holder), classesIn(list(holder))));
    }
    List<String> modules = side.moduleFlags();
    String name = isBuild(argument) ? given.get(0).toString() : argument;
    try {
      String list = list(holder);
      if (list.isBlank()) {
        Path generated = compiler.scratch();
        Path harness = generate(name, jvm, holder, side.userEntries(), modules, generated);
        side.prepend(generated);
        side.prepend(harness);
        list = list(generated);
      }
      var read =
          (Event.SuiteRead) ask(name, jvm, side.userEntries(), modules, new Job.ReadSuite(list));
      List<BenchmarkInfo> benchmarks =
          read.benchmarks().stream()
              .filter(b -> !isClass || b.name().startsWith(argument.replace('$', '.') + "."))
              .toList();
      if (benchmarks.isEmpty()) {
        throw new BadInputException(name + " has no @Benchmark method");
      }
      Variant variant = jvm.variant(build, given.stream().map(Path::toString).toList());
      Path hints = Files.write(compiler.scratch().resolve("hints"), read.hints());
      sameClasses.add(
          build, jvm, argument, side.allEntries(), isClass ? List.of(argument) : classesIn(list));
      return new LoadedSuite(
          variant,
          jvm,
          side.allEntries(),
          read.jmhVersion(),
          benchmarks,
          concat(read.flags(), modules),
          read.hints(),
          hints);
    } catch (IOException e) {
      throw new ToolFailure("cannot prepare " + name, e);
    }
  }

  /** The jar or folder itself, unless it holds only sources. */
  private static Path compiledBuild(Path build, SideClassPath side) {
    List<String> sources =
        ClassPathEntry.sourceFiles(build).values().stream()
            .map(Path::toString)
            .filter(SuiteLoader::holdsBenchmarks)
            .toList();
    return sources.isEmpty() || !annotatedClasses(build).isEmpty()
        ? build
        : side.compile(sources, null, true);
  }

  /** The jar or folder that holds this class, once it is compiled. */
  private static Path compiledClass(String name, SideClassPath side) {
    side.compileSourcesUsedBy(() -> List.of(name));
    return holder(name, side.userEntries())
        .orElseThrow(() -> new BadInputException("there is no class " + name));
  }

  private static List<String> annotatedClasses(Path holder) {
    return ClassPathEntry.classesThatMention(holder, ANNOTATIONS).stream()
        .filter(
            type ->
                !type.matches("org\\.openjdk\\.jmh\\.(infra|runner|generators|annotations)\\..*"))
        .toList();
  }

  /**
   * The qualified names in JMH's list of benchmarks, which include those of the generated classes.
   */
  private static List<String> classesIn(String list) {
    return QUALIFIED_NAME.matcher(list).results().map(MatchResult::group).distinct().toList();
  }

  private static String list(Path holder) {
    return ClassPathEntry.readText(holder, LIST).orElse("");
  }

  /** Leaves JMH's lists in this folder, and returns that of the generated classes. */
  private Path generate(
      String name, Jvm jvm, Path holder, List<Path> user, List<String> modules, Path folder)
      throws IOException {
    List<String> classes = annotatedClasses(holder);
    if (!classes.isEmpty()) {
      ask(name, jvm, user, modules, new Job.GenerateSuite(classes, folder.toString()));
    }
    try (Stream<Path> tree = Files.walk(folder)) {
      List<Path> sources = tree.filter(file -> file.toString().endsWith(".java")).toList();
      if (sources.isEmpty()) {
        throw new BadInputException(
            name
                + " has no @Benchmark method among its compiled classes. For a problem in it, give the problem's name, and this as --class-path");
      }
      return ProblemLoader.classesOf(
          "the code that JMH generates for " + name,
          compiler.compile(new SourceCompiler.Sources(sources, classPath(user)), jvm));
    }
  }

  private Event ask(String name, Jvm jvm, List<Path> user, List<String> modules, Job job) {
    try {
      Event answer =
          jvm.start(classPath(user), modules, job).finish(timeout.plusSeconds(120), event -> {});
      if (answer instanceof Event.Died died) {
        throw new BadInputException("JMH cannot read it: it " + died.detail());
      }
      return answer;
    } catch (BadInputException e) {
      throw new BadInputException(name + ": " + e.getMessage());
    }
  }

  private List<Path> classPath(List<Path> user) {
    return classPaths.computeIfAbsent(user, own -> ClassPaths.combineWithOwnJmh(kit, own));
  }
}
