package dev.bakeoff.benchmarks.internal.load.methods;

import dev.bakeoff.benchmarks.internal.jvm.Jvm;
import dev.bakeoff.benchmarks.internal.load.sides.SideClassPath;
import dev.bakeoff.core.internal.run.plan.Variant;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Plain methods that one JVM can hold, in one build and variant.
 *
 * @param apart whether other methods need a side of their own, since their classes have the same
 *     names
 */
public record MethodSide(
    Variant.@Nullable Build build,
    List<Path> given,
    Jvm jvm,
    SideClassPath classPath,
    boolean apart,
    List<NamedMethod> methods) {}
