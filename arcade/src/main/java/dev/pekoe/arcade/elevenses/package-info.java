/**
 * Elevenses: drive a tea trolley to the table. {@code model} has the records and the track format,
 * {@code rules} the systems, {@code view} the drawing and sound, and {@code bot} the drivers.
 */
@NullMarked
package dev.pekoe.arcade.elevenses;

import org.jspecify.annotations.NullMarked;
