package dev.pekoe.arcade.shardstorm.model.ship;

import dev.pekoe.ecs.State;

/** How many shards have been picked up. A rewind takes this back. */
public record Gathered(int count) implements State {}
