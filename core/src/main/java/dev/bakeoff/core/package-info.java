/** Defining a problem: start at {@link dev.bakeoff.core.Problem#named}. */
@NullMarked
package dev.bakeoff.core;

import org.jspecify.annotations.NullMarked;
