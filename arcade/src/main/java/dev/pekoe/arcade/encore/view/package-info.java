/**
 * What the player sees and hears. It reads the model and decides nothing: its few systems turn cues
 * into sound and dust, and move the camera. All places are in the art's pixels.
 */
@NullMarked
package dev.pekoe.arcade.encore.view;

import org.jspecify.annotations.NullMarked;
