package dev.pekoe.arcade.shardstorm.model.run;

import dev.pekoe.ecs.State;

/** The seat whose turn it is to choose an upgrade. */
public record Chooser(int seat) implements State {}
