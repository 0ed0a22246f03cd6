/**
 * The track editor. {@code GroundEdits} and {@code ContraptionEdits} make one track from another,
 * {@code Document} keeps the track with its history and its draft, and {@code Editing} turns
 * presses into those edits.
 */
@NullMarked
package dev.pekoe.arcade.elevenses.editor;

import org.jspecify.annotations.NullMarked;
