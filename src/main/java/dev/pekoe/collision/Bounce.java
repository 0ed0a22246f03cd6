package dev.pekoe.collision;

import dev.pekoe.ecs.Component;

/**
 * Makes an entity bounce off {@link Solid} ones and off others that bounce. One that loses energy
 * comes to rest, and can be stacked and pushed.
 *
 * @param mass above zero; only ratios matter
 * @param restitution the share of speed kept, from 0 to 1; a pair uses the lower of its two
 */
public record Bounce(double mass, double restitution) implements Component {}
