/** Checking and racing from Java: start at {@link dev.bakeoff.benchmarks.Bakeoff}. */
@NullMarked
package dev.bakeoff.benchmarks;

import org.jspecify.annotations.NullMarked;
