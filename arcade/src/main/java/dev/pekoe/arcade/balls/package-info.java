/** A sandbox of up to 200,000 colliding balls, written over whole columns. */
@NullMarked
package dev.pekoe.arcade.balls;

import org.jspecify.annotations.NullMarked;
