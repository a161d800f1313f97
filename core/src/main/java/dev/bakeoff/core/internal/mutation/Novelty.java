package dev.bakeoff.core.internal.mutation;

import java.io.Serializable;
import org.jspecify.annotations.Nullable;

/**
 * What sets an input apart from all of its workload's.
 *
 * @param outside in words; empty if nothing does
 * @param accepts a lambda for {@code .accepts} that is false for it; null if there is none
 */
public record Novelty(String outside, @Nullable String accepts) implements Serializable {
  public static final Novelty NONE = new Novelty("", null);
}
