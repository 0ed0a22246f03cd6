/**
 * The records that a run is made of, and the numbers that tune it. The trolley is about 140 units
 * long. It drives towards greater x, y grows downwards, and angles are clockwise.
 */
@NullMarked
package dev.pekoe.arcade.elevenses.model;

import org.jspecify.annotations.NullMarked;
