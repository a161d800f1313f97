package dev.bakeoff.benchmarks.internal.plan;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.bakeoff.benchmarks.internal.TextFiles;
import dev.bakeoff.benchmarks.internal.child.BenchmarkInfo;
import dev.bakeoff.benchmarks.internal.child.Event;
import dev.bakeoff.benchmarks.internal.child.Javac;
import dev.bakeoff.benchmarks.internal.child.Job;
import dev.bakeoff.benchmarks.internal.jvm.ClassFolder;
import dev.bakeoff.benchmarks.internal.jvm.ClassPaths;
import dev.bakeoff.benchmarks.internal.jvm.Jvm;
import dev.bakeoff.benchmarks.internal.jvm.SourceCompiler;
import dev.bakeoff.benchmarks.internal.jvm.ToolFailure;
import dev.bakeoff.core.BadInputException;
import dev.bakeoff.core.internal.samples.Variant;
import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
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
final class SuiteLoader {
  private static final String LIST = "META-INF/BenchmarkList";
  private static final String ANNOTATIONS = "Lorg/openjdk/jmh/annotations/";
  private static final Pattern ANNOTATED =
      Pattern.compile("@(org\\.openjdk\\.jmh\\.annotations\\.)?Benchmark\\b");

  private final Request request;
  private final List<Jvm> jvms;
  private final SourceCompiler compiler;
  private final Map<List<Path>, List<Path>> classPaths = new HashMap<>();

  SuiteLoader(Request request, List<Jvm> jvms, SourceCompiler compiler) {
    this.request = request;
    this.jvms = jvms;
    this.compiler = compiler;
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
  boolean isSuite(String argument) {
    if (isBuild(argument)) {
      return true;
    } else if (!argument.endsWith(".java")) {
      return holder(
              argument,
              jvms.get(0).options().before(ClassPaths.parse("--class-path", request.classPath)))
          .isPresent();
    }
    try {
      Path file = Path.of(argument);
      String text = Files.size(file) > Javac.MAX_SOURCE_BYTES ? "" : TextFiles.read(file);
      return ANNOTATED.matcher(text).find()
          && text.contains("org.openjdk.jmh")
          && !text.contains("ProblemProvider");
    } catch (IOException e) {
      // The compiler says what is wrong with it.
      return false;
    }
  }

  /** The jar or folder in which this is a class of benchmarks. */
  private static Optional<Path> holder(String name, List<Path> classPath) {
    if (!name.matches("[\\p{L}\\w$]+(\\.[\\p{L}\\w$]+)*")) {
      return Optional.empty();
    }
    for (Path entry : classPath) {
      Optional<String> bytes = ClassFolder.read(entry, name.replace('.', '/') + ".class");
      if (bytes.isPresent()) {
        // Its methods may all be inherited.
        boolean benchmarks =
            bytes.get().contains(ANNOTATIONS)
                || ClassFolder.read(entry, LIST).orElse("").contains(" " + name + " ");
        return benchmarks && !bytes.get().contains("ProblemProvider")
            ? Optional.of(entry)
            : Optional.empty();
      }
    }
    return Optional.empty();
  }

  /** One for each JVM, and then as many again for an old build. */
  List<LoadedSuite> load(String argument) {
    List<Path> now = ClassPaths.parse("--class-path", request.classPath);
    String against = request.against;
    List<LoadedSuite> loaded =
        load(
            argument,
            against == null ? null : Variant.Build.NEW,
            isBuild(argument) ? concat(List.of(existing(argument)), now) : now);
    if (against == null) {
      return loaded;
    }
    List<Path> old = Loader.oldBuild(against);
    // A jar is its own build, so the class path holds what both builds need.
    return Loader.withOld(
        loaded,
        () -> load(argument, Variant.Build.OLD, isBuild(argument) ? concat(old, now) : old));
  }

  private static Path existing(String argument) {
    if (!Files.exists(Path.of(argument))) {
      throw new BadInputException(argument + " does not exist");
    }
    return Path.of(argument);
  }

  private List<LoadedSuite> load(String argument, Variant.@Nullable Build build, List<Path> given) {
    return jvms.stream()
        .map(jvm -> jvm.options().blame(() -> load(argument, build, given, jvm)))
        .toList();
  }

  private LoadedSuite load(
      String argument, Variant.@Nullable Build build, List<Path> given, Jvm jvm) {
    List<Path> user = jvm.options().before(given);
    List<String> modules = List.of();
    boolean isClass = !isBuild(argument) && !argument.endsWith(".java");
    if (argument.endsWith(".java")) {
      SourceCompiler.Compiled compiled =
          compiler.compile(
              new SourceCompiler.Sources(
                  List.of(Path.of(argument)), classPath(user), build == Variant.Build.OLD, true),
              jvm);
      user = concat(List.of(Loader.classesOf(argument, compiled)), user);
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
    return new String(
        ClassFolder.read(holder, LIST).orElse("").getBytes(StandardCharsets.ISO_8859_1), UTF_8);
  }

  /** Leaves JMH's lists in this folder, and returns that of the generated classes. */
  private Path generate(
      String name, Jvm jvm, Path holder, List<Path> user, List<String> modules, Path folder)
      throws IOException {
    List<String> classes =
        ClassFolder.classesThatMention(holder, ANNOTATIONS).stream()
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
      return Loader.classesOf(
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

  private static <T> List<T> concat(List<T> first, List<T> second) {
    return Stream.concat(first.stream(), second.stream()).toList();
  }
}
