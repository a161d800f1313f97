package dev.bakeoff.core.internal.mutation;

import java.io.Serializable;
import org.jspecify.annotations.Nullable;

/**
 * A value that the code under test mentions, or compares with.
 *
 * @param value a Long, a Double or a String
 * @param replaced what the code held against it; null for a constant that is only mentioned
 */
public record Hint(Serializable value, @Nullable Long replaced) implements Serializable {}
