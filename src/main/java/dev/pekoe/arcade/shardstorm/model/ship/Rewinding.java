package dev.pekoe.arcade.shardstorm.model.ship;

import dev.pekoe.ecs.State;

/** Set while time runs backwards: for how long it has, and how long it must. */
public record Rewinding(int ticks, int least) implements State {}
