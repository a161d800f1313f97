/** Six ways to sort an array of ints. */
@NullMarked
package dev.bakeoff.sorting;

import org.jspecify.annotations.NullMarked;
