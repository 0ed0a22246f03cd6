package dev.pekoe.collision;

import dev.pekoe.ecs.Component;

/**
 * Keeps an entity's collider, or its centre if it has none, within the world's {@link Bounds}.
 *
 * @param restitution the share of speed kept at an edge: 0 stops, 1 bounces
 */
public record Confined(double restitution) implements Component {}
