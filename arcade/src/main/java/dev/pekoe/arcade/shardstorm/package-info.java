/**
 * Shardstorm: Asteroids meets billiards, with time on your side. {@code ShardstormGame} joins four
 * parts. The {@code model} is what a run is made of, with its numbers. The {@code rules} change it,
 * the {@code view} shows it, and the {@code bot} plays it.
 */
@NullMarked
package dev.pekoe.arcade.shardstorm;

import org.jspecify.annotations.NullMarked;
