package dev.pekoe.collision;

import dev.pekoe.ecs.Entity;

/**
 * Two entities whose colliders overlap.
 *
 * @param entityA the one with the lower index
 * @param entityB the other
 */
public record CollisionEvent(Entity entityA, Entity entityB) {}
