package dev.bakeoff.benchmarks.internal.jvm;

import com.sun.management.OperatingSystemMXBean;
import dev.bakeoff.benchmarks.internal.system.ProcessorName;
import dev.bakeoff.core.internal.run.Environment;
import dev.bakeoff.core.internal.text.Words;
import java.lang.management.ManagementFactory;
import java.util.List;

/** Describes the machine that a race runs on. */
public final class Machine {
  private Machine() {}

  public static Environment describe(List<Jvm> jvms) {
    var system = (OperatingSystemMXBean) ManagementFactory.getOperatingSystemMXBean();
    return new Environment(
        system.getName() + " " + system.getArch(),
        ProcessorName.here(),
        system.getAvailableProcessors(),
        memoryBytes(),
        "Java " + Words.list(jvms.stream().map(Jvm::version).distinct().toList()),
        jvms.get(0).args().stream()
            .filter(arg -> jvms.stream().allMatch(jvm -> jvm.args().contains(arg)))
            .toList());
  }

  /** Within a container, its limit. */
  public static long memoryBytes() {
    return ((OperatingSystemMXBean) ManagementFactory.getOperatingSystemMXBean())
        .getTotalMemorySize();
  }
}
