package dev.bakeoff.benchmarks.internal.load.jmh;

import static dev.bakeoff.benchmarks.internal.load.sides.BuildClassPaths.concat;

import dev.bakeoff.benchmarks.internal.classpath.ClassFiles;
import dev.bakeoff.benchmarks.internal.classpath.ClassPathEntry;
import dev.bakeoff.benchmarks.internal.classpath.ClassPaths;
import dev.bakeoff.benchmarks.internal.jvm.Jvm;
import dev.bakeoff.benchmarks.internal.jvm.SourceCompiler;
import dev.bakeoff.benchmarks.internal.load.sides.LoadingContext;
import dev.bakeoff.benchmarks.internal.load.sides.ProblemArgument;
import dev.bakeoff.benchmarks.internal.load.sides.SideClassPath;
import dev.bakeoff.benchmarks.internal.system.ToolFailure;
import dev.bakeoff.benchmarks.internal.wire.BenchmarkInfo;
import dev.bakeoff.benchmarks.internal.wire.Event;
import dev.bakeoff.benchmarks.internal.wire.Job;
import dev.bakeoff.core.BadInputException;
import dev.bakeoff.core.internal.run.plan.Variant;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Finds JMH benchmarks in each variant, and generates their harness where the user's build has not.
 */
public final class SuiteLoader {

  private static final String ANNOTATIONS = "Lorg/openjdk/jmh/annotations/";

  /** A class is inspected before it is known what its {@code @Fork} would switch on. */
  private static final List<String> ANY_CLASS_LOADS =
      List.of("--add-modules=ALL-SYSTEM", "--enable-preview");

  private static final Pattern QUALIFIED_NAME =
      Pattern.compile("[\\p{L}\\w$]++(\\.[\\p{L}\\w$]++)++");

  private static final Pattern NOT_THE_USERS =
      Pattern.compile(
          "org\\.openjdk\\.jmh\\.(infra|runner|generators|annotations)\\..*|.*generated\\..*_jmh(Test|Type).*");

  private final LoadingContext context;
  private final Map<List<Path>, List<Path>> classPaths = new HashMap<>();

  public SuiteLoader(LoadingContext context) {
    this.context = context;
  }

  /** Whether it names JMH benchmarks. A class that is also a problem counts as a problem. */
  public boolean isSuite(String argument) {
    if (ProblemArgument.isBuild(argument)) {
      return true;
    } else if (argument.endsWith(".java")) {
      return ProblemArgument.declaresBenchmarks(argument);
    }
    SideClassPath side = side(argument, context.jvms.get(0), context.builds.newBuild(argument));
    String source = side.uncompiledSources().get(ClassPaths.topLevelClass(argument));
    return source != null
        ? ProblemArgument.declaresBenchmarks(source)
        : holder(argument, side.userEntries()).isPresent();
  }

  private SideClassPath side(String argument, Jvm jvm, List<Path> given) {
    return context.classPath(List.of(argument), jvm, given, this::classPath);
  }

  /** The jar or folder in which this is a class of benchmarks. */
  private static Optional<Path> holder(String name, List<Path> classPath) {
    if (!name.matches("[\\p{L}\\w$]+(\\.[\\p{L}\\w$]+)*")) {
      return Optional.empty();
    }
    for (Path entry : classPath) {
      Optional<String> bytes = ClassPathEntry.read(entry, name.replace('.', '/') + ".class");
      if (bytes.isPresent()) {
        try (var classes = new ClassFiles(classPath)) {
          return Optional.of(entry)
              .filter(it -> isAnnotated(name, classes) && !bytes.get().contains("ProblemProvider"));
        }
      }
    }
    return Optional.empty();
  }

  public List<LoadedSuite> load(String argument) {
    return context.loadOnEachSide(
        argument, (build, given, jvm) -> load(argument, build, given, jvm));
  }

  private LoadedSuite load(
      String argument, Variant.@Nullable Build build, List<Path> given, Jvm jvm) {
    SideClassPath side = side(argument, jvm, given);
    boolean isClass = !ProblemArgument.isBuild(argument) && !argument.endsWith(".java");
    Path holder =
        ProblemArgument.isBuild(argument)
            ? compiledBuild(build == Variant.Build.OLD ? oldSuite(given) : given.get(0), side)
            : isClass
                ? compiledClass(argument, side)
                : side.compile(
                    List.of(argument), context.builds.newBuildFor(build, argument), true);
    if (!isClass) {
      side.compileSourcesUsedBy(
          () -> concat(annotatedClasses(holder, side.userEntries()), classesIn(list(holder))));
    }
    List<String> modules = side.moduleFlags();
    String name = ProblemArgument.isBuild(argument) ? given.get(0).toString() : argument;
    try {
      String list = list(holder);
      if (list.isBlank() || hasForeignHarness(holder, side.userEntries())) {
        Path generated = context.compiler.scratch();
        Path harness = generate(name, jvm, holder, side.userEntries(), generated);
        side.prepend(generated);
        side.prepend(harness);
        list = list(generated);
      }
      var read = (Event.SuiteRead) ask(name, jvm, side.userEntries(), new Job.ReadSuite(list));
      List<BenchmarkInfo> benchmarks =
          read.benchmarks().stream()
              .filter(b -> !isClass || b.name().startsWith(argument.replace('$', '.') + "."))
              .toList();
      if (benchmarks.isEmpty()) {
        throw new BadInputException(name + " has no @Benchmark method");
      }
      Variant variant = jvm.variant(build, given.stream().map(Path::toString).toList());
      Path hints = Files.write(context.compiler.scratch().resolve("hints"), read.hints());
      context.sameClasses.add(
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

  /** The old code comes first where it has no benchmarks of its own. */
  private static Path oldSuite(List<Path> given) {
    return given.stream().filter(ProblemArgument::holdsBenchmarks).findFirst().orElse(given.get(0));
  }

  /** The jar or folder itself, unless it holds only sources. */
  private static Path compiledBuild(Path build, SideClassPath side) {
    List<String> sources =
        ClassPathEntry.sourceFiles(build).values().stream()
            .map(Path::toString)
            .filter(ProblemArgument::declaresBenchmarks)
            .toList();
    return sources.isEmpty() || !annotatedClasses(build, List.of()).isEmpty()
        ? build
        : side.compile(sources, null, true);
  }

  /** The jar or folder that holds this class, once it is compiled. */
  private static Path compiledClass(String name, SideClassPath side) {
    side.compileSourcesUsedBy(() -> List.of(name));
    return holder(name, side.userEntries())
        .orElseThrow(() -> new BadInputException("there is no class " + name));
  }

  /** Those that have one of JMH's annotations, or inherit one. */
  private static List<String> annotatedClasses(Path holder, List<Path> classPath) {
    try (var classes = new ClassFiles(concat(List.of(holder), classPath))) {
      return ClassPathEntry.classes(holder).stream()
          .filter(type -> !NOT_THE_USERS.matcher(type).matches() && isAnnotated(type, classes))
          .toList();
    }
  }

  private static boolean isAnnotated(String type, ClassFiles classes) {
    return Stream.iterate(type, Objects::nonNull, classes::superclass)
        .anyMatch(one -> classes.mentions(one, ANNOTATIONS));
  }

  /**
   * Up to 1.23, JMH put its harness in a package of another name and listed it in another form, so
   * only that version can run it.
   */
  private static boolean hasForeignHarness(Path holder, List<Path> user) {
    return !ClassPaths.holds(user, "org/openjdk/jmh/runner/Runner.class")
        && ClassPathEntry.classes(holder).stream()
            .anyMatch(type -> type.matches(".*\\.generated\\..*_jmhTest"));
  }

  /**
   * The qualified names in JMH's list of benchmarks, which include those of the generated classes.
   */
  private static List<String> classesIn(String list) {
    return QUALIFIED_NAME.matcher(list).results().map(MatchResult::group).distinct().toList();
  }

  private static String list(Path holder) {
    return ClassPathEntry.readText(holder, ProblemArgument.BENCHMARK_LIST).orElse("");
  }

  /** Leaves JMH's lists in this folder, and returns that of the generated classes. */
  private Path generate(String name, Jvm jvm, Path holder, List<Path> user, Path folder)
      throws IOException {
    List<String> classes = annotatedClasses(holder, user);
    if (!classes.isEmpty()) {
      ask(name, jvm, user, new Job.GenerateSuite(classes, folder.toString()));
    }
    try (Stream<Path> tree = Files.walk(folder)) {
      List<Path> sources = tree.filter(file -> file.toString().endsWith(".java")).toList();
      if (sources.isEmpty()) {
        throw new BadInputException(
            name
                + " has no @Benchmark method among its compiled classes. For a problem in it, give the problem's name, and this as --class-path");
      }
      return context
          .compiler
          .compile(new SourceCompiler.Sources(sources, classPath(user)), jvm)
          .classesOrThrow("the code that JMH generates for " + name);
    }
  }

  private Event ask(String name, Jvm jvm, List<Path> user, Job job) {
    try {
      Event answer =
          jvm.start(classPath(user), ANY_CLASS_LOADS, job)
              .finish(context.timeout.plusSeconds(120), event -> {});
      if (answer instanceof Event.Died died) {
        throw new BadInputException("JMH cannot read it: it " + died.detail());
      }
      return answer;
    } catch (BadInputException e) {
      throw new BadInputException(name + ": " + e.getMessage());
    }
  }

  private List<Path> classPath(List<Path> user) {
    return classPaths.computeIfAbsent(user, own -> ClassPaths.combineWithOwnJmh(context.kit, own));
  }
}
