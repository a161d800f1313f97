/** Validating Sudoku boards, as a tool and as a problem to race. */
@NullMarked
package dev.bakeoff.sudoku;

import org.jspecify.annotations.NullMarked;
