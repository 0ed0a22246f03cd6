/** Images and sounds, named by their path, such as {@code assets/player_ship.png}. */
@NullMarked
package dev.pekoe.assets;

import org.jspecify.annotations.NullMarked;
