/**
 * Shardstorm: Asteroids meets billiards, with time on your side. Start at {@code ShardstormGame}.
 */
@NullMarked
package dev.pekoe.arcade.shardstorm;

import org.jspecify.annotations.NullMarked;
