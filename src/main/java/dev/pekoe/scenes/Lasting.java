package dev.pekoe.scenes;

import dev.pekoe.ecs.Component;

/**
 * Marks an entity that survives a change of scene. All other entities are despawned when their
 * scene ends.
 */
public record Lasting() implements Component {}
