/**
 * All that changes the world. Start at {@code Rules}, which lists the systems. They are built on
 * smaller actions, and calls go one way: from a system to {@code Harm}, to {@code Strikes}, to
 * {@code Rocks}, {@code Foes} and {@code Mites}, to {@code Shards}, to {@code Scoring}.
 */
@NullMarked
package dev.pekoe.arcade.shardstorm.rules;

import org.jspecify.annotations.NullMarked;
