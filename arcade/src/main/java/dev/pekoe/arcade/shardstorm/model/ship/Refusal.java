package dev.pekoe.arcade.shardstorm.model.ship;

import dev.pekoe.ecs.State;

/** The tick on which a rewind was last asked of an empty meter. */
public record Refusal(int tick) implements State {}
