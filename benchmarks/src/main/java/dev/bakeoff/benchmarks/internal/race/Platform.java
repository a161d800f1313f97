package dev.bakeoff.benchmarks.internal.race;

import dev.bakeoff.benchmarks.internal.child.Outline;
import dev.bakeoff.benchmarks.internal.jvm.Jvm;
import dev.bakeoff.core.internal.Names;
import dev.bakeoff.core.internal.StrategyInfo;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One JVM with one class path, and the problem as it is found there.
 *
 * @param userClassPath as the user wrote it
 * @param module a JDK module that the problem's own source needs
 * @param suffix what is added to a strategy's name to make its id here
 */
record Platform(
    Jvm jvm,
    List<Path> classPath,
    List<String> userClassPath,
    @Nullable String module,
    Outline outline,
    @Nullable String build,
    String suffix) {

  /** The arguments that add the JDK modules that these strategies need. */
  List<String> modules(Stream<StrategyInfo> strategies) {
    return Stream.concat(Stream.ofNullable(module), strategies.map(StrategyInfo::module))
        .filter(Objects::nonNull)
        .distinct()
        .map(name -> "--add-modules=" + name)
        .toList();
  }

  StrategyInfo reference() {
    return Names.find("strategy", outline.reference(), outline.strategies(), StrategyInfo::name);
  }
}
