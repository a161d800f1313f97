/** Five ways to find a pattern in a text. */
@NullMarked
package dev.bakeoff.substring;

import org.jspecify.annotations.NullMarked;
