package dev.pekoe.collision;

import dev.pekoe.ecs.Component;

/**
 * Keeps an entity's collider, or its centre if it has none, inside the world's {@link Bounds}.
 *
 * @param restitution the fraction of its speed that it keeps at an edge: 0 stops it, and 1 bounces
 *     it
 */
public record Confined(double restitution) implements Component {}
