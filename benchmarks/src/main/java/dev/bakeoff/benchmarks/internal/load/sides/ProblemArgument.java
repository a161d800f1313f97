package dev.bakeoff.benchmarks.internal.load.sides;

import dev.bakeoff.benchmarks.internal.child.compile.Javac;
import dev.bakeoff.benchmarks.internal.classpath.ClassPathEntry;
import dev.bakeoff.benchmarks.internal.system.TextFiles;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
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
