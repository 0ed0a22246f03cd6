/**
 * Growing arrays of primitives, and a sort for pairs of indexes. Their arrays are open to the loops
 * that fill them, and are used again on each tick, so that a steady tick allocates nothing.
 */
@NullMarked
package dev.pekoe.collision.internal.lists;

import org.jspecify.annotations.NullMarked;
