package dev.bakeoff.benchmarks.internal.load.sides;

import dev.bakeoff.benchmarks.internal.child.compile.Javac;
import dev.bakeoff.benchmarks.internal.system.TextFiles;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;

/** Tells what a PROBLEM argument names, as far as its text and the file system show. */
public final class ProblemArgument {
  /** Where JMH lists the benchmarks of a jar or a folder. */
  public static final String BENCHMARK_LIST = "META-INF/BenchmarkList";

  private ProblemArgument() {}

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
