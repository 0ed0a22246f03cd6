package dev.pekoe.collision;

import dev.pekoe.ecs.Component;

/**
 * Makes an entity bounce off {@link Solid} entities and off other bouncing ones. If it loses
 * energy, it comes to rest, and can be stacked and pushed.
 *
 * @param mass a number above zero. Only the ratios between masses matter
 * @param restitution the fraction of its speed that it keeps, from 0 to 1. A pair uses the lower of
 *     their two values
 */
public record Bounce(double mass, double restitution) implements Component {}
