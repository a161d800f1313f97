package dev.bakeoff.benchmarks.internal.load.jmh;

import dev.bakeoff.benchmarks.internal.jvm.Jvm;
import dev.bakeoff.benchmarks.internal.wire.BenchmarkInfo;
import dev.bakeoff.core.internal.run.plan.Variant;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * JMH benchmarks as one variant has them.
 *
 * @param flags what their JMH gives a fork, apart from its hints to the compiler
 * @param hintsFile holds the hints; null if they are among the flags
 */
public record LoadedSuite(
    Variant variant,
    Jvm jvm,
    List<Path> classPath,
    String jmhVersion,
    List<BenchmarkInfo> benchmarks,
    List<String> flags,
    List<String> hints,
    @Nullable Path hintsFile) {}
