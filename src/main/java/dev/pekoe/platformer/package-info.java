/**
 * Gravity, and the moves of a platform game. Each move is a component that holds its numbers, with
 * a small system of its own, and all are driven by {@link dev.pekoe.platformer.Intent}. Start at
 * {@link dev.pekoe.platformer.Platformer}.
 *
 * <p>Lengths are in world units, and times in seconds. The presets suit tiles of 16 units.
 */
@NullMarked
package dev.pekoe.platformer;

import org.jspecify.annotations.NullMarked;
