package dev.bakeoff.benchmarks.internal.load;

import static dev.bakeoff.benchmarks.internal.load.BuildClassPaths.concat;

import dev.bakeoff.benchmarks.internal.classpath.ClassPathEntry;
import dev.bakeoff.benchmarks.internal.classpath.ClassPaths;
import dev.bakeoff.benchmarks.internal.jvm.Jvm;
import dev.bakeoff.benchmarks.internal.jvm.SourceCompiler;
import dev.bakeoff.benchmarks.internal.options.Request;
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
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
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

  private final Request request;
  private final List<Jvm> jvms;
  private final SourceCompiler compiler;
  private final BuildClassPaths builds;
  private final Libraries libraries;
  private final Map<List<Path>, List<Path>> classPaths = new HashMap<>();

  SuiteLoader(
      Request request,
      List<Jvm> jvms,
      SourceCompiler compiler,
      BuildClassPaths builds,
      Libraries libraries) {
    this.request = request;
    this.jvms = jvms;
    this.compiler = compiler;
    this.builds = builds;
    this.libraries = libraries;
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
    } else if (!argument.endsWith(".java")) {
      return holder(
              argument, libraries.around(builds.now(argument), jvms.get(0).options(), argument))
          .isPresent();
    }
    String text = ProblemLoader.source(argument);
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
    List<Path> user = libraries.around(given, jvm.options(), argument);
    List<String> modules = List.of();
    boolean isClass = !isBuild(argument) && !argument.endsWith(".java");
    if (argument.endsWith(".java")) {
      SourceCompiler.Compiled compiled =
          compiler.compile(builds.sources(argument, classPath(user), build, true), jvm);
      user = concat(List.of(ProblemLoader.classesOf(argument, compiled)), user);
      modules =
          Stream.ofNullable(compiled.module()).map(module -> "--add-modules=" + module).toList();
    }
    Path holder =
        isClass
            ? holder(argument, user)
                .orElseThrow(() -> new BadInputException("there is no class " + argument))
            : (isBuild(argument) ? given : user).get(0);
    String name = isBuild(argument) ? holder.toString() : argument;
    try {
      String list = list(holder);
      if (list.isBlank()) {
        Path generated = compiler.scratch();
        user =
            concat(List.of(generate(name, jvm, holder, user, modules, generated), generated), user);
        list = list(generated);
      }
      var read = (Event.SuiteRead) ask(name, jvm, user, modules, new Job.ReadSuite(list));
      List<BenchmarkInfo> benchmarks =
          read.benchmarks().stream()
              .filter(b -> !isClass || b.name().startsWith(argument.replace('$', '.') + "."))
              .toList();
      if (benchmarks.isEmpty()) {
        throw new BadInputException(name + " has no @Benchmark method");
      }
      Variant variant = jvm.variant(build, given.stream().map(Path::toString).toList());
      Path hints = Files.write(compiler.scratch().resolve("hints"), read.hints());
      return new LoadedSuite(
          variant,
          jvm,
          classPath(user),
          read.jmhVersion(),
          benchmarks,
          concat(read.flags(), modules),
          read.hints(),
          hints);
    } catch (IOException e) {
      throw new ToolFailure("cannot prepare " + name, e);
    }
  }

  private static String list(Path holder) {
    return ClassPathEntry.readText(holder, LIST).orElse("");
  }

  /** Leaves JMH's lists in this folder, and returns that of the generated classes. */
  private Path generate(
      String name, Jvm jvm, Path holder, List<Path> user, List<String> modules, Path folder)
      throws IOException {
    List<String> classes =
        ClassPathEntry.classesThatMention(holder, ANNOTATIONS).stream()
            .filter(
                type ->
                    !type.matches(
                        "org\\.openjdk\\.jmh\\.(infra|runner|generators|annotations)\\..*"))
            .toList();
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
          jvm.start(classPath(user), modules, job)
              .finish(request.timeout.plusSeconds(120), event -> {});
      if (answer instanceof Event.Died died) {
        throw new BadInputException("JMH cannot read it: it " + died.detail());
      }
      return answer;
    } catch (BadInputException e) {
      throw new BadInputException(name + ": " + e.getMessage());
    }
  }

  private List<Path> classPath(List<Path> user) {
    return classPaths.computeIfAbsent(user, own -> ClassPaths.combineWithOwnJmh(request.kit, own));
  }
}
