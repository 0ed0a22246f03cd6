package dev.pekoe.arcade.encore.model.things;

import dev.pekoe.ecs.Component;

/** The grid of deadly tiles. */
public record Spikes() implements Component {}
