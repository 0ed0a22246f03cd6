/** The player's side: the ship, its shots and upgrades, and the rewind with its shards. */
@NullMarked
package dev.pekoe.arcade.shardstorm.model.ship;

import org.jspecify.annotations.NullMarked;
