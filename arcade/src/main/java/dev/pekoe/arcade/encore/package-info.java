/**
 * Encore, a precision platformer in which you team up with your own past. The {@code model} is its
 * records, the {@code rules} change them, the {@code view} shows them, and the {@code bot} plays
 * recorded solutions.
 */
@NullMarked
package dev.pekoe.arcade.encore;

import org.jspecify.annotations.NullMarked;
