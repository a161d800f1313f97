package dev.bakeoff.benchmarks.internal.engine;

import com.sun.management.OperatingSystemMXBean;
import dev.bakeoff.benchmarks.internal.jvm.Jvm;
import dev.bakeoff.core.internal.Words;
import dev.bakeoff.core.internal.samples.Environment;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Describes the machine that a race runs on. */
final class Machine {
  private Machine() {}

  static Environment describe(List<Jvm> jvms) {
    var system = (OperatingSystemMXBean) ManagementFactory.getOperatingSystemMXBean();
    return new Environment(
        system.getName() + " " + system.getArch(),
        processor(),
        system.getAvailableProcessors(),
        memoryBytes(),
        "Java " + Words.list(jvms.stream().map(Jvm::version).distinct().toList()),
        jvms.get(0).args().stream()
            .filter(arg -> jvms.stream().allMatch(jvm -> jvm.args().contains(arg)))
            .toList());
  }

  /** Within a container, its limit. */
  static long memoryBytes() {
    return ((OperatingSystemMXBean) ManagementFactory.getOperatingSystemMXBean())
        .getTotalMemorySize();
  }

  private static @Nullable String processor() {
    try (Stream<String> lines = Files.lines(Path.of("/proc/cpuinfo"))) {
      return lines
          .filter(line -> line.startsWith("model name"))
          .map(line -> line.substring(line.indexOf(':') + 1).strip())
          .findFirst()
          .orElse(null);
    } catch (IOException e) {
      return System.getenv("PROCESSOR_IDENTIFIER");
    }
  }
}
