package dev.pekoe.arcade.shardstorm.model.hazards;

import dev.pekoe.ecs.Component;

/** Marks all that hurts the ship, or is about to. The end of a wave sweeps it away. */
public record Hostile() implements Component {}
