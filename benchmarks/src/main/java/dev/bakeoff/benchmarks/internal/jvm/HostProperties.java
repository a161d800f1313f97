package dev.bakeoff.benchmarks.internal.jvm;

import java.lang.management.ManagementFactory;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/**
 * Passes this JVM's system properties on to its children, so that code behind a flag runs there as
 * it does here.
 */
public final class HostProperties {
  /** What each JVM defines for itself, and what only describes how this one was started. */
  private static final Pattern OWN =
      Pattern.compile(
          "java\\.(vm|vendor|version|specification|runtime|class|home|library|io\\.tmpdir)\\b.*"
              + "|(sun|os|user|file|line|path|native|stdin|stdout|stderr|surefire|jdk\\.module)\\..*|jdk\\.debug");

  /**
   * What a JVM reads as it starts. An agent's or a build tool's own settings would not suit a
   * child.
   */
  private static final Pattern AT_START =
      Pattern.compile(
          "-D(?!java\\.(class\\.path|system\\.class\\.loader|security\\.manager)|jdk\\.module\\.)(java|jdk|sun|user|file)\\..*");

  private HostProperties() {}

  /** Those that were given as {@code -D} arguments and would come too late in any other way. */
  public static List<String> arguments() {
    return ManagementFactory.getRuntimeMXBean().getInputArguments().stream()
        .filter(AT_START.asMatchPredicate())
        .toList();
  }

  /** The rest, however they were set, apart from any that these arguments set. */
  public static Map<String, String> others(List<String> jvmArgs) {
    Map<String, String> properties = new HashMap<>();
    for (String name : System.getProperties().stringPropertyNames()) {
      boolean given = jvmArgs.stream().anyMatch(arg -> (arg + "=").startsWith("-D" + name + "="));
      if (!given && !OWN.matcher(name).matches()) {
        properties.put(name, System.getProperty(name, ""));
      }
    }
    return properties;
  }
}
