package dev.bakeoff.benchmarks.internal.report;

import com.fasterxml.jackson.annotation.JsonProperty;
import dev.bakeoff.core.internal.run.ChangedMethod;
import java.util.List;
import java.util.Set;

/** A changed method that no benchmark ran, so that a gate says nothing about it. */
public record UnmeasuredMethod(@JsonProperty("class") String type, String method) {
  /** Of merged shards, one may have run what the others did not. */
  static List<UnmeasuredMethod> among(List<ChangedMethod> changed) {
    Set<ChangedMethod> all = Set.copyOf(changed);
    return changed.stream()
        .filter(one -> !all.contains(new ChangedMethod(one.type(), one.signature(), true)))
        .map(one -> new UnmeasuredMethod(one.type(), one.signature().replaceFirst("\\(.*", "")))
        .distinct()
        .toList();
  }

  @Override
  public String toString() {
    return type + "." + method;
  }
}
