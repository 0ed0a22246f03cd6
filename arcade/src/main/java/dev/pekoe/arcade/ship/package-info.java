/** The engine's hello world: a ship, a laser and some rocks. */
@NullMarked
package dev.pekoe.arcade.ship;

import org.jspecify.annotations.NullMarked;
