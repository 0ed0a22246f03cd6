package dev.pekoe.arcade.shardstorm.model.hazards;

import dev.pekoe.ecs.Component;

/** The direction in which an enemy is about to fire or charge. */
public record Aim(double direction) implements Component {}
