/**
 * The records that a run is made of, and the numbers that tune it. Lengths are in pixels, of which
 * a tile has 8. A <em>take</em> is one try at a room, and an <em>echo</em> repeats an earlier one.
 */
@NullMarked
package dev.pekoe.arcade.encore.model;

import org.jspecify.annotations.NullMarked;
