package dev.bakeoff.core.internal.run;

import dev.bakeoff.core.internal.text.Words;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The machine and the JVM of a run. Imported results leave most of it unknown. */
public record Environment(
    @Nullable String os,
    @Nullable String cpu,
    @Nullable Integer cores,
    @Nullable Long memoryBytes,
    @Nullable String jvm,
    List<String> jvmArgs) {

  public String describe() {
    String text =
        Stream.of(
                cpu,
                cores == null ? null : Words.count(cores, "core"),
                memoryBytes == null ? null : Words.bytes((double) memoryBytes),
                os,
                jvm,
                jvmArgs.isEmpty() ? null : String.join(" ", jvmArgs))
            .filter(Objects::nonNull)
            .collect(Collectors.joining(", "));
    return text.isEmpty() ? "not recorded" : text;
  }
}
