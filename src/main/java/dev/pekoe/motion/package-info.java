/** Where things are and how they move. X grows to the right, y downwards, and angles clockwise. */
@NullMarked
package dev.pekoe.motion;

import org.jspecify.annotations.NullMarked;
