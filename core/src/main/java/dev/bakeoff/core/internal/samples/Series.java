package dev.bakeoff.core.internal.samples;

import dev.bakeoff.core.internal.Words;
import java.util.Map;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** What heats have in common when they differ only in size. */
public record Series(
    String problem, @Nullable String workload, String mode, Map<String, String> params) {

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
