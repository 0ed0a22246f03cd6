package dev.pekoe.input;

import dev.pekoe.ecs.Component;

/** Marks the entity that the player controls. */
public record Player() implements Component {}
