package dev.pekoe.arcade.shardstorm.model.run;

import dev.pekoe.ecs.State;

/** How many of the wave's enemies have been announced. */
public record Sent(int foes) implements State {}
