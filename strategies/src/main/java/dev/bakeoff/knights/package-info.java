/** Judging a king against knights, as a tool and as two problems to race. */
@NullMarked
package dev.bakeoff.knights;

import org.jspecify.annotations.NullMarked;
