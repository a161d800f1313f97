package dev.bakeoff.core.internal.samples;

import static java.util.Objects.requireNonNull;

import dev.bakeoff.core.internal.Words;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/**
 * What cases have in common when they differ only in size.
 *
 * @param mode JMH's name for what was measured; "avgt" in a race
 * @param params JMH parameters of imported results, apart from the size
 */
public record Series(
    String problem, @Nullable String workload, String mode, Map<String, String> params) {
  public Series {
    requireNonNull(problem, "problem");
    requireNonNull(mode, "mode");
    requireNonNull(params, "params");
  }

  public Series withParam(String name, String value) {
    Map<String, String> more = new LinkedHashMap<>(params);
    more.put(name, value);
    return new Series(problem, workload, mode, more);
  }

  /** "knights, sparse", with the mode and parameters where they say something. */
  public String title() {
    var title = new StringJoiner(", ").add(problem);
    if (workload != null) {
      title.add(workload);
    }
    params.forEach((name, value) -> title.add(name + "=" + value));
    return (mode.equals("avgt") ? title : title.add("mode " + mode)).toString();
  }

  public String title(@Nullable Long size) {
    return size == null ? title() : title() + ", size " + Words.count(size);
  }
}
