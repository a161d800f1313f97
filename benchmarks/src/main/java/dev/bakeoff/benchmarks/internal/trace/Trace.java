package dev.bakeoff.benchmarks.internal.trace;

import java.io.Serializable;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * What ran in a traced fork, apart from the JDK and the harness. Classes have the JVM's internal
 * names, such as {@code my/pkg/Foo}.
 *
 * @param complete false if some class could not be instrumented
 */
public record Trace(Set<String> loaded, Set<MethodId> ran, boolean complete)
    implements Serializable {
  private static final Pattern NOT_TRACED =
      Pattern.compile(
          "(java|jdk|sun|com/sun/proxy|joptsimple|dev/bakeoff/(core|benchmarks)|org/openjdk/jmh/(annotations|generators|infra|profile|results|runner|util))/.*");

  /** Whether the methods of this class show in a trace. */
  public static boolean covers(String type) {
    return !NOT_TRACED.matcher(type).matches();
  }
}
