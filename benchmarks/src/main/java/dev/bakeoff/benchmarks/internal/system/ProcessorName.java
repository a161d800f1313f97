package dev.bakeoff.benchmarks.internal.system;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Asks the operating system what the processor is called. */
public final class ProcessorName {
  /** As /proc/cpuinfo, lscpu, sysctl and reg write it. */
  private static final Pattern NAME =
      Pattern.compile(
          "(?im)^\\s*(?:model name\\s*:|machdep\\.cpu\\.brand_string:|ProcessorNameString\\s+REG_SZ)[ \\t]*(\\S.*?)\\s*$");

  private ProcessorName() {}

  public static @Nullable String here() {
    String system = System.getProperty("os.name");
    if (system.startsWith("Windows")) {
      return ask(
              "reg",
              "query",
              "HKLM\\HARDWARE\\DESCRIPTION\\System\\CentralProcessor\\0",
              "/v",
              "ProcessorNameString")
          .orElse(System.getenv("PROCESSOR_IDENTIFIER"));
    } else if (system.startsWith("Mac")) {
      return ask("/usr/sbin/sysctl", "machdep.cpu.brand_string").orElse(null);
    }
    try {
      // On Arm, only lscpu knows.
      return parse(Files.readString(Path.of("/proc/cpuinfo")))
          .or(() -> ask("env", "LC_ALL=C", "lscpu"))
          .orElse(null);
    } catch (IOException e) {
      return null;
    }
  }

  private static Optional<String> ask(String... command) {
    return parse(ProgramResult.run(Path.of("."), List.of(command)).output());
  }

  static Optional<String> parse(String output) {
    return NAME.matcher(output).results().map(found -> found.group(1)).findFirst();
  }
}
