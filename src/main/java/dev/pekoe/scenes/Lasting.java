package dev.pekoe.scenes;

import dev.pekoe.ecs.Component;

/** Marks an entity that goes on from scene to scene. Every other ends with its scene. */
public record Lasting() implements Component {}
