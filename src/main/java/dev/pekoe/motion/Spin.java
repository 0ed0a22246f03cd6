package dev.pekoe.motion;

import dev.pekoe.ecs.Component;

/**
 * How fast an entity's {@link Rotation} changes.
 *
 * @param rate radians a second, clockwise
 */
public record Spin(double rate) implements Component {}
