package dev.pekoe.arcade.encore.model.things;

import dev.pekoe.ecs.Component;

/** The room's prize. Only the player takes it, and it counts if that take reaches the exit. */
public record Gem(boolean taken) implements Component {}
