/** Pong, for one player or two. */
@NullMarked
package dev.pekoe.arcade.pong;

import org.jspecify.annotations.NullMarked;
