/**
 * Six scenes of rigid bodies, which serve Toybox, its tests and the benchmark. Each builds itself
 * in a closed {@link dev.pekoe.arcade.toybox.scenes.Room}, and knows nothing of players or drawing.
 */
@NullMarked
package dev.pekoe.arcade.toybox.scenes;

import org.jspecify.annotations.NullMarked;
