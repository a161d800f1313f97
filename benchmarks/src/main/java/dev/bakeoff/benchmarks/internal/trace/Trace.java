package dev.bakeoff.benchmarks.internal.trace;

import java.io.Serializable;
import java.util.HashSet;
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

  /** That of this JVM, which has the agent. */
  public static Trace soFar() {
    Set<MethodId> ran = new HashSet<>();
    for (int i = 0; i < Probes.METHODS.size(); i++) {
      if (Probes.ran[i]) {
        ran.add(new MethodId(Probes.METHODS.get(i)[0], Probes.METHODS.get(i)[1]));
      }
    }
    return new Trace(new HashSet<>(Probes.LOADED), ran, Probes.complete);
  }

  /** Whether the methods of this class show in a trace. */
  public static boolean covers(String type) {
    return !NOT_TRACED.matcher(type).matches();
  }
}
