/**
 * Gravity, and the moves of a platform game. Each move is a component that holds its tuning, and
 * all of them are driven by an {@link dev.pekoe.platformer.Intent}. Start with {@link
 * dev.pekoe.platformer.Platformer}.
 *
 * <p>Lengths are in world units, and times are in seconds. The defaults suit tiles of 16 units.
 */
@NullMarked
package dev.pekoe.platformer;

import org.jspecify.annotations.NullMarked;
