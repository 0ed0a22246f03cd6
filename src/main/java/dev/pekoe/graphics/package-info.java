/**
 * Drawing. A game describes each frame to {@link dev.pekoe.graphics.Graphics} in world units, and
 * only reads the world while it does. Colours are ints, as in {@code 0xff8800}.
 */
@NullMarked
package dev.pekoe.graphics;

import org.jspecify.annotations.NullMarked;
