package dev.bakeoff.benchmarks.internal.trace;

import java.io.Serializable;

/**
 * A method of a class.
 *
 * @param type the JVM's internal name
 * @param signature its name and its descriptor, as in {@code size()I}
 */
public record MethodId(String type, String signature) implements Serializable {}
