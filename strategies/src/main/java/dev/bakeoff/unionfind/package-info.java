/** Four ways to keep track of which sites are connected. */
@NullMarked
package dev.bakeoff.unionfind;

import org.jspecify.annotations.NullMarked;
