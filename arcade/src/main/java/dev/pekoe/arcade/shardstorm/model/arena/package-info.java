/** Where a wave is fought: the three sectors, and the pillars, bumpers and walls in them. */
@NullMarked
package dev.pekoe.arcade.shardstorm.model.arena;

import org.jspecify.annotations.NullMarked;
