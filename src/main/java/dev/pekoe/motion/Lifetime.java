package dev.pekoe.motion;

import dev.pekoe.ecs.Component;

/**
 * Despawns an entity when its time runs out. {@link Timers#run} counts it down.
 *
 * @param seconds the time left
 */
public record Lifetime(double seconds) implements Component {}
