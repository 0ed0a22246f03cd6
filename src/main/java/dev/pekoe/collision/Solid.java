package dev.pekoe.collision;

import dev.pekoe.ecs.Component;

/** Stops entities that {@link Slide} or {@link Bounce}. It may move, and no body pushes it. */
public record Solid() implements Component {}
