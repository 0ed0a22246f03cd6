package dev.pekoe.motion;

import dev.pekoe.ecs.Component;

/**
 * Despawns an entity after a while. {@link Timers#run} counts it down.
 *
 * @param seconds the time left
 */
public record Lifetime(double seconds) implements Component {}
