package dev.bakeoff.benchmarks.internal.load.sides;

import dev.bakeoff.benchmarks.internal.child.compile.Javac;
import dev.bakeoff.benchmarks.internal.child.compile.SourceFile;
import dev.bakeoff.benchmarks.internal.classpath.ClassPathEntry;
import dev.bakeoff.benchmarks.internal.system.TextFiles;
import dev.bakeoff.benchmarks.internal.wire.MethodName;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/** Tells what a PROBLEM argument names, as far as its text and the file system show. */
public final class ProblemArgument {
  /** Where JMH lists the benchmarks of a jar or a folder. */
  public static final String BENCHMARK_LIST = "META-INF/BenchmarkList";

  private static final Pattern ANNOTATED =
      Pattern.compile("@(org\\.openjdk\\.jmh\\.annotations\\.)?Benchmark\\b");

  private ProblemArgument() {}

  /** Whether this jar or folder has JMH benchmarks, compiled or as source. */
  public static boolean holdsBenchmarks(Path entry) {
    return !ClassPathEntry.readText(entry, BENCHMARK_LIST).orElse("").isBlank()
        || !ClassPathEntry.classesThatMention(entry, "Lorg/openjdk/jmh/annotations/Benchmark;")
            .isEmpty()
        || ClassPathEntry.sourceFiles(entry).values().stream()
            .anyMatch(file -> declaresBenchmarks(file.toString()));
  }

  public static boolean declaresBenchmarks(String sourceFile) {
    String text = source(sourceFile);
    return ANNOTATED.matcher(text).find()
        && text.contains("org.openjdk.jmh")
        && !text.contains("ProblemProvider");
  }

  /**
   * Whether it names a jar or a folder of JMH benchmarks, which is a build by itself. A folder that
   * happens to have a problem's name is none.
   */
  public static boolean isBuild(String argument) {
    File file = new File(argument);
    return file.isDirectory()
        ? file.getParent() != null
            || argument.equals(".")
            || argument.endsWith("/")
            || new File(file, BENCHMARK_LIST).isFile()
        : argument.toLowerCase(Locale.ROOT).endsWith(".jar");
  }

  /**
   * Whether it names a plain method: with {@code ::}, or as a source file that does not use the
   * kit. A file may yet inherit a problem, which only its compiled class shows.
   */
  public static boolean mayBeMethod(String argument) {
    return argument.contains("::")
        || (argument.endsWith(".java")
            && !declaresBenchmarks(argument)
            && !source(argument).contains("dev.bakeoff.core"));
  }

  /** The folder in which the packages of this source file begin. */
  public static Path sourceRoot(String file) {
    Path folder = Path.of(file).resolveSibling(".").normalize();
    String packages = SourceFile.packageOf(source(file)).replace('.', '/');
    if (!packages.isEmpty() && folder.toAbsolutePath().normalize().endsWith(packages)) {
      folder = folder.resolve(packages.replaceAll("[^/]+", "..")).normalize();
    }
    return folder.toString().isEmpty() ? Path.of(".") : folder;
  }

  /** The class that a source file is named for. */
  public static String mainClass(String file) {
    String name = String.valueOf(Path.of(file).getFileName()).replaceFirst("\\.java$", "");
    String packageName = SourceFile.packageOf(source(file));
    return packageName.isEmpty() ? name : packageName + "." + name;
  }

  /** The files in which these arguments name plain methods. */
  public static List<String> methodFiles(List<String> arguments) {
    return arguments.stream()
        .filter(ProblemArgument::mayBeMethod)
        .map(MethodName::parse)
        .filter(MethodName::isInFile)
        .map(MethodName::place)
        .toList();
  }

  /** The source roots of those files. */
  public static List<String> sourceRoots(List<String> arguments) {
    return methodFiles(arguments).stream()
        .filter(file -> Files.isRegularFile(Path.of(file)))
        .map(file -> sourceRoot(file).toString())
        .distinct()
        .toList();
  }

  /** The text of a source file. It is empty if that cannot be read: the compiler will say why. */
  public static String source(String file) {
    try {
      return Files.size(Path.of(file)) > Javac.MAX_SOURCE_BYTES
          ? ""
          : TextFiles.read(Path.of(file));
    } catch (IOException e) {
      return "";
    }
  }
}
