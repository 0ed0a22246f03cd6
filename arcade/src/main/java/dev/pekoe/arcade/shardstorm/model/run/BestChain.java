package dev.pekoe.arcade.shardstorm.model.run;

import dev.pekoe.ecs.State;

/** The longest chain since the world began, and its first and last ticks, for the end card. */
public record BestChain(int links, int firstTick, int lastTick) implements State {}
